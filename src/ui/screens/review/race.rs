//! A race of three or more under review: its turns, and the final scores. Such a race is not solved,
//! so it has no chances and no grade.

use std::{cmp::Reverse, sync::Arc};

use egui::{Role, Sense, Sides, Ui, WidgetInfo};

use super::{
    banner::Banner,
    turn_cards,
    turn_list::{Column, Columns, Flag, Owner, TurnList, TurnRow},
};
use crate::{
    coach::Severity,
    household::Household,
    race::{Game, Seat},
    records::LineUp,
    text::{
        format,
        race::Names,
        race_review::{self, RacersTurn},
        t,
    },
    ui::{
        theme::{Tone, Type, metrics, size, space},
        view_context::ViewContext,
        widgets::{GoalBar, badge, filling_card, grown, growth, scroll, unspoken},
    },
};

pub(crate) struct RaceReview {
    game: Game,
    line_up: Arc<LineUp>,
    /// The index of the selected turn, among those of all racers.
    selected: usize,
}

impl RaceReview {
    /// Selects the last turn, which ended the race.
    pub(super) fn new(game: Game, line_up: Arc<LineUp>) -> Self {
        Self {
            selected: last_turn(&game),
            game,
            line_up,
        }
    }

    /// Moves forward or back by some turns, and stops at the first and the last.
    pub(super) fn move_selection(&mut self, by: isize) {
        let last = last_turn(&self.game);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    /// What a screen reader says about the selected turn.
    pub(super) fn spoken_selection(&self, household: &Household) -> String {
        let names = Names::of(&self.line_up, household);
        let turns = RacersTurn::all_of(&self.game, &names);
        let selected = turns.get(self.selected);
        selected.map(RacersTurn::row_name).unwrap_or_default()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let ui = &mut turn_cards::page(ui);
        let names = Names::of(&self.line_up, view.household);
        self.banner(&names).show(ui, view, |_| {});

        let turns = RacersTurn::all_of(&self.game, &names);
        let list = TurnList {
            len: turns.len(),
            selected: self.selected,
            columns: columns(),
        };
        let (mut left, mut right) = turn_cards::list_and_side(ui);
        let picked = filling_card(&mut left, "turns", |ui| {
            list.show(ui, |index| row(&turns[index]))
        });
        filling_card(&mut right, "final scores", |ui| {
            scroll(ui, "final scores", |ui| self.show_scores(ui, &names));
        });
        self.selected = picked.unwrap_or(self.selected);
    }

    fn banner(&self, names: &Names) -> Banner {
        let has_won = self.game.position().winner() == Some(Seat::PLAYER);
        Banner {
            result: race_review::result(&self.game, names),
            result_tone: if has_won { Tone::Safe } else { Tone::Plain },
            detail: None,
            verdict: race_review::story(&self.game, names),
        }
    }

    /// The highest score comes first, and those who left come last.
    fn show_scores(&self, ui: &mut Ui, names: &Names) {
        let end = self.game.position();
        let mut seats: Vec<Seat> = self.line_up.all().map(|(seat, _)| seat).collect();
        seats.sort_by_key(|&seat| (end.has_left(seat), Reverse(end.score(seat))));
        grown(ui, Type::SUBTITLE)
            .muted()
            .label(ui, t!("race-review-scores"));
        if !metrics(ui).compact {
            ui.spacing_mut().item_spacing.y = growth(ui) * space::XL;
        }
        for seat in seats {
            let shown = ui.scope(|ui| unspoken(ui, |ui| self.show_score(ui, seat, names)));
            let name = race_review::final_score(&self.game, seat, names);
            let label = ui.interact(
                shown.response.rect,
                ui.make_persistent_id(seat),
                Sense::hover(),
            );
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        }
    }

    fn show_score(&self, ui: &mut Ui, seat: Seat, names: &Names) {
        let end = self.game.position();
        let is_winner = end.winner() == Some(seat);
        let style = if metrics(ui).compact {
            Type::STRONG
        } else {
            Type::TITLE
        };
        let style = grown(ui, style).tone(tone_of(seat));
        ui.spacing_mut().item_spacing.y = space::XS;
        Sides::new()
            .height(growth(ui) * size::LINE)
            .shrink_left()
            .truncate()
            .show(
                ui,
                |ui| style.label(ui, names.get(seat)),
                |ui| {
                    style.label(ui, format::number(end.score(seat)));
                    if race_review::has_left(&self.game, seat) {
                        badge(ui, t!("race-review-left"), Tone::Muted);
                    }
                },
            );
        ui.add(GoalBar {
            name: String::new(),
            goal: end.setup().goal.points(),
            held_tone: if is_winner { Tone::Safe } else { Tone::Muted },
            held_up_to: end.score(seat) as f32,
            at_risk_up_to: end.score(seat) as f32,
            marked_score: None,
        });
    }
}

fn last_turn(game: &Game) -> usize {
    game.turns().count().saturating_sub(1)
}

/// The player's own name stands out.
fn tone_of(seat: Seat) -> Tone {
    if seat == Seat::PLAYER {
        Tone::Safe
    } else {
        Tone::Plain
    }
}

fn columns() -> Columns {
    Columns {
        number: Column::new(t!("review-turn"), 0.245),
        rolls: Column::new(t!("review-rolls"), 0.255),
        ending: Column::new(t!("duel-review-ending"), 0.235),
        total: Column::new(t!("race-review-score"), 0.11),
        total_in_column: format::number,
        total_alone: |score| t!("figure", label = t!("race-review-score"), value = score),
    }
}

fn row<'a>(turn: &RacersTurn<'a>) -> TurnRow<'a> {
    TurnRow {
        turn: turn.turn,
        owner: Some(Owner {
            name: turn.name,
            tone: tone_of(turn.seat),
        }),
        ending: turn.ending(),
        total: turn.score_after(),
        flag: turn.flag().map(|words| Flag::new(words, Severity::None)),
        spoken_name: turn.row_name(),
    }
}

//! A race of two under review: the verdict, the turns of both sides, and the selected turn beside them.

use std::sync::Arc;

use egui::Ui;

use super::{
    banner::Banner,
    chance_chart::ChanceChart,
    pig_turn,
    turn_cards::{self, SelectedTurn, TurnCards},
    turn_list::{Column, Columns, Flag, Owner, TurnList, TurnRow},
};
use crate::{
    coach::duel::Analysis,
    household::Household,
    race::{Game, Solver},
    records::LineUp,
    text::{
        self,
        duel_review::{self, ReviewedTurn},
        format,
        race::Names,
        sentences, t,
    },
    ui::{
        theme::{Tone, Type, metrics},
        view_context::ViewContext,
        widgets::{Gaps, RaceFigures, grown, growth},
    },
};

/// The names leave room for one roll fewer than the solitaire's list has.
const MOST_ROLLS_IN_LIST: usize = 5;
/// A card of this height has room for the figures, the two chances and the chart.
const LEAST_HEIGHT_FOR_ALL: f32 = 480.0;

pub(crate) struct DuelReview {
    game: Game,
    line_up: Arc<LineUp>,
    analysis: Analysis,
    /// The index of the selected turn, among those of both sides.
    selected: usize,
}

impl DuelReview {
    /// Analyses `game`, and selects the turn that cost a person most.
    pub(super) fn new(game: Game, line_up: Arc<LineUp>, solver: &Solver) -> Self {
        let analysis = Analysis::of(&game, solver);
        let selected = analysis.key_turn();
        Self {
            game,
            line_up,
            analysis,
            selected,
        }
    }

    /// Moves forward or back by some turns, and stops at the first and the last.
    pub(super) fn move_selection(&mut self, by: isize) {
        let last = self.analysis.turns.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    /// What a screen reader says about the selected turn.
    pub(super) fn spoken_selection(&self, household: &Household) -> String {
        let names = self.names(household);
        let Some(turn) = self.turns(&names).nth(self.selected) else {
            return String::new();
        };
        sentences([Some(turn.row_name()), Some(turn.situation()), turn.rule()])
    }

    fn names(&self, household: &Household) -> Names {
        Names::of(&self.line_up, household)
    }

    fn turns<'a>(&'a self, names: &'a Names) -> impl Iterator<Item = ReviewedTurn<'a>> {
        let turns = self.game.turns().zip(&self.analysis.turns);
        turns.map(move |((_, turn), review)| ReviewedTurn {
            turn,
            review,
            names,
        })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let ui = &mut turn_cards::page(ui);
        let names = self.names(view.household);
        self.banner(&names).show(ui, view, |_| {});

        let turns: Vec<_> = self.turns(&names).collect();
        let cards = TurnCards {
            list: TurnList {
                len: turns.len(),
                selected: self.selected,
                columns: columns(),
            },
            chart: self.chart(&names),
        };
        self.selected = cards.show(
            ui,
            |index| row(turns[index]),
            |ui, selected| {
                if let Some(&turn) = turns.get(selected.index) {
                    selected.show(ui, |ui, gaps| explain(ui, gaps, turn, selected));
                }
            },
        );
    }

    fn chart(&self, names: &Names) -> ChanceChart {
        let setup = self.game.setup();
        let turns = &self.analysis.turns;
        ChanceChart {
            title: duel_review::chart_title(setup, names),
            caption: None,
            at_start: self.analysis.start,
            after_each_turn: turns.iter().map(|turn| turn.chance_after).collect(),
            selected: self.selected,
            spoken_name: duel_review::chart_name(setup, &self.analysis, names),
        }
    }

    fn banner(&self, names: &Names) -> Banner {
        let end = self.game.position();
        let play = text::race::play_in_review(&self.analysis);
        let mut verdict = vec![play.detail, t!("duel-assumes-perfect")];
        if !self.game.setup().is_between_people() {
            verdict.insert(0, sentences([play.heading]));
        }
        let winner = end.winner().filter(|_| end.person_won());
        Banner {
            result: text::race::result(&self.game, names).unwrap_or_default(),
            result_tone: winner.map_or(Tone::Plain, Tone::of_side),
            detail: Some(text::race::ending(&self.game)),
            verdict,
        }
    }
}

/// The names need room, so the best hold is a bare number.
fn columns() -> Columns {
    Columns {
        number: Column::new(t!("review-turn"), 0.215),
        rolls: Column::new(t!("review-rolls"), 0.255),
        ending: Column::new(t!("duel-review-ending"), 0.235),
        total: Column::new(t!("duel-review-best"), 0.11),
        total_in_column: format::number,
        total_alone: |total| t!("best-hold-short", total = total),
    }
}

fn row(reviewed: ReviewedTurn<'_>) -> TurnRow<'_> {
    let review = reviewed.review;
    TurnRow {
        turn: reviewed.turn,
        owner: Some(Owner {
            name: reviewed.name(),
            tone: Tone::of_side(reviewed.side()),
        }),
        ending: reviewed.ending(),
        total: review.best,
        flag: reviewed
            .flag()
            .map(|words| Flag::new(words, review.severity)),
        spoken_name: reviewed.row_name(),
    }
}

/// What each side needed is shown in figures where there is room, and otherwise in words.
fn explain(ui: &mut Ui, gaps: &mut Gaps, reviewed: ReviewedTurn<'_>, selected: &SelectedTurn) {
    let decision = reviewed
        .review
        .decision
        .filter(|_| !reviewed.is_the_computers());
    let is_tall = ui.available_height() >= growth(ui) * LEAST_HEIGHT_FOR_ALL;
    let has_room_to_spare = is_tall || !selected.has_chart() || decision.is_none();
    let shows_figures = has_room_to_spare && !metrics(ui).compact;

    let mut lines = reviewed.explanation();
    if !shows_figures {
        lines.insert(1, reviewed.situation());
    }
    pig_turn::show_explanation(
        ui,
        &reviewed.turn,
        MOST_ROLLS_IN_LIST,
        reviewed.title(),
        lines,
    );
    gaps.add(ui);
    if shows_figures {
        let position = reviewed.position();
        ui.add(RaceFigures {
            standoff: position.standoff(),
            goal: position.setup().goal,
            to_move: reviewed.side(),
            rival_caption: reviewed.rival_caption(),
            style: grown(ui, Type::HEADLINE),
            hold_at: Some(reviewed.review.best),
            spoken_name: reviewed.situation(),
        });
        gaps.add(ui);
    }
    if let Some(decision) = decision {
        pig_turn::show_chances(ui, decision);
    }
    if metrics(ui).compact {
        pig_turn::show_rolls_if_over(ui, &reviewed.turn, MOST_ROLLS_IN_LIST);
    }
}

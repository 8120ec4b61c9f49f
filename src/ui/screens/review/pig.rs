//! A game of Pig under review: the verdict, the list of turns, and the selected turn beside it.

use egui::Ui;

use super::{
    banner::Banner,
    chance_chart::ChanceChart,
    pig_turn,
    turn_cards::{self, SelectedTurn, TurnCards},
    turn_list::{Column, Columns, Flag, TurnList, TurnRow},
};
use crate::{
    coach::{Analysis, Daily, Decision, TurnReview},
    game::Outcome,
    pig::{Game, Solver, Turn},
    records::Origin,
    session::PigAction,
    text::{self, format, sentences, t},
    ui::{
        style::Look,
        theme::{Tone, metrics},
        view_context::{Dialog, Intent, ViewContext},
        widgets::{FooterSplit, ShareButton, button},
    },
};

pub(crate) struct PigReview {
    game: Game,
    analysis: Analysis,
    /// The daily game, if this game was the first try at it.
    daily: Option<Daily>,
    /// The index of the selected turn.
    selected: usize,
}

impl PigReview {
    /// Analyses `game`, and selects the turn that the advice is about.
    pub(super) fn new(game: Game, origin: Origin, solver: &Solver) -> Self {
        let analysis = Analysis::of(&game, origin.attempt(), solver);
        let daily = if origin.is_first_try() {
            origin.date().map(|date| Daily::of(date, solver))
        } else {
            None
        };
        let selected = analysis.key_turn();
        Self {
            game,
            analysis,
            daily,
            selected,
        }
    }

    pub(super) fn is_daily(&self) -> bool {
        self.daily.is_some()
    }

    /// Moves forward or back by some turns, and stops at the first and the last.
    pub(super) fn move_selection(&mut self, by: isize) {
        let last = self.analysis.turns.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    /// What a screen reader says about the selected turn.
    pub(super) fn spoken_selection(&self) -> String {
        let Some((turn, review)) = self.turn_at(self.selected) else {
            return String::new();
        };
        sentences([
            Some(text::review::row_name(&turn, review, &self.analysis)),
            Some(text::review::situation(review)),
            text::review::rule(review),
        ])
    }

    fn turn_at(&self, index: usize) -> Option<(Turn<'_>, &TurnReview)> {
        let mut turns = self.game.turns().zip(&self.analysis.turns);
        turns.nth(index)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let ui = &mut turn_cards::page(ui);
        self.banner().show(ui, view, |ui| {
            self.show_share_button(ui, view);
            self.show_ranking_button(ui, view);
        });

        let turns: Vec<_> = self.game.turns().zip(&self.analysis.turns).collect();
        let cards = TurnCards {
            list: TurnList {
                len: turns.len(),
                selected: self.selected,
                columns: columns(),
            },
            chart: self.chart(),
        };
        self.selected = cards.show(
            ui,
            |index| self.row(turns[index].0, turns[index].1),
            |ui, selected| self.show_turn_card(ui, view, selected),
        );
    }

    fn show_ranking_button(&self, ui: &mut Ui, view: &ViewContext<'_>) {
        if let Some(daily) = self.daily
            && view.household.roster().is_shared()
        {
            let ranking = ui.add(button(Look::Plain, t!("ranking")));
            view.on_click(ranking, Dialog::DailyResults(daily.date));
        }
    }

    fn row<'a>(&self, turn: Turn<'a>, review: &TurnReview) -> TurnRow<'a> {
        let flag = text::review::flag(review, &self.analysis);
        TurnRow {
            turn,
            owner: None,
            ending: text::review::ending(&turn),
            total: review.best,
            flag: flag.map(|words| Flag::new(words, review.severity)),
            spoken_name: text::review::row_name(&turn, review, &self.analysis),
        }
    }

    /// In a small window the card may scroll, so its button stays at the bottom, where it is in view.
    fn show_turn_card(&self, ui: &mut Ui, view: &ViewContext<'_>, selected: &SelectedTurn) {
        let turn = self.analysis.turns.get(selected.index);
        match turn.and_then(|review| review.decision) {
            Some(decision) if metrics(ui).compact => {
                let mut split = FooterSplit::new(ui, "selected turn");
                self.show_selected_turn(&mut split.body, view, selected);
                split.show_footer(|ui| self.show_retry_button(ui, view, decision));
            }
            _ => self.show_selected_turn(ui, view, selected),
        }
    }

    fn show_retry_button(&self, ui: &mut Ui, view: &ViewContext<'_>, decision: Decision) {
        if pig_turn::retry_button(ui).clicked() {
            view.send(PigAction::Retry(self.game.clone(), decision.index));
        }
    }

    fn show_selected_turn(&self, ui: &mut Ui, view: &ViewContext<'_>, selected: &SelectedTurn) {
        let Some((turn, review)) = self.turn_at(selected.index) else {
            return;
        };
        let has_room_to_spare = !selected.has_chart() || review.decision.is_none();
        let shows_position = has_room_to_spare && !metrics(ui).compact;
        selected.show(ui, |ui, gaps| {
            pig_turn::show_words(ui, &turn, review, shows_position);
            gaps.add(ui);
            if shows_position {
                pig_turn::show_position(ui, review);
                gaps.add(ui);
            }
            if let Some(decision) = review.decision {
                pig_turn::show_chances(ui, decision);
                if metrics(ui).compact {
                    // Over the words, the rolls would push the chances out of view.
                    pig_turn::show_rolls_if_over(ui, &turn, pig_turn::MOST_ROLLS_IN_LIST);
                } else {
                    self.show_retry_button(ui, view, decision);
                }
            }
        });
    }

    fn chart(&self) -> ChanceChart {
        let turns = &self.analysis.turns;
        ChanceChart {
            title: t!("chance-chart"),
            caption: Some(t!(
                "review-start",
                chance = format::chance(self.analysis.start)
            )),
            at_start: self.analysis.start,
            after_each_turn: turns.iter().map(|turn| turn.chance_after).collect(),
            selected: self.selected,
            spoken_name: text::review::chart_name(&self.analysis),
        }
    }

    fn banner(&self) -> Banner {
        let outcome = self.game.outcome().unwrap_or(Outcome::Lost);
        let play = text::coach::play_in_review(&self.analysis);
        let mut verdict = vec![sentences([play.heading]), play.detail];
        if let Some(dice) = text::coach::dice(&self.analysis) {
            verdict.push(dice);
        }
        Banner {
            result: text::pig::result(outcome),
            result_tone: Tone::of_outcome(outcome),
            detail: Some(text::pig::ending(&self.game)),
            verdict,
        }
    }

    /// Only a game whose dice have a code can be shared.
    fn show_share_button(&self, ui: &mut Ui, view: &ViewContext<'_>) {
        let Some(code) = self.analysis.code else {
            return;
        };
        if ui.add(ShareButton).clicked() {
            let message = text::daily::shared(
                &self.game,
                &self.analysis,
                code,
                self.daily,
                view.session.stats(),
            );
            ShareButton::copy(ui, message);
            view.send(Intent::Say(t!("say-copied")));
        }
    }
}

fn columns() -> Columns {
    Columns {
        number: Column::new(t!("review-turn"), 0.075),
        rolls: Column::new(t!("review-rolls"), 0.305),
        ending: Column::new(t!("review-you"), 0.225),
        total: Column::new(t!("review-best"), 0.205),
        total_in_column: |total| t!("best-hold", total = total),
        total_alone: |total| t!("best-hold-short", total = total),
    }
}

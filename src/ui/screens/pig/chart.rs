//! The card beside the table: a hint or a note about this game if there is one, and the chart of turns.

use egui::{Align, Frame, Layout, Rect, Ui, UiBuilder};

use super::{hint, ranking::Ranking, side_strip, solitaire_view::SolitaireView};
use crate::{
    pig::Game,
    records::Origin,
    session::{Hint, Place},
    text::{self, t},
    ui::{
        theme::{Tone, Type, metrics, palette, space},
        view_context::Intent,
        widgets::{chart::Footnote, grown, inset, middle, named, turn_chart},
    },
};

/// With less room than this under the notes, a chart could not be read.
const LEAST_CHART_HEIGHT: f32 = 70.0;
/// With large text, a chart needs this much to be worth its room.
const LEAST_LOW_CHART_HEIGHT: f32 = 100.0;
/// A lower plot has no room for a sentence under the goal's line.
const LEAST_PLOT_HEIGHT_WITH_SENTENCE: f32 = 110.0;

pub(super) fn show(ui: &mut Ui, view: &SolitaireView<'_>, hint: Option<&Hint>) {
    if metrics(ui).low && show_rest_of_result(ui, view) {
        return;
    }
    // A small window has room for only one of the two.
    if hint.is_none() || !metrics(ui).compact {
        show_note(ui, view);
    }
    if let Some(hint) = hint {
        let rule = text::coach::rule_hint(hint.position, hint.hold_at);
        hint::show_advice(ui, t!("hint-target", total = hint.hold_at), rule);
    }
    if !has_room_for_chart(ui) {
        return;
    }

    if metrics(ui).low {
        ui.add_space(space::XS);
    }
    let game = view.table.game();
    let chart = named(ui, "turn chart", |ui| {
        turn_chart::show(ui, game, perfect_play(view), result_to_beat(view))
    });
    if let Some(words) = chart.announcement {
        view.send(Intent::Say(words));
    }
    if game.moves().is_empty() {
        explain_empty_chart(ui, chart.plot);
    }
}

pub(super) fn has_room_for_chart(ui: &Ui) -> bool {
    let least = if metrics(ui).low {
        LEAST_LOW_CHART_HEIGHT
    } else {
        LEAST_CHART_HEIGHT
    };
    ui.available_height() >= least
}

/// Shows what a low table has no room for, in place of the chart. Returns whether there is any.
fn show_rest_of_result(ui: &mut Ui, view: &SolitaireView<'_>) -> bool {
    if view.table.game().outcome().is_none() {
        return false;
    }
    if let Some(ranking) = Ranking::of(ui, view) {
        ranking.show(ui, view);
        return true;
    }
    let detail = view
        .analysis_to_tell()
        .map(|analysis| text::coach::play(analysis).detail);
    let Some(detail) = detail.filter(|detail| !detail.is_empty()) else {
        return false;
    };
    show_inset(ui, Tone::Plain, detail);
    true
}

/// What perfect play made of the same dice, once the game is over and if the coach is on.
fn perfect_play<'a>(view: &SolitaireView<'a>) -> Option<&'a Game> {
    if !view.session.settings().pig.coach {
        return None;
    }
    view.table.analysis()?.perfect.as_ref()
}

/// The par of a daily game, or else the player's best under these rules.
fn result_to_beat(view: &SolitaireView<'_>) -> Option<Footnote> {
    let table = view.table;
    if let Some(daily) = table.daily() {
        return Some(as_spoken(t!("par-explained", turns = daily.par)));
    }
    let stats_of_rules = view.session.stats()?.pig(table.game().rules());
    if let Some(best) = stats_of_rules.and_then(|stats| stats.fewest_turns) {
        return Some(Footnote {
            words: t!("best-turns", turns = best.value),
            name: t!("best-turns-name", turns = best.value),
        });
    }
    // A win in practice sets no best, and would stand beside these words.
    (!table.is_practice()).then(|| as_spoken(t!("best-none")))
}

fn as_spoken(words: String) -> Footnote {
    Footnote {
        name: words.clone(),
        words,
    }
}

fn show_note(ui: &mut Ui, view: &SolitaireView<'_>) {
    let table = view.table;
    let next_rules = view.session.settings().pig.rules;
    if let Origin::Retry(_) = table.origin() {
        show_retry_note(ui, view);
    } else if metrics(ui).low
        && let Some(words) = side_strip::description(table.origin())
    {
        show_inset(ui, Tone::Plain, words);
    } else if table.place() == Place::Solo && table.game().rules() != next_rules {
        let rules = text::pig::rules_in_full(next_rules);
        show_inset(ui, Tone::Plain, t!("rules-next", rules = rules));
    }
}

/// Says that the dice are new, and then how good the new decision was.
fn show_retry_note(ui: &mut Ui, view: &SolitaireView<'_>) {
    let Some(decision) = view.table.retried_decision() else {
        show_inset(ui, Tone::Plain, t!("retry-dice"));
        return;
    };
    let tone = match decision.fault() {
        Some(_) => Tone::Mistake,
        None => Tone::Safe,
    };
    show_inset(ui, tone, text::coach::retried(decision));
}

pub(super) fn show_inset(ui: &mut Ui, tone: Tone, words: String) {
    inset(ui, tone, |ui| grown(ui, Type::BODY).label(ui, words));
}

/// Puts a sentence in the middle of `plot`, on a patch that keeps grid lines from crossing it.
pub(super) fn explain_empty_chart(ui: &mut Ui, plot: Rect) {
    if plot.height() < LEAST_PLOT_HEIGHT_WITH_SENTENCE {
        return;
    }
    let column = UiBuilder::new()
        .max_rect(plot.with_min_y(plot.top() + space::XL))
        .layout(Layout::top_down(Align::Center));
    middle(&mut ui.new_child(column), "empty chart", |ui| {
        let patch = Frame::new().fill(palette(ui).card).inner_margin(space::S);
        patch.show(ui, |ui| {
            grown(ui, Type::BODY).muted().label(ui, t!("chart-empty"))
        });
    });
}

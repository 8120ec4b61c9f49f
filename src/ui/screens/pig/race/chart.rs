//! The card beside the table: the round, a hint or a note if there is one, and both staircases.

use egui::{TextWrapMode, Ui};

use super::context::RaceView;
use crate::{
    coach::RollOrHold,
    text::{self, t},
    ui::{
        screens::pig::{
            chart::{LEAST_CHART_HEIGHT, explain_empty_chart, show_inset},
            header, hint,
        },
        theme::{Tone, Type, metrics, space},
        view_context::Intent,
        widgets::{badge, chart::Footnote, duel_chart, grown, named},
    },
};

pub(super) fn show(ui: &mut Ui, duel: &RaceView<'_>) {
    show_header(ui, duel);
    let settings = duel.view.session.settings();
    let shows_hints = duel.table.hints(settings) && duel.position.winner().is_none();
    // A small window has room for only one of the two.
    if duel.view.session.pig_has_pending_settings() && !(shows_hints && metrics(ui).compact) {
        let opponent = text::tictactoe::opponent(settings.duel.opponent);
        let note = t!(
            "duel-next",
            goal = settings.duel.goal.points(),
            opponent = opponent
        );
        show_inset(ui, Tone::Plain, note);
    }
    if shows_hints {
        show_advice(ui, duel);
    }
    if ui.available_height() < LEAST_CHART_HEIGHT {
        return;
    }

    let chart = named(ui, "duel chart", |ui| {
        duel_chart::show(ui, duel.game, &duel.names, record(duel))
    });
    if let Some(words) = chart.announcement {
        duel.view.send(Intent::Say(words));
    }
    if duel.latest_turn.is_none() {
        explain_empty_chart(ui, chart.plot);
    }
}

fn show_header(ui: &mut Ui, duel: &RaceView<'_>) {
    let heading = |ui: &mut Ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        grown(ui, Type::TITLE).label(ui, t!("duel-round", round = duel.position.round()));
        if duel.table.is_practice() {
            badge(ui, t!("practice"), Tone::Plain);
        }
    };
    let hints_are_on = duel.table.hints(duel.view.session.settings());
    let switch = |ui: &mut Ui| header::hints_switch(ui, duel.view, hints_are_on);
    // The result has New game as its main button.
    let button = |ui: &mut Ui| {
        if duel.position.winner().is_none() {
            named(ui, "new duel", |ui| header::new_game_button(ui, duel.view));
        }
    };
    header::arrange(ui, heading, |_| {}, switch, button);
}

/// The box stays while the computer plays, so that the chart does not jump.
fn show_advice(ui: &mut Ui, duel: &RaceView<'_>) {
    let (heading, detail) = match duel.hint {
        Some(hint) => (
            text::duel::target(hint.standoff, hint.hold_at),
            text::duel::rule_or_exception(hint.standoff, RollOrHold::better_in(hint.choice)),
        ),
        None => (
            text::duel::who_rolls(duel.position, &duel.names),
            t!("duel-hints-wait"),
        ),
    };
    hint::show_advice(ui, heading, detail);
    Type::SMALL.muted().label(ui, t!("duel-assumes-perfect"));
    ui.add_space(space::XS);
}

/// How the duels against this opponent stand. After a duel, the scoreboard says that.
fn record(duel: &RaceView<'_>) -> Option<Footnote> {
    let record = duel.record()?;
    let words = t!("duel-record", won = record.won, lost = record.lost);
    let is_news = record.played() > 0 && duel.position.winner().is_none();
    is_news.then(|| Footnote {
        name: words.clone(),
        words,
    })
}

//! The heading and the small controls over the chart.

use egui::{Response, Sides, TextWrapMode, Ui};
use jiff::civil::Date;

use super::{side_strip, solitaire_view::SolitaireView};
use crate::{
    records::Origin,
    session::{PigAction, PigMode, Place},
    text::{self, format, t},
    ui::{
        commands::Command,
        style::Look,
        theme::{Tone, Type, metrics, size, space},
        view_context::{Intent, ViewContext},
        widgets::{
            ShareButton, Spoken, badge, button, command_button, grown, min_height_row, named,
            switch, to_the_right,
        },
    },
};

/// On a narrower card, the controls and the heading have a row each.
const LEAST_WIDTH_FOR_ONE_ROW: f32 = 440.0;

pub(super) fn show(ui: &mut Ui, view: &SolitaireView<'_>) {
    let table = view.table;
    let switch = |ui: &mut Ui| {
        // A first try at a daily game has no hints.
        if table.place() != Place::Daily {
            hints_switch(ui, view, table.hints(view.session.settings()));
        }
    };
    arrange(
        ui,
        |ui| show_heading(ui, view),
        |ui| show_date(ui, view),
        switch,
        |ui| show_button(ui, view),
    );
}

/// Puts a heading, the switch for hints and a button in one row, or in two on a narrow card. The
/// `tag` goes beside the heading, or else beside the switch.
pub(super) fn arrange(
    ui: &mut Ui,
    heading: impl FnOnce(&mut Ui),
    tag: impl FnOnce(&mut Ui),
    switch: impl FnOnce(&mut Ui),
    button: impl FnOnce(&mut Ui),
) {
    if ui.available_width() >= LEAST_WIDTH_FOR_ONE_ROW {
        Sides::new().height(size::CONTROL).shrink_left().show(
            ui,
            |ui| {
                ui.horizontal_wrapped(|ui| {
                    heading(ui);
                    tag(ui);
                })
            },
            |ui| {
                ui.spacing_mut().item_spacing.x = space::L;
                button(ui);
                switch(ui);
            },
        );
    } else {
        min_height_row(ui, size::CONTROL, |ui| {
            switch(ui);
            tag(ui);
            to_the_right(ui, button);
        });
        ui.horizontal_wrapped(heading);
    }
}

/// The turn, and a badge for a practice game.
fn show_heading(ui: &mut Ui, view: &SolitaireView<'_>) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let table = view.table;
    let position = table.game().position();
    let turn = t!(
        "turn-of",
        turn = position.turn(),
        turns = position.rules().turns()
    );
    grown(ui, Type::TITLE).label(ui, turn);

    if table.is_practice() && table.place() != Place::Daily {
        badge(ui, t!("practice"), Tone::Plain);
    }
}

/// Only a first try has its date here. A side game has it on its strip.
fn show_date(ui: &mut Ui, view: &SolitaireView<'_>) {
    if let Origin::Daily(date) = view.table.origin() {
        let date = format::date(date);
        badge(ui, &date, Tone::Plain).spoken_as(t!("daily-of", date = date));
    }
}

pub(super) fn hints_switch(ui: &mut Ui, view: &ViewContext<'_>, is_on: bool) {
    let response = named(ui, "pig hints", |ui| {
        switch(ui, &Command::Hints.label(), is_on)
    });
    view.on_click(response, PigAction::ToggleHints);
}

/// Each button has an id of its own, so that it does not inherit the focus from the one before it.
fn show_button(ui: &mut Ui, view: &SolitaireView<'_>) {
    let table = view.table;
    let is_over = table.game().outcome().is_some();
    named(ui, ("chart button", table.origin().date(), is_over), |ui| {
        match (table.origin(), is_over) {
            (Origin::Daily(date), true) => play_on_button(ui, view, date),
            (Origin::Daily(_), false) => give_up_button(ui, view),
            (_, true) => share_button(ui, view),
            (Origin::Settings, false) => new_game_button(ui, view),
            (_, false) if metrics(ui).low => side_strip::close_button(ui, view),
            // The strip over a side game has the way out of it.
            (_, false) => {}
        }
    });
}

pub(super) fn new_game_button(ui: &mut Ui, view: &ViewContext<'_>) {
    let response = command_button(ui, button(Look::Plain, t!("new-game")), Command::NewGame);
    view.on_click(response, PigAction::NewGame);
}

fn give_up_button(ui: &mut Ui, view: &SolitaireView<'_>) {
    if view.table.is_under_way() {
        let response = ui.add(button(Look::Plain, t!("give-up")));
        view.on_click(response, PigAction::GiveUpDaily);
    }
}

/// After the daily game of `date`, offers it again, or today's game if that is another.
fn play_on_button(ui: &mut Ui, view: &ViewContext<'_>, date: Date) {
    if date == view.session.environment().today() {
        let response = ui.add(button(Look::Plain, t!("daily-again")));
        view.on_click(response, PigAction::PlayDay(date));
    } else {
        let response = ui.add(button(Look::Plain, t!("daily-today")));
        view.on_click(response, PigAction::Show(PigMode::Daily));
    }
}

/// Shows nothing for a game without a code, since nobody else could play its dice.
fn share_button(ui: &mut Ui, view: &SolitaireView<'_>) {
    let analysis = view.table.analysis();
    if analysis.is_some_and(|analysis| analysis.code.is_some()) {
        let response = ui.add(ShareButton);
        share_on_click(ui, view, &response);
    }
}

pub(super) fn share_on_click(ui: &Ui, view: &SolitaireView<'_>, button: &Response) {
    let table = view.table;
    if button.clicked()
        && let Some(analysis) = table.analysis()
        && let Some(code) = analysis.code
    {
        // Only a first try is shared as the daily game.
        let daily = table.daily().filter(|_| table.origin().is_first_try());
        let message =
            text::daily::shared(table.game(), analysis, code, daily, view.session.stats());
        ShareButton::copy(ui, message);
        view.send(Intent::Say(t!("say-copied")));
    }
}

//! The switch between the solo game, the daily game and the race.

use egui::{Align2, Layout, Rect, Ui, UiBuilder, vec2};

use crate::{
    session::{PigAction, PigMode, Session},
    text::t,
    ui::{
        theme::{metrics, space},
        view_context::ViewContext,
        widgets::{Segmented, aligned_in, growth, named},
    },
};

const ROW_HEIGHT: f32 = 56.0;
const COMPACT_ROW_HEIGHT: f32 = 46.0;
const LOW_ROW_HEIGHT: f32 = 42.0;

/// Takes the top row of a scoreboard. The switch keeps the middle, so that it stays under the pointer
/// from game to game. Returns the room on its left and on its right.
pub(super) fn show_row(ui: &mut Ui, view: &ViewContext<'_>) -> (Rect, Rect) {
    let height = if metrics(ui).low {
        LOW_ROW_HEIGHT
    } else if metrics(ui).compact {
        COMPACT_ROW_HEIGHT
    } else {
        ROW_HEIGHT
    } * growth(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let switch = aligned_in(ui, row, Align2::CENTER_CENTER, |ui| {
        named(ui, "pig modes", |ui| show_switch(ui, view));
        ui.min_rect().expand(space::XS)
    });
    (
        row.with_max_x(switch.left()),
        row.with_min_x(switch.right()),
    )
}

/// A `Ui` for the room on one side of the switch.
pub(super) fn part_of_row(ui: &mut Ui, area: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(layout))
}

fn show_switch(ui: &mut Ui, view: &ViewContext<'_>) {
    let modes = [
        (PigMode::Solo, t!("mode-solo")),
        (PigMode::Daily, t!("mode-daily")),
        (PigMode::Race, t!("mode-race")),
    ];
    let padding = if metrics(ui).compact {
        space::XS
    } else {
        space::L
    };
    let mut switch = Segmented::new(t!("modes-name"), modes)
        .option_spoken_as(PigMode::Daily, t!("daily-game"))
        .extra_padding(padding);
    if todays_game_is_new(view.session) {
        switch = switch.dot_on(PigMode::Daily, t!("daily-waits"));
    }
    let chosen = view.session.pig_tab().mode();
    // Even the chosen mode can be pressed: Daily then goes on to a new day.
    if let Some(mode) = switch.show_and_report_any_press(ui, chosen) {
        view.send(PigAction::Show(mode));
    }
}

/// Until the history has been read, nobody knows.
fn todays_game_is_new(session: &Session) -> bool {
    let today = session.environment().today();
    let has_ended = session.history().first_try(today).is_some();
    let is_under_way = session.pig_tab().daily_under_way() == Some(today);
    session.stats().is_some() && !has_ended && !is_under_way
}

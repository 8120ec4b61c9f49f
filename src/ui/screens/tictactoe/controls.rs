//! The switch for hints, and the buttons to undo, to review and to start a new game.

use egui::{Align2, Button, Rect, Ui, Vec2, vec2};

use super::arrangement::is_side_by_side;
use crate::{
    records,
    session::TicTacToeAction,
    text::t,
    ui::{
        commands::Command,
        style::Look,
        theme::{size, space},
        view_context::{Intent, Reviewed, ViewContext},
        widgets::{aligned_in, button, command_button, named, switch},
    },
};

/// The row is as wide as the board, unless that is less than this.
const LEAST_WIDTH: f32 = 408.0;
const LEAST_BUTTON_SIZE: Vec2 = vec2(96.0, 40.0);

pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>, board_side: f32) {
    // Where the row would be too narrow, the switch stands over the buttons.
    let has_two_rows = ui.available_width() < LEAST_WIDTH;
    let switch_height = if has_two_rows { size::CONTROL } else { 0.0 };
    let (_, room) = ui.allocate_space(vec2(
        ui.available_width(),
        switch_height + LEAST_BUTTON_SIZE.y,
    ));
    let width = if is_side_by_side(ui) {
        room.width()
    } else {
        board_side.max(LEAST_WIDTH)
    };
    let row = Rect::from_center_size(room.center(), vec2(width, room.height()));
    let switch_row = if has_two_rows {
        row.with_max_y(row.top() + switch_height)
    } else {
        row
    };
    aligned_in(ui, switch_row, Align2::LEFT_CENTER, |ui| {
        ui.horizontal(|ui| hints_switch(ui, view));
    });
    aligned_in(ui, row, Align2::RIGHT_BOTTOM, |ui| {
        ui.spacing_mut().item_spacing.x = space::S;
        ui.horizontal_top(|ui| {
            undo_or_review_button(ui, view);
            new_game_button(ui, view);
        });
    });
}

fn row_button(look: Look, label: String) -> Button<'static> {
    button(look, label).min_size(LEAST_BUTTON_SIZE)
}

fn hints_switch(ui: &mut Ui, view: &ViewContext<'_>) {
    let settings = view.session.settings();
    let hints_are_on = view.session.tictactoe().hints(settings);
    let response = switch(ui, &t!("hints"), hints_are_on);
    view.on_click(response, TicTacToeAction::ToggleHints);
}

/// The two buttons have different ids, so that the focus does not pass from one to the other.
fn undo_or_review_button(ui: &mut Ui, view: &ViewContext<'_>) {
    if view.session.tictactoe().game().outcome().is_some() {
        named(ui, "review button", |ui| review_button(ui, view));
    } else {
        named(ui, "undo button", |ui| undo_button(ui, view));
    }
}

fn review_button(ui: &mut Ui, view: &ViewContext<'_>) {
    if ui.add(row_button(Look::Plain, t!("review"))).clicked() {
        let table = view.session.tictactoe();
        view.send(Intent::Review(Reviewed {
            game: records::Game::TicTacToe(table.game().clone()),
            origin: table.origin(),
            line_up: table.line_up().clone(),
        }));
    }
}

fn undo_button(ui: &mut Ui, view: &ViewContext<'_>) {
    let can_undo = view.session.tictactoe().game().can_undo();
    ui.add_enabled_ui(can_undo, |ui| {
        let response = command_button(ui, row_button(Look::Plain, t!("undo")), Command::Undo);
        view.on_click(response, TicTacToeAction::Undo);
    });
}

/// While another game is waiting, this button goes back to that game instead.
fn new_game_button(ui: &mut Ui, view: &ViewContext<'_>) {
    let table = view.session.tictactoe();
    let is_over = table.game().outcome().is_some();
    let look = if is_over { Look::Main } else { Look::Plain };
    let label = if table.has_waiting_game() {
        t!("back-to-game")
    } else {
        t!("new-game")
    };
    let response = command_button(ui, row_button(look, label), Command::NewGame);
    view.on_click(response, TicTacToeAction::NewGame);
}

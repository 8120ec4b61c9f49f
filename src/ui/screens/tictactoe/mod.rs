//! The tic-tac-toe screen: the two sides and their score, the board, and the buttons under it.

mod arrangement;
mod controls;
mod play_area;
mod scoreboard;
mod side;
mod status;

use egui::{Ui, Vec2, vec2};

use self::arrangement::{LEAST_SIDE_WIDTH, is_side_by_side};
use crate::ui::{
    theme::{metrics, space},
    view_context::ViewContext,
    widgets::{FooterSplit, centred_up_to, named, two_columns},
};

/// Past this, the screen stops growing and is centred.
const GREATEST_SIZE: Vec2 = vec2(1280.0, 1040.0);
/// A narrow screen is no taller than this many times its width, since the board is a square.
const GREATEST_HEIGHT_PER_WIDTH: f32 = 1.22;

pub(crate) fn show(ui: &mut Ui, view: &ViewContext<'_>) {
    let ui = &mut centred_up_to(ui, GREATEST_SIZE, GREATEST_HEIGHT_PER_WIDTH);
    if is_side_by_side(ui) {
        show_side_by_side(ui, view);
        return;
    }
    named(ui, "scoreboard", |ui| scoreboard::show(ui, view));

    let mut split = FooterSplit::new(ui, "tic-tac-toe");
    let board_side = split.body.available_size().min_elem();
    named(&mut split.body, "board", |ui| {
        play_area::show(ui, view, board_side);
    });
    split.show_footer(|ui| controls::show(ui, view, board_side));
}

fn show_side_by_side(ui: &mut Ui, view: &ViewContext<'_>) {
    let room = ui.available_size();
    let board_side = room
        .y
        .min(room.x - LEAST_SIDE_WIDTH - metrics(ui).gap - space::S);
    let ui = &mut centred_up_to(ui, vec2(room.x, board_side), f32::INFINITY);
    let (mut left, mut right) = two_columns(ui, board_side + space::S);
    let mut split = FooterSplit::new(&mut right, "tic-tac-toe");
    named(&mut split.body, "scoreboard", |ui| {
        scoreboard::show(ui, view);
    });
    named(&mut left, "board", |ui| {
        play_area::show(ui, view, board_side);
    });
    split.show_footer(|ui| controls::show(ui, view, board_side));
}

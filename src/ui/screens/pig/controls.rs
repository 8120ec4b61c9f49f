//! The large buttons under the die.

use egui::{Response, Ui, Vec2, vec2};

use crate::{
    pig::Face,
    text::t,
    ui::{
        commands::Command,
        style::Look,
        theme::{metrics, space},
        widgets::{Spoken, die, growth, large_button, min_height_row, named},
    },
};

// The share of the row that the button on the left takes. The one on the right gets the rest.
const ROLL_SHARE: f32 = 0.53;
const FACES_SHARE: f32 = 0.68;
const REVIEW_SHARE: f32 = 0.42;
/// A narrower Hold button leaves its points out.
const LEAST_HOLD_WIDTH_WITH_POINTS: f32 = 160.0;
/// The buttons grow less than the pictures, since their labels keep their size.
const GREATEST_GROWTH: f32 = 1.25;

/// What holding would do now.
#[derive(Clone, Copy)]
pub(super) struct Stake {
    pub(super) points: u32,
    /// Once holding wins, Hold is the main button in place of Roll.
    pub(super) wins: bool,
}

/// A row for two of these buttons. Rows with another `name` give theirs other ids, so that the
/// focus does not pass from Hold to the button that takes its place.
pub(super) fn row(ui: &mut Ui, name: &str, buttons: impl FnOnce(&mut Ui)) {
    named(ui, ("pig buttons", name), |ui| {
        min_height_row(ui, height(ui), buttons);
    });
}

fn height(ui: &Ui) -> f32 {
    (metrics(ui).main_button * growth(ui).min(GREATEST_GROWTH)).round()
}

fn left_button_size(ui: &Ui, share: f32) -> Vec2 {
    let width = (share * ui.available_width()).round() - ui.spacing().item_spacing.x;
    vec2(width, height(ui))
}

pub(super) fn right_button_size(ui: &Ui) -> Vec2 {
    vec2(ui.available_width(), height(ui))
}

/// Without a `stake` it is not the player's turn, and the button steps back. So does Hold.
pub(super) fn roll_button(ui: &mut Ui, stake: Option<Stake>) -> Response {
    let (look, command) = match stake {
        None => (Look::Plain, Command::MainButton),
        Some(Stake { wins: true, .. }) => (Look::Risk, Command::Roll),
        Some(_) => (Look::Main, Command::MainButton),
    };
    let key = command.key(ui.ctx());
    let size = left_button_size(ui, ROLL_SHARE);
    large_button(ui, look, t!("roll"), Some(key), size)
}

/// Lets the computer open a race.
pub(super) fn start_button(ui: &mut Ui) -> Response {
    let key = Command::MainButton.key(ui.ctx());
    let size = right_button_size(ui);
    large_button(ui, Look::Main, t!("race-start"), Some(key), size)
}

/// One button for each face, for a player who rolls a die of their own.
pub(super) fn face_buttons(ui: &mut Ui, mut on_each: impl FnMut(Face, Response)) {
    let room = left_button_size(ui, FACES_SHARE);
    let width_with_gap = (room.x + space::XS) / Face::ALL.len() as f32;
    let side = (width_with_gap - space::XS).min(room.y);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        for face in Face::ALL {
            on_each(face, die::button(ui, face, side));
        }
    });
}

pub(super) fn hold_button(ui: &mut Ui, stake: Option<Stake>) -> Response {
    let (look, command) = match stake {
        None => (Look::Plain, Command::Hold),
        Some(Stake { wins: true, .. }) => (Look::MainSafe, Command::MainButton),
        Some(_) => (Look::Safe, Command::Hold),
    };
    let points = stake.map_or(0, |stake| stake.points);
    let key = command.key(ui.ctx());
    let size = right_button_size(ui);
    let label = if points > 0 && size.x >= LEAST_HOLD_WIDTH_WITH_POINTS {
        t!("hold-points", points = points)
    } else {
        t!("hold")
    };
    large_button(ui, look, label, Some(key), size).spoken_as(t!("hold"))
}

/// Review takes the place of Roll, since one click too many on it does no harm.
pub(super) fn review_button(ui: &mut Ui) -> Response {
    let size = left_button_size(ui, REVIEW_SHARE);
    large_button(ui, Look::Plain, t!("review"), None, size)
}

pub(super) fn new_game_button(ui: &mut Ui, label: String) -> Response {
    let key = Command::NewGame.key(ui.ctx());
    let size = right_button_size(ui);
    large_button(ui, Look::Main, label, Some(key), size)
}

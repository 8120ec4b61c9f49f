//! A board with its words beside it.

use egui::{Ui, UiBuilder};

use crate::ui::{theme::space, widgets::two_columns};

/// The most that a board takes of a card's width, if words stand beside it.
const BOARD_SHARE: f32 = 0.46;

/// In a low window, splits what is left of a card into a square for a board and a column for words.
pub(super) fn board_and_words(ui: &mut Ui) -> (Ui, Ui) {
    let side = ui
        .available_height()
        .min(BOARD_SHARE * ui.available_width());
    let (board, mut words) = two_columns(ui, side);
    let indented = words
        .max_rect()
        .with_min_x(words.max_rect().left() + space::XS);
    (board, words.new_child(UiBuilder::new().max_rect(indented)))
}

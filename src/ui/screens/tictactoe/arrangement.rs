//! Whether the scoreboard and the buttons stand beside the board.

use egui::Ui;

use crate::ui::{theme::metrics, widgets::is_crowded_by_zoom};

/// What the scoreboard and the buttons need beside the board.
pub(super) const LEAST_SIDE_WIDTH: f32 = 360.0;

/// With large text, the board takes the whole height and all else stands beside it.
pub(super) fn is_side_by_side(ui: &Ui) -> bool {
    let window = ui.ctx().content_rect();
    metrics(ui).low
        || (is_crowded_by_zoom(ui) && window.width() - window.height() > LEAST_SIDE_WIDTH / 2.0)
}

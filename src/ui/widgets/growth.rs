//! In a large window, words, figures and pictures grow.

use egui::{Ui, Vec2, vec2};

use crate::ui::theme::Type;

/// The window that the plain sizes are made for.
const PLAIN_WINDOW: Vec2 = vec2(1000.0, 680.0);
const GREATEST_GROWTH: f32 = 1.5;
/// Growing in steps keeps a resize from making a font of every size on the way.
const STEP: f32 = 0.125;

/// How many times their plain size things are in this window. It is never less than 1.
pub(crate) fn growth(ui: &Ui) -> f32 {
    let room = (ui.ctx().content_rect().size() / PLAIN_WINDOW).min_elem();
    ((room / STEP).floor() * STEP).clamp(1.0, GREATEST_GROWTH)
}

/// Whether the player's zoom has taken height that the plain sizes need.
pub(crate) fn is_crowded_by_zoom(ui: &Ui) -> bool {
    ui.ctx().zoom_factor() > 1.0 && ui.ctx().content_rect().height() < PLAIN_WINDOW.y
}

pub(crate) fn grown(ui: &Ui, mut style: Type) -> Type {
    style.size = (style.size * growth(ui)).round();
    style
}

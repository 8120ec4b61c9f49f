//! The parts that screens are made of. Each sizes itself, interacts, describes itself and paints.

pub(crate) mod board;
mod button;
mod card;
pub(crate) mod chart;
mod confetti;
pub(crate) mod die;
mod icon;
mod list;
mod modal;
mod segmented;
mod slider;
mod switch;
mod text;
pub(crate) mod turn_chart;

pub(crate) use button::{Button, Kind};
pub(crate) use card::{badge, card, card_frame, dice_code, figure, floating_frame, scroll};
pub(crate) use confetti::confetti;
use egui::{Rect, Response, Stroke, StrokeKind, Ui};
pub(crate) use icon::Icon;
pub(crate) use list::{ListRow, list};
pub(crate) use modal::{modal, modal_body, modal_buttons};
pub(crate) use segmented::Segmented;
pub(crate) use slider::slider;
pub(crate) use switch::{switch, switch_width};
pub(crate) use text::{Text, text_field};

use super::theme::{Palette, palette, size};

/// Shows that a control has the focus, and brings it into view when it gets it.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, rect: Rect, radius: f32) {
    if response.has_focus() {
        let ring = Stroke::new(size::STROKE, palette(ui).text);
        ui.painter().rect_stroke(rect.expand(1.5), radius + 1.5, ring, StrokeKind::Outside);
    }
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand(size::CONTROL), None);
    }
}

/// How much the pointer tints a control.
pub(crate) fn touch(response: &Response) -> f32 {
    match (response.enabled() && response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => Palette::PRESS,
        (false, true) => Palette::HOVER,
        (false, false) => 0.0,
    }
}

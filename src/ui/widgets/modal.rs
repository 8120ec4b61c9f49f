//! The frame of a dialog, and its row of buttons.

use egui::{Id, Modal, Ui};

use super::{Button, Text, floating_frame};
use crate::ui::{
    layout,
    theme::{Type, size, space},
};

/// What a dialog leaves free around itself, its own padding included.
const SURROUND: f32 = 96.0;

/// Shows a dialog. `description` is what a screen reader says after the title. Returns what
/// `contents` did, and whether Esc or a click outside asks for it to close.
pub(crate) fn modal<R>(
    ui: &Ui,
    title: &str,
    description: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let id = Id::unique(("dialog", title));
    let dialog = Modal::new(id).area(Modal::default_area(id).accessible_name(title));
    let shown = dialog.frame(floating_frame(ui).inner_margin(space::XL)).show(ui.ctx(), |ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - SURROUND));
        ui.add(Text::new(title, Type::TITLE));
        contents(ui)
    });
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_modal();
        node.set_description(description);
    });
    // egui centres a dialog by the size that it had a frame ago.
    if shown.response.rect.center().distance(ui.ctx().content_rect().center()) > space::XS {
        ui.ctx().request_repaint();
    }
    let closed = shown.should_close();
    (shown.inner, closed)
}

/// A part of a dialog that is `wanted` points tall, or as tall as the window allows.
pub(crate) fn modal_body(ui: &mut Ui, wanted: f32) -> Ui {
    let room = ui.ctx().content_rect().height() - SURROUND - 2.0 * size::CONTROL - space::L;
    let place = layout::row(ui, wanted.min(room));
    layout::flow(ui, "body", place.expand(space::XS))
}

/// Buttons at the bottom right. Returns which of them were pressed.
pub(crate) fn modal_buttons<const N: usize>(ui: &mut Ui, buttons: [Button; N]) -> [bool; N] {
    ui.add_space(space::S);
    let mut row = layout::row(ui, size::CONTROL);
    let mut places: Vec<_> = buttons.iter().rev().map(|button| button.cut_right(ui, &mut row)).collect();
    buttons.map(|button| places.pop().is_some_and(|place| button.put(ui, place).clicked()))
}

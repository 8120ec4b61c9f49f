//! A row of a dialog about one person: their badge and name, and buttons at the right.

use egui::{Align2, Ui, vec2};

use super::{PlayerBadge, aligned_in, unspoken};
use crate::ui::theme::{Type, size, space};

/// A screen reader skips the name, so each button has to say it.
pub(crate) fn name_row(
    ui: &mut Ui,
    badge: &PlayerBadge,
    name: &str,
    add_buttons: impl FnOnce(&mut Ui),
) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    // A right-to-left layout would reverse the order in which Tab visits the buttons.
    let buttons = aligned_in(ui, row, Align2::RIGHT_CENTER, |ui| {
        ui.horizontal(add_buttons)
    });
    let room_for_name = row.with_max_x(buttons.response.rect.left() - space::S);
    aligned_in(ui, room_for_name, Align2::LEFT_CENTER, |ui| {
        ui.horizontal(|ui| {
            badge.show(ui, size::CONTROL);
            let line = Type::STRONG.fitted(ui, name, ui.available_width());
            unspoken(ui, |ui| ui.label(line));
        });
    });
}

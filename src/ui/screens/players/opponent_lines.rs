//! The other players as lines in a menu of opponents.

use egui::Ui;

use crate::{
    household::Household,
    player::PersonId,
    records::LineUp,
    text,
    ui::{
        style::Look,
        widgets::{button, menu_line},
    },
};

/// Returns the player whose line was pressed.
pub(crate) fn lines_for_others(
    ui: &mut Ui,
    household: &Household,
    line_up: &LineUp,
) -> Option<PersonId> {
    if household.roster().is_shared() {
        ui.separator();
    }
    let mut pressed = None;
    for other in household.others() {
        let name = text::players::name(&other.name);
        let is_chosen = line_up.opponents().players().contains(&other.identity.id);
        let line = ui.add(button(Look::Line, name).selected(is_chosen));
        if menu_line(ui, line).clicked() {
            pressed = Some(other.identity.id.clone());
        }
    }
    pressed
}

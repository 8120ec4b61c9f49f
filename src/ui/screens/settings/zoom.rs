//! "Size". It is a menu, since a slider would move under the pointer as the size changes.

use egui::Ui;

use super::row;
use crate::{
    text::{format, t},
    ui::{
        style::Look,
        view_context::{Intent, ViewContext},
        widgets::{Spoken, button, menu, menu_line},
    },
    zoom::Zoom,
};

/// The menu's label has the size on show, which in a small window is less than the chosen one.
pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>) {
    let shown = format::whole_percent(ui.ctx().zoom_factor().into());
    row::show(ui, "size", t!("settings-size"), |ui| {
        let menu_button = menu(ui, Look::Plain, shown.clone(), |ui| {
            for zoom in Zoom::PRESETS {
                let size = format::whole_percent(zoom.factor());
                let line = ui.add(button(Look::Line, &size).selected(size == shown));
                view.on_click(menu_line(ui, line), Intent::Zoom(zoom));
            }
        });
        menu_button.spoken_as(t!("size-name", size = shown));
    });
}

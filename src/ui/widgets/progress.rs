//! What the app is busy with, and how far it has come.

use egui::{ProgressBar, Sides, Ui};

use super::Spoken;
use crate::{
    text::format,
    ui::theme::{Type, palette, space},
};

pub(crate) fn progress(ui: &mut Ui, activity: &str, percent_done: u8) {
    let share_done = f32::from(percent_done) / 100.0;
    let percent = format::whole_percent(share_done.into());
    Sides::new().shrink_left().wrap().show(
        ui,
        |ui| Type::BODY.label(ui, activity),
        |ui| Type::BODY.label(ui, percent),
    );
    let bar = ProgressBar::new(share_done)
        .desired_height(space::S)
        .fill(palette(ui).safe);
    ui.add(bar).spoken_as(activity);
}

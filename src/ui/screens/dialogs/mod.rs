//! Dialogs. While one is open, it alone takes input.

mod code;
mod dice;
mod help;
mod map;
mod question;

pub(crate) use code::{pasted, verdict};
use egui::Ui;

use crate::ui::scene::{Dialog, Intent, Scene};

pub(crate) fn show(ui: &Ui, scene: &Scene<'_>, dialog: &mut Dialog) {
    let done = match dialog {
        Dialog::Question => return question::show(ui, scene),
        Dialog::Help => help::help(ui, scene),
        Dialog::About => help::about(ui, scene),
        Dialog::Notice => help::notice(ui, scene),
        Dialog::Code(entry) => code::show(ui, scene, entry),
        Dialog::Dice(rules) => dice::show(ui, scene, *rules),
        Dialog::Map => map::show(ui, scene),
    };
    if done {
        scene.send(Intent::CloseDialog);
    }
}

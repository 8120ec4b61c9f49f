//! Dialogs. While one is open, it alone takes input.

mod about;
mod code;
mod help;
mod question;

pub(crate) use code::CodeEntry;
use egui::Ui;

use super::scene::{Intent, Scene};

pub(crate) enum Dialog {
    Help,
    About,
    Code(CodeEntry),
}

pub(crate) fn show(ui: &Ui, scene: &mut Scene<'_>, dialog: Option<&mut Dialog>) {
    let closed = match (scene.session.question(), dialog) {
        (Some(question), _) => return question::show(ui, scene, question),
        (None, Some(Dialog::Help)) => help::show(ui, scene),
        (None, Some(Dialog::About)) => about::show(ui, scene),
        (None, Some(Dialog::Code(entry))) => entry.show(ui, scene),
        (None, None) => false,
    };
    if closed {
        scene.send(Intent::Dialog(None));
    }
}

//! The About dialog: the version, the data folder and the licences.

use std::path::Path;

use egui::Ui;

use super::help::section;
use crate::{
    APP_NAME, VERSION,
    text::{self, t},
    ui::{
        style::Look,
        theme::{Type, palette, space},
        view_context::{Intent, ViewContext},
        widgets::{DialogBox, DialogButton},
    },
};

const WIDTH: f32 = 520.0;
/// A lone executable has nowhere else to carry these.
const LICENCE_TEXTS: [&str; 2] = [
    include_str!("../../../../LICENSE-MIT"),
    include_str!("../../../../assets/fonts/OFL.txt"),
];

#[derive(Clone, Copy)]
enum Choice {
    OpenFolder,
    Close,
}

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>) {
    let dialog = DialogBox {
        name: "about",
        width: WIDTH,
        title: &format!("{APP_NAME} {VERSION}"),
        description: &t!("about-licence-text"),
        buttons: vec![
            DialogButton::new(Look::Plain, t!("about-open-folder"), Choice::OpenFolder),
            DialogButton::new(Look::MainSafe, t!("close"), Choice::Close),
        ],
        on_outside_click: Choice::Close,
    };
    match dialog.show(ui, |ui| show_body(ui, view.household.data_folder())) {
        Some(Choice::OpenFolder) => view.send(Intent::OpenDataFolder),
        Some(Choice::Close) => view.send(Intent::CloseDialog),
        None => {}
    }
}

fn show_body(ui: &mut Ui, data_folder: Option<&Path>) {
    let folder = match data_folder {
        Some(path) => text::files::path(path),
        None => t!("about-no-folder"),
    };
    ui.spacing_mut().item_spacing.y = space::XS;
    section(ui, t!("about-folder"), folder);
    section(ui, t!("about-licences"), t!("about-licence-text"));
    let heading = Type::STRONG.rich(ui, t!("about-read-licences"));
    ui.collapsing(heading.color(palette(ui).text), |ui| {
        for licence in LICENCE_TEXTS {
            show_licence(ui, licence);
        }
    });
}

/// Joins the lines of each paragraph, so that it wraps to the dialog's width.
fn show_licence(ui: &mut Ui, licence: &str) {
    let licence = licence.replace('\r', "");
    for paragraph in licence.split("\n\n") {
        Type::BODY.label(ui, paragraph.replace('\n', " "));
    }
}

//! The version, the data folder and the licences.

use egui::Ui;

use crate::{
    APP_NAME, VERSION,
    ui::{
        scene::{Intent, Scene},
        theme::{Type, space},
        widgets::{Button, Text, modal, modal_body, modal_buttons, scroll},
    },
};

const SIZE: egui::Vec2 = egui::vec2(520.0, 320.0);
const LICENCES: &str = "You may use this app under the MIT or the Apache-2.0 licence. Its typeface is Inter, under the SIL \
                        Open Font License. The libraries that it is built with are listed, with their licences, in \
                        THIRD-PARTY.txt, which comes with each release.";
/// A lone executable has nowhere else to carry these.
const LICENCE_TEXTS: [&str; 2] =
    [include_str!("../../../LICENSE-MIT"), include_str!("../../../assets/fonts/OFL.txt")];

/// Returns whether the dialog is done.
pub(crate) fn show(ui: &Ui, scene: &mut Scene<'_>) -> bool {
    let folder = scene.session.folder();
    let path = folder.map_or("There is none, so nothing is saved.".into(), |path| path.display().to_string());
    let ([open, done], closed) = modal(ui, &format!("{APP_NAME} {VERSION}"), LICENCES, SIZE.x, |ui| {
        scroll(&mut modal_body(ui, SIZE.y), "about", |ui| {
            for (heading, text) in [("Data folder", &*path), ("Licences", LICENCES)] {
                ui.add(Text::new(heading, Type::STRONG));
                ui.add(Text::new(text, Type::BODY).muted());
                ui.add_space(space::XS);
            }
            for text in LICENCE_TEXTS {
                let paragraphs = text
                    .replace('\r', "")
                    .split("\n\n")
                    .map(|lines| lines.replace('\n', " "))
                    .collect::<Vec<_>>();
                ui.add(Text::new(paragraphs.join("\n\n"), Type::SMALL).muted());
                ui.add_space(space::M);
            }
        });
        modal_buttons(
            ui,
            [
                Button::new("Open the data folder").enabled(folder.is_some()),
                Button::new("Close").default_focus(),
            ],
        )
    });
    if open {
        scene.send(Intent::OpenDataFolder);
    }
    done || closed
}

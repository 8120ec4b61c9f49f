//! How everyone did in the daily game of one date.

use egui::Ui;
use jiff::civil::Date;

use crate::{
    text::{format, t},
    ui::{
        screens::players::RankingRow,
        style::Look,
        theme::{Type, space},
        view_context::{Intent, ViewContext},
        widgets::{DialogBox, DialogButton},
    },
};

const WIDTH: f32 = 440.0;

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>, date: Date) {
    let dialog = DialogBox {
        name: "daily results",
        width: WIDTH,
        title: &t!("ranking-of", date = format::date(date)),
        description: &t!("stars-meaning"),
        buttons: vec![DialogButton::new(Look::MainSafe, t!("close"), ())],
        on_outside_click: (),
    };
    let closed = dialog.show(ui, |ui| {
        Type::BODY.muted().label(ui, t!("stars-meaning"));
        ui.spacing_mut().item_spacing.y = space::XXS;
        let Some(standings) = view.household.standings() else {
            Type::BODY.label(ui, t!("standings-reading"));
            return;
        };
        for row in RankingRow::all(&standings, date) {
            row.show(ui, view);
        }
    });
    if closed.is_some() {
        view.send(Intent::CloseDialog);
    }
}

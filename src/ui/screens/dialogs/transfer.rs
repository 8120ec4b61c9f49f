//! The progress of a backup, a spreadsheet or an import, and the question before an import.

use egui::Ui;

use crate::{
    household::Transfer,
    session::Reply,
    store::Imported,
    text::{self, t},
    ui::{
        style::Look,
        theme::Type,
        view_context::{Intent, ViewContext},
        widgets::{DialogBox, DialogButton, progress},
    },
};

const WIDTH: f32 = 460.0;

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>) {
    match view.household.transfer() {
        Some(Transfer::Working(work)) => {
            show_progress(
                ui,
                &text::transfer::activity(work.activity),
                work.percent_done(),
            );
        }
        Some(Transfer::Asking(plan)) => {
            if let Some(reply) = ask(ui, &plan.summary) {
                view.send(Intent::ReplyToImport(reply));
            }
        }
        None => {}
    }
}

fn show_progress(ui: &Ui, activity: &str, percent_done: u8) {
    let dialog = DialogBox {
        name: "transfer",
        width: WIDTH,
        title: &t!("transfer-wait"),
        description: activity,
        buttons: Vec::new(),
        on_outside_click: (),
    };
    dialog.show(ui, |ui| progress(ui, activity, percent_done));
}

fn ask(ui: &Ui, imported: &Imported) -> Option<Reply> {
    let lines = text::transfer::what_would_be_added(imported);
    let dialog = DialogBox {
        name: "import",
        width: WIDTH,
        title: &text::transfer::question(imported),
        description: &text::sentences(lines.clone()),
        buttons: vec![
            DialogButton::new(Look::Plain, t!("cancel"), Reply::No),
            DialogButton::new(Look::MainSafe, t!("import-add"), Reply::Yes),
        ],
        on_outside_click: Reply::No,
    };
    dialog.show(ui, |ui| {
        for line in lines {
            Type::BODY.label(ui, line);
        }
    })
}

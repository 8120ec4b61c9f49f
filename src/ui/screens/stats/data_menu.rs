//! The "Your data" menu: import, export and reset.

use egui::Ui;

use crate::{
    platform::file_dialog::Purpose,
    session::Action,
    store::HistoryJob,
    text::{self, t},
    ui::{
        style::Look,
        theme::Type,
        view_context::{Intent, ViewContext},
        widgets::{button, menu, menu_line},
    },
};

/// `games` is the number of games in the history.
pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>, games: usize) {
    let is_idle = view.session.history().running_job().is_none();
    let can_export_or_reset = is_idle && games > 0;
    menu(ui, Look::Quiet, t!("your-data"), |ui| {
        if line_is_pressed(ui, t!("export-backup"), is_idle) {
            view.send(Intent::PickFile(Purpose::Backup));
        }
        if line_is_pressed(ui, t!("export-spreadsheet"), is_idle) {
            view.send(Intent::PickFile(Purpose::Spreadsheet));
        }
        if line_is_pressed(ui, t!("import"), is_idle) {
            view.send(Intent::PickFile(Purpose::Import));
        }
        // The lines above are for everyone.
        if let Some(name) = text::players::name_if_shared(view.household) {
            ui.separator();
            Type::STRONG.label(ui, t!("games-of-player", name = name));
            if line_is_pressed(ui, t!("export-own-games"), can_export_or_reset) {
                view.send(Intent::PickFile(Purpose::OwnGames));
            }
        }
        if line_is_pressed(ui, t!("reset"), can_export_or_reset) {
            view.send(Action::StartHistoryJob(HistoryJob::Reset));
        }
        ui.separator();
        let total = t!("games-in-all", games = games);
        Type::SMALL.muted().label(ui, total);
    });
}

/// Shows a line of the menu, and returns whether it was pressed.
fn line_is_pressed(ui: &mut Ui, label: String, enabled: bool) -> bool {
    let line = ui.add_enabled(enabled, button(Look::Line, label));
    menu_line(ui, line).clicked()
}

//! Asking the player for a file to export to or import from, and acting on the answer.

use egui::Context;

use super::App;
use crate::{
    platform::file_dialog::{FileChoice, FileJob, Purpose},
    session::{Action, Notice},
    text::{self, t},
};

impl App {
    pub(super) fn request_file_dialog(&mut self, purpose: Purpose) {
        self.requested_file_dialog = Some(purpose);
    }

    pub(super) fn back_up_and_close(&mut self) {
        self.request_file_dialog(Purpose::OwnGames);
        self.close_after_backup = true;
    }

    pub(super) fn open_requested_file_dialog(&mut self, ctx: &Context, parent: &eframe::Frame) {
        let Some(purpose) = self.requested_file_dialog.take() else {
            return;
        };
        if self.file_dialog.is_open() {
            return;
        }
        self.file_dialog_is_for = Some(self.household.player().id.clone());
        let title = match (purpose, text::players::name_if_shared(&self.household)) {
            (Purpose::Import, _) => t!("dialog-import"),
            (Purpose::OwnGames, Some(name)) => t!("dialog-export-player", name = name),
            _ => t!("dialog-export"),
        };
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(title)
            .set_parent(parent);
        let player = text::players::name(&self.household.player().name);
        let ctx_to_wake = ctx.clone();
        self.file_dialog.open(dialog, purpose, &player, move || {
            ctx_to_wake.request_repaint();
        });
    }

    /// Starts the export or import for the file that was chosen, once the session is free for it.
    pub(super) fn use_chosen_file(&mut self, ctx: &Context) {
        let is_asking = self.session().question().is_some();
        let has_running_job = self.session().history().running_job().is_some();
        if is_asking || has_running_job || self.household.transfer().is_some() {
            return;
        }
        match self.file_dialog.take_choice() {
            Some(FileChoice::Chosen(job)) => self.start_chosen_job(ctx, job),
            Some(FileChoice::NoDialog) => self.act(ctx, Action::Notify(Notice::NoFileDialog)),
            Some(FileChoice::Cancelled) | None => self.close_if_backed_up(ctx),
        }
    }

    /// A file is for the player who asked for it, even if another has been switched to meanwhile.
    fn start_chosen_job(&mut self, ctx: &Context, job: FileJob) {
        let Some(owner) = self.file_dialog_is_for.take() else {
            return;
        };
        if owner != self.household.player().id {
            self.play_as(ctx, &owner);
        }
        if owner != self.household.player().id {
            return;
        }
        match job {
            FileJob::OnePlayersExport(job) => self.act(ctx, Action::StartHistoryJob(job)),
            FileJob::Transfer(job) => {
                self.household.start_transfer(job);
                self.show_session_changes(ctx);
            }
        }
    }

    /// Finishes [`Self::back_up_and_close`]. If the backup was cancelled or has failed, the window
    /// stays open.
    fn close_if_backed_up(&mut self, ctx: &Context) {
        if !self.close_after_backup || self.file_dialog.is_open() {
            return;
        }
        self.close_after_backup = false;
        if self.session().history().is_backed_up() {
            self.act(ctx, Action::Close);
        }
    }
}

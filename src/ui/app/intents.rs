//! Doing what the screens ask for.

use egui::Context;

use super::App;
use crate::{
    session::{Action, Notice, PigAction, Reply},
    text::t,
    ui::{
        layers::Layer,
        screens::{review::Review, settings::SettingsPanel},
        view_context::{Dialog, Intent, Reviewed},
    },
};

/// Two clicks on Roll this close together count as one.
const DOUBLE_CLICK_SECONDS: f64 = 0.25;

impl App {
    pub(in crate::ui) fn handle_intent(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::Act(action) => self.act(ctx, action),
            Intent::Command(command) => self.run_command(ctx, command),
            Intent::ClickedRoll(roll) => self.roll_by_click(ctx, roll),
            Intent::Review(reviewed) => self.open_review(ctx, reviewed),
            Intent::CloseReview => self.close_review(ctx),
            Intent::Open(dialog) => self.open_dialog(ctx, dialog),
            Intent::CloseDialog => self.close_dialog(ctx),
            Intent::OpenSettings => self.open_settings(ctx),
            Intent::Zoom(zoom) => self.choose_zoom(ctx, zoom),
            Intent::PlayAs(id) => self.play_as(ctx, &id),
            Intent::HandOver(id) => self.hand_over(ctx, &id),
            Intent::ChangePlayers(change) => self.change_players(ctx, change),
            Intent::ReplyToImport(reply) => self.reply_to_import(ctx, reply),
            Intent::PickFile(purpose) => self.request_file_dialog(purpose),
            Intent::BackUpAndClose => self.back_up_and_close(),
            Intent::OpenDataFolder => self.open_data_folder(ctx),
            Intent::Say(text) => self.announcer.say(text),
        }
    }

    fn roll_by_click(&mut self, ctx: &Context, roll: PigAction) {
        if ctx.time() >= self.visit.roll_rests_until {
            self.visit.roll_rests_until = ctx.time() + DOUBLE_CLICK_SECONDS;
            self.act(ctx, Action::Pig(roll));
        }
    }

    pub(super) fn reply_to_import(&mut self, ctx: &Context, reply: Reply) {
        self.household.reply_to_import(reply);
        self.say_what_is_under_way();
        self.show_session_changes(ctx);
    }

    fn open_review(&mut self, ctx: &Context, reviewed: Reviewed) {
        let review = Review::new(reviewed, self.session().environment());
        self.announcer.say(review.summary(&self.household));
        self.visit.shell.layers.close(ctx, Layer::is_settings);
        self.visit
            .shell
            .layers
            .open(ctx, Layer::Review(Box::new(review)));
    }

    pub(super) fn close_review(&mut self, ctx: &Context) {
        self.visit.shell.layers.close(ctx, Layer::is_review);
        self.announcer.say_current_tab(&self.household);
    }

    pub(super) fn open_dialog(&mut self, ctx: &Context, dialog: Dialog) {
        self.visit.shell.layers.open(ctx, Layer::Dialog(dialog));
    }

    pub(super) fn close_dialog(&mut self, ctx: &Context) {
        // The race behind this dialog may have changed without a word.
        if self.visit.shell.layers.top().is_some_and(Layer::is_racers) {
            self.announcer.say_current_tab(&self.household);
        }
        self.visit.shell.layers.close(ctx, Layer::is_dialog);
    }

    pub(super) fn close_all_dialogs(&mut self, ctx: &Context) {
        while self.visit.shell.layers.has(Layer::is_dialog) {
            self.close_dialog(ctx);
        }
    }

    pub(super) fn open_settings(&mut self, ctx: &Context) {
        if self.visit.shell.layers.has(Layer::is_settings) {
            return;
        }
        let panel = Box::new(SettingsPanel::default());
        self.visit.shell.layers.open(ctx, Layer::Settings(panel));
        self.announcer.say(t!("say-settings-open"));
    }

    pub(super) fn close_settings(&mut self, ctx: &Context) {
        self.visit.shell.layers.close(ctx, Layer::is_settings);
        self.announcer.say(t!("say-settings-closed"));
    }

    /// Shows the data folder in the system's file manager.
    fn open_data_folder(&mut self, ctx: &Context) {
        let Some(folder) = self.household.data_folder() else {
            return;
        };
        if let Err(error) = open::that_detached(folder) {
            // The notice would be dimmed behind the dialogs.
            self.close_all_dialogs(ctx);
            let notice = Notice::FolderNotShown(error.to_string());
            self.act(ctx, Action::Notify(notice));
        }
    }
}

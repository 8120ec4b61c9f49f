//! Sending an action to the session, and bringing the window in line with what has changed.

use egui::{Context, ThemePreference, ViewportCommand};

use super::App;
use crate::{
    household::Transfer,
    records::Tab,
    session::{Action, Event, Reply},
    settings::Theme,
    text::{self, t},
    ui::{layers::Layer, motion, sounds, view_context::Dialog},
};

impl App {
    /// Performs an action in the session, and shows what comes of it.
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        self.household.session_mut().act(action, ctx.time());
        self.show_session_changes(ctx);
    }

    pub(super) fn show_session_changes(&mut self, ctx: &Context) {
        self.start_afresh_for_another_player(ctx);
        let language_before = text::language();
        self.apply_settings(ctx);
        if text::language() != language_before {
            let name = text::language().entry().name;
            self.announcer.say(t!("language-name", language = name));
        }
        self.open_or_close_transfer(ctx);
        self.open_or_close_question(ctx);
        for event in self.household.session_mut().take_events() {
            self.present_event(ctx, &event);
        }
    }

    /// Applies the language, the motion and the theme that the player has chosen.
    pub(super) fn apply_settings(&self, ctx: &Context) {
        let settings = self.session().settings().app;
        let system_language = self.session().environment().language;
        text::set_language(settings.language.unwrap_or(system_language));
        motion::set_egui_animations(ctx, self.household.session());
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    /// Keeps the dialog for a question open exactly while the session has one.
    fn open_or_close_question(&mut self, ctx: &Context) {
        if self.session().question().is_none() {
            self.visit.shell.layers.close(ctx, Layer::is_question);
        } else if !self.visit.shell.layers.has(Layer::is_question) {
            self.open_dialog(ctx, Dialog::Question);
        }
    }

    /// The same for a backup, a spreadsheet or an import, which so lets nobody play meanwhile.
    fn open_or_close_transfer(&mut self, ctx: &Context) {
        if let Some(Transfer::Asking(plan)) = self.household.transfer()
            && plan.summary.is_nothing_new()
        {
            self.household.reply_to_import(Reply::Yes);
        }
        if self.household.transfer().is_none() {
            self.visit.shell.layers.close(ctx, Layer::is_transfer);
        } else if !self.visit.shell.layers.has(Layer::is_transfer) {
            self.open_dialog(ctx, Dialog::Transfer);
            self.say_what_is_under_way();
        }
    }

    /// The dialog with the progress has no button, so no focus leads a screen reader to it.
    pub(super) fn say_what_is_under_way(&mut self) {
        if let Some(Transfer::Working(work)) = self.household.transfer() {
            self.announcer.say(text::transfer::activity(work.activity));
        }
    }

    /// Gives an event its animation, its announcement, its sound and its effect on the window.
    fn present_event(&mut self, ctx: &Context, event: &Event) {
        self.visit
            .cues
            .start_for(event, self.household.session(), ctx.time());
        self.announcer.say_event(event, &self.household);
        if let Some(sound) = sounds::for_event(event, self.household.session()) {
            self.sound.play(sound);
        }
        match *event {
            Event::GameShown(tab) => self.reveal_new_game(ctx, tab),
            // The others are waiting to play on.
            Event::LeftRace(_) => self.visit.shell.layers.close(ctx, Layer::is_racers),
            Event::Closing => ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
    }

    /// Closes the review over a game that has just come to `tab`, if that tab is shown.
    fn reveal_new_game(&mut self, ctx: &Context, tab: Tab) {
        if tab != self.session().tab() {
            return;
        }
        let layers = &mut self.visit.shell.layers;
        layers.close(ctx, Layer::is_review);
        // The next Enter is meant to roll, not to press New game again.
        if tab == Tab::Pig && layers.top().is_none() {
            layers.move_focus(ctx, None);
        }
    }
}

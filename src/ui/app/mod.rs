//! The app and its frame: keys become commands, the session acts, and the screens draw and hand
//! back intents. Each file in this folder adds the methods for one of those steps to [`App`].

mod actions;
mod file_choice;
mod help;
mod intents;
mod key_commands;
mod new_day;
mod paste;
mod players;
mod visit;
mod zoom;

use egui::{Context, RawInput, SystemTheme, Ui, ViewportCommand};
use jiff::civil::Date;

use self::{visit::Visit, zoom::Zooming};
use super::{
    announcer::Announcer,
    double_click::DoubleClickGuard,
    fonts, keyboard,
    pointer::PatientClicks,
    style,
    view_context::{Intent, ViewContext},
    viewport,
};
use crate::{
    household::Household,
    platform::{
        desktop::Desktop,
        file_dialog::{FileDialog, Purpose},
        sound,
    },
    player::PlayerId,
    session::{Action, Session},
};

/// The players' sessions, and everything that the window needs to show one of them.
pub(crate) struct App {
    pub(super) household: Household,
    visit: Visit,
    /// What the desktop last said, which each new session has to be told.
    system_wants_less_motion: bool,
    keys: keyboard::Keys,
    announcer: Announcer,
    sound: sound::Player,
    /// The source of the desktop's preferences. Tests have none.
    desktop: Option<Desktop>,
    file_dialog: FileDialog,
    /// A file dialog to open at the end of the frame, when the native window can be its parent.
    requested_file_dialog: Option<Purpose>,
    /// The player whose games the open file dialog is for.
    file_dialog_is_for: Option<PlayerId>,
    /// Whether the window is to close once the backup that is being made is done.
    close_after_backup: bool,
    /// The date of the last frame.
    day_on_show: Date,
    zooming: Zooming,
}

impl App {
    pub(crate) fn new(ctx: &Context, mut household: Household, sound: sound::Player) -> Self {
        style::install(ctx);
        keyboard::install(ctx);
        ctx.add_plugin(PatientClicks::default());
        ctx.add_plugin(DoubleClickGuard::default());

        let ctx_to_wake = ctx.clone();
        household.on_news(move || ctx_to_wake.request_repaint());

        let app = Self {
            day_on_show: household.session().environment().today(),
            visit: Visit::begin(ctx, &household),
            system_wants_less_motion: false,
            household,
            keys: keyboard::Keys::default(),
            announcer: Announcer::default(),
            sound,
            desktop: None,
            file_dialog: FileDialog::default(),
            requested_file_dialog: None,
            file_dialog_is_for: None,
            close_after_backup: false,
            zooming: Zooming::default(),
        };
        app.apply_settings(ctx);
        app
    }

    /// From now on, follows the desktop's theme and its preference for less motion.
    pub(crate) fn watch_desktop(&mut self, ctx: &Context) {
        let ctx_to_wake = ctx.clone();
        self.desktop = Some(Desktop::watch(move || ctx_to_wake.request_repaint()));
    }

    /// The session of the player at the computer.
    fn session(&self) -> &Session {
        self.household.session()
    }

    /// Runs one frame.
    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.update(&ctx);
        // The update may have changed the theme, which this frame should already show.
        ui.set_style(ctx.global_style());

        for intent in self.draw_screens(ui) {
            self.handle_intent(&ctx, intent);
            ctx.request_repaint();
        }
        self.announcer.show(ui);

        self.wake_at_midnight(&ctx);
        if self.is_asking_who_is_playing() {
            self.visit.frame_before_games = ctx.cumulative_frame_nr();
            return;
        }
        self.read_history_once_on_screen(&ctx);
        if self.household.transfer().is_none()
            && let Some(deadline) = self.session().next_deadline()
        {
            let seconds_left = deadline - ctx.time();
            ctx.request_repaint_after_secs(seconds_left as f32);
        }
    }

    /// Takes in all that has happened since the last frame.
    fn update(&mut self, ctx: &Context) {
        self.household.tick_transfer();
        if self.household.transfer().is_none() {
            self.tick_the_sessions(ctx);
        }
        self.apply_desktop_preferences(ctx);
        self.show_session_changes(ctx);

        let got_focus = ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if got_focus && self.household.transfer().is_none() {
            self.act(ctx, Action::CheckFiles);
            self.household.send_the_courier();
        }
        self.ignore_presses_on_a_new_day(ctx);
        self.run_pressed_commands(ctx);
        self.offer_pasted_code(ctx);
        self.use_chosen_file(ctx);
        self.fit_the_window(ctx);
    }

    fn tick_the_sessions(&mut self, ctx: &Context) {
        // Freeing a long history takes a while, which the next player's first frame need not share.
        if self.frames_of_games(ctx) > viewport::FIRST_FRAME_ON_SCREEN
            || self.is_asking_who_is_playing()
        {
            self.household.tick_absent_sessions();
        }
        if self.is_asking_who_is_playing() {
            self.household.session_mut().tick_unwatched();
        } else {
            self.household.session_mut().tick(ctx.time());
        }
        self.household.pass_games_on();
    }

    fn apply_desktop_preferences(&mut self, ctx: &Context) {
        let Some(preferences) = self.desktop.as_ref().and_then(Desktop::take_change) else {
            return;
        };
        let theme = egui::Theme::from_dark_mode(preferences.dark);
        ctx.options_mut(|options| options.fallback_theme = theme);
        // On Linux, winit draws the title bar in the theme that it found when the window opened.
        if cfg!(target_os = "linux") {
            let title_bar = match ctx.theme() {
                egui::Theme::Dark => SystemTheme::Dark,
                egui::Theme::Light => SystemTheme::Light,
            };
            ctx.send_viewport_cmd(ViewportCommand::SetTheme(title_bar));
        }
        self.system_wants_less_motion = preferences.less_motion;
        let action = Action::WantLessMotion(preferences.less_motion);
        self.household.session_mut().act(action, ctx.time());
    }

    /// Draws the window, and returns what the player asked for in it.
    fn draw_screens(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let view = ViewContext {
            session: self.household.session(),
            household: &self.household,
            cues: &self.visit.cues,
            file_dialog_is_open: self.file_dialog.is_open(),
            intents: Default::default(),
        };
        self.visit.shell.show(ui, &view);
        view.intents.into_inner()
    }

    /// Reading the history and solving Pig would slow the start or a switch down, so they wait until
    /// the player's games are on the screen.
    fn read_history_once_on_screen(&self, ctx: &Context) {
        let frames = self.frames_of_games(ctx);
        if frames <= viewport::FIRST_FRAME_ON_SCREEN {
            ctx.request_repaint();
        } else if frames == viewport::FIRST_FRAME_ON_SCREEN + 1 {
            self.session().read_history();
        }
    }

    /// How many frames have had this player's games on the screen, with the present one.
    fn frames_of_games(&self, ctx: &Context) -> u64 {
        ctx.cumulative_frame_nr() - self.visit.frame_before_games
    }
}

impl eframe::App for App {
    /// Keeps the window open if closing would lose games. All other work is in `ui`, so a hidden
    /// window does nothing at all.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let close_requested = ctx.input(|input| input.viewport().close_requested());
        if close_requested && !self.household.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.request_repaint();
        }
    }

    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        self.frame(ui);
        self.open_requested_file_dialog(ui.ctx(), window);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.keys.correct(ctx, input);
        if let Some(side) = input.max_texture_side {
            input.max_texture_side = Some(side.min(fonts::MAX_ATLAS_SIDE));
        }
    }

    /// Saves here and not on drop, since on macOS Cmd+Q ends the process without dropping anything.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.household.close();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

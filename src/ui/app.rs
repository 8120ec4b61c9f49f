//! One frame: keys become commands, the session acts, the screens draw and hand back intents.

use egui::{Context, Id, RawInput, Rect, ThemePreference, Ui};
use jiff::tz::TimeZone;

use super::{
    announcer::Announcer,
    commands::Command,
    dialogs::{self, Dialog},
    file_dialog::{FileDialog, Purpose},
    keyboard,
    layout::{self, Cut},
    motion::{self, Cues},
    notice, pig, review,
    scene::{Intent, Scene},
    settings, sound, stats,
    theme::{self, metrics, size},
    tictactoe, top_bar, window,
};
use crate::{
    pig::{Face, Solver},
    session::{Action, Event, Notice, PigAction, Session, TicTacToeAction},
    settings::Theme,
    state::Tab,
    tictactoe::Square,
};

pub(crate) struct App {
    pub(super) session: Session,
    keys: keyboard::Keys,
    cues: Cues,
    announcer: Announcer,
    sound: sound::Player,
    file_dialog: FileDialog,
    wanted_file: Option<Purpose>,
    /// Whether the background work has been started.
    working: bool,

    /// What lies beside or over the tab. None of it is saved.
    settings: Option<settings::Panel>,
    review: Option<review::Screen>,
    dialog: Option<Dialog>,
    stats: stats::Screen,
    /// Where the focus goes back to when each of these closes.
    focus_before_dialog: Option<Id>,
    focus_before_review: Option<Id>,
    focus_before_settings: Option<Id>,
}

impl App {
    pub(crate) fn new(ctx: &Context, session: Session, zone: fn() -> TimeZone, sound: sound::Player) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let window = ctx.clone();
        session.on_news(move || window.request_repaint());
        let app = Self {
            session,
            keys: keyboard::Keys::default(),
            cues: Cues::default(),
            announcer: Announcer::default(),
            sound,
            file_dialog: FileDialog::default(),
            wanted_file: None,
            working: false,
            settings: None,
            review: None,
            dialog: None,
            stats: stats::Screen::new(zone),
            focus_before_dialog: None,
            focus_before_review: None,
            focus_before_settings: None,
        };
        app.apply_settings(ctx);
        app
    }

    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let had_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
        self.update(&ctx);
        ui.set_style(ctx.global_style());
        for intent in self.draw(ui) {
            self.handle(&ctx, intent);
            ctx.request_repaint();
        }
        self.keep_focus_across_dialogs(&ctx, had_dialog);
        self.announcer.show(ui);
        self.start_background_work(&ctx);

        if let Some(deadline) = self.session.next_deadline() {
            ctx.request_repaint_after_secs((deadline - ctx.time()) as f32);
        }
    }

    /// The history and the solver wait until the window is on the screen, which they would slow down.
    fn start_background_work(&mut self, ctx: &Context) {
        if ctx.cumulative_frame_nr() <= window::FIRST_FRAME_ON_SCREEN {
            ctx.request_repaint();
        } else if !std::mem::replace(&mut self.working, true) {
            self.session.read_history();
            let ctx = ctx.clone();
            std::thread::spawn(move || {
                Solver::get();
                ctx.request_repaint();
            });
        }
    }

    fn apply_settings(&self, ctx: &Context) {
        let settings = self.session.settings().app;
        motion::apply(ctx, settings.motion);
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let mut scene = Scene { session: &self.session, cues: &self.cues, intents: Vec::new() };
        let (metrics, window) = (metrics(ui), ui.ctx().content_rect());

        let mut area = Rect::from_center_size(window.center(), window.size().min(size::GREATEST_CONTENT));
        area = area.shrink2(egui::vec2(metrics.margin, 0.0));
        area.cut_bottom(metrics.margin);
        // The first Tab goes to what has just been opened, so then the top bar comes last.
        let mut bar = Some(area.cut_top(metrics.top_bar));
        if let Some(bar) = bar.take_if(|_| self.settings.is_none() && self.review.is_none()) {
            top_bar::show(ui, &mut scene, bar, false);
        }

        let covered = self.settings.is_some() && !settings::fits_beside(ui.ctx());
        if let Some(panel) = &mut self.settings {
            let place = if covered { area } else { area.cut_right(size::SETTINGS_WIDTH) };
            area.cut_right(metrics.gap);
            panel.show(&mut layout::flow(ui, "settings", place), &mut scene, place);
        }
        match (&mut self.review, self.session.tab()) {
            _ if covered => {}
            (Some(review), _) => review.show(&mut layout::flow(ui, "review", area), &mut scene, area),
            (None, Tab::Pig) => pig::show(&mut layout::flow(ui, "pig", area), &mut scene, area),
            (None, Tab::TicTacToe) => {
                tictactoe::show(&mut layout::flow(ui, "tictactoe", area), &mut scene, area)
            }
            (None, Tab::Stats) => self.stats.show(&mut layout::flow(ui, "stats", area), &mut scene, area),
        }
        if let Some(bar) = bar {
            top_bar::show(ui, &mut scene, bar, self.settings.is_some());
        }
        notice::show(ui, &mut scene, area);
        dialogs::show(ui, &mut scene, self.dialog.as_mut());
        scene.intents
    }

    pub(super) fn handle(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::Act(action) => self.act(ctx, action),
            Intent::Command(command) => self.run(ctx, command),
            Intent::ClickedRoll(roll) => {
                self.cues.roll_clicked(ctx.time());
                self.act(ctx, Action::Pig(roll));
            }
            Intent::Review(game) => {
                self.review = review::Screen::new(game);
                self.focus_before_review = ctx.memory(egui::Memory::focused);
                self.review.iter().for_each(|review| self.announcer.say(review.summary()));
            }
            Intent::Dialog(dialog) => self.dialog = dialog,
            Intent::PickFile(purpose) => self.wanted_file = Some(purpose),
            Intent::OpenDataFolder => {
                if let Some(Err(error)) = self.session.folder().map(open::that_detached) {
                    self.act(ctx, Action::Notify(Notice::FolderNotShown(error.to_string())));
                }
            }
            Intent::Say(text) => self.announcer.say(text),
        }
    }

    fn act(&mut self, ctx: &Context, action: Action) {
        self.session.act(action, ctx.time());
        self.apply_settings(ctx);
        self.follow_events(ctx);
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        let covered = self.settings.is_some() && !settings::fits_beside(ctx);
        match command {
            Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => {
                self.act(ctx, Action::ChangeWindow(window::zoomed(ctx, self.session.window(), command)));
            }
            Command::Help if matches!(self.dialog, Some(Dialog::Help)) => self.dialog = None,
            _ if self.dialog_is_open() => {}
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Settings => self.show_settings(ctx, self.settings.is_none()),
            Command::Show(tab) => {
                self.review = None;
                self.settings.take_if(|_| covered);
                self.act(ctx, Action::ShowTab(tab));
                self.announcer.arrive(&self.session);
            }
            Command::Back if self.settings.is_some() => self.show_settings(ctx, false),
            Command::Back if self.review.take().is_some() => {
                keyboard::set_focus(ctx, self.focus_before_review);
                self.announcer.arrive(&self.session);
            }
            Command::Back => self.act(ctx, Action::DismissNotice),
            _ if covered => {}
            Command::Previous | Command::Next => self.step_review(ctx, command),
            _ if self.review.is_some() && command != Command::NewGame => {}
            _ => {
                if let Some(action) = game_action(command, self.session.tab()) {
                    self.act(ctx, action);
                }
                if command == Command::Hints && self.session.question().is_none() {
                    self.announcer.hints(&self.session);
                }
            }
        }
    }

    fn dialog_is_open(&self) -> bool {
        self.dialog.is_some() || self.session.question().is_some() || self.stats.is_picking()
    }

    fn show_settings(&mut self, ctx: &Context, open: bool) {
        let focused = open.then(|| ctx.memory(egui::Memory::focused)).flatten();
        keyboard::set_focus(ctx, std::mem::replace(&mut self.focus_before_settings, focused));
        self.settings = open.then(settings::Panel::default);
        self.announcer.say(if open { "The settings are open." } else { "The settings are closed." });
    }

    fn step_review(&mut self, ctx: &Context, command: Command) {
        // With Settings open, the arrows may be meant for a slider.
        let in_settings = self.settings.is_some() && ctx.memory(|memory| memory.focused().is_some());
        if let Some(review) = self.review.as_mut().filter(|_| !in_settings) {
            keyboard::keep_focus(ctx);
            self.announcer.say(review.step(if command == Command::Next { 1 } else { -1 }));
        }
    }

    fn follow_events(&mut self, ctx: &Context) {
        for event in self.session.take_events() {
            self.cues.follow(&event, &self.session, ctx.time());
            self.announcer.follow(&event, &self.session);
            self.sound.follow(&event, &self.session);
            if let (Event::PigStarted(_), Tab::Pig) | (Event::TicTacToeStarted, Tab::TicTacToe) =
                (&event, self.session.tab())
            {
                self.review = None;
            }
            if event == Event::Closing {
                ctx.send_viewport_cmd(egui::ViewportCommand::Close);
            }
            if let Event::PigStarted(_) = event {
                // The next Enter is meant to roll, not to press New game again.
                self.focus_before_dialog = None;
                if self.settings.is_none() {
                    keyboard::set_focus(ctx, None);
                }
            }
        }
    }

    /// Takes in all that has happened since the last frame.
    fn update(&mut self, ctx: &Context) {
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.act(ctx, Action::Return);
        }
        self.session.tick(ctx.time());
        self.apply_settings(ctx);
        self.follow_events(ctx);
        for command in keyboard::commands(ctx) {
            self.run(ctx, command);
        }
        if let Some(text) =
            keyboard::pasted(ctx).filter(|_| self.session.tab() == Tab::Pig && !self.dialog_is_open())
        {
            self.dialog = Some(Dialog::Code(dialogs::CodeEntry::pasted(&text)));
        }
        // A chosen file waits until the session can take it.
        let ready = self.session.question().is_none() && self.session.ledger().errand().is_none();
        match ready.then(|| self.file_dialog.answer()).flatten() {
            Some(Ok(task)) => self.act(ctx, Action::Start(task)),
            Some(Err(_)) => self.act(ctx, Action::Notify(Notice::NoFileDialog)),
            None => {}
        }
        let window = window::fit(ctx, self.session.window());
        if window != self.session.window() {
            self.act(ctx, Action::ChangeWindow(window));
        }
    }

    fn keep_focus_across_dialogs(&mut self, ctx: &Context, was_open: bool) {
        match (was_open, self.dialog_is_open()) {
            (false, false) => self.focus_before_dialog = ctx.memory(egui::Memory::focused),
            (true, false) => keyboard::set_focus(ctx, self.focus_before_dialog),
            (_, true) => {}
        }
    }
}

/// What a game key does on a tab.
fn game_action(command: Command, tab: Tab) -> Option<Action> {
    Some(match (tab, command) {
        (Tab::Pig, Command::Roll) => Action::Pig(PigAction::Roll),
        (Tab::Pig, Command::Hold) => Action::Pig(PigAction::Hold),
        (Tab::Pig, Command::Digit(pips)) => Action::Pig(PigAction::Enter(Face::new(pips)?)),
        (Tab::Pig, Command::NewGame) => Action::Pig(PigAction::NewGame),
        (Tab::Pig, Command::Hints) => Action::Pig(PigAction::ToggleHints),
        (Tab::TicTacToe, Command::Digit(digit)) => {
            Action::TicTacToe(TicTacToeAction::Mark(Square::new(digit)?))
        }
        (Tab::TicTacToe, Command::Undo) => Action::TicTacToe(TicTacToeAction::Undo),
        (Tab::TicTacToe, Command::NewGame) => Action::TicTacToe(TicTacToeAction::NewGame),
        (Tab::TicTacToe, Command::Hints) => Action::TicTacToe(TicTacToeAction::ToggleHints),
        _ => return None,
    })
}

impl eframe::App for App {
    /// All other work is in `ui`, so a hidden window does nothing at all.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.session.may_close() {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
        }
    }

    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        self.frame(ui);
        if let Some(purpose) = self.wanted_file.take() {
            let title = if purpose == Purpose::Import { "Import a backup" } else { "Export your games" };
            let (dialog, ctx) =
                (rfd::AsyncFileDialog::new().set_title(title).set_parent(window), ui.ctx().clone());
            self.file_dialog.open(dialog, purpose, move || ctx.request_repaint());
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.keys.correct(ctx, input);
    }

    /// On macOS, Cmd+Q ends the process without dropping anything.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.session.close();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

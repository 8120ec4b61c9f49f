//! The app in a test harness, on a data folder of its own.

use std::{fs, iter, time::Duration};

use egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Vec2, ViewportId, accesskit,
    os::OperatingSystem,
};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable, by},
};
use tempfile::TempDir;

use super::DEFAULT_SIZE;
use crate::{
    dev::{SOLVER, dice::seed_for, folders::folder_with},
    household::{Household, tests::open},
    pig::{Move, perfect_game, tests::moves},
    platform::sound,
    session::Session,
    settings::AppSettings,
    store::{Folder, faults::Faults},
    ui::{app::App, view_context::Intent},
};

const FRAME_SECONDS: f32 = 0.05;
/// More frames than the longest animation takes.
const MOST_FRAMES: usize = 150;

pub(super) struct Window {
    pub(super) harness: Harness<'static, App>,
    pub(super) faults: Faults,
    pub(super) folder: TempDir,
}

/// What a screen reader calls this node.
pub(super) fn name_of(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    node.label().or_else(|| node.value()).unwrap_or_default()
}

/// Opening, and letting time pass.
impl Window {
    /// `settings` is the text of the settings file.
    pub(super) fn new(settings: &str) -> Self {
        Self::with_files(DEFAULT_SIZE, &[("settings.toml", settings)])
    }

    /// Each file is given by its name and its text.
    pub(super) fn with_files(size: Vec2, files: &[(&str, &str)]) -> Self {
        Self::start_in(folder_with(files.iter().copied()), size, 1)
    }

    /// Quits, and starts again with other random numbers.
    pub(super) fn restart(self) -> Self {
        let size = self.harness.ctx.content_rect().size();
        Self::start_in(self.quit(), size, 2)
    }

    fn quit(self) -> TempDir {
        self.folder
    }

    fn start_in(folder: TempDir, size: Vec2, seed: u64) -> Self {
        let data = Folder::locate(Some(folder.path().to_owned()));
        let faults = data.faults();
        let household = open(data, seed);
        let harness = Harness::builder()
            .with_size(size)
            .with_step_dt(FRAME_SECONDS)
            .with_os(OperatingSystem::Nix)
            .build_eframe(|context| {
                let is_shared = household.roster().is_shared();
                let mut app = App::new(&context.egui_ctx, household, sound::Player::default());
                if is_shared {
                    app.ask_who_is_playing(&context.egui_ctx);
                }
                app
            });
        let mut window = Self {
            harness,
            faults,
            folder,
        };
        window.run_until_idle();
        window
    }

    pub(super) fn session(&mut self) -> &mut Session {
        self.household().session_mut()
    }

    pub(super) fn household(&mut self) -> &mut Household {
        &mut self.harness.state_mut().household
    }

    /// Draws one frame, after the disk has caught up.
    pub(super) fn step(&mut self) {
        self.household().wait_for_transfer();
        self.household().wait_for_disk();
        self.harness.step();
    }

    pub(super) fn steps(&mut self, frames: usize) {
        for _ in 0..frames {
            self.step();
        }
    }

    /// How long the window would sleep after the last frame.
    pub(super) fn sleep(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    /// Runs until the window sleeps until midnight, which it always has to come to.
    pub(super) fn run_until_idle(&mut self) {
        for _ in 0..MOST_FRAMES {
            self.step();
            let until_midnight = self.session().environment().time_until_midnight();
            if self.sleep() >= until_midnight.unwrap() {
                return;
            }
        }
        let causes = self.harness.ctx.repaint_causes();
        panic!("the window never comes to rest: {causes:?}");
    }

    pub(super) fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.run_until_idle();
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut AppSettings)) {
        let mut settings = self.session().settings();
        change(&mut settings.app);
        self.session().use_settings(settings);
        self.run_until_idle();
    }
}

/// Reading the screen.
impl Window {
    /// All that a screen reader can reach, but for its announcements.
    pub(super) fn nodes(&self) -> Vec<Node<'_>> {
        let all = self.harness.query_all(by());
        all.filter(is_reachable).collect()
    }

    pub(super) fn names(&self) -> Vec<String> {
        let nodes = self.nodes();
        let names = nodes.iter().map(name_of);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// Whether some name begins with `start`.
    pub(super) fn shows(&self, start: &str) -> bool {
        self.names().iter().any(|name| name.starts_with(start))
    }

    #[track_caller]
    pub(super) fn expect(&self, starts: &[&str]) {
        for start in starts {
            assert!(self.shows(start), "no {start:?} in {:?}", self.names());
        }
    }

    #[track_caller]
    pub(super) fn expect_no(&self, starts: &[&str]) {
        for start in starts {
            assert!(!self.shows(start), "{start:?} is in {:?}", self.names());
        }
    }

    /// Checks the name of the review's chart of chances, which has figures that are not painted.
    #[track_caller]
    pub(super) fn expect_in_chance_chart(&self, parts: &[&str]) {
        let mut names = self.names().into_iter();
        let chart = names.find(|name| name.starts_with("Your chance to win"));
        let chart = chart.expect("there is no chart of chances");
        for part in parts {
            assert!(chart.contains(part), "no {part:?} in {chart:?}");
        }
    }

    /// The one control with exactly this name. A `*` at its end stands for any rest.
    #[track_caller]
    pub(super) fn get(&self, name: &str) -> Node<'_> {
        let has_the_name = |node: &Node<'_>| match name.strip_suffix('*') {
            Some(start) => name_of(node).starts_with(start),
            None => name_of(node) == name,
        };
        let mut controls = self.nodes();
        controls.retain(|node| is_control(node) && has_the_name(node));
        let count = controls.len();
        assert!(count == 1, "{count} times {name:?} in {:?}", self.names());
        controls[0]
    }

    /// The name of the control that has the focus.
    pub(super) fn focused(&self) -> String {
        let focused = self.harness.query_all(by()).find(|node| node.is_focused());
        focused.map(|node| name_of(&node)).unwrap_or_default()
    }

    pub(super) fn live_region(&self) -> Node<'_> {
        self.harness
            .get_by(|node| node.live() != accesskit::Live::Off)
    }

    /// What a screen reader was told last.
    pub(super) fn heard(&self) -> String {
        name_of(&self.live_region())
    }

    pub(super) fn saved_settings(&self) -> String {
        fs::read_to_string(self.folder.path().join("settings.toml")).unwrap()
    }
}

fn is_reachable(node: &Node<'_>) -> bool {
    let mut node_and_parents = iter::successors(Some(*node), Node::parent);
    let is_hidden = node_and_parents.any(|node| node.accesskit_node().is_hidden());
    let is_text_run = node.accesskit_node().role() == Role::TextRun;
    let is_announcement = node.accesskit_node().live() != accesskit::Live::Off;
    !is_hidden && !is_text_run && !is_announcement
}

fn is_control(node: &Node<'_>) -> bool {
    let node = node.accesskit_node();
    node.data().supports_action(accesskit::Action::Focus)
        || node.data().supports_action(accesskit::Action::Click)
}

/// Acting as a player.
impl Window {
    /// Presses a control as a screen reader does.
    #[track_caller]
    pub(super) fn press(&mut self, name: &str) {
        self.get(name).click_accesskit();
        self.run_until_idle();
    }

    /// Does what a control that sends `intent` does.
    pub(super) fn send(&mut self, intent: impl Into<Intent>) {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().handle_intent(&ctx, intent.into());
        self.run_until_idle();
    }

    /// Presses these controls one after another.
    #[track_caller]
    pub(super) fn then(mut self, names: &[&str]) -> Self {
        for name in names {
            self.press(name);
        }
        self
    }

    /// Presses a control, and returns the text that this copies.
    #[track_caller]
    pub(super) fn copy_with(&mut self, name: &str) -> String {
        self.get(name).click_accesskit();
        self.step();
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("nothing was copied: {other:?}"),
        }
    }

    #[track_caller]
    pub(super) fn focus(&mut self, name: &str) {
        self.get(name).focus();
        self.run_until_idle();
    }

    pub(super) fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.run_until_idle();
    }

    pub(super) fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(key);
        }
    }

    pub(super) fn ctrl(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.run_until_idle();
    }

    pub(super) fn digits(&mut self, digits: &str) {
        for digit in digits.chars() {
            self.key(Key::from_name(&digit.to_string()).unwrap());
        }
    }

    pub(super) fn type_into(&mut self, field: &str, text: &str) {
        self.focus(field);
        for character in text.chars() {
            self.harness.event(Event::Text(character.into()));
        }
        self.run_until_idle();
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.run_until_idle();
    }

    pub(super) fn mouse_down(&mut self, pos: Pos2) {
        self.harness.event(Event::PointerMoved(pos));
        self.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Modifiers::NONE,
        });
        self.step();
    }

    pub(super) fn mouse_up(&mut self, pos: Pos2) {
        self.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: false,
            modifiers: Modifiers::NONE,
        });
        self.step();
    }

    /// Two clicks in a fifth of a second.
    pub(super) fn double_click(&mut self, pos: Pos2) {
        self.harness.event(Event::PointerMoved(pos));
        for pressed in [true, false, true, false] {
            self.harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
            self.step();
        }
        self.run_until_idle();
    }
}

/// Playing Pig. Moves are spelled as in the history.
impl Window {
    /// Gives the new game on the table dice with which `game` can be played.
    pub(super) fn load_dice_for(&mut self, game: &str) {
        self.session().use_seed(seed_for(game));
    }

    /// Plays these moves from the start of a game, with dice that give them.
    pub(super) fn play(&mut self, text: &str) {
        self.load_dice_for(text);
        self.play_on(text);
    }

    /// Plays these moves, which the dice on the table have to give.
    pub(super) fn play_on(&mut self, text: &str) {
        let wanted = moves(text);
        self.make_moves(&wanted);
        let played = self.session().pig().game().moves();
        assert!(played.ends_with(&wanted), "{text}");
    }

    /// Plays the dice on the table from the start, as perfect play does.
    pub(super) fn played_out(mut self) -> Self {
        let code = self.session().pig().game().code().unwrap();
        self.make_moves(perfect_game(code, &SOLVER).moves());
        self
    }

    pub(super) fn make_moves(&mut self, moves: &[Move]) {
        for &played in moves {
            let key = if played == Move::Hold { Key::H } else { Key::R };
            self.harness.key_press(key);
            self.step();
            // A roll that reaches the goal has to land before the next.
            if played == Move::Hold || self.shows("Hold now") {
                self.run_until_idle();
            }
        }
        self.run_until_idle();
    }
}

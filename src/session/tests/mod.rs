mod changes;
mod daily;
mod drills;
mod faults;
mod life_cycle;
mod no_game_is_lost;
mod pig;
mod places;
mod race;
mod saved_tables;
mod tictactoe;

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, date},
};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use tempfile::TempDir;

use super::*;
use crate::{
    dev::{
        DUEL_SOLVER, SOLVER,
        dice::{LOST, WON, seed_for},
        folders::folder_with,
        testing::{environment, midsummer},
    },
    pig::{
        Move, perfect_game,
        tests::{moves, rules},
    },
    records::{Origin, PigStats, Record, Tab},
    settings::Settings,
    store::{Environment, Folder, HistoryJob, Store, Warning, faults::Faults},
};

/// The date of the tests' clock.
const TODAY: Date = date(2026, 6, 24);

/// A session on `folder` whose history has been read. `seed` starts its random numbers.
pub(crate) fn open(folder: Folder, seed: u64) -> Session {
    // The store's clock is a little ahead, as it is for a real player at the next start.
    let a_minute_later = Environment {
        clock: || midsummer() + SignedDuration::from_mins(1),
        ..environment()
    };
    let mut opened = Store::open(folder, a_minute_later).unwrap();
    opened.environment = environment();
    let mut session = Session::new(opened, ChaCha8Rng::seed_from_u64(seed));
    session.read_history();
    session.wait_for_disk();
    session
}

/// Two runs never share their ids. Tests that depend on the draws set their own generator.
fn next_seed() -> u64 {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    RUNS.fetch_add(1, Ordering::Relaxed)
}

/// Lets time pass without waiting for the store. Returns whether `is_done` came true.
fn tick_until(session: &mut Session, is_done: impl Fn(&Session) -> bool) -> bool {
    for _ in 0..5000 {
        std::thread::sleep(std::time::Duration::from_millis(2));
        session.tick(session.now() + 1.0);
        if is_done(session) {
            return true;
        }
    }
    false
}

/// A session on a folder of its own, with 50 in 3 as the rules.
struct Player {
    session: Session,
    faults: Faults,
    folder: TempDir,
}

/// Starting and ending.
impl Player {
    fn new() -> Self {
        Self::with_settings("")
    }

    /// `more` goes on in the table `[pig]` of the settings file.
    fn with_settings(more: &str) -> Self {
        let settings = format!("[pig]\ngoal = 50\nturns = 3\n{more}");
        Self::start_in(folder_with([("settings.toml", settings)]), "")
    }

    /// Starts the app with its data in the subfolder `inside`.
    fn start_in(folder: TempDir, inside: &str) -> Self {
        let path = folder.path().join(inside).components().collect();
        let data = Folder::locate(Some(path));
        let faults = data.faults();
        let mut session = open(data, next_seed());
        session.wait_for_disk();
        Self {
            session,
            faults,
            folder,
        }
    }

    /// Closes the app, and leaves its folder.
    fn quit(self) -> TempDir {
        self.folder
    }

    /// Quits, lets `edit` change the folder, and starts again.
    fn restart_after(self, edit: impl FnOnce(&Path)) -> Self {
        let folder = self.quit();
        edit(folder.path());
        Self::start_in(folder, "")
    }

    fn restart(self) -> Self {
        self.restart_after(|_| {})
    }

    fn restart_with_file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.restart_after(|folder| fs::write(folder.join(name), content).unwrap())
    }

    /// Restarts with the state file as `edit` leaves it.
    fn restart_with_state(self, edit: impl FnOnce(&mut serde_json::Value)) -> Self {
        let mut state = serde_json::from_slice(&self.file("state.json")).unwrap();
        edit(&mut state);
        self.restart_with_file("state.json", state.to_string())
    }

    fn kill_and_restart(self) -> Self {
        self.faults.die_after(0);
        self.restart()
    }
}

/// Playing.
impl Player {
    /// Acts, and waits for nothing.
    fn press(&mut self, action: Action) {
        self.session.act(action, self.session.now());
    }

    /// Acts, and waits until the die has landed and the computer has replied.
    fn act(&mut self, action: Action) {
        self.press(action);
        self.session.wait_for_disk();
        self.session.tick(self.session.now() + 1.0);
        self.session.wait_for_disk();
    }

    fn pig(&mut self, action: PigAction) {
        self.act(Action::Pig(action));
    }

    fn agree(&mut self) {
        assert!(self.session.question().is_some(), "nothing was asked");
        self.act(Action::Reply(Reply::Yes));
    }

    fn decline(&mut self) {
        assert!(self.session.question().is_some(), "nothing was asked");
        self.act(Action::Reply(Reply::No));
    }

    /// Gives the new game on the table dice with which `game` can be played.
    fn load_dice_for(&mut self, game: &str) {
        self.session.use_seed(seed_for(game));
    }

    /// Plays these moves from the start of a game, with dice that give them.
    fn play(&mut self, text: &str) {
        self.load_dice_for(text);
        self.play_on(text);
    }

    /// Plays these moves, which the dice on the table have to give.
    fn play_on(&mut self, text: &str) {
        let wanted = moves(text);
        for &played in &wanted {
            self.make(played);
        }
        assert!(self.shown_moves().ends_with(&wanted), "{text}");
    }

    fn make(&mut self, played: Move) {
        match played {
            Move::Hold => self.pig(PigAction::Hold),
            _ => self.pig(PigAction::Roll),
        }
    }

    /// Plays the game on the table to its end, as perfect play does.
    fn play_out(&mut self) {
        let game = self.session.pig().game();
        let moves_made = game.moves().len();
        let perfect = perfect_game(game.code().unwrap(), &SOLVER);
        for &played in &perfect.moves()[moves_made..] {
            self.make(played);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.settings();
        change(&mut settings);
        self.act(Action::ChangeSettings(settings));
    }

    fn start_job(&mut self, job: HistoryJob) {
        self.act(Action::StartHistoryJob(job));
    }

    /// Merges a backup as the app does: the session closes for it, and opens again.
    fn import(&mut self, backup: &Path) {
        self.session.close();
        let data =
            Folder::locate(Some(self.folder.path().to_owned())).with_faults(self.faults.clone());
        // A test may have planned a fault for it, and looks at what is left.
        let _ = crate::store::import(&data, backup);
        self.session = open(data, next_seed());
    }

    fn reset(&mut self) {
        self.start_job(HistoryJob::Reset);
        self.agree();
    }
}

/// Looking.
impl Player {
    fn shown_moves(&self) -> &[Move] {
        self.session.pig().game().moves()
    }

    fn place(&self) -> Place {
        self.session.pig().place()
    }

    fn origin(&self) -> Origin {
        self.session.pig().origin()
    }

    fn sees_hints(&self) -> bool {
        self.session.pig().hints(self.session.settings())
    }

    fn records(&self) -> &[Arc<Record>] {
        self.session.stats().unwrap().records()
    }

    fn pig_stats(&self) -> &PigStats {
        self.session.stats().unwrap().pig(rules(50, 3)).unwrap()
    }

    fn notice(&self) -> Option<&Notice> {
        self.session.notices().all().front()
    }

    /// The words of the notice on show.
    fn told(&self) -> String {
        let words = self.notice().map(crate::text::files::notice);
        words.unwrap_or_default()
    }

    fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }

    fn text_of(&self, name: &str) -> String {
        String::from_utf8(self.file(name)).unwrap()
    }
}

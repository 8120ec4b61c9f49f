mod backups;
mod between_players;
mod fixtures;
mod merging;
mod own_games;
mod standings;

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::Duration,
};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use tempfile::TempDir;

use super::*;
use crate::{
    dev::{SOLVER, dice::seed_for, folders::folder_with, testing::environment},
    pig::{Move, perfect_game, tests::moves},
    player::{Name, PersonId, PlayerId},
    records::{DayResult, Opponents, Results, Standings, Tab, Window},
    session::{Action, Notice, PigAction, PigMode, Question, Reply, TicTacToeAction},
    settings::Theme,
    store::{self, Error, Folder, HistoryJob, PlayerFolders, Store, Warning, faults::Faults},
    tictactoe::Square,
};

/// A win at a goal of 10.
const WIN: &str = "66h";
const QUICK_GAMES: &str = "[pig]\ngoal = 10\n[tictactoe]\nfirst = 'you'\n";

/// A household on `folder` whose player's history has been read. `seed` starts its random numbers.
pub(crate) fn open(folder: Folder, seed: u64) -> Household {
    let folders = PlayerFolders::list(folder);
    let rng = ChaCha8Rng::seed_from_u64(seed);
    let mut household = Household::open(folders, None, environment(), rng).unwrap();
    household.session().read_history();
    household.wait_for_disk();
    household
}

impl Household {
    /// Waits for every session's store, and for the other players' games that have been asked for.
    pub(crate) fn wait_for_disk(&mut self) {
        self.wait_for_transfer();
        self.session.wait_for_disk();
        for (id, mut session) in self.absent.take_all() {
            session.wait_for_disk();
            if !session.is_at_rest() {
                self.absent.keep(id, session);
            }
        }
        self.finish_passing_on();
        self.session.wait_for_disk();
        self.readings.get_mut().wait();
    }
}

/// Mia, who is the first player, and Dad.
struct Family {
    household: Household,
    faults: Faults,
    folder: TempDir,
}

fn mia() -> PlayerId {
    PlayerId::first()
}

fn dad() -> PlayerId {
    PlayerId::new("dad")
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

impl Family {
    fn new() -> Self {
        let settings =
            |name, colour| format!("{QUICK_GAMES}[player]\nname = '{name}'\ncolour = {colour}\n");
        Self::start_in(folder_with([
            ("settings.toml", settings("Mia", 1)),
            ("players/dad/settings.toml", settings("Dad", 2)),
        ]))
    }

    fn start_in(folder: TempDir) -> Self {
        // Two runs never share the ids of their games.
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let data = Folder::locate(Some(folder.path().to_owned()));
        Self {
            faults: data.faults(),
            household: open(data, RUNS.fetch_add(1, Ordering::Relaxed)),
            folder,
        }
    }

    fn quit(self) -> TempDir {
        self.folder
    }

    fn restart(self) -> Self {
        Self::start_in(self.quit())
    }

    fn path(&self, inside: &str) -> PathBuf {
        self.folder.path().join(inside)
    }

    /// Acts, and waits for nothing.
    fn press(&mut self, action: Action) {
        let session = self.household.session_mut();
        session.act(action, session.now());
    }

    /// Acts, and waits until the die has landed.
    fn act(&mut self, action: Action) {
        self.press(action);
        let session = self.household.session_mut();
        session.wait_for_disk();
        session.tick(session.now() + 1.0);
        session.wait_for_disk();
    }

    fn make(&mut self, moves: &[Move]) {
        for &played in moves {
            let action = if played == Move::Hold {
                PigAction::Hold
            } else {
                PigAction::Roll
            };
            self.act(Action::Pig(action));
        }
    }

    fn win(&mut self) {
        self.household.session_mut().use_seed(seed_for(WIN));
        self.make(&moves(WIN));
    }

    /// The first of the five squares is the current player's.
    fn win_at_tictactoe_against(&mut self, friend: PlayerId) {
        self.act(Action::ShowTab(Tab::TicTacToe));
        self.act(Action::TicTacToe(TicTacToeAction::ChoosePlayer(
            self.person(&friend),
        )));
        self.act(Action::TicTacToe(TicTacToeAction::NewGame));
        self.mark(&[1, 4, 2, 5, 3]);
    }

    fn mark(&mut self, digits: &[u8]) {
        for &digit in digits {
            self.act(Action::TicTacToe(TicTacToeAction::Mark(
                Square::new(digit).unwrap(),
            )));
        }
    }

    fn switch_to(&mut self, id: &PlayerId) {
        self.household.switch_to(id);
        self.household.session().read_history();
        self.household.session_mut().wait_for_disk();
    }

    /// Lets the absent sessions work, as the window does, until `is_done`.
    fn tick_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..10_000 {
            self.household.tick_absent_sessions();
            if is_done(self) {
                return;
            }
            thread::sleep(Duration::from_millis(2));
        }
        panic!("it never came true");
    }

    fn has_session_of(&self, id: &PlayerId) -> bool {
        let absent = &self.household.absent;
        absent.still_saving(id).is_some() || absent.is_closing(id)
    }

    /// Puts folders in the way of the state and the history in the folder `inside`.
    fn block_saves(&self, inside: &str) {
        for file in ["state.json", "history.jsonl"] {
            let path = self.path(inside).join(file);
            let _ = fs::remove_file(&path);
            fs::create_dir(path).unwrap();
        }
    }

    fn unblock_saves(&self, inside: &str) {
        for file in ["state.json", "history.jsonl"] {
            fs::remove_dir(self.path(inside).join(file)).unwrap();
        }
    }

    fn games_on_file(&self, inside: &str) -> usize {
        let history = fs::read_to_string(self.path(inside).join("history.jsonl"));
        history.unwrap_or_default().lines().count()
    }

    fn names(&self) -> Vec<String> {
        let players = self.household.roster().all().iter();
        players.map(|player| player.name.to_string()).collect()
    }

    fn notice(&self) -> Option<&Notice> {
        self.household.session().notices().all().front()
    }

    fn person(&self, id: &PlayerId) -> PersonId {
        self.household.roster().get(id).unwrap().identity.id.clone()
    }

    /// The results at tic-tac-toe of the player at the computer.
    fn score_with(&mut self, friend: &PlayerId) -> Results {
        self.household.wait_for_disk();
        let stats = self.household.session().stats().unwrap();
        let games = stats.tictactoe(&Opponents::one_player(self.person(friend)));
        games.map(|games| games.tally.results).unwrap_or_default()
    }

    fn standings(&mut self) -> Standings {
        self.tick_until(|family| family.household.standings().is_some());
        self.household.standings().unwrap()
    }

    fn todays_result_of(&mut self, id: &PlayerId) -> Option<DayResult> {
        let standings = self.standings();
        let mut known = standings.known.iter();
        let (_, games) = known.find(|(player, _)| player.id == *id).unwrap();
        games.first_try(standings.today)
    }
}

#[test]
fn each_player_has_their_own_games_and_the_last_one_comes_back() {
    let mut family = Family::new();
    family.win();
    family.switch_to(&dad());
    assert!(
        family
            .household
            .session()
            .stats()
            .unwrap()
            .records()
            .is_empty()
    );
    family.household.session_mut().use_seed(seed_for("5"));
    family.make(&moves("5"));

    let mut family = family.restart();
    assert_eq!(family.household.player().id, dad());
    assert_eq!(family.household.session().pig().game().moves(), moves("5"));
    family.switch_to(&mia());
    assert_eq!(
        family.household.session().stats().unwrap().records().len(),
        1
    );
    assert_eq!(family.games_on_file("players/dad"), 0);
}

#[test]
fn a_session_that_is_left_closes_and_the_lock_stays() {
    let mut family = Family::new();
    family.switch_to(&dad());
    family.tick_until(|family| !family.has_session_of(&mia()));

    let second_copy = Folder::locate(Some(family.path("")));
    assert_eq!(
        Store::open(second_copy, environment()).err(),
        Some(Error::AlreadyOpen)
    );
    assert!(!family.path("players/dad/lock").exists());
}

#[test]
fn a_switch_while_the_last_die_tumbles_leaves_the_game_with_its_player() {
    let mut family = Family::new();
    let mut settings = family.household.session().settings();
    settings.pig.rules = settings.pig.rules.with_turns(1).unwrap();
    family.act(Action::ChangeSettings(settings));
    family.household.session_mut().use_seed(seed_for("1"));

    family.faults.stall_next();
    family.press(Action::Pig(PigAction::Roll));
    family.faults.wait_until_stalled();
    family.household.switch_to(&dad());
    family.household.tick_absent_sessions();
    assert!(family.has_session_of(&mia()));

    family.faults.mend();
    family.tick_until(|family| !family.has_session_of(&mia()));
    assert_eq!(
        (
            family.games_on_file(""),
            family.games_on_file("players/dad")
        ),
        (1, 0)
    );
}

#[test]
fn the_computer_replies_only_when_its_opponent_is_back() {
    let mut family = Family::new();
    family.act(Action::ShowTab(Tab::TicTacToe));
    family.press(Action::TicTacToe(TicTacToeAction::Mark(
        Square::new(5).unwrap(),
    )));
    family.switch_to(&dad());
    family.act(Action::ShowTab(Tab::TicTacToe));
    assert!(
        family
            .household
            .session()
            .tictactoe()
            .game()
            .moves()
            .is_empty()
    );

    family.switch_to(&mia());
    assert_eq!(
        family.household.session().tictactoe().game().moves().len(),
        1
    );
    family.act(Action::CheckFiles);
    assert_eq!(
        family.household.session().tictactoe().game().moves().len(),
        2
    );
}

#[test]
fn an_export_goes_on_after_a_switch_and_its_notice_waits_for_its_player() {
    let mut family = Family::new();
    family.win();
    let export = |to| {
        Action::StartHistoryJob(HistoryJob::Export {
            to,
            may_replace: false,
        })
    };
    let backup = family.path("backup.jsonl");
    family.press(export(backup.clone()));
    family.switch_to(&dad());
    family.household.wait_for_disk();
    assert_eq!(fs::read_to_string(backup).unwrap().lines().count(), 1);

    family.press(export(family.path("no such folder/backup.jsonl")));
    family.switch_to(&mia());
    family.household.wait_for_disk();
    assert!(matches!(family.notice(), Some(Notice::Done(_))));
    family.switch_to(&dad());
    assert!(matches!(family.notice(), Some(Notice::Failed(_))));
}

#[test]
fn a_player_whose_saves_fail_keeps_their_saver() {
    let mut family = Family::new();
    family.block_saves("");
    family.win();
    family.switch_to(&dad());
    family.win();
    family.household.wait_for_disk();
    assert_eq!(family.household.session().notices().trouble(), None);
    assert_eq!(family.games_on_file("players/dad"), 1);

    family.switch_to(&mia());
    assert!(family.household.session().notices().trouble().is_some());
    assert_eq!(
        family.household.session().stats().unwrap().records().len(),
        1
    );

    family.switch_to(&dad());
    family.unblock_saves("");
    family.tick_until(|family| !family.has_session_of(&mia()));
    assert_eq!(family.games_on_file(""), 1);
}

#[test]
fn the_question_on_closing_covers_every_player() {
    let mut family = Family::new();
    family.block_saves("");
    family.win();
    family.switch_to(&dad());
    family.block_saves("players/dad");
    family.win();

    for asked in [dad(), mia()] {
        assert!(!family.household.may_close());
        assert_eq!(family.household.player().id, asked);
        assert_eq!(
            family.household.session().question(),
            Some(&Question::Close)
        );
        family.act(Action::Reply(Reply::Yes));
    }
    assert!(family.household.may_close());

    family.switch_to(&dad());
    assert!(
        !family.household.may_close(),
        "whoever plays on is asked again"
    );
}

#[test]
fn a_damaged_folder_costs_the_others_nothing() {
    let folder = Family::new().quit();
    let damaged = folder.path().join("players/dad");
    fs::write(damaged.join("settings.toml"), b"\xff\xfe\0\xd8 = = =").unwrap();
    fs::create_dir(damaged.join("history.jsonl")).unwrap();

    let mut family = Family::start_in(folder);
    family.win();
    assert_eq!(family.names(), ["Mia", "Player 2"]);
    assert_eq!(family.standings().unknown[0].id, dad());
    assert_eq!(family.notice(), None);
    assert_eq!(family.games_on_file(""), 1);
}

#[test]
fn a_new_player_has_the_default_rules_and_the_same_look() {
    let mut family = Family::new();
    let mut settings = family.household.session().settings();
    settings.app.theme = Theme::Dark;
    family.act(Action::ChangeSettings(settings));
    family.household.change(PlayerChange::Add(name("Sam")));

    let sam = family.household.roster().named("sam").unwrap().clone();
    assert_eq!(sam.colour.number(), 3);
    family.switch_to(&sam.id);
    let settings = family.household.session().settings();
    assert_eq!(
        (settings.app.theme, settings.pig.rules.goal()),
        (Theme::Dark, 100)
    );
}

#[test]
fn any_name_is_only_text_in_the_files() {
    let names = [
        "../x",
        "CON",
        "=1+1",
        "{ $name }",
        "\"a\" 'b' \\ # c",
        "小明",
    ];
    let mut family = Family::new();
    for text in names {
        family.household.change(PlayerChange::Add(name(text)));
    }
    let family = family.restart();
    assert_eq!(family.names()[2..], names);
    for player in &family.household.roster().all()[2..] {
        let id = player.id.as_str();
        assert!(
            id.len() == 16 && u64::from_str_radix(id, 16).is_ok(),
            "{id}"
        );
    }
}

#[test]
fn there_are_at_most_twelve_players() {
    let mut family = Family::new();
    for number in 3..=13 {
        family
            .household
            .change(PlayerChange::Add(name(&number.to_string())));
    }
    let too_many = Notice::Warning(Warning::TooManyPlayers);
    assert_eq!(
        (family.names().len(), family.notice()),
        (12, Some(&too_many))
    );

    fs::create_dir(family.path("players/one more")).unwrap();
    let family = family.restart();
    let left_out = Notice::Warning(Warning::PlayersLeftOut(vec!["one more".into()]));
    assert_eq!(
        (family.names().len(), family.notice()),
        (12, Some(&left_out))
    );
}

#[test]
fn a_rename_keeps_the_settings_and_a_change_of_settings_keeps_the_name() {
    let mut family = Family::new();
    family
        .household
        .change(PlayerChange::Rename(mia(), name("Maja")));
    let mut settings = family.household.session().settings();
    settings.app.theme = Theme::Dark;
    family.act(Action::ChangeSettings(settings));

    let family = family.restart();
    assert_eq!(family.names(), ["Maja", "Dad"]);
    assert_eq!(family.household.session().settings(), settings);
}

#[test]
fn a_removed_player_is_moved_aside_and_can_come_back() {
    let mut family = Family::new();
    family.switch_to(&dad());
    family.win();
    family.household.change(PlayerChange::Remove(dad()));
    family.household.change(PlayerChange::Remove(mia()));
    family.household.wait_for_disk();
    assert_eq!(family.household.player().id, mia());
    assert_eq!(family.names(), ["Mia"]);
    assert_eq!(family.games_on_file("removed-players/dad"), 1);
    assert!(!family.path("players/dad").exists());

    let Some(Notice::PlayerRemoved(_, removed)) = family.notice().cloned() else {
        panic!("nothing offers to undo it");
    };
    family.household.change(PlayerChange::Restore(removed));
    assert_eq!(family.names(), ["Mia", "Dad"]);
    assert_eq!(family.games_on_file("players/dad"), 1);
}

#[test]
fn a_player_with_unsaved_games_is_not_removed() {
    let mut family = Family::new();
    family.switch_to(&dad());
    family.block_saves("players/dad");
    family.win();
    family.household.change(PlayerChange::Remove(dad()));
    assert!(matches!(family.notice(), Some(Notice::PlayerNotRemoved(_))));
    assert_eq!(family.household.player().id, dad());

    family.switch_to(&mia());
    family.household.change(PlayerChange::Remove(dad()));
    assert!(matches!(family.notice(), Some(Notice::PlayerNotRemoved(_))));

    family.unblock_saves("players/dad");
    family.tick_until(|family| !family.has_session_of(&dad()));
    assert_eq!(family.games_on_file("players/dad"), 1);
}

#[test]
fn a_removal_takes_back_the_notice_that_refused_it() {
    let mut family = Family::new();
    family.switch_to(&dad());
    family.block_saves("players/dad");
    family.win();
    family.switch_to(&mia());
    family.household.change(PlayerChange::Remove(dad()));
    family.unblock_saves("players/dad");
    family.household.change(PlayerChange::Remove(dad()));

    assert_eq!(family.games_on_file("removed-players/dad"), 1);
    family.press(Action::DismissNotice);
    assert_eq!(family.notice(), None);
}

#[test]
fn dying_at_any_step_of_a_change_leaves_each_player_whole_or_absent() {
    for step in 0.. {
        let mut family = Family::new();
        family.switch_to(&dad());
        family.win();
        family.switch_to(&mia());
        family.household.wait_for_disk();

        family.faults.die_after(step);
        family.household.change(PlayerChange::Add(name("Sam")));
        family.household.change(PlayerChange::Remove(dad()));
        let got_through = family.faults.is_ahead();

        let family = family.restart();
        let names = family.names();
        assert!(
            names
                .iter()
                .all(|name| ["Mia", "Dad", "Sam"].contains(&name.as_str())),
            "{names:?}"
        );
        assert_eq!(
            family.games_on_file("players/dad") + family.games_on_file("removed-players/dad"),
            1
        );
        if got_through {
            assert_eq!(names, ["Mia", "Sam"]);
            return;
        }
    }
}

#[test]
fn the_friend_is_fixed_at_the_first_move() {
    let mut family = Family::new();
    family.act(Action::ShowTab(Tab::TicTacToe));
    family.act(Action::TicTacToe(TicTacToeAction::ChoosePlayer(
        family.person(&dad()),
    )));
    family.mark(&[1]);
    family.act(Action::TicTacToe(TicTacToeAction::ChoosePlayer(
        PersonId::new("sam"),
    )));
    assert!(family.household.session().question().is_some());
    family.act(Action::Reply(Reply::No));

    let mut family = family.restart();
    family.mark(&[4, 2, 5, 3]);
    assert_eq!(family.score_with(&dad()).won, 1);
}

#[test]
fn the_daily_game_is_open_to_each_player_and_shows_the_others_result() {
    let mut family = Family::new();
    assert_eq!(family.todays_result_of(&dad()), None);
    family.act(Action::Pig(PigAction::Show(PigMode::Daily)));
    let code = family.household.session().pig().game().code().unwrap();
    let perfect = perfect_game(code, &SOLVER);
    family.make(perfect.moves());

    family.switch_to(&dad());
    family.act(Action::Pig(PigAction::Show(PigMode::Daily)));
    assert!(family.household.session().pig().game().moves().is_empty());
    let finished = Some(DayResult::Won {
        turns: perfect.position().turn(),
    });
    assert_eq!(family.todays_result_of(&mia()), finished);
    assert_eq!(family.restart().todays_result_of(&mia()), finished);
}

#[test]
fn the_window_comes_from_the_first_state_file_until_the_computer_has_its_own() {
    let folder = Family::new().quit();
    let state = r#"{"v":1,"window_size":[700,500],"zoom":1.2}"#;
    fs::write(folder.path().join("state.json"), state).unwrap();
    let mut family = Family::start_in(folder);
    let released = Window {
        size: [700.0, 500.0],
        maximized: false,
        old_zoom: crate::zoom::Zoom::new(1.2),
    };
    assert_eq!(family.household.window(), released);

    let changed = Window {
        maximized: true,
        ..released
    };
    family.switch_to(&dad());
    family.household.set_window(changed);
    assert_eq!(family.restart().household.window(), changed);
}

#[test]
fn a_name_that_cannot_be_used_has_a_warning() {
    let settings = b"[player]\nname = 'Jos\xe9'\ncolour = 13";
    let folder = folder_with([("settings.toml", settings)]);
    let loaded = store::read_settings(&Folder::locate(Some(folder.path().to_owned())));
    let warnings: Vec<String> = loaded.warnings.iter().map(ToString::to_string).collect();
    assert!(
        warnings[0].contains("UTF-8") && warnings[1].contains("from 1 to 12"),
        "{warnings:?}"
    );
}

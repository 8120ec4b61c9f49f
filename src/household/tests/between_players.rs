//! A game between players reaches each of them, once.

use std::collections::BTreeSet;

use super::*;
use crate::{
    game::{Opponent, Outcome},
    race::{Goal, Seat},
    records::{Game, Record},
    session::ShownRace,
};

const DADS_FOLDER: &str = "players/dad";

/// A game of tic-tac-toe against `friend`, as the last release stored it.
pub(super) fn old_line(id: u32, friend: &str, standing: &str, moves: &str) -> String {
    format!(
        r#"{{"v":1,"id":"{id}","time":"2026-06-01T12:00:0{id}Z","game":"tictactoe","standing":"{standing}","opponent":"friend","friend":"{friend}","mark":"x","opener":"x","moves":"{moves}"}}"#
    ) + "\n"
}

impl Family {
    /// Mia and Dad as the last release left them, with these histories.
    fn from_last_release(mias: &str, dads: &str) -> Self {
        let folder = Self::new().quit();
        for (inside, history) in [("", mias), (DADS_FOLDER, dads)] {
            let path = folder.path().join(inside);
            fs::remove_file(path.join("player.json")).unwrap();
            if !history.is_empty() {
                fs::write(path.join("history.jsonl"), history).unwrap();
            }
        }
        Self::start_in(folder)
    }

    pub(super) fn add(&mut self, text: &str) -> PlayerId {
        self.household.change(PlayerChange::Add(name(text)));
        self.household.roster().named(text).unwrap().id.clone()
    }

    pub(super) fn race(&self) -> ShownRace<'_> {
        self.household.session().race().unwrap()
    }

    /// Goes to a race to 10 with these players and `others`.
    pub(super) fn line_up(&mut self, players: &[PlayerId], others: &[Opponent]) {
        let mut racers = Opponents::default();
        for player in players {
            racers.add_player(self.person(player));
        }
        for &other in others {
            racers.add(other);
        }
        self.act(Action::Pig(PigAction::Show(PigMode::Race)));
        self.act(Action::Pig(PigAction::ChooseGoal(Goal::new(10).unwrap())));
        self.act(Action::Pig(PigAction::ChooseRacers(racers)));
    }

    /// Everyone rolls until they can win.
    pub(super) fn finish_the_race(&mut self) {
        while self.race().game().outcome().is_none() {
            self.act(Action::Pig(PigAction::RollOrHoldToWin));
        }
    }

    /// A player's finished games, as their files have them.
    pub(super) fn games_of(&mut self, id: &PlayerId) -> Vec<Record> {
        self.household.wait_for_disk();
        store::checks::stored_games(&self.household.folders.folder_of(id).unwrap())
    }

    pub(super) fn reset(&mut self) {
        self.act(Action::StartHistoryJob(HistoryJob::Reset));
        self.act(Action::Reply(Reply::Yes));
    }

    pub(super) fn exported(&mut self, id: &PlayerId, file: &str) -> PathBuf {
        self.household.wait_for_disk();
        let folder = self.household.folders.folder_of(id).unwrap();
        store::export_folder(&folder, &self.path(file), environment()).unwrap();
        self.path(file)
    }

    fn opener(&self) -> Option<PersonId> {
        let seat = self.race().game().setup().opener();
        self.race().line_up().at(seat).id().cloned()
    }
}

#[test]
fn a_race_is_one_win_and_a_loss_for_each_of_the_others_also_for_one_who_left() {
    let mut family = Family::new();
    let sam = family.add("Sam");
    family.line_up(&[dad(), sam.clone()], &[]);
    family.act(Action::Pig(PigAction::Roll));
    family.act(Action::Pig(PigAction::LeaveRace(Seat::PLAYER)));
    assert_eq!(
        family.household.session().question(),
        Some(&Question::LeaveRace(Seat::PLAYER))
    );
    family.act(Action::Reply(Reply::Yes));
    let mut family = family.restart();
    family.finish_the_race();

    let winner = family.race().game().position().winner().unwrap();
    assert_ne!(winner, Seat::PLAYER);
    for (seat, player) in [mia(), dad(), sam].iter().enumerate() {
        let [record] = &family.games_of(player)[..] else {
            panic!("{player:?} has not just one game")
        };
        assert_eq!(
            record.game.outcome() == Some(Outcome::Won),
            seat == winner.index()
        );
        assert_eq!(
            record.line_up.at(Seat::PLAYER).id(),
            Some(&family.person(player))
        );
    }
    assert!(family.household.session().games_to_pass_on().is_empty());
}

#[test]
fn each_line_up_passes_the_opening_on_whoever_is_at_the_computer() {
    let mut family = Family::new();
    let sam = family.add("Sam");
    let mut openers = Vec::new();
    for rival in [dad(), sam.clone(), dad(), sam.clone()] {
        family.line_up(&[rival], &[]);
        openers.push(family.opener().unwrap());
        family.finish_the_race();
    }
    assert_eq!(
        openers,
        [mia(), mia(), dad(), sam].map(|id| family.person(&id))
    );

    family.household.wait_for_disk();
    family.switch_to(&dad());
    family.line_up(&[mia()], &[]);
    assert_eq!(family.opener(), Some(family.person(&mia())));
}

#[test]
fn a_removed_player_goes_on_as_a_guest_and_is_in_no_new_game() {
    let mut family = Family::new();
    family.act(Action::TicTacToe(TicTacToeAction::ChoosePlayer(
        family.person(&dad()),
    )));
    family.line_up(&[dad()], &[]);
    family.act(Action::Pig(PigAction::Roll));
    family.household.change(PlayerChange::Remove(dad()));
    family.finish_the_race();
    family.act(Action::Pig(PigAction::NewGame));
    family.finish_the_race();
    family.mark(&[1, 4, 2, 5, 3]);

    let games = family.games_of(&mia());
    let opponents: Vec<Opponents> = games.iter().map(|game| game.line_up.opponents()).collect();
    assert_eq!(opponents, vec![Opponents::one(Opponent::Friend); 3]);
    assert_eq!(family.games_on_file("removed-players/dad"), 0);
}

#[test]
fn hints_between_people_come_only_before_the_first_roll_and_never_for_three() {
    let hints = |family: &Family| family.race().hints(family.household.session().settings());
    let mut family = Family::new();
    family.line_up(&[dad()], &[]);
    family.act(Action::Pig(PigAction::ToggleHints));
    assert!(hints(&family) && family.race().is_practice());
    family.line_up(&[dad()], &[Opponent::Easy]);
    assert!(!hints(&family) && !family.race().is_practice());

    let mut family = Family::new();
    family.line_up(&[dad()], &[]);
    family.act(Action::Pig(PigAction::Roll));
    family.act(Action::Pig(PigAction::ToggleHints));
    assert!(!hints(&family) && family.household.session().question().is_none());
}

#[test]
fn a_kill_at_any_step_leaves_a_game_with_both_players_or_with_neither() {
    let mut counts = BTreeSet::new();
    for steps in 0..40 {
        let mut family = Family::new();
        family.act(Action::TicTacToe(TicTacToeAction::ChoosePlayer(
            family.person(&dad()),
        )));
        family.mark(&[1, 4, 2, 5]);
        family.faults.die_after(steps);
        family.mark(&[3]);
        family.household.wait_for_disk();

        // Dad is the next to play, so Mia's session does not even open.
        let folder = family.quit();
        fs::write(
            folder.path().join("computer.json"),
            r#"{"last_player":"dad"}"#,
        )
        .unwrap();
        let mut family = Family::start_in(folder);
        let games = [mia(), dad()].map(|id| family.games_of(&id).len());
        assert_eq!(games[0], games[1], "{steps}");
        // The fault can tear a line, which a kill cannot.
        let history =
            fs::read_to_string(family.path("players/dad/history.jsonl")).unwrap_or_default();
        let whole_lines = history
            .lines()
            .filter(|line| line.ends_with(r#""moves":"14253"}"#));
        assert_eq!(whole_lines.count(), games[1], "{steps}");
        counts.insert(games[0]);
    }
    assert_eq!(counts, BTreeSet::from([0, 1]));
}

#[test]
fn a_player_whose_folder_cannot_be_written_gets_the_game_later_whoever_resets() {
    let mut family = Family::new();
    family.block_saves(DADS_FOLDER);
    family.win_at_tictactoe_against(dad());
    family.reset();
    let mut family = family.restart();
    family.unblock_saves(DADS_FOLDER);
    family.switch_to(&dad());
    assert_eq!(family.score_with(&mia()).lost, 1);
    assert!(family.restart().games_of(&mia()).is_empty());
}

#[test]
fn a_game_that_is_still_being_passed_on_does_not_come_back_after_a_reset() {
    let mut family = Family::new();
    family.win_at_tictactoe_against(dad());
    let state_with_the_game = fs::read(family.path("state.json")).unwrap();
    family.household.wait_for_disk();
    family.switch_to(&dad());
    family.reset();

    let folder = family.quit();
    fs::write(folder.path().join("state.json"), state_with_the_game).unwrap();
    let mut family = Family::start_in(folder);
    assert!(family.games_of(&dad()).is_empty());
    assert_eq!(family.games_of(&mia()).len(), 1);
}

#[test]
fn old_games_reach_the_other_player_once_and_the_score_stays() {
    let mias = [
        old_line(1, "dad", "counted", "14253"),
        old_line(2, "dad", "counted", "14g"),
        old_line(3, "dad", "turned-practice", "14253"),
        old_line(4, "gone", "counted", "14253"),
    ];
    let dads =
        old_line(5, "first", "counted", "14253") + &old_line(6, "first", "turned-practice", "1g");
    let mut family = Family::from_last_release(&mias.concat(), &dads);
    let score = |won, lost| Results {
        won,
        drawn: 0,
        lost,
    };
    assert_eq!(family.score_with(&dad()), score(2, 2));
    family.switch_to(&dad());
    assert_eq!(family.score_with(&mia()), score(2, 2));
    assert_eq!(
        [family.games_on_file(""), family.games_on_file(DADS_FOLDER)],
        [6, 5]
    );
    assert!(
        fs::read_to_string(family.path("history.jsonl"))
            .unwrap()
            .starts_with(&mias.concat())
    );

    family.reset();
    let family = family.restart();
    assert_eq!(
        [family.games_on_file(""), family.games_on_file(DADS_FOLDER)],
        [6, 0]
    );
}

#[test]
fn the_first_player_of_another_computer_gains_nothing_by_an_import_or_a_copied_folder() {
    let old = old_line(1, "first", "counted", "14253");
    let mut at_home = Family::from_last_release("", &old);
    at_home.switch_to(&dad());
    at_home.win_at_tictactoe_against(mia());
    let backup = at_home.exported(&dad(), "dad.jsonl");

    let mut elsewhere = Family::from_last_release("", "");
    elsewhere.switch_to(&dad());
    elsewhere.import(&backup);
    fs::create_dir(elsewhere.path("players/copy")).unwrap();
    fs::write(elsewhere.path("players/copy/history.jsonl"), old).unwrap();
    let mut elsewhere = elsewhere.restart();
    assert_eq!(elsewhere.games_of(&dad()).len(), 2);
    assert_eq!(elsewhere.score_with(&mia()), Results::default());
    assert!(elsewhere.games_of(&mia()).is_empty());
}

#[test]
fn an_old_backup_still_names_the_first_player_who_has_that_game() {
    let mut family = Family::from_last_release("", &old_line(1, "first", "counted", "14253"));
    family.switch_to(&dad());
    let backup = family.exported(&dad(), "dad.jsonl");
    family.reset();
    family.import(&backup);
    assert_eq!(family.score_with(&mia()).won, 1);
}

#[test]
fn an_unfinished_duel_between_two_players_goes_on_as_a_race() {
    let folder = Family::new().quit();
    let duel = r#"{"v":2,"id":"7","game":"duel","standing":"counted","goal":10,"opponent":"friend","friend":"first","opener":"you","seed":5,"moves":"61 5"}"#;
    let state = format!(
        r#"{{"v":1,"duel_chosen":true,"friend":"first","duel":{{"begun":true,"game":{duel}}}}}"#
    );
    fs::write(folder.path().join("players/dad/state.json"), state).unwrap();
    fs::remove_file(folder.path().join("player.json")).unwrap();
    fs::remove_file(folder.path().join("players/dad/player.json")).unwrap();

    let mut family = Family::start_in(folder);
    family.switch_to(&dad());
    family.finish_the_race();
    let [record] = &family.games_of(&mia())[..] else {
        panic!("Mia has not just one game")
    };
    assert!(matches!(&record.game, Game::Race(game) if game.moves().starts_with(&moves("61 5"))));
}

#[test]
fn the_csv_has_the_present_names_as_text() {
    let mut family = Family::new();
    family.line_up(&[dad()], &[Opponent::Friend, Opponent::Classic]);
    family.finish_the_race();
    family
        .household
        .change(PlayerChange::Rename(dad(), name("=1+1")));
    let mut last_row = |id| {
        let csv = fs::read_to_string(family.exported(&id, "games.csv")).unwrap();
        csv.lines().last().unwrap().to_owned()
    };
    let (mias, dads) = (last_row(mia()), last_row(dad()));
    assert!(
        mias.contains(",Pig Race,") && mias.ends_with(r#","'=1+1, Guest, Classic""#),
        "{mias}"
    );
    assert!(dads.ends_with(r#","Mia, Guest, Classic""#), "{dads}");
}

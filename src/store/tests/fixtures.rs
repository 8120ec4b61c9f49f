//! Files that the app itself wrote, in each format version. They must open whole for ever.

use jiff::civil::date;

use super::*;
use crate::{
    game::Outcome,
    pig,
    race::{Seat, tests::standoff},
    records::{Game, Origin, State, Tab},
};

/// Where these two are in each list of files.
const SETTINGS: usize = 0;
const HISTORY: usize = 1;

/// Version 1, as the first release wrote it.
pub(crate) const V1: [(&str, &[u8]); 3] = [
    (
        "settings.toml",
        include_bytes!("../../../tests/fixtures/v1/settings.toml"),
    ),
    (
        "history.jsonl",
        include_bytes!("../../../tests/fixtures/v1/history.jsonl"),
    ),
    (
        "state.json",
        include_bytes!("../../../tests/fixtures/v1/state.json"),
    ),
];

/// Version 1 with the keys that came with the daily game and the drills.
pub(crate) const V1_DAILY: [(&str, &[u8]); 3] = [
    (
        "settings.toml",
        include_bytes!("../../../tests/fixtures/v1-daily/settings.toml"),
    ),
    (
        "history.jsonl",
        include_bytes!("../../../tests/fixtures/v1-daily/history.jsonl"),
    ),
    (
        "state.json",
        include_bytes!("../../../tests/fixtures/v1-daily/state.json"),
    ),
];

/// Duels, which are lines of version 2, beside a state file of version 1.
const V2_DUEL: [(&str, &[u8]); 3] = [
    (
        "settings.toml",
        include_bytes!("../../../tests/fixtures/v2-duel/settings.toml"),
    ),
    (
        "history.jsonl",
        include_bytes!("../../../tests/fixtures/v2-duel/history.jsonl"),
    ),
    (
        "state.json",
        include_bytes!("../../../tests/fixtures/v2-duel/state.json"),
    ),
];

fn state_of(folder: &Folder) -> State {
    let contents = state_file::StateFile::default().read(folder).unwrap();
    assert_eq!(contents.warning, None);
    contents.state
}

#[test]
fn every_stored_setting_is_read() {
    for files in [V1, V1_DAILY, V2_DUEL] {
        let (_place, folder) = folder_with(&files);
        let settings_toml::LoadedSettings {
            settings,
            profile,
            warnings,
        } = read_settings(&folder);
        assert_eq!(warnings, []);

        let printed = print_settings(&settings, &profile);
        let stored = str::from_utf8(files[SETTINGS].1).unwrap();
        // Each search goes on from the last, so a line has to be in the right table.
        let mut printed_lines = printed.lines();
        for line in stored.lines() {
            assert!(printed_lines.any(|printed| printed == line), "{line}");
        }
    }
}

#[test]
fn every_key_of_a_stored_game_is_read() {
    for files in [V1, V1_DAILY, V2_DUEL] {
        let (_place, folder) = folder_with(&files);
        let stored = str::from_utf8(files[HISTORY].1).unwrap();
        for (record, line) in records(&folder).iter().zip(stored.lines()) {
            let written_again = game_line::print(record);
            // A game between people is written in format 3 now.
            if record.line_up.is_between_people() {
                assert_eq!(game_line::parse(&written_again).as_ref(), Ok(record));
            } else {
                assert_eq!(written_again.trim_end(), line);
            }
        }
    }
}

#[test]
fn the_games_of_version_1_keep_their_results_and_their_dice() {
    use Outcome::{Drawn, Lost, Won};

    let (_place, folder) = folder_with(&V1);
    let records = records(&folder);
    let outcomes: Vec<Outcome> = records
        .iter()
        .filter_map(|record| record.game.outcome())
        .collect();
    assert_eq!(outcomes, [Lost, Lost, Lost, Lost, Won, Lost, Drawn, Lost]);

    // A game has a code only if its stored seed still gives its stored faces.
    let has_code =
        |record: &&Record| matches!(&record.game, Game::Pig(game) if game.code().is_some());
    assert_eq!(records.iter().filter(has_code).count(), 4);
}

#[test]
fn the_tables_of_version_1_come_back() {
    let (_place, folder) = folder_with(&V1);
    let state = state_of(&folder);
    assert_eq!(state.tab, Tab::Stats);
    assert_eq!(
        state.games_of::<crate::tictactoe::Game>()[0]
            .game
            .moves()
            .len(),
        2
    );

    let [side, solo] = &state.games_of::<pig::Game>()[..] else {
        panic!("{:?}", state.games)
    };
    assert_eq!(side.origin, Origin::Code);
    assert_eq!(side.game.code().unwrap().to_string(), "16PM-3NQK-8NNR");
    assert_eq!(side.game.position().turn_total(), 9);
    assert!(!solo.is_practice());
    assert_eq!(solo.game.position().turn_total(), 2);
}

#[test]
fn the_tables_and_drills_of_version_1_with_daily_games_come_back() {
    let (_place, folder) = folder_with(&V1_DAILY);
    let state = state_of(&folder);
    let games = state.games_of::<pig::Game>();
    let origins: Vec<Origin> = games.iter().map(|live| live.origin).collect();
    let replay = Origin::Replay(date(2026, 12, 25));
    let first_try = Origin::Daily(date(2026, 12, 27));
    assert_eq!(origins, [replay, first_try, Origin::Settings]);
    assert!(games[0].own_hints && state.shows_daily);
    assert_eq!(state.learning.asked.len(), 3);
}

#[test]
fn the_duels_of_version_2_keep_their_results_and_the_one_under_way_comes_back() {
    use Outcome::{Lost, Won};

    let (_place, folder) = folder_with(&V2_DUEL);
    let records = records(&folder);
    let outcomes = records.iter().filter_map(|record| record.game.outcome());
    assert_eq!(outcomes.collect::<Vec<_>>(), [Won, Lost, Lost, Lost, Lost]);

    let state = state_of(&folder);
    let duel = &state.games_of::<crate::race::Game>()[0];
    assert!(state.race_is_chosen && duel.is_practice());
    assert_eq!(duel.game.position().to_move(), Seat::PLAYER);
    assert_eq!(duel.game.position().standoff(), standoff(30, 7, 2));
    assert_eq!(
        state.games_of::<pig::Game>()[0]
            .game
            .position()
            .turn_total(),
        5
    );
}

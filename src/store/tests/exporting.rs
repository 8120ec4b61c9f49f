//! Writing the history to a backup or a spreadsheet.

use super::*;
use crate::{
    dev::testing::{environment, record},
    pig::tests::{WON_GAME, game},
    records::{Game, Standing},
    tictactoe::{Mark, Opponent, tests::game as tictactoe},
};

/// Checks that an export to the file `name` in the data folder is refused for this `reason`.
#[track_caller]
fn assert_refused(folder: &Folder, name: &str, reason: &str) {
    let to = folder.file(name).unwrap();
    let message = export_folder(folder, &to, environment())
        .unwrap_err()
        .to_string();
    assert!(message.contains(reason), "{message}");
}

#[test]
fn an_export_never_replaces_the_history_and_needs_a_known_ending() {
    let (_directory, folder) = folder_with(&[("history.jsonl", b"damaged but precious")]);
    assert_refused(&folder, "history.jsonl", "the history itself");
    assert_refused(&folder, "settings.toml", ".jsonl");
}

#[test]
fn an_export_from_a_mistyped_folder_does_not_wipe_a_backup() {
    let backup = history_of(0..3);
    let (directory, folder) = folder_with(&[("backup.jsonl", backup.as_bytes())]);
    assert_refused(&folder, "backup.jsonl", "holds no games");
    let after = fs::read_to_string(directory.path().join("backup.jsonl")).unwrap();
    assert_eq!(after, backup);

    let new_file = directory.path().join("new.csv");
    let exported_games = export_folder(&folder, &new_file, environment())
        .unwrap()
        .games;
    assert_eq!(exported_games, 0);
}

#[test]
fn the_csv_has_a_row_a_game() {
    let pig = Game::Pig(game(50, 3, WON_GAME));
    let tictactoe = Game::TicTacToe(tictactoe(Opponent::Easy, Mark::X, "14253"));
    let history = print_history(&[
        record(0, Standing::Counted, pig),
        record(1, Standing::Counted, tictactoe),
    ]);

    let csv = exported(&history, "games.csv");
    assert!(csv.starts_with("\u{feff}time,game,"));
    let rows: Vec<&str> = csv.split_terminator("\r\n").skip(1).collect();
    assert_eq!(
        rows,
        [
            "2026-01-01 12:00:00,Pig Solitaire,won,counted,false,50,3,3,54,29.53,83.27,-12.8,,,,,T1: 3 2 3 6 5 3 hold | T2: 2 4 5 4 4 hold | T3: 5 2 6 hold,costly,,",
            "2026-01-01 13:00:00,Tic-tac-toe,won,counted,false,,,,,,,,,easy,x,you,X1 O4 X2 O5 X3,,,Easy",
        ]
    );
}

#[test]
fn the_csv_is_in_the_order_of_play_whatever_the_order_of_the_file() {
    let shuffled = history_of([3, 1, 4, 0, 5, 9, 2, 6]);
    let sorted = history_of([0, 1, 2, 3, 4, 5, 6, 9]);
    assert_eq!(
        exported(&shuffled, "games.csv"),
        exported(&sorted, "games.csv")
    );
}

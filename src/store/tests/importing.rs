//! Merging a backup into the history.

use super::*;
use crate::{
    dev::testing::{environment, record},
    pig::tests::{WON_GAME, game},
    records::{Game, Standing},
};

/// Imports a backup with this content.
fn import_into(folder: &Folder, backup: impl AsRef<[u8]>) -> Result<Imported, Error> {
    let elsewhere = TempDir::new().unwrap();
    let path = elsewhere.path().join("backup.jsonl");
    fs::write(&path, backup).unwrap();
    import(folder, &path)
}

#[test]
fn export_and_import_carry_every_game_and_importing_twice_changes_nothing() {
    let with_unknown_key = history_of(0..5).replace("{\"v\"", "{\"mood\":\"merry\",\"v\"");
    let (old_directory, old_folder) =
        folder_with(&[("history.jsonl", with_unknown_key.as_bytes())]);
    let backup = old_directory.path().join("backup.JSONL");
    let exported_games = export_folder(&old_folder, &backup, environment())
        .unwrap()
        .games;
    assert_eq!(exported_games, 5);

    let (new_directory, new_folder) =
        folder_with(&[("history.jsonl", history_of([4, 9]).as_bytes())]);
    let new_history = new_directory.path().join("history.jsonl");
    let first = import(&new_folder, &backup).unwrap();
    assert_eq!(
        first.to_string(),
        "4 games added, 1 known already, 0 unreadable."
    );
    assert_eq!(records(&new_folder), [4, 9, 0, 1, 2, 3].map(pig_record));
    let merged = fs::read_to_string(&new_history).unwrap();
    assert_eq!(merged.matches("merry").count(), 4);

    let second = import(&new_folder, &backup).unwrap();
    assert_eq!(
        second.to_string(),
        "0 games added, 5 known already, 0 unreadable."
    );
    assert_eq!(fs::read_to_string(&new_history).unwrap(), merged);
}

#[test]
fn a_backup_as_people_really_save_it_reads_like_a_clean_one() {
    let clean = history_of(0..3);
    let mut backups = as_editors_save(&clean);
    backups.push(clean.to_uppercase().into());
    backups.push(clean.replace(":100,", ":\"100\",").into());
    backups.push(clean.replace('\n', "\n\n\u{feff}").into());
    for backup in backups {
        let (_directory, folder) = folder_with(&[]);
        let imported = import_into(&folder, backup).unwrap();
        assert_eq!(imported.bad.count(), 0);
        assert_eq!(records(&folder), [0, 1, 2].map(pig_record));
    }
}

#[test]
fn a_long_backup_reads_whole_and_names_the_damaged_line_however_it_is_saved() {
    let text = history_of(0..2) + "torn\n" + &history_of(2..8000);
    assert!(text.len() > 1 << 20, "longer than a line may be");
    for backup in as_editors_save(&text) {
        let (_directory, folder) = folder_with(&[]);
        let message = import_into(&folder, backup).unwrap().to_string();
        assert!(message.starts_with("8000 games added"), "{message}");
        assert!(message.contains("line 3 is damaged"), "{message}");
        assert_eq!(records(&folder).len(), 8000);
    }
}

#[test]
fn a_run_of_zeros_of_any_length_costs_no_game_around_it() {
    let first_game = history_of([0]);
    let second_game = history_of([1]);
    for length in [1, 4096, 1 << 16, 3 << 20] {
        let zeros = "\0".repeat(length);
        let backup = [first_game.trim_end(), &zeros, &second_game, &zeros].concat();
        let (_directory, folder) = folder_with(&[]);
        let imported = import_into(&folder, backup).unwrap();
        assert_eq!(imported.bad.damaged, 2);
        assert_eq!(records(&folder), [0, 1].map(pig_record));
    }
}

#[test]
fn a_history_takes_new_games_however_an_editor_has_saved_it() {
    for history in as_editors_save(&history_of(0..2)) {
        let (_directory, folder) = folder_with(&[("history.jsonl", &history)]);
        import_into(&folder, history_of([2])).unwrap();
        assert_eq!(records(&folder), [0, 1, 2].map(pig_record));
    }
}

/// Checks that a backup of one good game and `bad_line` adds the good game, and names the `cause`.
#[track_caller]
fn assert_line_is_skipped(bad_line: &str, cause: &str) {
    let (_directory, folder) = folder_with(&[]);
    let message = import_into(&folder, history_of([0]) + bad_line)
        .unwrap()
        .to_string();
    assert!(
        message.starts_with("1 game added, 0 known already, 1 unreadable"),
        "{message}"
    );
    assert!(message.contains(cause), "{message}");
    assert_eq!(records(&folder).len(), 1);
}

#[test]
fn an_impossible_game_cannot_enter_and_is_counted_with_its_cause() {
    let won = record(7, Standing::Counted, Game::Pig(game(50, 3, WON_GAME)));
    let line = game_line::print(&won);
    assert_line_is_skipped(&line.replace("526h", "526h 2"), "follows the end");
    assert_line_is_skipped(&line.replace("526h", "52"), "not finished");
    assert_line_is_skipped(&line.replace("526h", "527h"), "moves is");
    assert_line_is_skipped(&line.replace(":50,", ":5000,"), "goal is");
    assert_line_is_skipped(&line.replace("2026-", "soon-"), "time is");
    assert_line_is_skipped(&line.replace("\"v\":1", "\"v\":2"), "newer version");
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, reason: &str) {
    let (_directory, folder) = folder_with(&[]);
    let message = import_into(&folder, file).unwrap_err().to_string();
    assert!(message.contains(reason), "{message}");
    assert!(records(&folder).is_empty());
}

#[test]
fn a_wrong_kind_of_file_is_refused_with_the_reason() {
    assert_refused(exported(&history_of([0]), "games.csv"), "a CSV table");
    assert_refused("[pig]\ngoal = 5", "a settings file");
    assert_refused(b"PK\x03\x04\0\0", "cut off or damaged");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0", "not text");
    assert_refused("{\"name\":\"other\"}", "no game");
    let long_line = "x".repeat((1 << 20) + 1);
    assert_refused(
        history_of([0]) + &long_line,
        "line 2 is over the limit of 1 MB",
    );
}

#[test]
fn a_history_over_the_limit_is_neither_read_nor_added_to() {
    let (directory, folder) = folder_with(&[]);
    let history = fs::File::create(directory.path().join("history.jsonl")).unwrap();
    history.set_len(lines::FILE_LIMIT + 1).unwrap();

    let export = export_folder(&folder, &directory.path().join("a.csv"), environment());
    let message = export.unwrap_err().to_string();
    assert!(message.contains("over the limit of 1 GB"), "{message}");
    assert!(import_into(&folder, history_of([0])).is_err());
    assert_eq!(history.metadata().unwrap().len(), lines::FILE_LIMIT + 1);
}

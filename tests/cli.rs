//! The flags of the real binary, without a display.
#![allow(
    clippy::unwrap_used,
    reason = "clippy does not count the helpers of a test as a test"
)]

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

const BACKUP: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/v1/history.jsonl"
);

/// How one run of the program ended.
#[derive(Debug)]
struct Run {
    exit_code: i32,
    stdout: String,
    stderr: String,
}

/// The program, started in `directory` with the data folder `data` and without a display.
fn command(directory: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pig-tac-toe"));
    command
        .current_dir(directory)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .args(["--data-dir", "data"]);
    command
}

fn run(directory: &TempDir, arguments: &[&str]) -> Run {
    let output = command(directory.path()).args(arguments).output().unwrap();
    Run {
        exit_code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A directory whose data folder holds this settings file.
fn directory_with_settings(settings: &str) -> TempDir {
    let directory = TempDir::new().unwrap();
    fs::create_dir(directory.path().join("data")).unwrap();
    fs::write(directory.path().join("data/settings.toml"), settings).unwrap();
    directory
}

fn read(directory: &TempDir, name: &str) -> String {
    fs::read_to_string(directory.path().join(name)).unwrap()
}

#[test]
fn the_flags_that_only_read_create_nothing() {
    let directory = TempDir::new().unwrap();
    let version = run(&directory, &["--version"]).stdout;
    assert_eq!(
        version,
        format!("pig-tac-toe {}\n", env!("CARGO_PKG_VERSION"))
    );
    let help = run(&directory, &["--help"]).stdout;
    assert!(help.contains("--data-dir DIR"), "{help}");
    let settings = run(&directory, &["--print-settings"]).stdout;
    assert!(settings.starts_with("[pig]\ngoal = 100\n"), "{settings}");

    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 0);
}

#[test]
fn settings_go_to_standard_output_and_warnings_to_standard_error() {
    let directory = directory_with_settings("[pig]\ngoal = 0\nturns = 7");
    let printed = run(&directory, &["--print-settings"]);
    assert_eq!(printed.exit_code, 0);
    assert!(
        printed.stdout.contains("goal = 100\nturns = 7"),
        "{printed:?}"
    );
    assert!(printed.stderr.contains("pig.goal"), "{printed:?}");
}

#[test]
fn a_backup_goes_in_once_and_comes_out_the_same() {
    let directory = TempDir::new().unwrap();
    let backup = fs::read_to_string(BACKUP).unwrap();
    let games = backup.lines().count();

    let first = run(&directory, &["--import", BACKUP]).stdout;
    assert!(
        first.starts_with(&format!("{games} games added")),
        "{first}"
    );
    let second = run(&directory, &["--import", BACKUP]).stdout;
    assert!(
        second.starts_with(&format!("0 games added, {games} known")),
        "{second}"
    );

    for name in ["out.jsonl", "out.csv"] {
        assert_eq!(run(&directory, &["--export", name]).exit_code, 0);
    }
    assert_eq!(read(&directory, "out.jsonl"), backup);
    let rows_below_header = read(&directory, "out.csv").lines().skip(1).count();
    assert_eq!(rows_below_header, games);
}

#[test]
fn a_file_in_utf_16_without_its_mark_is_kept_and_the_message_names_utf_8() {
    let backup = fs::read_to_string(BACKUP).unwrap();
    let cases = [
        (
            "data/settings.toml",
            "# mine\n[pig]\ngoal = 50\n",
            &["--print-settings"][..],
        ),
        ("data/history.jsonl", &backup, &["--export", "out.jsonl"]),
        ("backup.jsonl", &backup, &["--import", "backup.jsonl"]),
    ];
    for (name, text, arguments) in cases {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let directory = directory_with_settings("[pig]");
            let path = directory.path().join(name);
            let wide: Vec<u8> = text.encode_utf16().flat_map(byte_order).collect();
            fs::write(&path, &wide).unwrap();

            let told = run(&directory, arguments).stderr;
            assert!(told.contains("UTF-8"), "{name}: {told}");
            assert_eq!(fs::read(&path).unwrap(), wide);
        }
    }
}

#[test]
fn while_the_app_has_the_folder_only_import_is_refused() {
    let directory = TempDir::new().unwrap();
    run(&directory, &["--import", BACKUP]);
    let lock = fs::File::open(directory.path().join("data/lock")).unwrap();
    lock.lock().unwrap();

    let import = run(&directory, &["--import", BACKUP]);
    assert_eq!(import.exit_code, 1);
    assert!(import.stderr.contains("already open"), "{import:?}");
    assert_eq!(run(&directory, &["--export", "a.csv"]).exit_code, 0);
    assert_eq!(run(&directory, &["--print-settings"]).exit_code, 0);
}

#[track_caller]
fn assert_fails(arguments: &[&str], exit_code: i32, cause: &str) {
    let failed = run(&TempDir::new().unwrap(), arguments);
    assert_eq!(failed.exit_code, exit_code, "{failed:?}");
    assert_eq!(failed.stdout, "");
    assert!(failed.stderr.contains(cause), "{failed:?}");
}

#[test]
fn a_failure_exits_with_1_and_its_cause() {
    assert_fails(
        &["--import", "missing.jsonl"],
        1,
        "missing.jsonl could not be read",
    );
    assert_fails(&["--export", "nowhere/a.csv"], 1, "no such file or folder");
    assert_fails(&["--export", "a.xls"], 1, "must end in .zip");
}

#[test]
fn a_wrong_command_line_exits_with_2_and_its_cause() {
    assert_fails(&["--export"], 2, "--export");
    assert_fails(&["--export", "a.csv", "--print-settings"], 2, "only one");
    assert_fails(&["--frobnicate"], 2, "--frobnicate");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_cause_and_the_remedy_are_printed_and_filed() {
    let directory = TempDir::new().unwrap();
    let start = run(&directory, &[]);
    assert_eq!(start.exit_code, 1);
    assert!(
        start.stderr.contains("no display. Start it from a desktop"),
        "{start:?}"
    );
    assert!(read(&directory, "data/crash.txt").contains("no display"));
}

#[test]
fn the_flags_speak_english_whatever_the_language() {
    let directory = directory_with_settings("[pig]\ngoal = 0\n[app]\nlanguage = 'de_AT'");
    let printed = run(&directory, &["--print-settings"]);
    assert!(printed.stdout.contains("language = \"de\""), "{printed:?}");
    assert!(printed.stderr.contains("whole number"), "{printed:?}");
}

/// A directory whose data folder has Mia as the first player, and Dad with a goal of 30.
fn directory_with_two_players() -> TempDir {
    let directory = directory_with_settings("[player]\nname = 'Mia'");
    let dad = directory.path().join("data/players/0a");
    fs::create_dir_all(&dad).unwrap();
    fs::write(
        dad.join("settings.toml"),
        "[pig]\ngoal = 30\n[player]\nname = 'Dad'",
    )
    .unwrap();
    directory
}

#[test]
fn the_flags_act_on_the_first_player_unless_another_is_named() {
    let directory = directory_with_two_players();
    fs::write(
        directory.path().join("data/computer.json"),
        r#"{"last_player":"0a"}"#,
    )
    .unwrap();
    let first = run(&directory, &["--print-settings"]).stdout;
    assert!(
        first.ends_with("[player]\nname = \"Mia\"\ncolour = 1\n"),
        "{first}"
    );
    let dad = run(&directory, &["--player", "DAD", "--print-settings"]).stdout;
    assert!(dad.starts_with("[pig]\ngoal = 30\n"), "{dad}");

    run(&directory, &["--import", BACKUP, "--player", "dad"]);
    run(&directory, &["--player=Dad", "--export", "dad.jsonl"]);
    assert_eq!(
        read(&directory, "dad.jsonl"),
        fs::read_to_string(BACKUP).unwrap()
    );
    assert!(!directory.path().join("data/history.jsonl").exists());
    assert!(!directory.path().join("data/players/0a/lock").exists());
}

#[test]
fn an_unknown_player_fails_and_lists_the_known_ones() {
    let directory = directory_with_two_players();
    for arguments in [
        &["--player", "Sam"][..],
        &["--player", "Sam", "--print-settings"],
    ] {
        let refused = run(&directory, arguments);
        assert_eq!((refused.exit_code, refused.stdout.as_str()), (1, ""));
        assert!(
            refused.stderr.contains("Sam") && refused.stderr.contains("Mia\n  Dad"),
            "{refused:?}"
        );
    }
}

#[test]
fn a_zip_moves_everyone_and_the_import_says_what_it_added_to_whom() {
    let (old, new) = (directory_with_two_players(), TempDir::new().unwrap());
    run(&old, &["--player", "dad", "--import", BACKUP]);
    let zip = new.path().join("family.zip");
    let exported = run(&old, &["--export", zip.to_str().unwrap()]);
    assert!(
        exported.stdout.starts_with("8 games exported"),
        "{exported:?}"
    );

    let imported = run(&new, &["--import", "family.zip"]).stdout;
    assert!(
        imported.contains("Dad: 8 games added, as a new player."),
        "{imported}"
    );
    let sheet = run(&new, &["--export", "family.xlsx"]);
    assert!(sheet.stdout.starts_with("8 games exported"), "{sheet:?}");
}

#[test]
fn the_games_of_another_player_are_refused_with_their_name() {
    let directory = directory_with_two_players();
    run(&directory, &["--player", "dad", "--import", BACKUP]);
    let refused = run(&directory, &["--import", BACKUP]);
    assert_eq!(refused.exit_code, 1);
    assert!(refused.stderr.contains("Dad"), "{refused:?}");
    assert!(!directory.path().join("data/history.jsonl").exists());
}

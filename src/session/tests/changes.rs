//! A folder that changes while the app has it.

use super::*;
use crate::{
    dev::testing::pig_record,
    store::{Cause, Error, print_history},
};

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Lines of a history, a game for each of these ids.
fn lines(numbers: impl IntoIterator<Item = u32>) -> String {
    print_history(&numbers.into_iter().map(pig_record).collect::<Vec<_>>())
}

fn with_history(text: impl AsRef<[u8]>) -> Player {
    Player::new().restart_with_file("history.jsonl", text)
}

impl Player {
    fn come_back(&mut self) {
        self.act(Action::CheckFiles);
    }

    /// Exports as the window does when it has not asked about replacing `to`.
    fn export(&mut self, to: &Path) {
        self.start_job(HistoryJob::Export {
            to: to.to_owned(),
            may_replace: false,
        });
    }

    fn lines_in(&self, name: &str) -> usize {
        self.text_of(name).lines().count()
    }
}

#[cfg(unix)]
#[test]
fn a_drive_that_comes_back_is_read_and_merged() {
    let mut old = with_history(lines([0]));
    old.play("65");
    old.act(Action::ShowTab(Tab::TicTacToe));
    old.act(super::tictactoe::mark(2));
    let board = old.session.tictactoe().game().clone();
    let drive = old.quit();
    let unsaved = format!("\"unsaved\": [{}]", lines([1]));
    let state = fs::read_to_string(drive.path().join("state.json"))
        .unwrap()
        .replace("\"unsaved\": []", &unsaved);
    fs::write(drive.path().join("state.json"), state).unwrap();

    let home = TempDir::new().unwrap();
    std::os::unix::fs::symlink("drive", home.path().join("data")).unwrap();
    let mut player = Player::start_in(home, "data");
    assert!(matches!(
        player.session.notices().trouble().unwrap().error,
        Error::Write(_, Cause::Away)
    ));
    player.play("4");
    player.change(|settings| settings.app.sound = false);
    fs::rename(drive.path(), player.folder.path().join("drive")).unwrap();
    player.come_back();

    assert_eq!(player.session.notices().trouble(), None);
    assert_eq!(player.session.notices().all().len(), 1);
    assert_eq!(player.records().len(), 2);
    assert_eq!(player.lines_in("data/history.jsonl"), 2);
    assert_eq!(player.session.tictactoe().game(), &board);
    assert_eq!(player.shown_moves(), moves("4"));
    let settings = player.session.settings();
    assert_eq!(settings.pig.rules, rules(50, 3));
    assert!(!settings.app.sound);

    let mut player = Player::start_in(player.quit(), "data");
    player.pig(PigAction::NewGame);
    player.agree();
    assert_eq!(
        player.shown_moves(),
        moves("65"),
        "the game from the drive comes next"
    );
}

#[test]
fn a_file_that_cannot_be_read_for_now_is_not_damage() {
    let mut player = Player::new();
    player.play("65");
    let state = player.file("state.json");
    let block = |folder: &Path| {
        fs::remove_file(folder.join("state.json")).unwrap();
        fs::create_dir(folder.join("state.json")).unwrap();
    };
    let mut player = player.restart_after(block);
    assert!(player.session.notices().trouble().is_some());
    fs::remove_dir(player.folder.path().join("state.json")).unwrap();
    fs::write(player.folder.path().join("state.json"), state).unwrap();
    player.come_back();
    assert_eq!(player.shown_moves(), moves("65"));
    assert!(!player.folder.path().join("state-damaged.json").exists());
}

#[test]
fn a_deleted_history_or_folder_is_written_again() {
    type Loss = fn(&Path) -> std::io::Result<()>;
    let losses: [Loss; 3] = [
        |folder| fs::remove_file(folder.join("history.jsonl")),
        |folder| fs::write(folder.join("history.jsonl"), ""),
        |folder| {
            if cfg!(unix) {
                fs::remove_dir_all(folder)
            } else {
                fs::write(folder.join("history.jsonl"), "")
            }
        },
    ];
    for lose in losses {
        let mut player = with_history(lines(0..50));
        lose(player.folder.path()).unwrap();
        player.play(WON);
        assert_eq!(
            player.notice(),
            Some(&Notice::Warning(Warning::Restored(50)))
        );
        player.export(&player.folder.path().join("copy.jsonl"));
        assert_eq!(player.records().len(), 51);
        assert_eq!(player.lines_in("copy.jsonl"), 51);
        let player = player.restart();
        assert_eq!(player.records().len(), 51);
        assert_eq!(player.session.settings().pig.rules, rules(50, 3));
    }
}

#[test]
fn files_that_are_replaced_are_merged_on_coming_back() {
    let mut player = with_history(lines(0..3));
    fs::write(
        player.folder.path().join("history.jsonl"),
        lines([0, 1, 7, 8]),
    )
    .unwrap();
    fs::write(
        player.folder.path().join("settings.toml"),
        "[pig]\ngoal = 70\nturns = 0",
    )
    .unwrap();
    player.come_back();
    let ids: Vec<u64> = player.records().iter().map(|record| record.id.0).collect();
    assert_eq!(ids, vec![0, 1, 2, 7, 8]);
    assert_eq!(player.lines_in("history.jsonl"), 5);
    assert_eq!(player.session.pig().game().rules(), rules(70, 10));
    assert_eq!(
        player.file("settings.toml"),
        b"[pig]\ngoal = 70\nturns = 0",
        "a slip is the player's to mend"
    );
}

#[test]
fn closing_asks_while_a_game_is_in_no_file_and_a_backup_elsewhere_has_it() {
    let mut player = with_history(lines(0..2));
    let history = player.folder.path().join("history.jsonl");
    let state = player.folder.path().join("state.json");
    let writable = fs::metadata(&state).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&state, read_only).unwrap();
    fs::remove_file(&history).unwrap();
    fs::create_dir(&history).unwrap();
    assert!(player.session.may_close());

    player.play(LOST);
    assert!(!player.session.may_close());
    assert_eq!(player.session.question(), Some(&Question::Close));
    player.decline();
    let elsewhere = TempDir::new().unwrap();
    player.export(&elsewhere.path().join("rescue.jsonl"));
    assert_eq!(
        fs::read_to_string(elsewhere.path().join("rescue.jsonl"))
            .unwrap()
            .lines()
            .count(),
        3
    );
    assert!(player.session.may_close());
    fs::set_permissions(&state, writable).unwrap();
}

#[cfg(unix)]
#[test]
fn linked_files_stay_links_through_damage_conversion_and_a_reset() {
    let elsewhere = TempDir::new().unwrap();
    let names = ["state.json", "history.jsonl", "settings.toml"];
    let wide = utf_16(&format!("\u{feff}{}", lines([0])));
    let mut player = Player::new().restart_after(|folder| {
        for (name, bytes) in
            names
                .into_iter()
                .zip([b"{", &wide[..], b"?\n[pig]\ngoal = 50\nturns = 3"])
        {
            fs::write(elsewhere.path().join(name), bytes).unwrap();
            // There is no history yet.
            let _ = fs::remove_file(folder.join(name));
            std::os::unix::fs::symlink(elsewhere.path().join(name), folder.join(name)).unwrap();
        }
    });
    player.play(WON);
    player.change(|settings| settings.app.sound = false);
    player.reset();
    player.pig(PigAction::NewGame);
    player.play(LOST);
    assert!(
        names
            .iter()
            .all(|name| player.folder.path().join(name).is_symlink())
    );
    assert_eq!(
        fs::read_to_string(elsewhere.path().join("history.jsonl"))
            .unwrap()
            .lines()
            .count(),
        1
    );
    assert_eq!(
        player.lines_in(&format!(
            "history-backup-{}.jsonl",
            midsummer().strftime("%F")
        )),
        2
    );
}

#[cfg(unix)]
#[test]
fn a_reset_leaves_the_target_of_a_linked_history_in_place_and_empty() {
    let elsewhere = TempDir::new().unwrap();
    let target = elsewhere.path().join("games.jsonl");
    fs::write(&target, lines(0..3)).unwrap();
    let mut player = Player::new().restart_after(|folder| {
        std::os::unix::fs::symlink(&target, folder.join("history.jsonl")).unwrap();
    });
    player.reset();
    assert_eq!(fs::read(&target).unwrap(), b"");
    assert!(player.folder.path().join("history.jsonl").is_symlink());
    assert!(player.session.notices().all().iter().all(Notice::is_good));

    let player = player.restart();
    assert_eq!(player.records().len(), 0);
    assert_eq!(player.notice(), None);
}

#[cfg(unix)]
#[test]
fn the_backup_of_a_reset_is_as_private_as_the_history() {
    use std::os::unix::fs::PermissionsExt;

    let mut player = with_history(lines(0..3));
    let folder = player.folder.path().to_owned();
    fs::set_permissions(
        folder.join("history.jsonl"),
        fs::Permissions::from_mode(0o600),
    )
    .unwrap();
    player.reset();
    let backup = fs::metadata(folder.join("history-backup-2026-06-24.jsonl")).unwrap();
    assert_eq!(backup.permissions().mode() & 0o777, 0o600);
}

#[test]
fn one_bad_key_of_the_state_costs_only_itself() {
    for key in ["tab", "v", "daily_shown", "known_bad_lines", "drills"] {
        let mut player = Player::new();
        player.play("65");
        let mut state: serde_json::Value =
            serde_json::from_slice(&player.file("state.json")).unwrap();
        state[key] = if key == "tab" { 1.into() } else { "1".into() };
        state["unsaved"] = serde_json::from_str(&format!("[7, {}]", lines([0]))).unwrap();
        state["games"][0]["begun"] = "yes".into();
        let player = player.restart_with_file("state.json", state.to_string());
        assert_eq!(player.shown_moves(), moves("65"), "{key}");
        assert_eq!(player.records().len(), 1, "{key}");
        assert_eq!(
            player.file("state-damaged.json"),
            state.to_string().as_bytes()
        );
    }
}

#[test]
fn a_torn_utf_16_history_is_converted_once_and_takes_new_games() {
    let mut wide = utf_16(&format!("\u{feff}{}", lines(0..2)));
    wide.pop();
    let mut player = with_history(&wide);
    player.play(WON);
    player.pig(PigAction::NewGame);
    player.play(WON);
    let player = player.restart();
    assert_eq!(player.records().len(), 4);
    assert_eq!(player.notice(), None);
    assert_eq!(player.lines_in("history.jsonl"), 4);
    assert_eq!(player.file("history-original.jsonl"), wide);
    assert!(
        !player
            .folder
            .path()
            .join("history-original-2.jsonl")
            .exists()
    );
}

#[test]
fn utf_16_without_its_mark_is_damaged_and_its_bytes_are_kept() {
    for (name, kept_in, games) in [
        ("history.jsonl", "history.jsonl", 1),
        ("settings.toml", "settings-damaged.toml", 2),
        ("state.json", "state-damaged.json", 2),
    ] {
        let mut player = with_history(lines([0]));
        let wide = utf_16(&player.text_of(name));
        player = player.restart_with_file(name, &wide);
        assert!(player.told().contains("UTF-8"), "{name}: {}", player.told());

        player.change(|settings| settings.pig.rules = rules(50, 3));
        player.play(WON);
        player.change(|settings| settings.app.sound = false);
        assert!(player.file(kept_in).starts_with(&wide), "{name}");
        assert_eq!(player.restart().records().len(), games, "{name}");
    }
}

#[test]
fn a_comment_that_is_not_utf_8_is_kept_in_a_copy() {
    let bytes = b"# \xcc\xee\xe8 \xe8\xe3\xf0\xfb\n[pig]\ngoal = 50\n";
    let mut player = Player::new().restart_with_file("settings.toml", bytes);
    assert_eq!(player.session.settings().pig.rules.goal(), 50);
    assert_eq!(player.notice(), None);
    player.change(|settings| settings.app.sound = false);
    assert_eq!(player.file("settings-damaged.toml"), bytes);
    assert!(matches!(
        player.notice(),
        Some(Notice::Warning(Warning::Rewritten { .. }))
    ));
}

#[test]
fn a_game_from_the_future_drags_no_other_with_it() {
    let line = |id: u32, times: &str, moves: &str| {
        let game = r#""game":"pig","standing":"counted","goal":50,"turns":3"#;
        format!("{{\"v\":1,\"id\":\"{id}\",{times},{game},\"moves\":\"{moves}\"}}\n")
    };
    let ahead = line(1, r#""time":"2076-01-01T00:00:00Z""#, WON);
    let dragged = line(
        2,
        r#""time":"2076-01-01T00:00:01Z","clock":"2026-02-01T00:00:00Z""#,
        WON,
    );
    let mut player = with_history(ahead + &dragged);
    let backup = player.folder.path().join("backup.jsonl");
    fs::write(&backup, line(3, r#""time":"2026-03-01T00:00:00Z""#, LOST)).unwrap();
    player.import(&backup);
    assert_eq!(player.pig_stats().tally.wins.current, 0);
    assert_eq!(player.pig_stats().tally.wins.longest, 2);

    let mut player = with_history(line(1, r#""time":"2076-01-01T00:00:00Z""#, LOST));
    player.play(WON);
    let player = player.restart();
    assert_eq!(player.records()[1].time, midsummer());
    assert_eq!(player.pig_stats().tally.wins.current, 1);
}

#[test]
fn an_export_replaces_nothing_unasked_and_nothing_that_a_spreadsheet_has_open() {
    let mut player = with_history(lines([0]));
    let to = player.folder.path().join("backup.jsonl");
    fs::write(&to, lines(0..5)).unwrap();
    for (reply, lines_left) in [(Reply::No, 5), (Reply::Yes, 1)] {
        player.export(&to);
        assert_eq!(
            player.session.question(),
            Some(&Question::Replace(to.clone()))
        );
        player.act(Action::Reply(reply));
        assert_eq!(player.lines_in("backup.jsonl"), lines_left);
    }
    fs::write(player.folder.path().join(".~lock.backup.jsonl#"), "").unwrap();
    player.start_job(HistoryJob::Export {
        to: to.clone(),
        may_replace: true,
    });
    assert_eq!(
        player.notice(),
        Some(&Notice::Failed(Error::Write(to, Cause::InUse)))
    );
}

#[test]
fn a_die_lands_while_an_export_hangs() {
    let mut player = with_history(lines(0..3));
    player.faults.stall_next();
    player.press(Action::StartHistoryJob(HistoryJob::Export {
        to: player.folder.path().join("a.csv"),
        may_replace: true,
    }));
    player.faults.wait_until_stalled();
    player.load_dice_for("5");
    player.press(Action::Pig(PigAction::Roll));
    let landed = tick_until(&mut player.session, |session| {
        !session.pig().die_is_in_the_air()
    });
    let still_working = player.session.history().running_job().is_some();
    player.faults.mend();
    assert!(landed && still_working);
}

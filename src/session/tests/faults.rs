//! Whole sessions on a disk that dies, fills up or has been meddled with.

use std::io::ErrorKind;

use super::*;
use crate::{store::Error, tictactoe::tests::square};

fn one_game_played() -> Player {
    let mut player = Player::new();
    player.play(LOST);
    player.pig(PigAction::NewGame);
    player
}

fn all_but_the_winning_hold() -> &'static str {
    WON.strip_suffix('h').unwrap()
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

#[test]
fn both_games_the_tab_and_the_window_come_back_after_a_kill() {
    let mut player = Player::with_settings("[tictactoe]\nfirst = 'you'");
    player.play("66h 3");
    player.act(Action::ShowTab(Tab::TicTacToe));
    player.act(Action::TicTacToe(TicTacToeAction::Mark(square(5))));
    let pig_id = player.session.pig().id();
    let board = player.session.tictactoe().game().clone();

    let player = player.kill_and_restart();
    assert_eq!(player.session.tab(), Tab::TicTacToe);
    assert_eq!(player.session.pig().id(), pig_id);
    assert_eq!(player.shown_moves(), moves("66h 3"));
    assert_eq!(player.session.tictactoe().game(), &board);
}

/// Runs `attempt` with a fault at the first step of writing, then at the second, and so on until it
/// gets through. `attempt` is given a function that sets the fault, and returns the faults that it used.
fn at_every_step(fault: fn(&Faults, usize), attempt: impl Fn(&dyn Fn(&Faults)) -> Faults) {
    for step in 0..200 {
        let faults = attempt(&|faults| fault(faults, step));
        let got_through = faults.is_ahead();
        if got_through {
            assert!(step > 2, "it wrote in only {step} steps");
            return;
        }
    }
    panic!("it never got through");
}

#[test]
fn a_game_that_ends_as_the_process_dies_counts_exactly_once() {
    for fault in [Faults::die_after, Faults::fail_once_after] {
        at_every_step(fault, |set_fault| {
            let mut player = one_game_played();
            player.play(all_but_the_winning_hold());
            let faults = player.faults.clone();
            set_fault(&faults);
            player.pig(PigAction::Hold);

            let mut player = player.restart();
            let over = player.session.pig().game().outcome().is_some();
            assert_eq!(player.records().len(), 1 + usize::from(over));
            player.pig(PigAction::Hold);
            let player = player.restart();
            assert_eq!(player.records().len(), 2);
            assert_eq!(player.pig_stats().tally.results.won, 1);
            faults
        });
    }
}

#[test]
fn dying_at_any_step_of_a_settings_save_leaves_the_old_or_the_new() {
    at_every_step(Faults::die_after, |set_fault| {
        let mut player = Player::new();
        let faults = player.faults.clone();
        set_fault(&faults);
        player.change(|settings| settings.pig.rules = rules(70, 7));
        let player = player.restart();
        assert!([rules(50, 3), rules(70, 7)].contains(&player.session.settings().pig.rules));
        assert_eq!(player.told(), "");
        faults
    });
}

#[test]
fn dying_at_any_step_of_a_reset_and_an_import_loses_no_game() {
    at_every_step(Faults::die_after, |set_fault| {
        let mut player = one_game_played();
        let faults = player.faults.clone();
        let copy = player.folder.path().join("copy.jsonl");
        set_fault(&faults);
        player.start_job(HistoryJob::Export {
            to: copy.clone(),
            may_replace: true,
        });
        player.reset();
        player.import(&copy);

        let mut player = player.restart();
        for entry in fs::read_dir(player.folder.path()).unwrap() {
            let entry = entry.unwrap();
            let name = entry.file_name();
            if name.to_string_lossy().starts_with("history-backup") {
                player.import(&entry.path());
            }
        }
        assert_eq!(player.records().len(), 1);
        faults
    });
}

#[test]
fn on_a_full_or_read_only_disk_play_goes_on_and_is_saved_later() {
    for (kind, cause) in [
        (ErrorKind::StorageFull, "the disk is full"),
        (ErrorKind::PermissionDenied, "not allowed to save"),
    ] {
        let mut player = one_game_played();
        player.faults.fail_with(kind);
        player.play(WON);
        player.change(|settings| settings.app.sound = false);
        assert!(
            player.told().contains("Your games are not being saved")
                && player.told().contains(cause)
        );
        assert_eq!(player.records().len(), 2);

        player.faults.mend();
        player.act(Action::CheckFiles);
        assert_eq!(player.told(), "Everything is saved again.");
        let player = player.kill_and_restart();
        assert_eq!(player.records().len(), 2);
        assert!(!player.session.settings().app.sound);
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_made_once_it_can() {
    let parent = TempDir::new().unwrap();
    let blocker = parent.path().join("file");
    let path = blocker.join("data");
    fs::write(&blocker, "").unwrap();
    let mut session = open(Folder::locate(Some(path.clone())), 1);
    assert!(session.notices().trouble().is_some());
    fs::remove_file(blocker).unwrap();
    // Nothing prompts it: the store tries again by itself.
    let mended = tick_until(&mut session, |session| {
        session.notices().trouble().is_none()
    });
    assert!(mended);
    assert!(path.join("state.json").exists());
}

#[test]
fn a_damaged_history_keeps_its_good_games_and_its_bytes_and_takes_new_games() {
    type Damage = fn(String) -> String;
    let cases: [(Damage, usize, &str); 5] = [
        (
            |good| format!("{good}{}", &good[..40]),
            1,
            "damaged: line 2",
        ),
        (|good| format!("not a game\n{good}"), 1, "damaged: line 1"),
        (|good| format!("{}{good}", "\0".repeat(99)), 1, "zeros"),
        (|good| "\0".repeat(good.len()), 0, "zeros"),
        (|_| String::new(), 0, "is empty"),
    ];
    for (damage, left, told) in cases {
        let mut player =
            one_game_played().restart_after(|folder| edit(&folder.join("history.jsonl"), damage));
        assert!(
            player.told().contains("history.jsonl") && player.told().contains(told),
            "{}",
            player.told()
        );
        let damaged = player.file("history.jsonl");
        player.act(Action::DismissNotice);
        player.play(WON);

        let player = player.restart();
        assert!(player.file("history.jsonl").starts_with(&damaged));
        assert_eq!(player.records().len(), left + 1);
        assert_eq!(player.told(), String::new());
    }
}

#[test]
fn a_saved_game_that_breaks_the_rules_is_kept_aside_and_costs_only_itself() {
    let mut player = Player::new();
    player.play("66h");
    player.act(Action::ShowTab(Tab::Stats));
    let player =
        player.restart_with_state(|state| state["games"][0]["game"]["moves"] = "66hh".into());
    assert!(player.told().contains("state.json") && player.told().contains("break the rules"));
    assert!(player.text_of("state-damaged.json").contains("66hh"));
    assert_eq!(player.shown_moves(), []);
    assert_eq!(player.session.tab(), Tab::Stats);
}

#[test]
fn an_empty_or_zero_filled_state_or_settings_file_is_reported_and_kept() {
    for (name, kept) in [
        ("state.json", "state-damaged.json"),
        ("settings.toml", "settings-damaged.toml"),
    ] {
        let player = one_game_played().restart_with_file(name, "");
        assert!(player.told().contains(name) && player.told().contains("empty"));

        let mut player = one_game_played().restart_with_file(name, [0; 64]);
        assert!(player.told().contains(name) && player.told().contains("damaged"));
        player.change(|settings| settings.app.sound = false);
        assert_eq!(player.file(kept), vec![0; 64]);
        assert_eq!(player.records().len(), 1);
    }
}

#[test]
fn files_from_a_newer_version_are_left_as_they_are() {
    let state = r#"{"v":4,"games":"new"}"#;
    let line = "{\"v\":2,\"game\":\"yahtzee\"}\n";
    let mut player = one_game_played().restart_after(|folder| {
        fs::write(folder.join("state.json"), state).unwrap();
        edit(&folder.join("history.jsonl"), |history| {
            format!("{line}{history}")
        });
    });
    let notices = player.session.notices().all().iter();
    let texts = notices.map(crate::text::files::notice);
    assert_eq!(
        texts.filter(|text| text.contains("newer version")).count(),
        2
    );

    player.play(WON);
    let player = player.restart();
    assert_eq!(player.text_of("state.json"), state);
    assert_eq!(player.records().len(), 2);
    assert!(player.file("history.jsonl").starts_with(line.as_bytes()));
}

#[test]
fn a_game_that_the_history_has_does_not_come_back_unfinished() {
    let mut player = Player::new();
    player.play(all_but_the_winning_hold());
    let stale = player.file("state.json");
    player.pig(PigAction::Hold);
    let player = player.restart_with_file("state.json", stale);
    assert_eq!(player.shown_moves(), []);
    assert_eq!(player.records().len(), 1);
}

#[test]
fn a_second_copy_is_refused_and_writes_nothing() {
    let player = one_game_played();
    let files = || ["settings.toml", "state.json", "history.jsonl"].map(|name| player.file(name));
    let before = files();
    let second = || Folder::locate(Some(player.folder.path().to_owned()));
    assert!(matches!(
        Store::open(second(), environment()),
        Err(Error::AlreadyOpen)
    ));
    assert_eq!(
        crate::store::import(&second(), &player.folder.path().join("history.jsonl")),
        Err(Error::AlreadyOpen)
    );
    assert_eq!(files(), before);
}

#[test]
fn a_clock_that_jumps_backwards_disturbs_no_streak() {
    let mut player = one_game_played();
    player.session.set_clock(|| Timestamp::UNIX_EPOCH);
    for _ in 0..2 {
        player.play(WON);
        player.pig(PigAction::NewGame);
    }
    let player = player.restart();
    assert!(player.records().is_sorted_by(|a, b| a.time < b.time));
    assert_eq!(player.pig_stats().tally.wins.current, 2);
    assert_eq!(
        player.records()[2].clock,
        Timestamp::UNIX_EPOCH,
        "the date shown is the one that the clock gave"
    );
}

#[test]
fn a_reset_asks_first_and_leaves_a_backup() {
    let mut player = one_game_played();
    let history = player.file("history.jsonl");
    player.start_job(HistoryJob::Reset);
    assert_eq!(player.session.question(), Some(&Question::Reset));
    assert_eq!(player.records().len(), 1);
    player.agree();
    let Some(Notice::Done(crate::store::Done::Reset {
        backup: Some(backup),
    })) = player.notice()
    else {
        panic!()
    };
    assert_eq!(fs::read(backup).unwrap(), history);
    assert_eq!(player.records().len(), 0);
    assert_eq!(player.restart().records().len(), 0);
}

//! Moving a family with one backup.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{between_players::old_line, *};
use crate::{
    dev::{
        folders::{files_in, fixture},
        testing::pig_record,
    },
    game::Opponent,
    store::{Cause, Done, FileKind, Imported, Recipient, Refusal},
};

impl Family {
    pub(super) fn on_a_fresh_computer() -> Self {
        Self::start_in(TempDir::new().unwrap())
    }

    pub(super) fn export(&mut self, name: &str) -> PathBuf {
        let to = self.path(name);
        self.household
            .start_transfer(TransferJob::Export(to.clone()));
        self.household.wait_for_transfer();
        to
    }

    /// What the window would ask about, or else why it refuses.
    fn look_into(&mut self, file: &Path) -> Result<Imported, Error> {
        self.household
            .start_transfer(TransferJob::Import(file.to_owned()));
        self.household.wait_for_transfer();
        match (self.household.transfer(), self.notice()) {
            (Some(Transfer::Asking(plan)), _) => Ok(plan.summary.clone()),
            (None, Some(Notice::Failed(error))) => Err(error.clone()),
            _ => panic!("the import neither asks nor fails"),
        }
    }

    fn agree_to_import(&mut self) {
        self.household.reply_to_import(Reply::Yes);
        self.household.wait_for_transfer();
        self.household.session().read_history();
        self.household.wait_for_disk();
    }

    #[track_caller]
    pub(super) fn import(&mut self, file: &Path) -> Imported {
        let imported = self.look_into(file).unwrap();
        self.agree_to_import();
        let done = Notice::Done(Done::Imported(imported.clone()));
        assert_eq!(self.notice(), Some(&done));
        imported
    }

    pub(super) fn named(&self, name: &str) -> PlayerId {
        self.household.roster().named(name).unwrap().id.clone()
    }

    /// Every file of the players, by its path in the data folder.
    fn files(&mut self) -> BTreeMap<String, Vec<u8>> {
        self.household.wait_for_disk();
        let mut files = files_in(self.folder.path(), "");
        files.retain(|name, _| !name.ends_with(".zip") && name != "computer.json");
        files
    }

    fn zip_of(&self, files: &BTreeMap<String, Vec<u8>>) -> PathBuf {
        let mut zip = ZipWriter::new(fs::File::create(self.path("by hand.zip")).unwrap());
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap();
        self.path("by hand.zip")
    }
}

/// Mia and Dad have won once each against the other, Sam is removed, and Mia is in the middle of a race.
fn busy_family() -> Family {
    let mut family = Family::new();
    let sam = family.add("Sam");
    family.win();
    family.win_at_tictactoe_against(dad());
    family.switch_to(&dad());
    family.win_at_tictactoe_against(mia());
    family.win_at_tictactoe_against(sam.clone());
    family.household.change(PlayerChange::Remove(sam));
    family.switch_to(&mia());
    family.line_up(&[dad()], &[Opponent::Easy]);
    family.household.session_mut().use_seed(seed_for("5"));
    family.act(Action::Pig(PigAction::Roll));
    family
}

#[track_caller]
fn assert_has_moved(mut family: Family) {
    let dad = family.named("Dad");
    assert_eq!(family.names(), ["Mia", "Dad"]);
    assert_eq!([&mia(), &dad].map(|id| family.games_of(id).len()), [3, 3]);
    let score = family.score_with(&dad);
    assert_eq!((score.won, score.lost), (1, 1));
    assert_eq!(family.household.session().settings().pig.rules.goal(), 10);
    assert_eq!(family.race().game().moves(), moves("5"));
    family.finish_the_race();
    assert_eq!(family.games_of(&dad).len(), 4);

    let [sam] = family.household.removed_players() else {
        panic!("Sam is not the one removed player")
    };
    family.household.change(PlayerChange::Restore(sam.clone()));
    assert_eq!(family.games_of(&family.named("Sam")).len(), 1);
}

#[test]
fn one_import_brings_the_family_to_a_fresh_computer_and_a_second_changes_nothing() {
    let mut old = busy_family();
    let backup = old.export("family.zip");
    let mut new = Family::on_a_fresh_computer();
    let imported = new.import(&backup);
    assert_eq!(
        imported.to_string(),
        "7 games added, 0 known already, 0 unreadable.\nMia: 3 games added, as a new player.\n\
         Dad: 3 games added, as a new player.\nSam: 1 game added, to a removed player."
    );
    let files = new.files();
    assert_eq!(new.import(&backup).added(), 0);
    assert_eq!(new.files(), files);
    assert_has_moved(new);
}

#[test]
fn after_a_kill_at_any_step_a_second_import_finishes_the_job() {
    let mut old = busy_family();
    let backup = old.export("family.zip");
    for steps in (0..).step_by(3) {
        let mut new = Family::on_a_fresh_computer();
        new.look_into(&backup).unwrap();
        new.faults.die_after(steps);
        new.household.reply_to_import(Reply::Yes);
        new.household.wait_for_transfer();
        let got_through = matches!(new.notice(), Some(Notice::Done(_)));
        let mut new = new.restart();
        new.import(&backup);
        assert_has_moved(new);
        if got_through {
            assert!(steps > 20);
            return;
        }
    }
}

#[test]
fn nothing_changes_until_the_player_agrees() {
    let mut old = busy_family();
    let backup = old.export("family.zip");
    let mut new = Family::new();
    let files = new.files();
    assert_eq!(new.look_into(&backup).unwrap().added(), 7);
    new.household.reply_to_import(Reply::No);
    assert!(new.household.transfer().is_none());
    assert_eq!(new.files(), files);
}

#[test]
fn a_backup_has_the_games_that_could_not_be_saved() {
    let mut family = Family::new();
    family.win();
    family.act(Action::Pig(PigAction::NewGame));
    fs::remove_file(family.path("state.json")).unwrap();
    fs::create_dir(family.path("state.json")).unwrap();
    family.household.session_mut().use_seed(seed_for("5"));
    family.act(Action::Pig(PigAction::Roll));
    let mut new = Family::on_a_fresh_computer();
    assert_eq!(new.import(&family.export("family.zip")).added(), 1);
    assert_eq!(new.household.session().pig().game().moves(), moves("5"));
}

#[test]
fn a_folder_of_any_release_imports_as_windows_and_macos_zip_it() {
    for (release, games) in [
        ("v1", 8),
        ("v1-daily", 7),
        ("v1-players", 4),
        ("v2-duel", 5),
        ("v3-race", 4),
    ] {
        let plain = files_in(&fixture(release), "");
        let mut on_macos = files_in(&fixture(release), "pig-tac-toe/");
        for name in [
            "__MACOSX/pig-tac-toe/._history.jsonl",
            "pig-tac-toe/.DS_Store",
            "pig-tac-toe/lock",
        ] {
            on_macos.insert(name.into(), vec![0, 5, 22, 7]);
        }
        let backslashed = |(name, bytes): (&String, &Vec<u8>)| {
            (
                format!("app/config/{name}").replace('/', "\\"),
                bytes.clone(),
            )
        };
        let on_windows = plain.iter().map(backslashed).collect();
        for files in [&plain, &on_macos, &on_windows] {
            let mut new = Family::on_a_fresh_computer();
            let zip = new.zip_of(files);
            assert_eq!(new.import(&zip).added(), games, "{release}");
            let listed: Vec<PlayerId> = new
                .household
                .roster()
                .all()
                .iter()
                .map(|player| player.id.clone())
                .collect();
            assert_eq!(
                listed
                    .iter()
                    .map(|id| new.games_of(id).len())
                    .sum::<usize>(),
                games
            );
            new.household
                .change(PlayerChange::Rename(mia(), name("Zoe")));
            assert_eq!(new.import(&zip).added(), 0, "{release}");
        }
    }
}

#[test]
fn an_old_copy_of_this_folder_doubles_nobody_after_a_rename() {
    for keeps_her_history in [true, false] {
        let mut files = files_in(&fixture("v1-players"), "");
        files.retain(|name, _| keeps_her_history || name != "history.jsonl");
        let mut here = Family::start_in(folder_with(&files));
        let zip = here.zip_of(&files);
        here.household
            .change(PlayerChange::Rename(mia(), name("Mimi")));
        assert_eq!(here.import(&zip).added(), 0);
        assert_eq!(here.names(), ["Mimi", "Dad"]);
    }
}

#[test]
fn someone_who_was_zipped_without_an_id_is_found_again_under_another_name() {
    let history = fs::read(fixture("v1/history.jsonl")).unwrap();
    let old = folder_with([
        ("history.jsonl", history.as_slice()),
        ("settings.toml", b"[player]\nname = 'dad'"),
    ]);
    let mut there = Family::new();
    there.import(&there.zip_of(&files_in(old.path(), "")));
    there
        .household
        .change(PlayerChange::Rename(dad(), name("Papa")));

    let mut here = Family::start_in(old);
    assert_eq!(here.import(&there.export("there.zip")).added(), 0);
    assert_eq!(here.names(), ["dad", "Mia"]);
}

#[test]
fn first_in_an_old_backup_is_its_own_first_player_and_not_the_one_here() {
    let mut here = Family::new();
    let zip = here.zip_of(&BTreeMap::from([
        ("settings.toml".into(), "[player]\nname = 'Gran'".into()),
        (
            "players/x/settings.toml".into(),
            "[player]\nname = 'DAD'".into(),
        ),
        (
            "players/x/history.jsonl".into(),
            old_line(1, "first", "counted", "14253").into(),
        ),
    ]));
    here.import(&zip);
    assert_eq!(here.names(), ["Mia", "Dad", "Gran"]);
    assert!(here.games_of(&mia()).is_empty());
    let gran = here.named("Gran");
    assert_eq!(here.games_of(&gran).len(), 1);
    here.switch_to(&dad());
    assert_eq!(here.score_with(&gran).won, 1);
}

#[test]
fn a_first_player_without_a_name_is_the_same_on_both_computers_and_keeps_their_settings() {
    let with_game = |number| {
        Family::start_in(folder_with([
            ("history.jsonl", store::print_history(&[pig_record(number)])),
            ("settings.toml", format!("[pig]\ngoal = {number}")),
        ]))
    };
    let (mut here, mut there) = (with_game(10), with_game(20));
    here.import(&there.export("there.zip"));
    assert_eq!((here.names().len(), here.games_of(&mia()).len()), (1, 2));
    assert_eq!(here.household.session().settings().pig.rules.goal(), 10);
}

#[test]
fn a_zip_that_is_refused_changes_nothing_and_the_message_says_why() {
    let mut old = busy_family();
    let good = fs::read(old.export("family.zip")).unwrap();
    let mut here = Family::new();
    let files = here.files();
    let mut refusal_of = |bytes: &[u8]| {
        let path = old.path("other.zip");
        fs::write(&path, bytes).unwrap();
        let error = here.look_into(&path).unwrap_err();
        assert_eq!(here.files(), files);
        error
    };
    let refused = |refusal| Error::Import(old.path("other.zip"), refusal);
    let zipped =
        |files: Vec<(String, Vec<u8>)>| fs::read(old.zip_of(&files.into_iter().collect())).unwrap();

    let history = ZipArchive::new(Cursor::new(&good))
        .unwrap()
        .by_name("players/dad/history.jsonl")
        .unwrap()
        .data_start()
        .unwrap();
    let mut flipped = good.clone();
    flipped[history as usize + 40] ^= 1;
    for damaged in [&good[..good.len() / 2], &flipped, &[]] {
        assert_eq!(refusal_of(damaged), refused(Refusal::DamagedArchive));
    }
    for foreign in ["photo.jpg", "../../settings.toml"] {
        let zip = zipped(vec![(foreign.into(), "theme = 'blue'".into())]);
        assert_eq!(
            refusal_of(&zip),
            refused(Refusal::OtherKind(FileKind::Archive))
        );
    }
    let settings = |name: String| (name, QUICK_GAMES.into());
    let two = zipped(vec![
        settings("a/settings.toml".into()),
        settings("b/settings.toml".into()),
    ]);
    assert_eq!(refusal_of(&two), refused(Refusal::SeveralFolders));
    let eleven = (0..11).map(|number| settings(format!("players/{number}/settings.toml")));
    assert_eq!(
        refusal_of(&zipped(eleven.collect())),
        refused(Refusal::TooManyPlayers)
    );
    let too_large = refusal_of(&zipped(vec![("settings.toml".into(), vec![b' '; 2 << 20])]));
    assert!(matches!(
        too_large,
        Error::Read(_, Cause::TooLarge { megabytes: 1 })
    ));
}

#[test]
fn an_id_in_a_backup_never_becomes_a_path() {
    let mut here = Family::new();
    let identity = r#"{"v":3,"id":"../../escaped","upgraded":true}"#;
    let zip = here.zip_of(&BTreeMap::from([(
        "players/x/player.json".into(),
        identity.into(),
    )]));
    here.import(&zip);
    let new_folder = here.household.roster().all()[2].id.as_str();
    assert!(
        new_folder.chars().all(|digit| digit.is_ascii_hexdigit()),
        "{new_folder}"
    );
}

#[test]
fn one_players_games_go_to_that_player_whoever_imports_them() {
    for is_named_in_it in [true, false] {
        let mut family = Family::new();
        family.switch_to(&dad());
        family.win();
        if is_named_in_it {
            family.win_at_tictactoe_against(mia());
        }
        let file = family.exported(&dad(), "dad.jsonl");
        if is_named_in_it {
            family.reset();
        }
        family.switch_to(&mia());
        let imported = family.import(&file);
        assert_eq!(imported.additions[0].recipient, Recipient::AnotherPlayer);
        let expected = if is_named_in_it { [1, 2] } else { [0, 1] };
        assert_eq!(
            [mia(), dad()].map(|id| family.games_of(&id).len()),
            expected
        );
    }
}

#[test]
fn a_thirteenth_folder_never_pushes_the_current_player_off_the_list() {
    let mut family = Family::new();
    family.switch_to(&dad());
    for number in 10..21 {
        let path = family.path(&format!("players/{number}"));
        fs::create_dir(&path).unwrap();
        fs::write(
            path.join("settings.toml"),
            format!("[player]\nname = 'P{number}'"),
        )
        .unwrap();
    }
    family.household.list_players_again();
    let left_out = Notice::Warning(Warning::PlayersLeftOut(vec!["P20".into()]));
    assert_eq!(family.notice(), Some(&left_out));
    let mut family = family.restart();
    assert_eq!(
        (&family.household.player().id, family.notice()),
        (&dad(), Some(&left_out))
    );

    let mut new = Family::on_a_fresh_computer();
    new.import(&family.export("family.zip"));
    assert_eq!(
        (new.names().len(), new.household.removed_players().len()),
        (12, 1)
    );
}

/// The XML of the one sheet.
fn sheet_of(path: &Path) -> String {
    let mut workbook = ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let mut sheet = String::new();
    workbook
        .by_name("xl/worksheets/sheet1.xml")
        .unwrap()
        .read_to_string(&mut sheet)
        .unwrap();
    sheet
}

#[test]
fn the_spreadsheet_has_a_row_a_game_with_dates_numbers_and_text_as_such() {
    let mut family = busy_family();
    family
        .household
        .change(PlayerChange::Rename(dad(), name("=1+1")));
    family.act(Action::Pig(PigAction::Show(PigMode::Daily)));
    let perfect = perfect_game(
        family.household.session().pig().game().code().unwrap(),
        &SOLVER,
    );
    family.make(perfect.moves());

    let sheet = sheet_of(&family.export("family.xlsx"));
    assert!(sheet.contains(r#"state="frozen""#) && sheet.contains(r#"<autoFilter ref="A1:Q8"/>"#));
    assert!(sheet.contains("<t>=1+1</t>") && !sheet.contains("<f>"));
    let daily = sheet
        .split("<row ")
        .find(|row| row.contains("<t>Daily</t>"))
        .unwrap();
    // 24 June 2026 is day 46,197 of a spreadsheet's calendar.
    let par = format!(r#"<c r="L5"><v>{}</v>"#, perfect.position().turn());
    for part in [
        "<t>Mia</t>",
        "<v>46197.5</v>",
        "<t>Yes</t>",
        "<t>Perfect</t>",
        &par,
    ] {
        assert!(daily.contains(part), "{part} is not in {daily}");
    }
}

#[test]
fn more_games_than_a_sheet_has_rows_are_refused() {
    let folder = Family::new().quit();
    let games: Vec<_> = (0..501).map(pig_record).collect();
    for inside in ["", "players/dad"] {
        fs::write(
            folder.path().join(inside).join("history.jsonl"),
            store::print_history(&games),
        )
        .unwrap();
    }
    let mut family = Family::start_in(folder);
    let to = family.export("family.xlsx");
    assert!(!to.exists());
    assert_eq!(
        family.notice(),
        Some(&Notice::Failed(Error::Write(to, Cause::TooManyRows)))
    );
}

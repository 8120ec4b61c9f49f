//! The first sentence of a notice stands by itself.

use std::path::PathBuf;

use crate::{
    language::{KEYWORDS, Language},
    session::Notice,
    store::{
        Addition, Allowed, BadLines, Cause, Damage, Done, Error, FileKind, HistoryWarning,
        Imported, Recipient, Refusal, SettingsWarning, StateWarning, Trouble, Unsaved, Warning,
    },
    text::{files, first_sentence, set_language},
};

const FOLDER: &str = "/some/folder";
const MOST_CHARACTERS: usize = 100;

fn file() -> PathBuf {
    PathBuf::from(FOLDER).join("games.jsonl")
}

fn bad_lines(damaged: usize, newer: usize) -> BadLines {
    BadLines {
        damaged,
        newer,
        first_damage: None,
    }
}

fn imported(added: usize, known: usize, bad: BadLines) -> Notice {
    let addition = Addition {
        name: crate::player::ShownName::StandIn(1),
        recipient: Recipient::OnlyPlayer,
        added,
        known,
    };
    Notice::Done(Done::Imported(Imported {
        additions: vec![addition],
        bad,
        has_unreadable_files: false,
    }))
}

fn errors() -> Vec<Error> {
    let causes = [
        Cause::DiskFull,
        Cause::Denied,
        Cause::ReadOnly,
        Cause::Missing,
        Cause::Away,
        Cause::InTheWay,
        Cause::NotAFile,
        Cause::TooLarge { megabytes: 1024 },
        Cause::InUse,
        Cause::UnknownEnding,
        Cause::OwnHistory,
        Cause::NoGames,
        Cause::TooManyRows,
        Cause::Other(FOLDER.into()),
    ];
    let mut errors = Vec::from(causes.map(|cause| Error::Write(file(), cause)));
    errors.extend([
        Error::Import(file(), Refusal::OtherKind(FileKind::Table)),
        Error::Import(file(), Refusal::LongLine(3)),
        Error::Import(file(), Refusal::DamagedArchive),
        Error::Import(file(), Refusal::LockedArchive),
        Error::Import(file(), Refusal::SeveralFolders),
        Error::AlreadyOpen,
        Error::NoFolder,
    ]);
    errors
}

fn warnings() -> Vec<Warning> {
    let unread = Error::Read(file(), Cause::Denied);
    let bad_value = |allowed| {
        Warning::Settings(SettingsWarning::Value {
            key: "tictactoe.opponent".into(),
            allowed,
            found: FOLDER.into(),
            default: "1".into(),
        })
    };
    vec![
        bad_value(Allowed::Number(1..=1000)),
        bad_value(Allowed::Switch),
        bad_value(Allowed::Words(KEYWORDS)),
        Warning::Settings(SettingsWarning::Unread(unread.clone())),
        Warning::Settings(SettingsWarning::Empty),
        Warning::Settings(SettingsWarning::Damaged),
        Warning::Settings(SettingsWarning::Line(12)),
        Warning::Settings(SettingsWarning::Stray {
            found: FOLDER.into(),
            table: "tictactoe",
            name: "opponent",
        }),
        Warning::History(HistoryWarning::Unread(unread)),
        Warning::History(HistoryWarning::Empty),
        Warning::History(HistoryWarning::BadLines(bad_lines(2, 0))),
        Warning::History(HistoryWarning::BadLines(bad_lines(0, 2))),
        Warning::State(StateWarning::Newer),
        Warning::State(StateWarning::Damaged),
        Warning::State(StateWarning::Key("zoom")),
        Warning::State(StateWarning::Game(Damage::Zeros)),
        Warning::Rewritten {
            file: "settings.toml",
            copy: file(),
        },
        Warning::Restored(12),
    ]
}

fn notices() -> Vec<Notice> {
    let mut notices = vec![
        Notice::Done(Done::Exported {
            games: 12,
            to: file(),
        }),
        Notice::Done(Done::Reset {
            backup: Some(file()),
        }),
        imported(12, 3, bad_lines(2, 1)),
        Notice::NoFileDialog,
        Notice::FolderNotShown(FOLDER.into()),
    ];
    for error in errors() {
        notices.push(Notice::Failed(error.clone()));
        notices.push(Notice::NotSaving(Trouble {
            unsaved: Unsaved::Tables,
            error,
            games_at_risk: false,
        }));
    }
    notices.extend(warnings().into_iter().map(Notice::Warning));
    notices
}

#[test]
fn the_first_sentence_is_short_and_has_no_path_in_any_language() {
    for &language in Language::ALL {
        set_language(language);
        for notice in notices() {
            let words = files::notice(&notice);
            let first = first_sentence(&words);
            assert!(first.chars().count() <= MOST_CHARACTERS, "{first}");
            assert!(!first.contains(FOLDER), "{first}");
        }
    }
}

#[test]
fn what_a_file_in_another_encoding_is_told_names_utf_8_in_every_language() {
    let notices = [
        Notice::Warning(Warning::Settings(SettingsWarning::Damaged)),
        Notice::Warning(Warning::State(StateWarning::Damaged)),
        Notice::Warning(Warning::State(StateWarning::Game(Damage::Zeros))),
        Notice::Failed(Error::Import(file(), Refusal::OtherKind(FileKind::Binary))),
    ];
    for &language in Language::ALL {
        set_language(language);
        for notice in &notices {
            let words = files::notice(notice);
            assert!(words.contains("UTF-8"), "{words}");
        }
    }
}

#[test]
fn an_import_tells_only_of_what_happened_with_a_plural_for_each_count() {
    let told = |added, known| files::notice(&imported(added, known, BadLines::default()));
    assert_eq!(told(1, 0), "1 game was added from the backup.");
    assert_eq!(told(2, 0), "2 games were added from the backup.");
    assert_eq!(
        told(0, 3),
        "The backup had no new games. This computer already had 3 of its games."
    );
}

//! What has happened to a file, in words for the window. The first sentence of each notice is
//! shown by itself, so it names the fault and the next step.

use std::path::Path;

use super::{
    format,
    messages::{first_sentence, sentences, t},
    players,
};
use crate::{
    household::Household,
    player::{Colour, Name, Roster},
    session::Notice,
    store::{
        Allowed, BadLines, Cause, Damage, Done, Error, FileKind, Format, HistoryJob,
        HistoryWarning, Imported, Refusal, SettingsWarning, StateWarning, Trouble, Unsaved,
        Warning,
    },
    zoom::Zoom,
};

pub(crate) fn path(path: &Path) -> String {
    path.display().to_string()
}

/// What the app is busy with while a job runs.
pub(crate) fn history_job(job: &HistoryJob) -> String {
    match job {
        HistoryJob::Export { .. } => t!("job-export"),
        HistoryJob::Reset => t!("job-reset"),
    }
}

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Done(done) => finished_job(done),
        Notice::SavedAgain => t!("saved-again"),
        Notice::NotSaving(trouble) => not_saving(trouble),
        Notice::Failed(failure) => error(failure),
        Notice::Warning(about) => warning(about),
        Notice::NoRoomToZoom(shown) => {
            t!("size-no-room", size = format::whole_percent(shown.factor()))
        }
        Notice::NoFileDialog => t!("no-file-dialog"),
        Notice::FolderNotShown(message) => t!("folder-not-shown", message = message),
        Notice::PlayerRemoved(name, _) => t!("player-removed", name = players::name(name)),
        Notice::PlayerNotRemoved(name) => t!("player-not-removed", name = players::name(name)),
    }
}

/// A notice as it is shown at first, and in whole.
pub(crate) struct NoticeText {
    pub(crate) opening: String,
    pub(crate) whole: String,
}

impl NoticeText {
    /// An export for one player and a reset name that player, if there are several.
    pub(crate) fn of(shown: &Notice, household: &Household) -> Self {
        let player = players::name_if_shared(household);
        let whole = notice(shown);
        // A full stop in a name ends no sentence.
        let has_a_name = matches!(
            shown,
            Notice::PlayerRemoved(..)
                | Notice::PlayerNotRemoved(_)
                | Notice::Warning(Warning::PlayersLeftOut(_))
        );
        let opening = if has_a_name {
            &whole
        } else {
            first_sentence(&whole)
        };
        let addressed = |text: &str| match (shown, &player) {
            (Notice::Done(Done::Exported { .. } | Done::Reset { .. }), Some(name)) => {
                t!("done-for-player", name = name, done = text)
            }
            _ => text.to_owned(),
        };
        Self {
            opening: addressed(opening),
            whole: addressed(&whole),
        }
    }
}

fn finished_job(done: &Done) -> String {
    match done {
        Done::ExportedEveryone { to, .. } if Format::of(to) == Some(Format::Zip) => {
            t!("done-backup", path = path(to))
        }
        Done::Exported { games, to } | Done::ExportedEveryone { games, to } => {
            t!("done-export", games = games, path = path(to))
        }
        Done::Imported(imported) => finished_import(imported),
        Done::Reset {
            backup: Some(backup),
        } => t!("done-reset", path = path(backup)),
        Done::Reset { backup: None } => t!("done-reset-nothing"),
    }
}

fn finished_import(imported: &Imported) -> String {
    let (added, bad) = (imported.added(), &imported.bad);
    let mut parts = Vec::new();
    if bad.count() > 0 {
        parts.push(t!("done-import-in-part", added = added));
        parts.push(bad_lines(bad));
    } else {
        parts.push(t!("done-import", added = added));
    }
    let known = imported.known();
    if known > 0 {
        parts.push(t!("done-import-known", known = known));
    }
    sentences(parts)
}

fn not_saving(trouble: &Trouble) -> String {
    let what_is_unsaved = match trouble.unsaved {
        Unsaved::Tables => t!("unsaved-tables"),
        Unsaved::History => t!("unsaved-history"),
        Unsaved::Settings => t!("unsaved-settings"),
    };
    let (Error::Read(_, why) | Error::Write(_, why)) = &trouble.error else {
        return sentences([error(&trouble.error), what_is_unsaved]);
    };
    let remedy = match why {
        Cause::DiskFull => t!("unsaved-disk-full"),
        Cause::Denied | Cause::ReadOnly => t!("unsaved-denied"),
        Cause::Missing | Cause::Away => t!("unsaved-away"),
        Cause::InUse => t!("unsaved-in-use"),
        _ => return sentences([t!("unsaved-other"), what_is_unsaved, error(&trouble.error)]),
    };
    sentences([remedy, what_is_unsaved, failed_file(&trouble.error)])
}

fn warning(warning: &Warning) -> String {
    match warning {
        Warning::Settings(warning) => settings_warning(warning),
        Warning::History(warning) => history_warning(warning),
        Warning::State(warning) => state_warning(warning),
        Warning::Rewritten { file, copy } => t!("file-rewritten", file = *file, path = path(copy)),
        Warning::Restored(games) => t!("history-restored", games = games),
        Warning::PlayersUnread(failure) => sentences([t!("players-unread"), error(failure)]),
        Warning::PlayersLeftOut(names) => t!(
            "players-left-out",
            most = Roster::MOST_PLAYERS,
            names = format::list(names)
        ),
        Warning::TooManyPlayers => t!("players-too-many", most = Roster::MOST_PLAYERS),
    }
}

/// What has gone wrong, what to do about it, and which file it was.
pub(crate) fn error(error: &Error) -> String {
    match error {
        Error::Read(_, why) | Error::Write(_, why) => sentences([cause(why), failed_file(error)]),
        Error::Import(_, why) => sentences([import_refusal(why), failed_file(error)]),
        Error::AlreadyOpen => t!("error-already-open"),
        Error::NoFolder => t!("error-no-folder"),
    }
}

/// Names the file of an error. This is empty if the error is about no file.
fn failed_file(error: &Error) -> String {
    match error {
        Error::Read(file, _) => t!("error-read", path = path(file)),
        Error::Write(file, _) => t!("error-write", path = path(file)),
        Error::Import(file, _) => t!("error-import", path = path(file)),
        Error::AlreadyOpen | Error::NoFolder => String::new(),
    }
}

/// Why a file could not be read or written.
fn cause(cause: &Cause) -> String {
    match cause {
        Cause::DiskFull => t!("cause-disk-full"),
        Cause::Denied => t!("cause-denied"),
        Cause::ReadOnly => t!("cause-read-only"),
        Cause::Missing => t!("cause-missing"),
        Cause::Away => t!("cause-away"),
        Cause::InTheWay | Cause::Exists => t!("cause-in-the-way"),
        Cause::NotAFile => t!("cause-not-a-file"),
        Cause::TooLarge { megabytes } => t!("cause-too-large", megabytes = megabytes),
        Cause::InUse => t!("cause-in-use"),
        Cause::UnknownEnding => t!("cause-ending"),
        Cause::OwnHistory => t!("cause-own-history"),
        Cause::NoGames => t!("cause-no-games"),
        Cause::TooManyRows => t!("cause-too-many-rows"),
        Cause::Other(message) => t!("cause-other", message = message),
    }
}

/// Why a file was not imported.
fn import_refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::LongLine(line) => sentences([
            t!("import-unreadable"),
            t!("lines-damaged", count = 1, line = line),
            t!("damage-too-long"),
        ]),
        Refusal::NoGame(bad) => sentences([t!("import-unreadable"), bad_lines(bad)]),
        Refusal::DamagedArchive => t!("import-damaged"),
        Refusal::LockedArchive => t!("import-locked"),
        Refusal::SeveralFolders => t!("import-several-folders"),
        Refusal::TooManyPlayers => t!("players-too-many", most = Roster::MOST_PLAYERS),
        Refusal::AnotherPlayers(name) | Refusal::Strangers(name) => {
            t!("import-strangers", name = name)
        }
        Refusal::OtherKind(kind) => sentences([t!("import-no-backup"), file_kind(kind)]),
    }
}

/// What a file that is no backup seems to be.
fn file_kind(kind: &FileKind) -> String {
    match kind {
        FileKind::Archive => t!("kind-archive"),
        FileKind::Json => t!("kind-json"),
        FileKind::Settings => t!("kind-settings"),
        FileKind::Binary => t!("kind-binary"),
        FileKind::Table => t!("kind-table"),
        FileKind::Text => t!("kind-text"),
    }
}

/// How many lines of a history could not be read, and what is wrong with the first.
pub(super) fn bad_lines(bad: &BadLines) -> String {
    let mut parts = Vec::new();
    if let Some(first) = bad.first_damage {
        let line = first.line;
        parts.push(t!("lines-damaged", count = bad.damaged, line = line));
        parts.push(damage(first.damage));
    }
    if bad.newer > 0 {
        parts.push(t!("lines-newer", count = bad.newer));
    }
    sentences(parts)
}

/// What is wrong with a stored game.
fn damage(damage: Damage) -> String {
    match damage {
        Damage::Newer => t!("damage-newer"),
        Damage::NotJson => t!("damage-not-json"),
        Damage::Zeros => sentences([t!("damage-zeros"), t!("files-are-utf8")]),
        Damage::TooLong => t!("damage-too-long"),
        Damage::Key(key) => t!("damage-key", key = key),
        Damage::Unfinished => t!("damage-unfinished"),
        Damage::Pig(_) | Damage::TicTacToe(_) => t!("damage-illegal"),
    }
}

fn history_warning(warning: &HistoryWarning) -> String {
    match warning {
        HistoryWarning::Unread(failure) => sentences([t!("history-unread"), error(failure)]),
        HistoryWarning::Empty => t!("history-empty"),
        HistoryWarning::BadLines(bad) if bad.damaged == 0 => {
            sentences([t!("history-newer"), bad_lines(bad)])
        }
        HistoryWarning::BadLines(bad) => sentences([t!("history-bad-lines"), bad_lines(bad)]),
    }
}

fn settings_warning(warning: &SettingsWarning) -> String {
    match warning {
        SettingsWarning::Unread(failure) => sentences([t!("settings-unread"), error(failure)]),
        SettingsWarning::Empty => t!("settings-empty"),
        SettingsWarning::Damaged => sentences([t!("settings-damaged"), t!("files-are-utf8")]),
        SettingsWarning::Line(line) => t!("settings-line", line = line),
        SettingsWarning::Stray { found, table, name } => {
            t!(
                "settings-stray",
                found = found,
                name = *name,
                table = *table
            )
        }
        SettingsWarning::Value {
            key,
            allowed,
            found,
            default,
        } => bad_setting(key, allowed, found, default),
        SettingsWarning::PlayerName(found) => t!(
            "settings-bad-name",
            most = Name::MOST_CHARACTERS,
            found = found
        ),
        SettingsWarning::PlayerColour(found) => {
            t!("settings-bad-colour", most = Colour::COUNT, found = found)
        }
    }
}

/// Says what the setting `key` may be, what was `found` in the file, and that `default` applies.
fn bad_setting(key: &str, allowed: &Allowed, found: &str, default: &str) -> String {
    match allowed {
        // The limits are written as the file takes them, without the region's separators.
        Allowed::Number(range) => t!(
            "settings-bad-number",
            key = key,
            least = range.start().to_string(),
            most = range.end().to_string(),
            found = found,
            default = default
        ),
        Allowed::Zoom => t!(
            "settings-bad-zoom",
            key = key,
            least = Zoom::LEAST.factor().to_string(),
            most = Zoom::GREATEST.factor().to_string(),
            found = found,
            default = default
        ),
        Allowed::Switch => t!(
            "settings-bad-switch",
            key = key,
            found = found,
            default = default
        ),
        Allowed::Words(words) => t!(
            "settings-bad-word",
            key = key,
            words = format::list(words.iter()),
            found = found,
            default = default
        ),
    }
}

fn state_warning(warning: &StateWarning) -> String {
    match warning {
        StateWarning::Newer => t!("state-newer"),
        StateWarning::Damaged => sentences([t!("state-damaged"), t!("files-are-utf8")]),
        StateWarning::Key(key) => t!("state-key", key = *key),
        StateWarning::Game(game_damage) => sentences([t!("state-game"), damage(*game_damage)]),
    }
}

//! What the player should know about a file, though play goes on. `Display` words it for the command line.

use std::{fmt, ops::RangeInclusive, path::PathBuf};

use super::error::{BadLines, Damage, Error};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error(transparent)]
    Settings(#[from] SettingsWarning),
    #[error(transparent)]
    History(#[from] HistoryWarning),
    #[error(transparent)]
    State(#[from] StateWarning),
    #[error("{file} was written afresh. The original is kept as {}.", copy.display())]
    Rewritten { file: &'static str, copy: PathBuf },
    #[error(
        "history.jsonl was deleted or replaced, and lacked {0} of your games. They are being written again."
    )]
    Restored(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SettingsWarning {
    #[error("{0} The default settings apply.")]
    Unread(Error),
    #[error("settings.toml is empty, so the default settings apply.")]
    Empty,
    #[error(
        "settings.toml could not be read: it is damaged, or not TOML. It is kept, and the default settings apply."
    )]
    Damaged,
    #[error("Line {0} of settings.toml is skipped: it is not a setting, or repeats one.")]
    Line(usize),
    #[error("In settings.toml, {found} is skipped. Is it meant to be {name}, below [{table}]?")]
    Stray { found: String, table: &'static str, name: &'static str },
    #[error("In settings.toml, {key} must be {allowed}, not “{found}”. Using {default}.")]
    Value { key: String, allowed: Allowed, found: String, default: String },
}

/// The values that a setting can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Number(RangeInclusive<u32>),
    Switch,
    Words(&'static [&'static str]),
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(range) => write!(f, "a whole number from {} to {}", range.start(), range.end()),
            Self::Switch => f.write_str("true or false"),
            Self::Words(words) => write!(f, "one of \"{}\"", words.join("\", \"")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HistoryWarning {
    #[error("{0} It is left as it is, and its games are not shown.")]
    Unread(Error),
    #[error("history.jsonl is empty. If you have a backup, import it on the Stats tab.")]
    Empty,
    #[error("In history.jsonl, {0}. Nothing has been removed. If games are missing, import a backup.")]
    BadLines(BadLines),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateWarning {
    #[error(
        "state.json is from a newer version of the app and is left as it is. Finished games are saved, but unfinished ones are not."
    )]
    Newer,
    #[error("state.json is empty or damaged, so new games start. A copy is kept as state-damaged.json.")]
    Damaged,
    #[error("In state.json, {0} could not be read, and the rest was. A copy is kept as state-damaged.json.")]
    Key(&'static str),
    #[error("A game in state.json is left out: {0}. A copy is kept as state-damaged.json.")]
    Game(Damage),
}

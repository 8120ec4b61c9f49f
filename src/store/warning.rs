//! What the player should know about a file, though play goes on. The warnings that can come up
//! on the command line have their English wording here.

use std::{fmt, ops::RangeInclusive, path::PathBuf};

use super::error::{BadLines, Damage, Error};
use crate::{
    player::{Colour, Name},
    zoom::Zoom,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    Settings(SettingsWarning),
    History(HistoryWarning),
    State(StateWarning),
    /// A file had to be written anew, and `copy` holds it as it was.
    Rewritten {
        file: &'static str,
        copy: PathBuf,
    },
    /// The history had lost this many games, and they are written again.
    Restored(usize),
    /// The folder that holds the other players could not be listed.
    PlayersUnread(Error),
    /// There are more folders than there can be players, so those with these names are not listed.
    PlayersLeftOut(Vec<String>),
    /// There is no room for another player.
    TooManyPlayers,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SettingsWarning {
    #[error("{0} The default settings apply.")]
    Unread(Error),
    #[error("settings.toml is empty, so the default settings apply.")]
    Empty,
    #[error(
        "settings.toml could not be read: it is damaged, or not TOML in UTF-8. It is kept, and the default settings apply."
    )]
    Damaged,
    #[error("Line {0} of settings.toml is skipped: it is not a setting, or repeats one.")]
    Line(usize),
    /// The key `found` looks meant for `name` in `table`, but is misspelt or misplaced.
    #[error("In settings.toml, {found} is skipped. Is it meant to be {name}, below [{table}]?")]
    Stray {
        found: String,
        table: &'static str,
        name: &'static str,
    },
    #[error("In settings.toml, {key} must be {allowed}, not “{found}”. Using {default}.")]
    Value {
        key: String,
        allowed: Allowed,
        found: String,
        default: String,
    },
    #[error(
        "In settings.toml, player.name must be 1 to {most} characters of text in UTF-8, not “{0}”. It is skipped.",
        most = Name::MOST_CHARACTERS
    )]
    PlayerName(String),
    #[error(
        "In settings.toml, player.colour must be {allowed}, not “{0}”. It is skipped.",
        allowed = Allowed::Number(Colour::NUMBERS)
    )]
    PlayerColour(String),
}

/// The values that a setting can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Number(RangeInclusive<u32>),
    Zoom,
    Switch,
    Words(&'static [&'static str]),
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(range) => write!(
                f,
                "a whole number from {} to {}",
                range.start(),
                range.end()
            ),
            Self::Zoom => write!(
                f,
                "a number from {} to {}",
                Zoom::LEAST.factor(),
                Zoom::GREATEST.factor()
            ),
            Self::Switch => f.write_str("true or false"),
            Self::Words(words) => write!(f, "one of \"{}\"", words.join("\", \"")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HistoryWarning {
    Unread(Error),
    Empty,
    BadLines(BadLines),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StateWarning {
    /// A newer version of the app wrote the file.
    Newer,
    Damaged,
    /// The value of this key could not be read.
    Key(&'static str),
    /// One of the games could not be read.
    Game(Damage),
}

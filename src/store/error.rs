//! What can go wrong with a file. `Display` words it for the command line.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use crate::{pig, player::Roster, tictactoe};

// The error codes with which Windows says that another program has a file open.
pub(super) const WINDOWS_ACCESS_DENIED: i32 = 5;
pub(super) const WINDOWS_SHARING_VIOLATION: i32 = 32;
const WINDOWS_LOCK_VIOLATION: i32 = 33;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error("{} could not be read: {}.", .0.display(), .1)]
    Read(PathBuf, Cause),
    #[error("{} could not be written: {}.", .0.display(), .1)]
    Write(PathBuf, Cause),
    #[error("{} was not imported: {}.", .0.display(), .1)]
    Import(PathBuf, Refusal),
    #[error("Pig-Tac-Toe is already open on this data folder.")]
    AlreadyOpen,
    #[error("The system names no folder for settings. Choose one with --data-dir.")]
    NoFolder,
}

impl Error {
    /// Makes a function for `map_err` that says that `path` could not be read.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Read(path.to_owned(), error.into())
    }

    /// Makes a function for `map_err` that says that `path` could not be written.
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Write(path.to_owned(), error.into())
    }
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the disk is full")]
    DiskFull,
    #[error("permission is denied")]
    Denied,
    #[error("it is read-only")]
    ReadOnly,
    #[error("there is no such file or folder")]
    Missing,
    #[error("it is linked to a drive or folder that is not there")]
    Away,
    #[error("a file is in the way of the folder")]
    InTheWay,
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("it is over the limit of {}", size_in_words(*.megabytes))]
    TooLarge { megabytes: u64 },
    #[error("a spreadsheet or another program has it open, so close it there first")]
    InUse,
    #[error("it is there already")]
    Exists,
    #[error(
        "the name must end in .zip for a backup, .xlsx for a spreadsheet, or .jsonl or .csv for one player's games"
    )]
    UnknownEnding,
    #[error("it is the history itself")]
    OwnHistory,
    #[error("the data folder holds no games, and an empty export replaces no file")]
    NoGames,
    #[error("there are more games than a sheet has rows, so export each player's as .csv")]
    TooManyRows,
    /// In the system's own words.
    #[error("{0}")]
    Other(String),
}

fn size_in_words(megabytes: u64) -> String {
    if megabytes < 1024 {
        format!("{megabytes} MB")
    } else {
        format!("{} GB", megabytes / 1024)
    }
}

impl From<Cause> for io::Error {
    fn from(cause: Cause) -> Self {
        Self::other(cause)
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind as Kind;
        if cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(WINDOWS_SHARING_VIOLATION | WINDOWS_LOCK_VIOLATION)
            )
        {
            return Self::InUse;
        }
        match error.kind() {
            Kind::StorageFull | Kind::QuotaExceeded => Self::DiskFull,
            Kind::PermissionDenied => Self::Denied,
            Kind::ReadOnlyFilesystem => Self::ReadOnly,
            Kind::NotFound => Self::Missing,
            Kind::NotADirectory | Kind::AlreadyExists => Self::InTheWay,
            Kind::ResourceBusy => Self::InUse,
            // A `Cause` of our own travels inside an `io::Error`, and comes out again here.
            _ => error
                .downcast()
                .unwrap_or_else(|error| Self::Other(error.to_string())),
        }
    }
}

/// Why a file is no backup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it is {0}, and only a .zip or a .jsonl backup can be imported")]
    OtherKind(FileKind),
    #[error("line {0} is over the limit of 1 MB")]
    LongLine(usize),
    #[error("it holds no game that can be read, as {0}")]
    NoGame(BadLines),
    #[error("it is a zip archive that is cut off or damaged")]
    DamagedArchive,
    #[error("it has a password, or is packed in a way that only some programs read")]
    LockedArchive,
    #[error("it holds more than one data folder, so zip each by itself")]
    SeveralFolders,
    #[error("there would be more than {} players", Roster::MOST_PLAYERS)]
    TooManyPlayers,
    #[error("it holds the games of {0}, so import it with --player and that name")]
    AnotherPlayers(String),
    #[error("it holds the games of {0}, who is no player here, so add that player first")]
    Strangers(String),
}

/// What a file that is no backup seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileKind {
    #[error("a workbook, or a zip archive without the files of this app")]
    Archive,
    #[error("a JSON document, not a game a line")]
    Json,
    #[error("a settings file")]
    Settings,
    #[error("not text in UTF-8")]
    Binary,
    #[error("a CSV table for spreadsheets")]
    Table,
    #[error("some other text")]
    Text,
}

/// Why a line is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Damage {
    #[error("it is from a newer version of the app")]
    Newer,
    #[error("it is not a whole JSON object")]
    NotJson,
    #[error("it is filled with zeros, and the file must be text in UTF-8")]
    Zeros,
    #[error("it is over the limit of 1 MB")]
    TooLong,
    #[error("{0} is missing, or has a value that it cannot have")]
    Key(&'static str),
    #[error("the game is not finished")]
    Unfinished,
    #[error(transparent)]
    Pig(#[from] pig::IllegalMove),
    #[error(transparent)]
    TicTacToe(#[from] tictactoe::IllegalMove),
}

/// The lines of a file that gave no game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BadLines {
    pub(crate) damaged: usize,
    /// The number of lines that a newer version of the app wrote.
    pub(crate) newer: usize,
    /// The number of the first damaged line, and what is wrong with it.
    pub(crate) first_damage: Option<DamagedLine>,
}

impl BadLines {
    pub(crate) fn count(&self) -> usize {
        self.damaged + self.newer
    }

    /// Counts the bad lines of another file too.
    pub(super) fn join(&mut self, other: &Self) {
        self.damaged += other.damaged;
        self.newer += other.newer;
        self.first_damage = self.first_damage.or(other.first_damage);
    }

    pub(super) fn add(&mut self, line: usize, damage: Damage) {
        if damage == Damage::Newer {
            self.newer += 1;
        } else {
            self.damaged += 1;
            self.first_damage
                .get_or_insert(DamagedLine { line, damage });
        }
    }
}

impl fmt::Display for BadLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut clauses = Vec::new();
        if let Some(DamagedLine {
            line,
            damage: cause,
        }) = self.first_damage
        {
            clauses.push(match self.damaged {
                1 => format!("line {line} is damaged ({cause})"),
                count => format!("{count} lines are damaged (the first is line {line}: {cause})"),
            });
        }
        match self.newer {
            0 => {}
            1 => clauses.push("1 line is from a newer version of the app".to_owned()),
            count => clauses.push(format!("{count} lines are from a newer version of the app")),
        }
        f.write_str(&clauses.join(", and "))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DamagedLine {
    /// Its number, counted from 1.
    pub(crate) line: usize,
    pub(crate) damage: Damage,
}

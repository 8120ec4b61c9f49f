//! What the store is asked to do in the background, and what it answers.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock, mpsc},
    thread::{self, JoinHandle},
};

use super::{
    error::Error,
    import::Imported,
    warning::{HistoryWarning, SettingsWarning, Warning},
};
use crate::{
    coach::duel::StrategyChances,
    records::{State, Stats},
    settings::Settings,
};

/// The name of the store's threads.
pub(crate) const THREAD_NAME: &str = "store";

/// Starts one of the store's threads.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::Builder::new()
        .name(THREAD_NAME.into())
        .spawn(work)
        .expect("the system can start a thread")
}

/// The number of a save. A later save has a higher one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SaveNumber(pub(super) u64);

/// Work on one player's whole history, which play does not wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HistoryJob {
    Export { to: PathBuf, may_replace: bool },
    Reset,
}

impl HistoryJob {
    /// Whether this is an export that can be imported again.
    pub(crate) fn is_backup(&self) -> bool {
        let Self::Export { to, .. } = self else {
            return false;
        };
        to.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
    }
}

/// What the store's threads tell the window.
pub(crate) enum Report {
    /// Every save up to this one has been tried. While there is trouble, the store keeps trying.
    Saved(SaveNumber, Option<Trouble>),
    /// A state file has turned up since the start: its unfinished games, and its progress in the drills.
    StateFileAppeared(Box<State>),
    /// The settings file has turned up or been edited: what the app had, and what the file says.
    Settings {
        old: Settings,
        new: Settings,
        warnings: Vec<SettingsWarning>,
    },
    /// The history, read afresh.
    History(Box<Stats>, Option<HistoryWarning>),
    /// Pig or the duel has been solved.
    Solved,
    /// What the duel's rule of thumb wins. The duel has been solved too.
    DuelLesson(StrategyChances),
    /// How far the history job has come, in per cent.
    Progress(u8),
    /// The history job has ended.
    Done(Result<Done, Error>),
    Warning(Warning),
}

/// Why the app is not saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trouble {
    pub(crate) unsaved: Unsaved,
    pub(crate) error: Error,
    /// Whether some finished game is in no file, so that closing would lose it.
    pub(crate) games_at_risk: bool,
}

/// What could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsaved {
    /// The unfinished games, and all else in the state file.
    Tables,
    History,
    Settings,
}

/// What an export, an import or a reset has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Done {
    Exported {
        games: usize,
        to: PathBuf,
    },
    /// A backup or a spreadsheet with the games of several players.
    ExportedEveryone {
        games: usize,
        to: PathBuf,
    },
    Imported(Imported),
    Reset {
        backup: Option<PathBuf>,
    },
}

/// What wakes the window for a report. It is set once the window is there.
pub(super) type Waker = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// Sends a report, and wakes the window for it.
#[derive(Clone)]
pub(super) struct Reporter {
    pub(super) reports: mpsc::Sender<Report>,
    pub(super) waker: Waker,
}

impl Reporter {
    pub(super) fn send(&self, report: Report) {
        if self.reports.send(report).is_err() {
            // The store is closed, so nobody is listening.
            return;
        }
        if let Some(wake) = self.waker.get() {
            wake();
        }
    }

    pub(super) fn warn(&self, warning: Warning) {
        self.send(Report::Warning(warning));
    }
}

//! The only code that touches files. `docs/files.md` describes them.

mod csv_file;
mod disk;
mod error;
mod folder;
mod game_line;
mod history_file;
mod keyword;
mod load;
mod settings_file;
mod settings_keys;
mod state_file;
mod text;
mod transfer;
mod writer;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock, mpsc},
    thread::{self, JoinHandle},
};

#[cfg(any(target_os = "linux", feature = "bench"))]
pub(crate) use disk::read as read_file;
pub(crate) use error::Error;
pub(crate) use folder::Folder;
#[cfg(any(test, feature = "bench"))]
pub(crate) use game_line::print_all as print_history;
pub(crate) use history_file::BadLines;
pub(crate) use settings_file::print as print_settings;
pub(crate) use transfer::Imported;
use writer::{Job, Writer};

use crate::{history::Record, settings::Settings, state::State, stats::Stats};

/// The name of the store's threads.
pub(crate) const THREAD_NAME: &str = "store";

fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    thread::Builder::new().name(THREAD_NAME.into()).spawn(work).expect("the system can start a thread")
}

/// The window's handle on the data folder. No call waits for the disk: a thread does the work in
/// order, and answers with [`Report`]s.
pub(crate) struct Store {
    path: Option<PathBuf>,
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    reports: mpsc::Receiver<Report>,
    wake: Waker,
    last_ticket: Ticket,
}

/// What the folder held at the start. The history is slower: see [`Store::read_history`].
pub(crate) struct Opened {
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) state: State,
    pub(crate) warnings: Vec<String>,
}

/// Numbers the saves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket(u64);

/// Work on the whole history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Export(PathBuf),
    Import(PathBuf),
    Reset,
}

pub(crate) enum Report {
    /// Every save up to this one has been tried. If that failed, the text says how, and the store
    /// keeps trying.
    Saved(Ticket, Option<String>),
    /// The history, read afresh.
    History(Box<Stats>, BadLines),
    Done(Result<Done, Error>),
    Warning(String),
}

pub(crate) enum Done {
    Exported { games: usize, to: PathBuf },
    Imported(Imported),
    Reset { backup: Option<PathBuf> },
}

impl fmt::Display for Done {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exported { games: 1, to } => write!(f, "1 game exported to {}.", to.display()),
            Self::Exported { games, to } => write!(f, "{games} games exported to {}.", to.display()),
            Self::Imported(imported) => imported.fmt(f),
            Self::Reset { backup: Some(backup) } => {
                write!(f, "Your stats are reset. To undo that, import {}.", backup.display())
            }
            Self::Reset { backup: None } => f.write_str("There were no games to reset."),
        }
    }
}

type Waker = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// The sending end of [`Store::reports`].
#[derive(Clone)]
struct Reporter(mpsc::Sender<Report>, Waker);

impl Reporter {
    fn send(&self, report: Report) {
        if self.0.send(report).is_ok()
            && let Some(wake) = self.1.get()
        {
            wake();
        }
    }
}

impl Store {
    /// Fails only if another copy of the app has the folder. Any other trouble is reported, and play
    /// goes on.
    pub(crate) fn open(mut folder: Folder) -> Result<Opened, Error> {
        if let Err(taken @ Error::AlreadyOpen) = folder.lock() {
            return Err(taken);
        }
        let (settings, mut warnings) = folder.read_settings();
        let found = state_file::read(&folder);
        warnings.extend(found.warning);

        let (sender, reports) = mpsc::channel();
        let (wake, path) = (Waker::default(), folder.path().map(Path::to_owned));
        let writer = Writer::new(folder, settings, found.file, found.unsaved, Reporter(sender, wake.clone()));
        let (jobs, inbox) = mpsc::channel();
        let writer = Some((jobs, spawn(move || writer.run(&inbox))));
        let store = Self { path, writer, reports, wake, last_ticket: Ticket::default() };
        Ok(Opened { store, settings, state: found.state, warnings })
    }

    /// Sets what is called, from another thread, whenever there is a new report.
    pub(crate) fn on_report(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    pub(crate) fn next_report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Saves the state together with the games that have `finished` since the last save.
    pub(crate) fn save(&mut self, settings: Settings, state: State, finished: Vec<Record>) -> Ticket {
        self.last_ticket.0 += 1;
        self.send(Job::Save { ticket: self.last_ticket, settings, state: Box::new(state), finished });
        self.last_ticket
    }

    pub(crate) fn last_ticket(&self) -> Ticket {
        self.last_ticket
    }

    /// Asks for the history as it was at the start. Asking again does nothing.
    pub(crate) fn read_history(&self) {
        self.send(Job::ReadHistory);
    }

    pub(crate) fn start(&self, task: Task) {
        self.send(Job::Task(task));
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.writer {
            // The writer outlives this sender, unless it has panicked, which the panic hook reports.
            jobs.send(job).ok();
        }
    }

    /// Waits until everything is written, and frees the folder.
    pub(crate) fn close(&mut self) {
        if let Some((jobs, writer)) = self.writer.take() {
            drop(jobs);
            writer.join().ok();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

#[cfg(any(test, fuzzing))]
pub(crate) mod checks;
#[cfg(test)]
pub(crate) mod faults;
#[cfg(test)]
mod tests;

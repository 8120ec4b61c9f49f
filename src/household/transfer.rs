//! A backup, a spreadsheet or an import. Each is about all the players, so play pauses for it, and a
//! thread does the work while the window stays alive.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
        mpsc::{self, Receiver},
    },
};

use crate::store::{self, Done, Error, ImportPlan, in_whole_percent};

/// What the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TransferJob {
    /// Writes a `.zip` or an `.xlsx`.
    Export(PathBuf),
    Import(PathBuf),
}

/// What is under way.
pub(crate) enum Transfer {
    Working(Work),
    /// The player has yet to agree to this import.
    Asking(Box<ImportPlan>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Exporting,
    /// Finding out what an import would add.
    Reading,
    /// No session is open meanwhile.
    Importing,
}

pub(super) enum Finished {
    Planned(Box<ImportPlan>),
    Done(Done),
}

pub(crate) struct Work {
    pub(crate) activity: Activity,
    percent_done: Arc<AtomicU8>,
    pub(super) finished: Receiver<Result<Finished, Error>>,
}

impl Work {
    /// Starts `work`, which tells the function that it is given how far it has come.
    pub(super) fn start(
        activity: Activity,
        wake: Arc<dyn Fn() + Send + Sync>,
        work: impl FnOnce(&dyn Fn(f32)) -> Result<Finished, Error> + Send + 'static,
    ) -> Self {
        let percent_done = Arc::new(AtomicU8::new(0));
        let (sender, finished) = mpsc::channel();
        let progress = percent_done.clone();
        store::spawn(move || {
            let result = work(&in_whole_percent(|percent| {
                progress.fetch_max(percent, Ordering::Relaxed);
                wake();
            }));
            // The household waits for this even when it closes, unless it is unwinding from a panic.
            let _ = sender.send(result);
            wake();
        });
        Self {
            activity,
            percent_done,
            finished,
        }
    }

    pub(crate) fn percent_done(&self) -> u8 {
        self.percent_done.load(Ordering::Relaxed)
    }
}

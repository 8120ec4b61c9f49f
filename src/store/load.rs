//! Turns the history into stats.

use std::{mem, sync::mpsc};

use super::{
    Error, Folder, Report, Reporter,
    history_file::{History, Scanner},
};
use crate::{history::Record, pig::Solver, stats::Stats};

/// Games pass from the reading thread to the counting one this many at a time.
const BATCH: usize = 1024;

pub(crate) struct Load {
    history: Result<History, Error>,
    unsaved: Vec<Record>,
    reporter: Reporter,
}

impl Load {
    /// Takes hold of the history as it is now, however much later [`Self::run`] comes.
    pub(crate) fn new(folder: &Folder, unsaved: Vec<Record>, reporter: Reporter) -> Self {
        Self { history: History::open(folder), unsaved, reporter }
    }

    /// Reading and counting take about equally long, so they run side by side.
    pub(crate) fn run(self) {
        let Self { history, unsaved, reporter } = self;
        let warning = history.as_ref().ok().and_then(History::warning).filter(|_| unsaved.is_empty());
        let (batches, received) = mpsc::channel::<Vec<Record>>();
        let counting = super::spawn(|| Stats::of(received.into_iter().flatten(), Solver::get()));

        let (mut scanner, mut batch) = (Scanner::default(), Vec::new());
        let scanned = history.and_then(|history| {
            history.scan(&mut scanner, |_, record| {
                batch.extend(record);
                if batch.len() == BATCH {
                    batches.send(mem::take(&mut batch)).ok();
                }
            })
        });
        batch.extend(unsaved.into_iter().filter(|record| scanner.is_new(record)));
        batches.send(batch).ok();
        drop(batches);

        let failure = scanned
            .as_ref()
            .err()
            .map(|error| format!("{error} It is left as it is, and its games are not shown."));
        warning.into_iter().chain(failure).for_each(|text| reporter.send(Report::Warning(text)));
        if let Ok(stats) = counting.join() {
            reporter.send(Report::History(Box::new(stats), scanned.unwrap_or_default()));
        }
    }
}

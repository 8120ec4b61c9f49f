//! Summing up the games in a player's folder, for the standings. Nothing is written.

use std::{
    collections::BTreeMap,
    io,
    sync::{
        Arc, OnceLock,
        mpsc::{self, Sender},
    },
    thread::JoinHandle,
};

use super::{
    disk::{self, Stamp},
    environment::Environment,
    error::Error,
    folder::{Folder, HISTORY},
    lines::{Scanner, ignore_progress},
    report, state_file,
};
use crate::{
    player::{Family, PlayerId},
    records::{Record, Summary, SummaryBuilder},
};

/// The summary of one player's games, once they have been read. Dropping it stops the reading.
pub(crate) type PendingSummary = Arc<OnceLock<Result<Arc<Summary>, Error>>>;

/// A thread that reads one folder after another, so that memory never holds the ids of two histories.
pub(crate) struct SummaryReader {
    requests: Sender<(Folder, PendingSummary)>,
    thread: JoinHandle<()>,
}

impl SummaryReader {
    /// `wake` is called from the thread after each reading. The thread ends with the reader.
    pub(crate) fn start(environment: Environment, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, received) = mpsc::channel::<(Folder, PendingSummary)>();
        let thread = report::spawn(move || {
            let mut last_readings = LastReadings::default();
            for (folder, pending) in received {
                let is_wanted = || Arc::strong_count(&pending) > 1;
                if is_wanted() {
                    pending.get_or_init(|| last_readings.renew(&folder, environment, &is_wanted));
                    wake();
                }
            }
        });
        Self { requests, thread }
    }

    /// Waits for the readings that are still wanted. After that the reader has no file open.
    pub(crate) fn stop(self) {
        // The thread ends once the sender of the requests is gone, and the hook reports any panic.
        let thread = { self }.thread;
        let _ = thread.join();
    }

    pub(crate) fn request(&self, folder: Folder) -> PendingSummary {
        let pending = PendingSummary::default();
        // The thread runs as long as the reader, unless it has panicked, which the hook reports.
        let _ = self.requests.send((folder, pending.clone()));
        pending
    }
}

/// All that a summary follows from.
#[derive(PartialEq)]
struct Source {
    history: Option<Stamp>,
    /// The games that wait in the state file, since the history could not take them.
    unsaved: Vec<Arc<Record>>,
    family: Arc<Family>,
}

#[derive(Default)]
struct LastReadings(BTreeMap<PlayerId, (Source, Arc<Summary>)>);

impl LastReadings {
    /// Reads the history only if something has changed since the last time.
    fn renew(
        &mut self,
        folder: &Folder,
        environment: Environment,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Arc<Summary>, Error> {
        let path = folder.file(HISTORY)?;
        let source = Source {
            unsaved: state_file::read_once(folder).unsaved,
            history: disk::stamp(&path).map_err(Error::reading(&path))?,
            family: folder.family.clone(),
        };
        let id = &folder.family.player.id;
        if let Some((last_source, summary)) = self.0.get(id)
            && *last_source == source
        {
            return Ok(summary.clone());
        }
        let summary = Arc::new(read(folder, &source.unsaved, environment, is_wanted)?);
        self.0.insert(id.clone(), (source, summary.clone()));
        Ok(summary)
    }
}

fn read(
    folder: &Folder,
    unsaved: &[Arc<Record>],
    environment: Environment,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Summary, Error> {
    let path = folder.file(HISTORY)?;
    let mut summary = SummaryBuilder::new(&folder.family);
    let mut scanner = Scanner::default();
    scanner.scan_file(&path, &ignore_progress, &mut |_, record| {
        // After a switch, the next player's first frames need the processor.
        if !is_wanted() {
            return Err(Error::reading(&path)(io::ErrorKind::Interrupted.into()));
        }
        if let Some(record) = record {
            summary.add(&record);
        }
        Ok(())
    })?;
    for record in unsaved.iter().filter(|record| !scanner.has_seen(record.id)) {
        summary.add(record);
    }
    Ok(summary.finish((environment.clock)(), environment.solver))
}

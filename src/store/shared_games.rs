//! Reading the games that concern the others from another player's folder: the first tries at daily
//! games. Nothing is written.

use std::sync::{
    Arc, LazyLock, OnceLock,
    mpsc::{self, Sender},
};

use super::{
    environment::Environment,
    error::Error,
    folder::{Folder, HISTORY},
    lines::{Scanner, ignore_progress},
    report, state_file,
};
use crate::records::{Record, Stats};

/// The stats of one player's shared games, once they have been read.
pub(crate) type SharedGames = Arc<OnceLock<Result<Stats, Error>>>;

/// A thread that reads one folder after another, so that memory never holds the ids of two histories.
pub(crate) struct SharedGamesReader {
    requests: Sender<(Folder, SharedGames)>,
}

impl SharedGamesReader {
    /// `wake` is called from the thread after each reading. The thread ends with the reader.
    pub(crate) fn start(environment: Environment, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, received) = mpsc::channel::<(Folder, SharedGames)>();
        report::spawn(move || {
            for (folder, games) in received {
                let is_still_wanted = Arc::strong_count(&games) > 1;
                if is_still_wanted {
                    games.get_or_init(|| read(&folder, environment));
                    wake();
                }
            }
        });
        Self { requests }
    }

    pub(crate) fn request(&self, folder: Folder) -> SharedGames {
        let games = SharedGames::default();
        // The thread runs as long as the reader, unless it has panicked, which the hook reports.
        let _ = self.requests.send((folder, games.clone()));
        games
    }
}

fn read(folder: &Folder, environment: Environment) -> Result<Stats, Error> {
    let unsaved = state_file::read_once(folder).unsaved;
    let mut scanner = Scanner::default();
    let mut records = Vec::new();
    scanner.scan_file(
        &folder.file(HISTORY)?,
        &ignore_progress,
        &mut |_, record| {
            records.extend(record.filter(is_shared).map(Arc::new));
            Ok(())
        },
    )?;
    for record in unsaved {
        if is_shared(&record) && !scanner.has_seen(record.id) {
            records.push(record);
        }
    }
    let solver = LazyLock::force(environment.solver);
    Ok(Stats::of(
        records,
        folder.family.clone(),
        (environment.clock)(),
        solver,
        environment.duel_solver,
    ))
}

fn is_shared(record: &Record) -> bool {
    record.origin.is_first_try()
}

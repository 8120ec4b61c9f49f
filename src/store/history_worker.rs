//! The thread that reads and writes the history. Its work can be slow, so no save waits for it.
//!
//! It knows every game that the stats show. Whenever the file is not as it left it, it reads the
//! file again, and writes back the games that are missing.

use std::{
    collections::HashMap,
    mem,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, Sender},
    },
};

use super::{
    coach_worker::CoachMessage,
    disk::{self, Stamp},
    environment::Environment,
    error::{BadLines, Cause, Error},
    export::{self, ExportSource},
    folder::{Folder, HISTORY},
    game_line, history_file,
    lines::{OnProgress, Scanner, ignore_progress, in_whole_percent},
    report::{Done, HistoryJob, Report, Reporter},
    reset_games,
    warning::{HistoryWarning, Warning},
};
use crate::{
    player::Family,
    records::{GameId, Record},
};

/// What the history worker can be asked to do.
pub(super) enum WorkerMessage {
    /// Does the first reading, which waits until the window asks for it.
    Read,
    /// Adds games that have just ended, if any, and looks whether the file has changed.
    AddFinished(Vec<Arc<Record>>),
    /// Adds games from a state file, which the stats have yet to show.
    AddRecovered(Vec<Arc<Record>>),
    /// Takes the players as they are now, for the names in an export.
    FollowFamily(Arc<Family>),
    Run(HistoryJob),
    /// Answers once the messages before it are dealt with.
    Flush(Sender<()>),
}

/// The games that were handed in and are now in the history, or why they are not.
pub(super) type SyncResult = Result<Vec<GameId>, SyncFailure>;

/// Why the history could not be brought up to date.
#[derive(PartialEq)]
pub(super) struct SyncFailure {
    pub(super) error: Error,
    /// How many games the file lacks.
    pub(super) unwritten_games: usize,
}

/// What came of the last reading.
#[derive(PartialEq)]
enum Reading {
    NotAsked,
    /// The file was like this when we last read or wrote it. `None` means that there was no file.
    Done(Option<Stamp>),
    /// The file has to be read again.
    Stale,
    Failed(Error),
}

pub(super) struct HistoryWorker {
    folder: Folder,
    reporter: Reporter,
    coach_worker: Sender<CoachMessage>,
    environment: Environment,
    reading: Reading,
    /// Every game that has been read or handed in. The stats share these records.
    games: HashMap<GameId, Arc<Record>>,
    /// Those of `games` that the file lacks.
    unwritten: Vec<Arc<Record>>,
    /// The games that were handed in and are not yet confirmed.
    handed_in: Vec<GameId>,
}

impl HistoryWorker {
    pub(super) fn new(
        folder: Folder,
        reporter: Reporter,
        coach_worker: Sender<CoachMessage>,
        environment: Environment,
    ) -> Self {
        Self {
            folder,
            reporter,
            coach_worker,
            environment,
            reading: Reading::NotAsked,
            games: HashMap::new(),
            unwritten: Vec::new(),
            handed_in: Vec::new(),
        }
    }

    /// Works until all senders are gone. `on_sync` is told how each try to update the file went.
    pub(super) fn run(mut self, messages: &Receiver<WorkerMessage>, on_sync: impl Fn(SyncResult)) {
        // Finding the time zone lists a whole folder, which the first frame need not wait for.
        (self.environment.zone)();
        let folder = self.folder.clone();
        for message in messages {
            let _turn = folder.take_turn_at_history();
            match message {
                WorkerMessage::Read => on_sync(self.sync_and_confirm()),
                WorkerMessage::AddFinished(games) => self.add_finished(games, &on_sync),
                WorkerMessage::AddRecovered(games) => self.add_recovered(games, &on_sync),
                WorkerMessage::FollowFamily(family) => self.folder.family = family,
                WorkerMessage::Run(job) => self.run_job(job, &on_sync),
                WorkerMessage::Flush(waiter) => {
                    // It is no fault if nobody waits any more.
                    let _ = waiter.send(());
                }
            }
        }
    }

    fn tell_coach_worker(&self, message: CoachMessage) {
        // The coach worker outlives this one, unless it has panicked, which the panic hook reports.
        let _ = self.coach_worker.send(message);
    }

    fn add_finished(&mut self, games: Vec<Arc<Record>>, on_sync: impl Fn(SyncResult)) {
        // A mere look must not start the first reading.
        if games.is_empty() && self.reading == Reading::NotAsked {
            return;
        }
        self.remember(games);
        on_sync(self.sync_and_confirm());
    }

    fn add_recovered(&mut self, games: Vec<Arc<Record>>, on_sync: impl Fn(SyncResult)) {
        self.remember(games);
        // Only a new reading gives the window stats that hold these games.
        self.reading = Reading::Stale;
        on_sync(self.sync_and_confirm());
    }

    fn remember(&mut self, games: Vec<Arc<Record>>) {
        for record in games {
            self.handed_in.push(record.id);
            let is_new = self.games.insert(record.id, record.clone()).is_none();
            if is_new {
                self.unwritten.push(record);
            }
        }
    }

    /// Brings the file up to date, and returns the games that this confirms.
    fn sync_and_confirm(&mut self) -> SyncResult {
        match self.sync() {
            Ok(()) => Ok(mem::take(&mut self.handed_in)),
            Err(error) => Err(SyncFailure {
                error,
                unwritten_games: self.unwritten.len(),
            }),
        }
    }

    /// Reads the file if it has changed, and adds what it lacks. A file that could not be read is
    /// never written to.
    fn sync(&mut self) -> Result<(), Error> {
        let is_unchanged = self
            .stamp()
            .is_ok_and(|stamp| self.reading == Reading::Done(stamp));
        if !is_unchanged {
            self.read_and_count();
        }
        if self.unwritten.is_empty() {
            return Ok(());
        }
        self.require_readable()?;
        self.append_unwritten()
    }

    fn stamp(&self) -> Result<Option<Stamp>, Error> {
        let path = self.folder.file(HISTORY)?;
        disk::stamp(&path).map_err(Error::reading(&path))
    }

    /// Fails with the error of the last reading, if that failed.
    fn require_readable(&self) -> Result<(), Error> {
        match &self.reading {
            Reading::Failed(error) => Err(error.clone()),
            Reading::NotAsked | Reading::Done(_) | Reading::Stale => Ok(()),
        }
    }

    fn append_unwritten(&mut self) -> Result<(), Error> {
        let old_length = match self.reading {
            Reading::Done(Some(stamp)) => stamp.length,
            _ => 0,
        };
        self.prepare_for_append()?;
        let path = self.folder.file(HISTORY)?;
        let growth = history_file::append(&self.folder, |out| {
            for record in &self.unwritten {
                let line = game_line::print(record);
                out.write_all(line.as_bytes())
                    .map_err(Error::writing(&path))?;
            }
            Ok(())
        })?;
        self.unwritten = Vec::new();

        // Any other length means that someone else has written too.
        if let Ok(Some(stamp)) = self.stamp()
            && stamp.length == old_length + growth
        {
            self.reading = Reading::Done(Some(stamp));
        } else {
            self.reading = Reading::Stale;
        }
        Ok(())
    }

    /// Converts a history in UTF-16, and tells the player where the original is.
    fn prepare_for_append(&self) -> Result<(), Error> {
        if let Some(copy) = history_file::prepare(&self.folder)? {
            self.reporter.warn(Warning::Rewritten {
                file: HISTORY,
                copy,
            });
        }
        Ok(())
    }

    /// Reads the file, and has its games counted, with those that it lacks.
    fn read_and_count(&mut self) {
        // The hints wait for the solver too, so it need not wait for a reading that may be long.
        if self.environment.solver_if_ready().is_none() {
            self.tell_coach_worker(CoachMessage::SolvePig);
        }

        let written_before = self.games.len() - self.unwritten.len();
        let mut scanner = Scanner::default();
        let mut records = Vec::new();
        let scanned = self.scan(&mut scanner, &mut records);
        let absent = self.games_oldest_first(|id| !scanner.has_seen(id));
        let warning = match scanned {
            Ok(bad_lines) => {
                self.warn_of_lost_games(&scanner, absent.len(), written_before);
                self.unwritten.clone_from(&absent);
                self.warning_after_reading(bad_lines)
            }
            Err(error) => {
                let failed = Reading::Failed(error.clone());
                if self.reading == failed {
                    // The window has been told of this already.
                    return;
                }
                self.reading = failed;
                Some(HistoryWarning::Unread(error))
            }
        };

        records.extend(absent);
        self.tell_coach_worker(CoachMessage::Count(
            records,
            self.folder.family.clone(),
            warning,
        ));
    }

    /// Adds the games of the file to `records`, and notes which version of the file that was. After
    /// an error, `records` holds the games up to there.
    fn scan(
        &mut self,
        scanner: &mut Scanner,
        records: &mut Vec<Arc<Record>>,
    ) -> Result<BadLines, Error> {
        let stamp = self.stamp()?;
        let path = self.folder.file(HISTORY)?;
        let bad_lines = scanner.scan_file(&path, &ignore_progress, &mut |_, record| {
            if let Some(record) = record {
                // A game that is known keeps its record, so that it is in memory only once.
                let shared = self
                    .games
                    .entry(record.id)
                    .or_insert_with(|| Arc::new(record));
                records.push(shared.clone());
            }
            Ok(())
        })?;
        self.reading = Reading::Done(stamp);
        Ok(bad_lines)
    }

    /// Of the `absent` games that `scanner` did not see, those that the file once had are lost from it.
    fn warn_of_lost_games(&self, scanner: &Scanner, absent: usize, written_before: usize) {
        let never_written = self
            .unwritten
            .iter()
            .filter(|record| !scanner.has_seen(record.id))
            .count();
        let lost = (absent - never_written).min(written_before);
        if lost > 0 {
            self.reporter.warn(Warning::Restored(lost));
        }
    }

    fn warning_after_reading(&self, bad_lines: BadLines) -> Option<HistoryWarning> {
        let is_empty = matches!(self.reading, Reading::Done(Some(Stamp { length: 0, .. })));
        if is_empty && self.unwritten.is_empty() && !history_file::may_be_empty(&self.folder) {
            Some(HistoryWarning::Empty)
        } else if bad_lines.count() > 0 {
            Some(HistoryWarning::BadLines(bad_lines))
        } else {
            None
        }
    }

    fn games_oldest_first(&self, is_wanted: impl Fn(GameId) -> bool) -> Vec<Arc<Record>> {
        let mut games = Vec::new();
        for (&id, record) in &self.games {
            if is_wanted(id) {
                games.push(record.clone());
            }
        }
        games.sort_by_key(|record| record.time);
        games
    }

    fn run_job(&mut self, job: HistoryJob, on_sync: impl Fn(SyncResult)) {
        let reporter = self.reporter.clone();
        let on_progress = in_whole_percent(|percent| reporter.send(Report::Progress(percent)));
        let done = match job {
            HistoryJob::Export { to, may_replace } => {
                check_export_target(&to, may_replace).and_then(|()| self.export(to, &on_progress))
            }
            HistoryJob::Reset => self.reset(),
        };
        // The window gets the new stats before it hears that the job is done.
        on_sync(self.sync_and_confirm());
        self.tell_coach_worker(CoachMessage::Forward(Box::new(Report::Done(done))));
    }

    fn export(&mut self, to: PathBuf, on_progress: OnProgress<'_>) -> Result<Done, Error> {
        // A backup matters most when the folder is in trouble, so it needs nothing from there.
        let _ = self.sync();
        let file = match self.require_readable() {
            Ok(()) => self.folder.file(HISTORY).ok(),
            Err(_) => None,
        };
        let known_games = self.games_oldest_first(|_| true);
        let source = ExportSource {
            file,
            others: &known_games,
            family: &self.folder.family,
            environment: self.environment,
        };
        let exported = export::export(&self.folder, &source, &to, on_progress)?;
        Ok(Done::Exported {
            games: exported.games,
            to,
        })
    }

    fn reset(&mut self) -> Result<Done, Error> {
        // The backup has to hold every game.
        self.sync()?;
        let shared = self
            .games
            .values()
            .filter(|game| game.line_up.has_other_players());
        reset_games::add(
            &self.folder,
            &shared.map(|game| game.id).collect::<Vec<_>>(),
        )?;
        let backup = history_file::reset(&self.folder, self.environment.today())?;
        self.games = HashMap::new();
        self.reading = Reading::Stale;
        Ok(Done::Reset { backup })
    }
}

/// Refuses a file that a spreadsheet has open, or that the player has not agreed to replace.
fn check_export_target(to: &Path, may_replace: bool) -> Result<(), Error> {
    if export::is_open_in_spreadsheet(to) {
        return Err(Error::Write(to.to_owned(), Cause::InUse));
    }
    if to.exists() && !may_replace {
        return Err(Error::Write(to.to_owned(), Cause::Exists));
    }
    Ok(())
}

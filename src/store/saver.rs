//! The thread that writes the state and the settings. It does nothing slow, so a die never waits long.
//!
//! A finished game first enters the state file, in the same write as the move that ended it, and
//! leaves only once the history has it. Wherever the process dies, the game is in one of the two,
//! and its id keeps it from counting twice.

use std::{
    iter,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use super::{
    error::Error,
    folder::Folder,
    history_worker::{SyncFailure, SyncResult, WorkerMessage},
    report::{HistoryJob, Report, Reporter, SaveNumber, Trouble, Unsaved},
    settings_file::SettingsFile,
    state_file::StateFile,
    warning::Warning,
};
use crate::{
    records::{Game, Live, Record, State},
    settings::Settings,
};

/// How long after a failed save the next try comes.
const RETRY_DELAY: Duration = Duration::from_millis(if cfg!(test) { 20 } else { 2000 });

/// What the saver can be asked to do.
pub(super) enum SaverMessage {
    Save {
        save: Box<Save>,
        /// The games that have ended since the last save.
        finished: Vec<Arc<Record>>,
    },
    /// Looks whether the files have changed.
    Look,
    /// A job for the history worker passes through here, so that it comes after the games that have ended.
    Forward(HistoryJob),
    /// The history worker says how its last try to update the history went.
    HistorySynced(SyncResult),
    /// Answers once the messages before it are dealt with.
    Flush(Sender<()>),
    Stop,
}

/// All that the window wants kept, at one moment.
pub(super) struct Save {
    pub(super) save_number: SaveNumber,
    pub(super) settings: Settings,
    pub(super) state: State,
    /// How many of the state files that turned up after the start this state has taken in.
    pub(super) state_files_merged: usize,
}

/// What is left to do for the messages that have piled up. They share one save.
#[derive(Default)]
struct Batch {
    needs_save: bool,
    /// Whether the history worker should look at its file, and add the `finished` games.
    needs_history_sync: bool,
    finished: Vec<Arc<Record>>,
    history_jobs: Vec<HistoryJob>,
    flush_waiters: Vec<Sender<()>>,
}

impl Batch {
    fn check_all_files(&mut self) {
        self.needs_save = true;
        self.needs_history_sync = true;
    }

    fn add_history_job(&mut self, job: HistoryJob) {
        self.check_all_files();
        self.history_jobs.push(job);
    }
}

pub(super) struct Saver {
    folder: Folder,
    reporter: Reporter,
    history_worker: Sender<WorkerMessage>,
    state_file: StateFile,
    settings_file: SettingsFile,
    latest: Option<Box<Save>>,
    /// Finished games that the history may lack.
    unsaved: Vec<Arc<Record>>,
    /// The unfinished games of each state file that has turned up since the start. They are saved
    /// from here until the window's state has them.
    games_by_state_file: Vec<Vec<Live<Game>>>,
    history_failure: Option<SyncFailure>,
    /// What the last [`Report::Saved`] said.
    reported_ticket: SaveNumber,
    reported_trouble: Option<Trouble>,
}

impl Saver {
    pub(super) fn new(
        folder: Folder,
        reporter: Reporter,
        history_worker: Sender<WorkerMessage>,
        state_file: StateFile,
        settings_file: SettingsFile,
    ) -> Self {
        Self {
            folder,
            reporter,
            history_worker,
            state_file,
            settings_file,
            latest: None,
            unsaved: Vec::new(),
            games_by_state_file: Vec::new(),
            history_failure: None,
            reported_ticket: SaveNumber::default(),
            reported_trouble: None,
        }
    }

    /// Works until it is stopped.
    pub(super) fn run(mut self, messages: &Receiver<SaverMessage>) {
        loop {
            let first = self.wait_for_message(messages);
            let mut batch = Batch::default();
            for message in iter::once(first).chain(messages.try_iter()) {
                match message {
                    SaverMessage::Save { save, finished } => {
                        self.take_save(save, finished, &mut batch);
                    }
                    SaverMessage::Look => batch.check_all_files(),
                    SaverMessage::Forward(job) => batch.add_history_job(job),
                    SaverMessage::HistorySynced(result) => {
                        self.take_sync_result(result, &mut batch);
                    }
                    SaverMessage::Flush(waiter) => batch.flush_waiters.push(waiter),
                    SaverMessage::Stop => return,
                }
            }
            self.finish(batch);
        }
    }

    /// Sleeps without a timer, unless a save has to be tried again.
    fn wait_for_message(&self, messages: &Receiver<SaverMessage>) -> SaverMessage {
        if self.reported_trouble.is_none() {
            return messages.recv().unwrap_or(SaverMessage::Stop);
        }
        match messages.recv_timeout(RETRY_DELAY) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => SaverMessage::Look,
            Err(RecvTimeoutError::Disconnected) => SaverMessage::Stop,
        }
    }

    fn take_save(&mut self, save: Box<Save>, finished: Vec<Arc<Record>>, batch: &mut Batch) {
        self.latest = Some(save);
        self.unsaved.extend_from_slice(&finished);
        batch.finished.extend(finished);
        batch.check_all_files();
    }

    /// Lets go of the games that the history now has. Only a change calls for another save.
    fn take_sync_result(&mut self, result: SyncResult, batch: &mut Batch) {
        let unsaved_before = self.unsaved.len();
        if let Ok(confirmed) = &result {
            self.unsaved
                .retain(|record| !confirmed.contains(&record.id));
        }
        let failure = result.err();
        if failure != self.history_failure || self.unsaved.len() != unsaved_before {
            batch.needs_save = true;
        }
        self.history_failure = failure;
    }

    /// Saves first, so that a finished game is in the state file before it goes to the history.
    fn finish(&mut self, batch: Batch) {
        if batch.needs_save {
            self.save_and_report();
        }
        if batch.needs_history_sync {
            self.tell_history_worker(WorkerMessage::AddFinished(batch.finished));
        }
        for job in batch.history_jobs {
            self.tell_history_worker(WorkerMessage::Run(job));
        }
        for waiter in batch.flush_waiters {
            // It is no fault if nobody waits any more.
            let _ = waiter.send(());
        }
    }

    fn tell_history_worker(&self, message: WorkerMessage) {
        // The worker outlives the saver, unless it has panicked, which the panic hook reports.
        let _ = self.history_worker.send(message);
    }

    fn save_and_report(&mut self) {
        self.merge_changed_state_file();
        let state_saved = self.save_state();
        let settings_saved = self.save_settings();

        let trouble = self.trouble(state_saved, settings_saved);
        let save_number = self
            .latest
            .as_ref()
            .map(|save| save.save_number)
            .unwrap_or_default();
        if save_number != self.reported_ticket || trouble != self.reported_trouble {
            self.reporter
                .send(Report::Saved(save_number, trouble.clone()));
            self.reported_ticket = save_number;
            self.reported_trouble = trouble;
        }
    }

    /// The first failure among the state file, the history and the settings, in that order.
    fn trouble(
        &self,
        state_saved: Result<bool, Error>,
        settings_saved: Result<(), Error>,
    ) -> Option<Trouble> {
        let games_in_state_file = if state_saved == Ok(true) {
            self.unsaved.len()
        } else {
            0
        };
        let games_at_risk = self.games_not_in_history() > games_in_state_file;
        let trouble = |unsaved, error| {
            Some(Trouble {
                unsaved,
                error,
                games_at_risk,
            })
        };

        if let Err(error) = state_saved {
            trouble(Unsaved::Tables, error)
        } else if let Some(failure) = &self.history_failure {
            trouble(Unsaved::History, failure.error.clone())
        } else if let Err(error) = settings_saved {
            trouble(Unsaved::Settings, error)
        } else {
            None
        }
    }

    /// This can be more than `unsaved` holds, if the history has lost games that it once had.
    fn games_not_in_history(&self) -> usize {
        match &self.history_failure {
            Some(failure) => failure.unwritten_games.max(self.unsaved.len()),
            None => self.unsaved.len(),
        }
    }

    /// Sends the finished games that a state file held on their way to the history.
    pub(super) fn recover(&mut self, games: Vec<Arc<Record>>) {
        if !games.is_empty() {
            self.unsaved.extend_from_slice(&games);
            self.tell_history_worker(WorkerMessage::AddRecovered(games));
        }
    }

    /// Takes in the games of a state file that is not the one we know.
    fn merge_changed_state_file(&mut self) {
        let Some(contents) = self.state_file.read(&self.folder) else {
            return;
        };
        if let Some(warning) = contents.warning {
            self.reporter.warn(Warning::State(warning));
        }
        self.recover(contents.unsaved);
        let mut state = contents.state;
        state.keep_only_games_under_way();
        let games = state.games.iter().chain(&state.hidden_results);
        self.games_by_state_file.push(games.cloned().collect());
        self.reporter
            .send(Report::StateFileAppeared(Box::new(state)));
    }

    /// Returns whether the file has the state.
    fn save_state(&mut self) -> Result<bool, Error> {
        let Some(save) = &self.latest else {
            return Ok(false);
        };
        let mut state = save.state.clone();
        let not_yet_merged = self
            .games_by_state_file
            .iter()
            .skip(save.state_files_merged);
        state.games.extend(not_yet_merged.flatten().cloned());
        self.state_file.write(&self.folder, &state, &self.unsaved)
    }

    fn save_settings(&mut self) -> Result<(), Error> {
        let Some(save) = &self.latest else {
            return Ok(());
        };
        self.settings_file
            .sync(&self.folder, &save.settings, &self.reporter)
    }
}

//! The one thread that writes to the data folder.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread::JoinHandle,
    time::Duration,
};

use super::{
    Done, Error, Folder, Report, Reporter, Task, Ticket, game_line,
    history_file::{History, Scanner},
    load::Load,
    state_file::StateFile,
};
use crate::{history::Record, settings::Settings, state::State};

const RETRY: Duration = Duration::from_millis(if cfg!(test) { 20 } else { 2000 });

pub(crate) enum Job {
    Save { ticket: Ticket, settings: Settings, state: Box<State>, finished: Vec<Record> },
    ReadHistory,
    Task(Task),
}

pub(crate) struct Writer {
    folder: Folder,
    reporter: Reporter,
    ticket: Ticket,
    last_report: (Ticket, Option<String>),
    settings: Settings,
    saved_settings: Settings,
    state: Option<Box<State>>,
    state_is_saved: bool,
    state_file: StateFile,
    /// Finished games that the history does not have yet.
    unsaved: Vec<Record>,
    /// Whether some of `unsaved` come from an earlier run, which may have got as far as writing them.
    inherited: bool,
    /// The first reading of the history: waiting to be asked for, and then under way.
    first_load: Option<Load>,
    loader: Option<JoinHandle<()>>,
}

impl Writer {
    pub(crate) fn new(
        folder: Folder,
        settings: Settings,
        state_file: StateFile,
        unsaved: Vec<Record>,
        reporter: Reporter,
    ) -> Self {
        Self {
            folder,
            reporter,
            ticket: Ticket::default(),
            last_report: (Ticket::default(), None),
            settings,
            saved_settings: settings,
            state: None,
            state_is_saved: true,
            state_file,
            inherited: !unsaved.is_empty(),
            unsaved,
            first_load: None,
            loader: None,
        }
    }

    /// Works until the store is closed. It sleeps without a timer unless a save has to be tried again.
    pub(crate) fn run(mut self, jobs: &Receiver<Job>) {
        self.first_load = Some(self.load());
        loop {
            let next = if self.last_report.1.is_some() {
                jobs.recv_timeout(RETRY)
            } else {
                jobs.recv().map_err(Into::into)
            };
            let closed = matches!(next, Err(RecvTimeoutError::Disconnected));
            next.into_iter().chain(jobs.try_iter()).for_each(|job| self.take(job));
            self.save_and_report();
            if closed {
                return;
            }
        }
    }

    fn take(&mut self, job: Job) {
        match job {
            Job::Save { ticket, settings, state, finished } => {
                (self.ticket, self.settings, self.state, self.state_is_saved) =
                    (ticket, settings, Some(state), false);
                self.unsaved.extend(finished);
            }
            // On a thread of its own, so that a long history holds up no save.
            Job::ReadHistory => {
                if let Some(load) = self.first_load.take() {
                    self.loader = Some(super::spawn(|| load.run()));
                }
            }
            Job::Task(task) => {
                // Reports of the history have to arrive in order.
                self.loader.take().map(JoinHandle::join);
                self.save_and_report();
                let done = self.perform(task);
                if let Ok(Done::Imported(_) | Done::Reset { .. }) = done {
                    self.load().run();
                }
                self.reporter.send(Report::Done(done));
            }
        }
    }

    fn perform(&mut self, task: Task) -> Result<Done, Error> {
        match task {
            Task::Export(to) => {
                Ok(Done::Exported { games: self.folder.export_with(&to, self.unsaved.clone())?.0, to })
            }
            Task::Import(from) => self.folder.import_with(&from, &self.unsaved).map(Done::Imported),
            Task::Reset => {
                self.save_games()?;
                Ok(Done::Reset { backup: self.folder.reset()? })
            }
        }
    }

    fn load(&self) -> Load {
        Load::new(&self.folder, self.unsaved.clone(), self.reporter.clone())
    }

    fn save_and_report(&mut self) {
        let result = self.folder.lock().and_then(|()| self.save_games().and(self.save_settings()));
        let trouble = result.err().map(|error| match (self.state_is_saved, self.unsaved.is_empty()) {
            (false, _) => format!("Nothing is being saved. {error}"),
            (true, false) => format!("Finished games cannot be added to the history. {error}"),
            (true, true) => format!("The settings are not being saved. {error}"),
        });
        let report = (self.ticket, trouble);
        if report != self.last_report {
            self.reporter.send(Report::Saved(report.0, report.1.clone()));
            self.last_report = report;
        }
    }

    /// A finished game first enters the state file, in the same write as the move that ended it, and
    /// leaves only once the history has it. Wherever the process dies, the game is in one of the
    /// two, and its id keeps it from counting twice.
    fn save_games(&mut self) -> Result<(), Error> {
        self.folder.lock()?;
        let state_saved = self.save_state();
        if self.inherited {
            let mut scanner = Scanner::default();
            History::open(&self.folder)?.scan(&mut scanner, |_, _| {})?;
            self.unsaved.retain(|record| scanner.is_new(record));
            self.inherited = false;
        } else if self.unsaved.is_empty() {
            return state_saved;
        }
        if !self.unsaved.is_empty() {
            self.folder.append_to_history(&game_line::print_all(&self.unsaved))?;
            self.unsaved.clear();
        }
        self.state_is_saved = false;
        self.save_state()
    }

    fn save_state(&mut self) -> Result<(), Error> {
        if let Some(state) = self.state.as_ref().filter(|_| !self.state_is_saved) {
            self.state_file.write(&self.folder, state, &self.unsaved)?;
            self.state_is_saved = true;
        }
        Ok(())
    }

    fn save_settings(&mut self) -> Result<(), Error> {
        if self.settings != self.saved_settings {
            self.folder.write_settings(&self.saved_settings, &self.settings)?;
            self.saved_settings = self.settings;
        }
        Ok(())
    }
}

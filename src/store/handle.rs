//! The window's handle on the data folder.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread::JoinHandle,
};

use super::{
    coach_worker::{self, CoachMessage},
    environment::Environment,
    error::Error,
    folder::Folder,
    history_worker::{HistoryWorker, WorkerMessage},
    report::{self, HistoryJob, Report, Reporter, SaveNumber, Waker},
    saver::{Save, Saver, SaverMessage},
    settings_file::SettingsFile,
    settings_toml::LoadedSettings,
    state_file::StateFile,
    warning::Warning,
};
use crate::{
    player::Family,
    records::{Record, State},
    settings::Settings,
};

/// No call but [`Store::flush`] waits for the disk: three threads do the work, and answer with [`Report`]s.
pub(crate) struct Store {
    folder: Folder,
    saver: Sender<SaverMessage>,
    /// `None` once the store is closed.
    workers: Option<Workers>,
    threads: Vec<JoinHandle<()>>,
    reports: Receiver<Report>,
    waker: Waker,
    last_save_number: SaveNumber,
    /// What the last save held, so that the same is not saved again.
    last_sent: Option<(Settings, State)>,
    /// How many state files that turned up after the start the window has been told of.
    state_files_merged: usize,
}

struct Workers {
    history: Sender<WorkerMessage>,
    coach: Sender<CoachMessage>,
}

/// What the folder held at the start. The history is slower: see [`Store::read_history`].
pub(crate) struct Opened {
    pub(crate) store: Store,
    pub(crate) environment: Environment,
    pub(crate) family: Arc<Family>,
    pub(crate) settings: Settings,
    pub(crate) state: State,
    pub(crate) warnings: Vec<Warning>,
}

impl Store {
    /// Fails only if another copy of the app has the folder. Any other trouble is reported, and play
    /// goes on.
    pub(crate) fn open(folder: Folder, environment: Environment) -> Result<Opened, Error> {
        if folder.claim() == Err(Error::AlreadyOpen) {
            return Err(Error::AlreadyOpen);
        }
        let mut settings_file = SettingsFile::default();
        let LoadedSettings {
            settings,
            warnings: settings_warnings,
            ..
        } = settings_file.read_at_start(&folder);
        let mut state_file = StateFile::default();
        let contents = state_file.read(&folder).unwrap_or_default();

        let mut warnings: Vec<_> = settings_warnings
            .into_iter()
            .map(Warning::Settings)
            .collect();
        if let Some(warning) = contents.warning {
            warnings.push(Warning::State(warning));
        }
        let store = Self::start_threads(
            folder,
            environment,
            settings_file,
            state_file,
            contents.unsaved,
        );
        Ok(Opened {
            family: store.folder.family.clone(),
            store,
            environment,
            settings,
            state: contents.state,
            warnings,
        })
    }

    /// Starts the saver and the two workers. `unsaved` is the state file's finished games.
    fn start_threads(
        folder: Folder,
        environment: Environment,
        settings_file: SettingsFile,
        state_file: StateFile,
        unsaved: Vec<Arc<Record>>,
    ) -> Self {
        let (to_window, reports) = mpsc::channel();
        let (to_saver, saver_messages) = mpsc::channel();
        let (to_worker, worker_messages) = mpsc::channel();
        let (to_coach, coach_messages) = mpsc::channel();
        let waker = Waker::default();
        let reporter = Reporter {
            reports: to_window,
            waker: waker.clone(),
        };

        let mut saver = Saver::new(
            folder.clone(),
            reporter.clone(),
            to_worker.clone(),
            state_file,
            settings_file,
        );
        saver.recover(unsaved);
        let saver_thread = report::spawn(move || saver.run(&saver_messages));

        let worker = HistoryWorker::new(
            folder.clone(),
            reporter.clone(),
            to_coach.clone(),
            environment,
        );
        let worker_to_saver = to_saver.clone();
        let on_sync = move |result| {
            // When the store closes, the saver stops first.
            let _ = worker_to_saver.send(SaverMessage::HistorySynced(result));
        };
        let worker_thread = report::spawn(move || worker.run(&worker_messages, on_sync));
        let coach_thread =
            report::spawn(move || coach_worker::run(&coach_messages, &reporter, environment));

        Self {
            folder,
            saver: to_saver,
            workers: Some(Workers {
                history: to_worker,
                coach: to_coach,
            }),
            threads: vec![saver_thread, worker_thread, coach_thread],
            reports,
            waker,
            last_save_number: SaveNumber::default(),
            last_sent: None,
            state_files_merged: 0,
        }
    }

    /// Sets what is called, from another thread, whenever there is a new report.
    pub(crate) fn on_report(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker.get_or_init(|| Box::new(wake));
    }

    /// The oldest report that has not been fetched. The next save has to take in what it says.
    pub(crate) fn next_report(&mut self) -> Option<Report> {
        let report = self.reports.try_recv().ok()?;
        if matches!(report, Report::StateFileAppeared(_)) {
            self.state_files_merged += 1;
            self.last_sent = None;
        }
        Some(report)
    }

    /// Saves any change, together with the games that have `finished` since the last save. Returns
    /// the number of the save that holds this state.
    pub(crate) fn save(
        &mut self,
        settings: Settings,
        state: State,
        finished: Vec<Arc<Record>>,
    ) -> SaveNumber {
        let is_unchanged = self
            .last_sent
            .as_ref()
            .is_some_and(|(last_settings, last_state)| {
                *last_settings == settings && *last_state == state
            });
        if is_unchanged && finished.is_empty() {
            return self.last_save_number;
        }
        self.last_save_number.0 += 1;
        self.last_sent = Some((settings, state.clone()));
        let save = Box::new(Save {
            save_number: self.last_save_number,
            settings,
            state,
            state_files_merged: self.state_files_merged,
        });
        send(&self.saver, SaverMessage::Save { save, finished });
        self.last_save_number
    }

    /// Asks for the first reading of the history.
    pub(crate) fn read_history(&self) {
        if let Some(workers) = &self.workers {
            send(&workers.history, WorkerMessage::Read);
        }
    }

    pub(crate) fn follow_family(&self, family: Arc<Family>) {
        if let Some(workers) = &self.workers {
            send(&workers.history, WorkerMessage::FollowFamily(family));
        }
    }

    /// Asks for the duel to be solved in the background.
    pub(crate) fn solve_duel(&self) {
        if let Some(workers) = &self.workers {
            send(&workers.coach, CoachMessage::SolveDuel);
        }
    }

    /// Asks for the figures of the duel's lesson, which come as [`Report::DuelLesson`].
    pub(crate) fn prepare_duel_lesson(&self) {
        if let Some(workers) = &self.workers {
            send(&workers.coach, CoachMessage::PrepareDuelLesson);
        }
    }

    /// Looks whether the files have changed, as every save does too.
    pub(crate) fn check_files(&self) {
        send(&self.saver, SaverMessage::Look);
    }

    /// Starts an export or a reset. [`Report::Done`] tells how it went.
    pub(crate) fn start(&self, history_job: HistoryJob) {
        send(&self.saver, SaverMessage::Forward(history_job));
    }

    /// Waits until all that was asked for has been tried: a game goes to the state file, to the
    /// history, and out of the state file again.
    pub(crate) fn flush(&self) {
        let Some(workers) = &self.workers else {
            return;
        };
        wait_for(&self.saver, SaverMessage::Flush);
        wait_for(&workers.history, WorkerMessage::Flush);
        wait_for(&self.saver, SaverMessage::Flush);
        wait_for(&workers.coach, CoachMessage::Flush);
    }

    /// Waits until everything is written, and frees the folder.
    pub(crate) fn close(&mut self) {
        let is_closed = self.workers.is_none();
        if is_closed {
            return;
        }
        self.check_files();
        self.flush();
        send(&self.saver, SaverMessage::Stop);
        // A worker stops once nothing can send to it any more.
        self.workers = None;
        for thread in self.threads.drain(..) {
            // The panic hook has reported any panic.
            let _ = thread.join();
        }
        self.folder.release();
    }
}

fn send<Message>(thread: &Sender<Message>, message: Message) {
    // A thread runs until the store is closed, unless it has panicked, which the panic hook reports.
    let _ = thread.send(message);
}

/// Waits until a thread has dealt with its messages so far. `flush` makes the message that asks.
fn wait_for<Message>(thread: &Sender<Message>, flush: fn(Sender<()>) -> Message) {
    let (waiter, answer) = mpsc::channel();
    send(thread, flush(waiter));
    // An error means that the thread has ended, so there is nothing left to wait for.
    let _ = answer.recv();
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

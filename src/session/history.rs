//! The finished games as the session knows them, and the export or reset that is under way.

use std::{mem, sync::Arc};

use jiff::{Timestamp, civil::Date};

use crate::{
    pig::Rules,
    records::{Game, GameId, Live, Record, Stats},
    store::HistoryJob,
};

#[derive(Default)]
pub(crate) struct History {
    /// `None` until the store has read the file.
    stats: Option<Box<Stats>>,
    /// Whether the last reading failed, so that `stats` lacks the games of the file.
    pub(super) is_unreadable: bool,
    /// The games that have ended here, and that no reading of the file has shown yet.
    recent: Vec<Arc<Record>>,
    /// The games that the store has yet to be given.
    unsent: Vec<Arc<Record>>,
    /// The games that the other players in them may not have yet.
    pub(super) to_pass_on: Vec<Arc<Record>>,
    running_job: Option<RunningJob>,
    /// Whether a backup has been made since the last game ended.
    backed_up: bool,
}

pub(crate) struct RunningJob {
    pub(crate) job: HistoryJob,
    pub(crate) percent_done: u8,
}

impl History {
    /// `None` until the history has been read.
    pub(crate) fn stats(&self) -> Option<&Stats> {
        self.stats.as_deref()
    }

    pub(crate) fn running_job(&self) -> Option<&RunningJob> {
        self.running_job.as_ref()
    }

    /// Whether the game with this id holds the record for the fewest turns under `rules`.
    pub(crate) fn is_best(&self, id: GameId, rules: Rules) -> bool {
        self.fastest_win(rules)
            .is_some_and(|record| record.id == id)
    }

    fn fastest_win(&self, rules: Rules) -> Option<&Record> {
        let stats = self.stats()?;
        let best = stats.pig(rules)?.fewest_turns?;
        Some(&stats.records()[best.game])
    }

    /// The finished first try at the daily game of `date`.
    pub(crate) fn first_try(&self, date: Date) -> Option<&Record> {
        let stats = self.stats()?;
        let index = stats.days().first_try(date)?;
        Some(&stats.records()[index])
    }

    pub(crate) fn is_backed_up(&self) -> bool {
        self.backed_up
    }

    /// Whether the game with this id is known to have ended.
    pub(super) fn has(&self, id: GameId) -> bool {
        contains(self.known_games(), id)
    }

    fn known_games(&self) -> &[Arc<Record>] {
        match self.stats() {
            Some(stats) => stats.records(),
            None => &self.recent,
        }
    }

    /// Adds a game that has ended `now`.
    pub(super) fn record(&mut self, live: Live<Game>, now: Timestamp) {
        let previous_time = self.known_games().last().map(|record| record.time);
        let record = Arc::new(live.into_record(now, previous_time));
        if let Some(stats) = &mut self.stats {
            stats.add(Arc::clone(&record));
        }
        if record.line_up.has_other_players() {
            self.to_pass_on.push(Arc::clone(&record));
        }
        self.recent.push(Arc::clone(&record));
        self.unsent.push(record);
        self.backed_up = false;
    }

    /// The games that have ended here, and that the file may lack.
    pub(super) fn recent(&self) -> &[Arc<Record>] {
        &self.recent
    }

    pub(super) fn take_unsent(&mut self) -> Vec<Arc<Record>> {
        mem::take(&mut self.unsent)
    }

    /// Takes in a fresh reading of the file, and adds the games that ended too late for it.
    pub(super) fn receive(&mut self, mut stats: Box<Stats>) {
        self.recent
            .retain(|record| !contains(stats.records(), record.id));
        for record in &self.recent {
            stats.add(Arc::clone(record));
        }
        self.stats = Some(stats);
    }

    pub(super) fn start_job(&mut self, job: HistoryJob) {
        if job == HistoryJob::Reset {
            self.recent.clear();
        }
        // This is noted at the start, so that a game that ends during the backup takes it back.
        if job.is_backup() {
            self.backed_up = true;
        }
        self.running_job = Some(RunningJob {
            job,
            percent_done: 0,
        });
    }

    pub(super) fn advance_job(&mut self, percent_done: u8) {
        if let Some(running) = &mut self.running_job {
            running.percent_done = percent_done;
        }
    }

    pub(super) fn finish_job(&mut self) {
        self.running_job = None;
    }

    pub(super) fn fail_job(&mut self) {
        let failed = self.running_job.take();
        if failed.is_some_and(|failed| failed.job.is_backup()) {
            self.backed_up = false;
        }
    }
}

/// Searches from the end, since the games in question are mostly new.
fn contains(records: &[Arc<Record>], id: GameId) -> bool {
    records.iter().rev().any(|record| record.id == id)
}

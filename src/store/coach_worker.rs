//! The thread that solves the games and works the stats out. It touches no file, and no thread that
//! writes one ever waits for it.

use std::sync::{
    Arc, LazyLock,
    mpsc::{Receiver, Sender},
};

use super::{
    environment::Environment,
    report::{Report, Reporter},
    warning::HistoryWarning,
};
use crate::{
    coach::duel::StrategyChances,
    player::Family,
    records::{Record, Stats},
};

/// What the coach worker can be asked to do.
pub(super) enum CoachMessage {
    SolvePig,
    SolveDuel,
    /// Solves the duel, and works out what its rule of thumb wins.
    PrepareDuelLesson,
    /// Counts and grades the games of a fresh reading of the history.
    Count(Vec<Arc<Record>>, Arc<Family>, Option<HistoryWarning>),
    /// Passes a report on, which must not overtake the stats.
    Forward(Box<Report>),
    /// Answers once the messages before it are dealt with.
    Flush(Sender<()>),
}

/// Works until all senders are gone.
pub(super) fn run(
    messages: &Receiver<CoachMessage>,
    reporter: &Reporter,
    environment: Environment,
) {
    for message in messages {
        match message {
            CoachMessage::SolvePig => {
                LazyLock::force(environment.solver);
                reporter.send(Report::Solved);
            }
            CoachMessage::SolveDuel => {
                LazyLock::force(environment.duel_solver);
                reporter.send(Report::Solved);
            }
            CoachMessage::PrepareDuelLesson => {
                LazyLock::force(environment.duel_solver);
                reporter.send(Report::DuelLesson(StrategyChances::work_out()));
            }
            CoachMessage::Count(records, family, warning) => {
                let now = (environment.clock)();
                let stats = Stats::of(
                    records,
                    family,
                    now,
                    environment.solver,
                    environment.duel_solver,
                );
                reporter.send(Report::History(Box::new(stats), warning));
            }
            CoachMessage::Forward(report) => reporter.send(*report),
            CoachMessage::Flush(waiter) => {
                // It is no fault if nobody waits any more.
                let _ = waiter.send(());
            }
        }
    }
}

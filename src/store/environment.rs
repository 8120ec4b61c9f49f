//! What the app takes from outside, handed in so that a test can hand in its own.

use std::time::Duration;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use crate::{
    language::Language,
    pig::{LazySolver, Solver},
    race,
};

#[derive(Clone, Copy)]
pub(crate) struct Environment {
    pub(crate) clock: fn() -> Timestamp,
    /// The time zone is asked for each time, since a laptop travels.
    pub(crate) zone: fn() -> TimeZone,
    /// Whoever needs it first solves it, which takes some hundredths of a second.
    pub(crate) solver: &'static LazySolver,
    /// The same for the duel, which many players never need.
    pub(crate) duel_solver: &'static race::LazySolver,
    /// The system's language, which the settings can overrule.
    pub(crate) language: Language,
}

impl Environment {
    pub(crate) fn real(
        solver: &'static LazySolver,
        duel_solver: &'static race::LazySolver,
        language: Language,
    ) -> Self {
        Self {
            clock: Timestamp::now,
            zone: TimeZone::system,
            solver,
            duel_solver,
            language,
        }
    }

    /// Today's date in the player's time zone.
    pub(crate) fn today(self) -> Date {
        let now = (self.clock)();
        let zone = (self.zone)();
        zone.to_datetime(now).date()
    }

    /// How long it is until the date changes. `None` on the last day that a date can have.
    pub(crate) fn time_until_midnight(self) -> Option<Duration> {
        let now = (self.clock)().to_zoned_datetime((self.zone)());
        let midnight = now.tomorrow().ok()?.start_of_day().ok()?;
        Some(now.duration_until(&midnight).unsigned_abs())
    }

    /// `None` until Pig has been solved. This never waits.
    pub(crate) fn solver_if_ready(self) -> Option<&'static Solver> {
        LazySolver::get(self.solver)
    }

    /// `None` until the duel has been solved. This never waits.
    pub(crate) fn duel_solver_if_ready(self) -> Option<&'static race::Solver> {
        race::LazySolver::get(self.duel_solver)
    }
}

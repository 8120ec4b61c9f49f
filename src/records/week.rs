//! A week of the calendar, which begins on another day in some regions than in others.

use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};

pub(crate) const DAYS_IN_WEEK: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Week {
    first_day: Date,
}

impl Week {
    /// The week that has `date` in it.
    pub(crate) fn of(date: Date, first_weekday: Weekday) -> Self {
        let days_before = date.weekday().since(first_weekday);
        Self {
            first_day: date.saturating_sub(days_before.days()),
        }
    }

    pub(crate) fn first_day(self) -> Date {
        self.first_day
    }

    pub(crate) fn days(self) -> [Date; DAYS_IN_WEEK] {
        std::array::from_fn(|index| self.first_day.saturating_add((index as i64).days()))
    }

    pub(crate) fn previous(self) -> Self {
        Self {
            first_day: self.first_day.saturating_sub(1.week()),
        }
    }

    pub(crate) fn next(self) -> Self {
        Self {
            first_day: self.first_day.saturating_add(1.week()),
        }
    }
}

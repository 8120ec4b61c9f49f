//! What both games count alike: results and streaks.

use super::record::Record;
use crate::outcome::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub(crate) won: usize,
    pub(crate) drawn: usize,
    pub(crate) lost: usize,
}

impl Results {
    pub(super) fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Lost => self.lost += 1,
        }
    }

    pub(crate) fn played(self) -> usize {
        self.won + self.drawn + self.lost
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) longest: usize,
    /// The last game of the longest run.
    pub(crate) longest_at: Option<usize>,
}

impl Streak {
    fn add(&mut self, index: usize, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        if self.current > self.longest {
            (self.longest, self.longest_at) = (self.current, Some(index));
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) results: Results,
    pub(crate) wins: Streak,
    pub(crate) unbeaten: Streak,
    /// The games that count, oldest first.
    pub(crate) counted: Vec<usize>,
    pub(crate) practice: Vec<usize>,
}

impl Tally {
    /// Files a game, and returns its outcome if it counts.
    pub(super) fn add(&mut self, index: usize, record: &Record) -> Option<Outcome> {
        let Some(outcome) = record.game.outcome().filter(|_| record.counts()) else {
            self.practice.push(index);
            return None;
        };
        self.counted.push(index);
        self.results.add(outcome);
        self.wins.add(index, outcome == Outcome::Won);
        self.unbeaten.add(index, outcome != Outcome::Lost);
        Some(outcome)
    }
}

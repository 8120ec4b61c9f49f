//! What all games count alike: results and streaks.

use super::record::Record;
use crate::game::Outcome;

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

/// A run of games in a row, such as wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) longest: usize,
    /// The index of the last game of the longest run.
    pub(crate) longest_at: Option<usize>,
}

impl Streak {
    fn lengthen(&mut self, index: usize) {
        self.current += 1;
        if self.current > self.longest {
            self.longest = self.current;
            self.longest_at = Some(index);
        }
    }

    fn end(&mut self) {
        self.current = 0;
    }
}

/// The games under one set of rules, or against one opponent.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) results: Results,
    pub(crate) wins: Streak,
    pub(crate) unbeaten: Streak,
    /// The indices of the games that count, oldest first.
    pub(crate) counted: Vec<usize>,
    /// The indices of the others, oldest first.
    pub(crate) practice: Vec<usize>,
}

impl Tally {
    /// The index of the newest game, whether or not that counts.
    pub(crate) fn newest(&self) -> Option<usize> {
        self.counted.last().max(self.practice.last()).copied()
    }

    /// Adds a game, and returns its outcome if it counts.
    pub(super) fn add(&mut self, index: usize, record: &Record) -> Option<Outcome> {
        if !record.counts() {
            self.practice.push(index);
            return None;
        }
        let outcome = record.game.outcome()?;
        self.counted.push(index);
        self.results.add(outcome);
        match outcome {
            Outcome::Won => {
                self.wins.lengthen(index);
                self.unbeaten.lengthen(index);
            }
            Outcome::Drawn => {
                self.wins.end();
                self.unbeaten.lengthen(index);
            }
            Outcome::Lost => {
                self.wins.end();
                self.unbeaten.end();
            }
        }
        Some(outcome)
    }
}

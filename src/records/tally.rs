//! What all games count alike: results and streaks.

use super::record::Record;
use crate::game::{Opponent, Outcome};

/// After this many wins in a row against a computer, the next one is offered.
const WINS_FOR_PROMOTION: usize = 3;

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

/// The offer of a stronger opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Promotion {
    pub(crate) next: Opponent,
    pub(crate) wins_in_a_row: usize,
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

    /// What the newest counted game has earned, if these are the games against `opponent`.
    pub(super) fn promotion(&self, opponent: Opponent) -> Option<Promotion> {
        let next = match opponent {
            Opponent::Easy => Opponent::Classic,
            Opponent::Classic => Opponent::Perfect,
            Opponent::Perfect | Opponent::Friend => return None,
        };
        let wins_in_a_row = self.wins.current;
        (wins_in_a_row >= WINS_FOR_PROMOTION).then_some(Promotion {
            next,
            wins_in_a_row,
        })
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

//! The player's own mistakes, and how far each is learnt.

use jiff::{Timestamp, civil::Date};

use super::record::GameId;
use crate::coach::Mistake;

/// Far more than the mistakes that can be on offer at once.
const MOST_REMEMBERED: usize = 200;

/// The game that a drill is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Pig,
    Duel,
    TicTacToe,
}

/// A mistake from one of the player's finished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnMistake {
    pub(crate) game: GameId,
    /// When that game ended.
    pub(crate) clock: Timestamp,
    pub(crate) mistake: Mistake,
}

/// Tells one mistake from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MistakeKey {
    pub(crate) game: GameId,
    pub(crate) moves_before: usize,
}

impl OwnMistake {
    pub(crate) fn key(self) -> MistakeKey {
        MistakeKey {
            game: self.game,
            moves_before: self.mistake.index,
        }
    }
}

/// The player's progress in the drills, which is kept from one start to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Learning {
    /// Whether the player has ever opened the Learn tab.
    pub(crate) has_opened: bool,
    /// The one that was asked longest ago comes first.
    pub(crate) asked: Vec<Asked>,
}

/// A mistake that has been asked as a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Asked {
    pub(crate) key: MistakeKey,
    /// The first two days on which it was answered rightly.
    pub(crate) right_on: [Option<Date>; 2],
}

impl Asked {
    /// Whether it has been answered rightly on two different days.
    pub(crate) fn is_learnt(self) -> bool {
        self.right_on.iter().all(Option::is_some)
    }

    fn add_right_answer(&mut self, day: Date) {
        if self.right_on.contains(&Some(day)) {
            return;
        }
        if let Some(unused) = self.right_on.iter_mut().find(|known| known.is_none()) {
            *unused = Some(day);
        }
    }
}

impl Learning {
    /// How a mistake has been answered, or `None` if it has not been asked.
    pub(crate) fn of(&self, key: MistakeKey) -> Option<Asked> {
        self.asked.iter().copied().find(|asked| asked.key == key)
    }

    /// Notes that a mistake was asked, and the day if the answer was right.
    pub(crate) fn note(&mut self, key: MistakeKey, right_on: Option<Date>) {
        let mut asked = self.of(key).unwrap_or(Asked {
            key,
            right_on: [None; 2],
        });
        if let Some(day) = right_on {
            asked.add_right_answer(day);
        }
        self.asked.retain(|other| other.key != key);
        self.asked.push(asked);

        let excess = self.asked.len().saturating_sub(MOST_REMEMBERED);
        self.asked.drain(..excess);
    }

    /// Whether merging `other` would add nothing.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let has_days_of = |theirs: &Asked| {
            let has_all = |own: Asked| {
                theirs
                    .right_on
                    .iter()
                    .flatten()
                    .all(|day| own.right_on.contains(&Some(*day)))
            };
            self.of(theirs.key)
                .is_some_and(|own| own.is_learnt() || has_all(own))
        };
        (self.has_opened || !other.has_opened) && other.asked.iter().all(has_days_of)
    }

    /// Adds the progress that another state file holds.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.has_opened |= other.has_opened;
        for asked in &other.asked {
            for day in asked.right_on {
                self.note(asked.key, day);
            }
        }
    }
}

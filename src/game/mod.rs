//! What the three games share: how one ends, and who the opponent is.

mod opponent;
mod outcome;

pub(crate) use opponent::Opponent;
pub(crate) use outcome::Outcome;

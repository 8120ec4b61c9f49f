//! What the tables of opponents in the duel and in tic-tac-toe share.

use super::cards::NO_VALUE;
use crate::{game::Opponent, text::format};

pub(super) const OPPONENT_COLUMN_WIDTH: f32 = 80.0;

/// A count of the player's own, such as their wins. Between friends there is no "you" to have one.
pub(super) fn own_count(opponent: Opponent, count: usize) -> String {
    if opponent == Opponent::Friend {
        NO_VALUE.to_owned()
    } else {
        format::number(count)
    }
}

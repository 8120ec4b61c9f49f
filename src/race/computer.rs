//! How the computer races.

use super::{Game, LazySolver};
use crate::{game::Opponent, pig::Move};

pub(crate) const EASY_HOLDS_AT: u32 = 6;
pub(crate) const CLASSIC_HOLDS_AT: u32 = 20;

/// The computer's next move, if it is to move. Only the Perfect opponent uses the solver.
pub(crate) fn computers_move(game: &Game, solver: &LazySolver) -> Option<Move> {
    if !game.position().computer_to_move() {
        return None;
    }
    let standoff = game.position().standoff();
    let holds = match game.setup().at(game.position().to_move()) {
        Opponent::Easy => standoff.has_reached(EASY_HOLDS_AT),
        Opponent::Classic => standoff.has_reached(CLASSIC_HOLDS_AT),
        Opponent::Perfect => solver.should_hold(standoff),
        Opponent::Friend => return None,
    };
    if holds {
        Some(Move::Hold)
    } else {
        Some(Move::Roll(game.next_face()))
    }
}

//! What each move leads to with best play.

use std::sync::LazyLock;

use super::{Board, Mark, Square};
use crate::game::Outcome;

/// The outcome for the side to move, by [`Board::key`]. It is an array, since a lasting allocation
/// made while a history is counted would keep that history's memory from going back to the system.
static VALUES: LazyLock<[Option<Outcome>; Board::KEYS]> = LazyLock::new(|| {
    let mut values = [None; Board::KEYS];
    solve(Board::new(Mark::X), &mut values);
    values
});

/// The outcome for the side to move, by minimax. It fills in `values` for `board` and for every
/// board that can follow it.
fn solve(board: Board, values: &mut [Option<Outcome>]) -> Option<Outcome> {
    if let Some(known) = values[board.key()] {
        return Some(known);
    }
    // A finished game has its outcome and no moves. Any other takes the best of its moves.
    let mut best = board.outcome(board.to_move());
    for (_, after) in board.moves() {
        let for_other_side = solve(after, values);
        best = best.max(for_other_side.map(Outcome::reversed));
    }
    values[board.key()] = best;
    best
}

/// What `square` leads to for the side to move, with best play. It is `None` for an illegal move.
pub(crate) fn outcome_after(board: Board, square: Square) -> Option<Outcome> {
    let after = board.play(square).ok()?;
    best_outcome(after).map(Outcome::reversed)
}

/// What the best move leads to for the side to move.
pub(super) fn best_outcome(board: Board) -> Option<Outcome> {
    VALUES[board.key()]
}

/// Whether marking `square` keeps the best outcome within reach.
pub(crate) fn is_best_square(board: Board, square: Square) -> bool {
    outcome_after(board, square) == best_outcome(board)
}

/// The moves that keep the best outcome within reach.
pub(crate) fn best_squares(board: Board) -> impl Iterator<Item = Square> {
    Square::ALL
        .into_iter()
        .filter(move |&square| is_best_square(board, square))
}

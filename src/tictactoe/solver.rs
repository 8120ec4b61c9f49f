//! What each move leads to with best play, and where a game went wrong.

use std::sync::LazyLock;

use super::{Board, Game, Mark, Square};
use crate::outcome::Outcome;

/// The outcome for the side to move, by [`Board::key`].
static VALUES: LazyLock<Vec<Option<Outcome>>> = LazyLock::new(|| {
    let mut values = vec![None; Board::KEYS];
    solve(Board::new(Mark::X), &mut values);
    values
});

fn solve(board: Board, values: &mut [Option<Outcome>]) -> Option<Outcome> {
    if values[board.key()].is_none() {
        let best = board.moves().filter_map(|(_, after)| solve(after, values)).map(Outcome::reversed).max();
        values[board.key()] = best.or(board.outcome(board.to_move()));
    }
    values[board.key()]
}

/// What `square` leads to for the side to move, with best play. `None` if it cannot be marked.
pub(crate) fn value_of(board: Board, square: Square) -> Option<Outcome> {
    VALUES[board.play(square).ok()?.key()].map(Outcome::reversed)
}

/// The moves that keep the best outcome within reach.
pub(super) fn best_squares(board: Board) -> impl Iterator<Item = Square> {
    let best = VALUES[board.key()];
    Square::ALL.into_iter().filter(move |&square| value_of(board, square) == best)
}

/// A move that made its player's outcome worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// The place of the move in the game, counted from 0.
    pub(crate) index: usize,
    pub(crate) mark: Mark,
    pub(crate) played: Square,
    pub(crate) led_to: Outcome,
    pub(crate) better: Square,
    pub(crate) better_leads_to: Outcome,
}

/// The slips of both sides, in order.
pub(crate) fn slips(game: &Game) -> impl Iterator<Item = Slip> {
    game.history().enumerate().filter_map(|(index, (board, played))| {
        let (mark, led_to) = (board.to_move(), value_of(board, played)?);
        let better_leads_to = VALUES[board.key()].filter(|&best| best > led_to)?;
        let better = best_squares(board).max_by_key(|&square| board.completes_line(mark, square))?;
        Some(Slip { index, mark, played, led_to, better, better_leads_to })
    })
}

/// The last slip that a person did not recover from: where the game was lost, or a win was missed.
pub(crate) fn turning_point(game: &Game) -> Option<Slip> {
    let (setup, outcome) = (game.setup(), game.outcome()?);
    let ended = |mark| if mark == setup.player { outcome } else { outcome.reversed() };
    slips(game).filter(|slip| setup.is_human(slip.mark) && slip.better_leads_to > ended(slip.mark)).last()
}

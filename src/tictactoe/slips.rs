//! Where a game went wrong.

use super::{Board, Game, Mark, Square, outcome_after, solver::best_outcome};
use crate::game::Outcome;

/// A move that made its player's outcome worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// The place of the move in the game, counted from 0.
    pub(crate) index: usize,
    pub(crate) mark: Mark,
    pub(crate) played: Square,
    /// The outcome for `mark` that the best move would have kept.
    pub(crate) better_leads_to: Outcome,
}

impl Slip {
    /// Returns `None` if `played` is as good as any move on `board`.
    fn of(index: usize, board: Board, played: Square) -> Option<Self> {
        let led_to = outcome_after(board, played)?;
        let better_leads_to = best_outcome(board)?;
        if led_to >= better_leads_to {
            return None;
        }
        Some(Self {
            index,
            mark: board.to_move(),
            played,
            better_leads_to,
        })
    }
}

/// The slips of both sides, in order.
pub(crate) fn slips(game: &Game) -> impl Iterator<Item = Slip> {
    game.history()
        .enumerate()
        .filter_map(|(index, (board, played))| Slip::of(index, board, played))
}

/// The last slip that a person did not recover from: where the game was lost, or a win was missed.
pub(crate) fn turning_point(game: &Game) -> Option<Slip> {
    let setup = game.setup();
    let outcome = game.outcome()?;
    let outcome_for = |mark| {
        if mark == setup.player {
            outcome
        } else {
            outcome.reversed()
        }
    };
    slips(game)
        .filter(|slip| setup.is_human(slip.mark) && slip.better_leads_to > outcome_for(slip.mark))
        .last()
}

//! When the computer makes its next move. That is a deadline that the session checks, so it needs no
//! thread.

use crate::records::GameId;

#[derive(Default)]
pub(super) struct Pace {
    next_move: Option<NextMove>,
}

#[derive(Clone, Copy)]
struct NextMove {
    game: GameId,
    at: f64,
}

impl Pace {
    pub(super) fn deadline(&self) -> Option<f64> {
        self.next_move.map(|next| next.at)
    }

    pub(super) fn plan(&mut self, game: GameId, at: f64) {
        self.next_move = Some(NextMove { game, at });
    }

    /// Whether the computer's move in `game` is due. If none is planned, it comes in `seconds`.
    pub(super) fn is_due(&mut self, game: GameId, seconds: f64, now: f64) -> bool {
        if self.next_move.is_none_or(|next| next.game != game) {
            self.plan(game, now + seconds);
        }
        self.deadline().is_some_and(|at| at <= now)
    }

    pub(super) fn stop(&mut self) {
        self.next_move = None;
    }
}

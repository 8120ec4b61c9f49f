//! The record against one opponent.

use super::{
    record::{Record, Standing},
    tally::{Results, Tally},
};
use crate::tictactoe::{Game, Mark, slips};

#[derive(Debug, Default)]
pub(crate) struct TicTacToeStats {
    pub(crate) tally: Tally,
    pub(crate) player_opened: Results,
    pub(crate) opponent_opened: Results,
    /// The results as X saw them, whoever played it.
    pub(crate) for_x: Results,
    /// Games played out, without help and without a mistake.
    pub(crate) flawless: usize,
}

impl TicTacToeStats {
    pub(super) fn add(&mut self, index: usize, record: &Record, game: &Game) {
        let Some(outcome) = self.tally.add(index, record) else { return };
        let setup = game.setup();
        let by_opener =
            if setup.player_opens() { &mut self.player_opened } else { &mut self.opponent_opened };
        by_opener.add(outcome);
        self.for_x.add(if setup.player == Mark::X { outcome } else { outcome.reversed() });
        let unaided = record.standing == Standing::Counted && !game.gave_up();
        self.flawless += usize::from(unaided && slips(game).all(|slip| slip.mark != setup.player));
    }
}

//! The statistics of tic-tac-toe against one opponent.

use super::{
    record::{Record, Standing},
    tally::{Results, Tally},
};
use crate::tictactoe::{Game, slips};

#[derive(Debug, Default)]
pub(crate) struct TicTacToeStats {
    pub(crate) tally: Tally,
    pub(crate) player_opened: Results,
    pub(crate) opponent_opened: Results,
    /// Games played out, without help and without a mistake.
    pub(crate) flawless: usize,
}

impl TicTacToeStats {
    /// Counts a game. Returns whether the player made a mistake in it, and had no help.
    pub(super) fn add(&mut self, index: usize, record: &Record, game: &Game) -> bool {
        let Some(outcome) = self.tally.add(index, record) else {
            return false;
        };
        let setup = game.setup();
        if setup.player_opens() {
            self.player_opened.add(outcome);
        } else {
            self.opponent_opened.add(outcome);
        }

        let had_help = record.standing != Standing::Counted;
        if had_help {
            return false;
        }
        let made_mistake = slips(game).any(|slip| slip.mark == setup.player);
        if !made_mistake && !game.gave_up() {
            self.flawless += 1;
        }
        made_mistake
    }
}

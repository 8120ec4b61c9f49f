//! The computer's turn, played out die by die or all at once. Each move is a deadline that the
//! session checks, so it needs no thread.

use super::DuelTable;
use crate::{duel::computers_move, game::Opponent, pig::Move, session::context::SessionContext};

/// Long enough to see how the player's turn ended.
const SECONDS_BEFORE_FIRST_ROLL: f64 = 1.0;
const SECONDS_BETWEEN_MOVES: f64 = 0.6;

impl DuelTable {
    /// The computer moves only while the player can watch.
    pub(in crate::session) fn pause_the_computer(&mut self) {
        self.computer_moves_at = None;
    }

    /// Makes the computer's next move once it is due.
    pub(in crate::session) fn let_the_computer_move(&mut self, context: &mut SessionContext) {
        if !self.computer_is_playing() {
            self.computer_moves_at = None;
            return;
        }
        let first_roll_at = context.now + SECONDS_BEFORE_FIRST_ROLL;
        let due = *self.computer_moves_at.get_or_insert(first_roll_at);
        if context.now < due || self.die_is_in_the_air() {
            return;
        }
        match self.computers_move(context) {
            Some(Move::Hold) => {
                self.computer_moves_at = None;
                self.hold(context);
            }
            Some(_) => {
                self.computer_moves_at = Some(context.now + SECONDS_BETWEEN_MOVES);
                self.throw(context);
            }
            None => {}
        }
    }

    pub(super) fn start_the_computer(&mut self, context: &SessionContext) {
        self.live.begun = true;
        self.computer_moves_at = Some(context.now);
    }

    /// Plays the rest of the computer's turn at once, and shows only its last move.
    pub(super) fn finish_the_computers_turn(&mut self, context: &mut SessionContext) {
        while let Some(next) = self.computers_move(context) {
            let before = self.live.game.position();
            self.play(next, context);
            if next.ends_turn() {
                self.computer_moves_at = None;
                self.show_move(before, next, context);
            }
        }
    }

    /// Perfect has no move until the duel is solved, which the store then reports.
    fn computers_move(&self, context: &SessionContext) -> Option<Move> {
        let needs_solver = self.game().setup().opponent == Opponent::Perfect;
        if needs_solver && context.environment.duel_solver_if_ready().is_none() {
            return None;
        }
        computers_move(&self.live.game, context.environment.duel_solver)
    }
}

//! What the coach has to say about the duel on the table. It is worked out once after each move, so
//! that no screen has to solve anything while it draws.

use crate::{
    coach::duel::Analysis,
    pig::Choice,
    race::{Game, Solver, Standoff},
};

pub(crate) struct CoachNotes {
    /// The duel that these notes are about.
    game: Game,
    /// Set while a person is to move.
    pub(super) hint: Option<DuelHint>,
    /// Set once the duel has ended.
    pub(super) analysis: Option<Analysis>,
}

/// What perfect play would do now.
#[derive(Clone, Copy)]
pub(crate) struct DuelHint {
    pub(crate) standoff: Standoff,
    pub(crate) choice: Choice,
    /// The next turn total worth holding, which may be the present one.
    pub(crate) hold_at: u32,
}

impl CoachNotes {
    pub(super) fn of(game: &Game, solver: &Solver) -> Self {
        let mut notes = Self {
            game: game.clone(),
            hint: None,
            analysis: None,
        };
        if game.outcome().is_some() {
            notes.analysis = Some(Analysis::of(game, solver));
        } else if !game.position().computer_to_move() {
            let standoff = game.position().standoff();
            notes.hint = Some(DuelHint {
                standoff,
                choice: solver.choice(standoff),
                hold_at: solver.target(standoff),
            });
        }
        notes
    }

    pub(super) fn are_about(&self, game: &Game) -> bool {
        self.game == *game
    }
}

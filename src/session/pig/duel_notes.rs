//! What the coach has to say about the duel on the table. It is worked out once after each move, so
//! that no screen has to solve anything while it draws.

use crate::{
    coach::duel::Analysis,
    duel::{Game, Race, Solver},
    pig::Choice,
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
    pub(crate) race: Race,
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
            let race = game.position().race();
            notes.hint = Some(DuelHint {
                race,
                choice: solver.choice(race),
                hold_at: solver.target(race),
            });
        }
        notes
    }

    pub(super) fn are_about(&self, game: &Game) -> bool {
        self.game == *game
    }
}

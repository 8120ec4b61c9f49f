//! What the coach has to say about the game on the table. It is worked out once after each move,
//! so that no screen has to solve anything while it draws.

use crate::{
    coach::{Analysis, Daily, Decision, RollOrHold},
    pig::{Choice, Game, Position, Solver},
    records::Origin,
};

pub(crate) struct CoachNotes {
    /// The game that these notes are about, and where it came from.
    game: Game,
    origin: Origin,
    /// Set if this is the daily game of some date, as a first try or as practice.
    pub(super) daily: Option<Daily>,
    /// Set while the game goes on.
    pub(super) hint: Option<Hint>,
    /// Set once the game has ended.
    pub(super) analysis: Option<Analysis>,
    /// In a game that is tried again, the choice in question, once it is made.
    pub(super) retried_decision: Option<Decision>,
}

/// What perfect play would do now.
#[derive(Clone, Copy)]
pub(crate) struct Hint {
    pub(crate) position: Position,
    pub(crate) choice: Choice,
    /// The turn total to hold at.
    pub(crate) hold_at: u32,
}

impl CoachNotes {
    pub(super) fn of(game: &Game, origin: Origin, solver: &Solver) -> Self {
        let mut notes = Self {
            game: game.clone(),
            origin,
            daily: origin.date().map(|date| Daily::of(date, solver)),
            hint: None,
            analysis: None,
            retried_decision: retried_decision(game, origin, solver),
        };
        if game.outcome().is_some() {
            notes.analysis = Some(Analysis::of(game, origin.attempt(), solver));
        } else {
            notes.hint = Some(Hint {
                position: game.position(),
                choice: solver.choice(game.position()),
                hold_at: solver.target(game.position()),
            });
        }
        notes
    }

    pub(super) fn are_about(&self, game: &Game, origin: Origin) -> bool {
        self.origin == origin && self.game == *game
    }
}

fn retried_decision(game: &Game, origin: Origin, solver: &Solver) -> Option<Decision> {
    let Origin::Retry(moves_before) = origin else {
        return None;
    };
    let index = moves_before as usize;
    let (position, played) = game.history().nth(index)?;
    if !position.can_hold() {
        return None;
    }
    let chosen = RollOrHold::of_move(played)?;
    Some(Decision::new(index, position, chosen, solver))
}

//! Splits a duel into luck and mistakes. The player's chance at the start, plus luck, plus their own
//! mistakes, less the opponent's, is 1 for a win and 0 for a loss.

use super::{Game, Position, Seat, Solver};
use crate::pig::{Chance, CostlyMove, Move, Step};

/// What each move of a duel did to the player's chance to win.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The player's chance before the first roll.
    pub(crate) start: Chance,
    /// A step's choice and mistake are those of the side that moved. Its luck and the chance after it
    /// are the player's.
    pub(crate) steps: Vec<Step<Position>>,
}

impl Review {
    pub(crate) fn of(game: &Game, solver: &Solver) -> Self {
        Self {
            start: solver.value(Position::start(game.setup()), Seat::PLAYER),
            steps: game
                .history()
                .filter_map(|(before, played)| step(before, played, solver))
                .collect(),
        }
    }

    /// How much the rolls of both sides changed the player's chance.
    pub(crate) fn luck(&self) -> f64 {
        self.steps.iter().map(|step| step.luck).sum()
    }

    /// How much the decisions of `side` changed its own chance, which is zero or less.
    pub(crate) fn mistakes(&self, side: Seat) -> f64 {
        let is_own = |step: &&Step<Position>| step.before.maker_of(step.played) == side;
        let own_steps = self.steps.iter().filter(is_own);
        own_steps.map(|step| step.mistake).sum()
    }
}

/// Returns `None` for an illegal move, which no duel holds.
fn step(before: Position, played: Move, solver: &Solver) -> Option<Step<Position>> {
    let choice = solver.choice(before.standoff());
    let after = solver.value(before.play(played).ok()?, Seat::PLAYER);
    let mistake = match played {
        Move::Roll(_) | Move::Hold => choice.mistake(played),
        Move::GiveUp => -solver.value(before, before.maker_of(played)).win,
    };
    let luck = match (played, before.to_move()) {
        (Move::Roll(_), Seat::PLAYER) => after.minus(choice.roll),
        (Move::Roll(_), _) => after.minus(choice.roll.reversed()),
        (Move::Hold | Move::GiveUp, _) => 0.0,
    };
    Some(Step {
        before,
        played,
        choice,
        after,
        mistake,
        luck,
    })
}

/// The player's wrong rolls and holds, in order. This is much quicker than a [`Review`], because it
/// works out the chances only for a move that the table shows to be wrong.
pub(crate) fn costly_moves(game: &Game, solver: &Solver) -> Vec<CostlyMove<Position>> {
    let mut costly = Vec::new();
    for (index, (position, played)) in game.history().enumerate() {
        if position.to_move() != Seat::PLAYER || played == Move::GiveUp {
            continue;
        }
        let held = played == Move::Hold;
        if held == solver.should_hold(position.standoff()) {
            continue;
        }
        let cost = -solver.choice(position.standoff()).mistake(played);
        if cost > 0.0 {
            costly.push(CostlyMove {
                index,
                position,
                played,
                cost,
            });
        }
    }
    costly
}

//! Tests of the duel, and the helpers that other tests share.

mod crowd;
pub(crate) mod opponents;
mod review;
mod rules;
mod solver;

use super::*;
use crate::{
    dev::DUEL_SOLVER,
    game::Opponent,
    pig::{Move, Seed, tests::moves},
};

/// A duel to 10 that the player opens and wins against Easy, with the dice of [`SHORT_SEED`].
pub(crate) const SHORT_DUEL: &str = "61 54h 41 1 246h";
pub(crate) const SHORT_SEED: Seed = Seed(5);

pub(crate) fn setup(goal: u32, opponent: Opponent, opener: Seat) -> Setup {
    Setup::of_two(Goal::new(goal).unwrap(), opponent, opener)
}

pub(crate) fn standoff(needed: u32, rival_needs: u32, turn_total: u32) -> Standoff {
    Standoff {
        needed,
        rival_needs,
        turn_total,
    }
}

/// A duel with the moves in `text`, as the history spells them. Their faces need not follow from its seed.
pub(crate) fn duel(setup: Setup, text: &str) -> Game {
    let mut game = Game::new(setup, SHORT_SEED);
    for played in moves(text) {
        game.play(played).unwrap();
    }
    game
}

/// Plays a seed's dice to the end. `holds` decides for the people, and the computer plays as in the app.
pub(crate) fn play_out(setup: Setup, seed: u32, mut holds: impl FnMut(Standoff) -> bool) -> Game {
    let mut game = Game::new(setup, Seed(seed));
    while game.outcome().is_none() {
        let position = game.position();
        let next = match computers_move(&game, &DUEL_SOLVER) {
            Some(next) => next,
            None if position.can_hold() && holds(position.standoff()) => Move::Hold,
            None => Move::Roll(game.next_face()),
        };
        game.play(next).unwrap();
    }
    game
}

pub(crate) fn holds_at(total: u32) -> impl Fn(Standoff) -> bool + Copy {
    move |standoff| standoff.has_reached(total)
}

pub(crate) fn holds_perfectly(standoff: Standoff) -> bool {
    DUEL_SOLVER.should_hold(standoff)
}

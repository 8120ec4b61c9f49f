//! The positions of a duel that make good questions: made-up ones, and the player's own mistakes.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{grade::cost_scale, rule::RuleOfThumb};
use crate::{
    coach::{
        decision::RollOrHold,
        drills::{Answer, MOST_POINTS_FROM_TARGET, Puzzle},
        grade::LEAST_NOTABLE_COST,
        mistake::Mistake,
    },
    game::Opponent,
    pig::{Face, Move},
    race::{Game, Goal, Position, Seat, Setup, Solver, Standoff, costly_moves},
};

/// Whether it is worth looking for mistakes to drill in a duel with this scaled cost.
pub(crate) fn may_have_mistakes(scaled_cost: f64) -> bool {
    scaled_cost >= LEAST_NOTABLE_COST
}

/// The first mistake of each of the player's turns that is costly enough to drill, and goes against
/// the rule. One that the rule makes too would mark the lesson wrong.
pub(crate) fn mistakes_in(game: &Game, solver: &Solver) -> Vec<Mistake> {
    let least_cost = LEAST_NOTABLE_COST * cost_scale(game.setup(), solver);
    let mut costly = costly_moves(game, solver);
    costly.retain(|wrong| wrong.cost >= least_cost);
    costly.retain(|wrong| {
        let held = wrong.played == Move::Hold;
        held != RuleOfThumb::holds(wrong.position.standoff())
    });
    costly.dedup_by_key(|wrong| wrong.position.turn());
    let mistakes = costly.into_iter().map(|wrong| Mistake {
        index: wrong.index,
        puzzle: Puzzle::Duel(wrong.position.standoff(), game.setup().goal),
        played: if wrong.played == Move::Hold {
            Answer::Hold
        } else {
            Answer::Roll
        },
    });
    mistakes.collect()
}

/// A position of a duel to the default goal that takes some thought. Each answer is right half of
/// the time.
pub(crate) fn random_question(rng: &mut impl Rng, solver: &Solver) -> Standoff {
    let right_answer = if rng.random() {
        RollOrHold::Hold
    } else {
        RollOrHold::Roll
    };
    loop {
        let questions = positions_of_random_duel(rng)
            .into_iter()
            .filter(|&position| is_good_question(position, right_answer, solver));
        if let Some(position) = questions.choose(rng) {
            return position.standoff();
        }
    }
}

/// Whether `position` is worth asking about, and has `right_answer` as its answer.
fn is_good_question(position: Position, right_answer: RollOrHold, solver: &Solver) -> bool {
    if !position.can_hold() || position.holding_wins() {
        return false;
    }

    // The rule of thumb is what is being taught, so it has to lead to the answer.
    let standoff = position.standoff();
    let should_hold = right_answer == RollOrHold::Hold;
    let is_near =
        standoff.turn_total.abs_diff(RuleOfThumb::hold_at(standoff)) <= MOST_POINTS_FROM_TARGET;
    if RuleOfThumb::holds(standoff) != should_hold || !is_near {
        return false;
    }

    // The decision is made before the die falls, so any face stands for rolling.
    let wrong_move = if should_hold {
        Move::Roll(Face::ONE)
    } else {
        Move::Hold
    };
    let cost = -solver.choice(standoff).mistake(wrong_move);
    cost / cost_scale(position.setup(), solver) >= LEAST_NOTABLE_COST
}

/// Every position of one duel, between two who hold somewhere near the rule of thumb.
fn positions_of_random_duel(rng: &mut impl Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    let mut position = Position::start(Setup::of_two(
        Goal::default(),
        Opponent::Friend,
        Seat::PLAYER,
    ));
    let mut hold_at = 0;
    while position.winner().is_none() {
        positions.push(position);
        if position.turn_total() == 0 {
            let raised = RuleOfThumb::hold_at(position.standoff())
                + rng.random_range(0..=2 * MOST_POINTS_FROM_TARGET);
            hold_at = raised.saturating_sub(MOST_POINTS_FROM_TARGET).max(1);
        }
        let next = if position.standoff().has_reached(hold_at) {
            Move::Hold
        } else {
            Move::Roll(*Face::ALL.choose(rng).expect("a die has faces"))
        };
        position = position.play(next).expect("a side holds only after a roll");
    }
    positions
}

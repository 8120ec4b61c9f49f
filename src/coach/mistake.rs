//! The player's own mistakes, as questions for the drills. A mistake that the lesson would make
//! too is left out, since its question would mark the lesson wrong.

use super::{
    decision::RollOrHold,
    drills::{Answer, Puzzle},
    grade::{LEAST_NOTABLE_COST, cost_scale, foregone_result},
    lessons::lesson_solves,
    rule::RuleOfThumb,
};
use crate::{
    pig::{self, Move, Rules, Solver, costly_moves},
    tictactoe::{self, slips},
};

/// A wrong move from a game that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// How many moves came before it.
    pub(crate) index: usize,
    /// The position in which it was made.
    pub(crate) puzzle: Puzzle,
    pub(crate) played: Answer,
}

impl Mistake {
    /// Whether it is worth looking through `game` with [`Self::in_pig`], given what all its mistakes
    /// cost together.
    pub(crate) fn may_be_in(game: &pig::Game, total_cost: f64, solver: &Solver) -> bool {
        let rules = game.rules();
        foregone_result(rules, solver).is_none() && total_cost >= least_cost_to_drill(rules, solver)
    }

    /// The first mistake of each turn that is costly enough to drill, and goes against the rule.
    pub(crate) fn in_pig(game: &pig::Game, solver: &Solver) -> Vec<Self> {
        let least_cost = least_cost_to_drill(game.rules(), solver);
        let mut costly = costly_moves(game, solver);
        costly.retain(|wrong| wrong.cost >= least_cost);
        costly.retain(|wrong| {
            RollOrHold::of_move(wrong.played) != Some(RuleOfThumb::decides(wrong.position))
        });
        costly.dedup_by_key(|wrong| wrong.position.turn());

        let mut mistakes = Vec::new();
        for wrong in costly {
            let played = match wrong.played {
                Move::Roll(_) => Answer::Roll,
                Move::Hold => Answer::Hold,
                Move::GiveUp => continue,
            };
            mistakes.push(Self {
                index: wrong.index,
                puzzle: Puzzle::Pig(wrong.position),
                played,
            });
        }
        mistakes
    }

    /// Each of the player's moves that made their outcome worse, where the lesson does better.
    pub(crate) fn in_tictactoe(game: &tictactoe::Game) -> Vec<Self> {
        slips(game)
            .filter(|slip| slip.mark == game.setup().player)
            .filter_map(|slip| {
                let board = game.branch(slip.index).board();
                lesson_solves(board).then_some(Self {
                    index: slip.index,
                    puzzle: Puzzle::Board(board),
                    played: Answer::Mark(slip.played),
                })
            })
            .collect()
    }
}

/// The least chance to win that a mistake must give away to be drilled.
fn least_cost_to_drill(rules: Rules, solver: &Solver) -> f64 {
    LEAST_NOTABLE_COST * cost_scale(rules, solver)
}

//! How well a game of Pig was played, whatever its dice and its rules.
//!
//! The cost of a mistake is the chance to win that it gives away. A scaled cost is a cost divided
//! by [`cost_scale`].

use crate::pig::{Face, Game, Move, Rules, Solver, cost_of_mistakes};

/// Whether a game was played from its start, or tried again from the middle of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Straight,
    Retried,
}

/// Beyond this chance to win or to lose, the rules decide a game.
const FOREGONE_CHANCE: f64 = 0.99;
/// The coach neither mentions nor drills a mistake with a lower scaled cost than this.
pub(super) const LEAST_NOTABLE_COST: f64 = 0.01;

// A game gets the first of these grades whose limit its scaled cost is under.
const EXCELLENT_LIMIT: f64 = 0.02;
const GOOD_LIMIT: f64 = 0.08;
const FAIR_LIMIT: f64 = 0.2;

/// How well a game was played. Better grades compare greater.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Grade {
    /// The screens call this "Needs work". The CSV has it as `costly`.
    Costly,
    Fair,
    Good,
    Excellent,
    Perfect,
}

impl Grade {
    pub(crate) fn of(scaled_cost: f64) -> Self {
        if scaled_cost <= 0.0 {
            Self::Perfect
        } else if scaled_cost < EXCELLENT_LIMIT {
            Self::Excellent
        } else if scaled_cost < GOOD_LIMIT {
            Self::Good
        } else if scaled_cost < FAIR_LIMIT {
            Self::Fair
        } else {
            Self::Costly
        }
    }

    /// Whether the grade is low enough to point the player to the lesson.
    pub(crate) fn calls_for_a_lesson(self) -> bool {
        self <= Self::Fair
    }

    /// Whether the result of a game gives this grade. After a win, a low one waits in the review.
    pub(crate) fn is_told_with_result(self, is_won: bool) -> bool {
        !is_won || self >= Self::Good
    }
}

/// Why a game has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ungraded {
    GaveUp,
    /// The game was tried again from the middle.
    Retried,
    /// The goal is so easy or so hard that the decisions hardly matter.
    RulesDecide(Foregone),
    /// Every turn began with a 1.
    NoDecision,
    /// Two people played a duel, so no grade would be one player's.
    BetweenFriends,
}

/// A result that the rules make all but certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foregone {
    Win,
    Loss,
}

/// The result that `rules` make all but certain, if there is one.
pub(super) fn foregone_result(rules: Rules, solver: &Solver) -> Option<Foregone> {
    let chance = solver.chance(rules);
    if chance.win > FOREGONE_CHANCE {
        Some(Foregone::Win)
    } else if chance.lose > FOREGONE_CHANCE {
        Some(Foregone::Loss)
    } else {
        None
    }
}

/// What a cost is divided by, so that the same habit scores about the same under any rules.
pub(super) fn cost_scale(rules: Rules, solver: &Solver) -> f64 {
    solver.chance(rules).spread()
}

/// The scaled cost of all the mistakes of a finished game, or the reason why it gets no grade.
pub(crate) fn scaled_cost(game: &Game, attempt: Attempt, solver: &Solver) -> Result<f64, Ungraded> {
    if attempt == Attempt::Retried {
        return Err(Ungraded::Retried);
    }
    if game.gave_up() {
        return Err(Ungraded::GaveUp);
    }
    if let Some(result) = foregone_result(game.rules(), solver) {
        return Err(Ungraded::RulesDecide(result));
    }
    let rolled_only_ones = game
        .moves()
        .iter()
        .all(|&played| played == Move::Roll(Face::ONE));
    if rolled_only_ones {
        return Err(Ungraded::NoDecision);
    }
    Ok(cost_of_mistakes(game, solver) / cost_scale(game.rules(), solver))
}

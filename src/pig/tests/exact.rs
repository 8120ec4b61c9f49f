//! A slow solver in exact fractions, which knows nothing but the rules.

use std::collections::HashMap;

use num_rational::BigRational;

use super::*;
use crate::game::Outcome;

pub(super) fn fraction(whole_number: i32) -> BigRational {
    BigRational::from_integer(whole_number.into())
}

#[derive(Default)]
pub(super) struct ExactSolver {
    known_chances: HashMap<Position, BigRational>,
}

impl ExactSolver {
    pub(super) fn chance_after_rolling(&mut self, position: Position) -> BigRational {
        let mut sum = fraction(0);
        for face in Face::ALL {
            sum += self.chance(position.play(Move::Roll(face)).unwrap());
        }
        sum / fraction(6)
    }

    /// Returns `None` before the turn's first roll.
    pub(super) fn chance_after_holding(&mut self, position: Position) -> Option<BigRational> {
        let after = position.play(Move::Hold).ok()?;
        Some(self.chance(after))
    }

    /// The chance to win from `position` with perfect play.
    fn chance(&mut self, position: Position) -> BigRational {
        if position.outcome() == Some(Outcome::Lost) {
            return fraction(0);
        }
        let is_won = position.outcome() == Some(Outcome::Won);
        if is_won || position.outcome_of_holding() == Some(Outcome::Won) {
            return fraction(1);
        }
        if let Some(known) = self.known_chances.get(&position) {
            return known.clone();
        }
        let mut best = self.chance_after_rolling(position);
        if let Some(hold) = self.chance_after_holding(position) {
            best = best.max(hold);
        }
        self.known_chances.insert(position, best.clone());
        best
    }
}

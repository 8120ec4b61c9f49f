//! The arithmetic of one turn, and of two turns that lead into each other.
//!
//! A 1 passes the die with both scores unchanged, so each side's chance depends on the other's. The
//! odds of a turn therefore keep the 1 apart, and [`settle`] then solves for both chances at once.

use super::Goal;

/// The most points that a side can need.
pub(super) const MOST_NEEDED: usize = *Goal::RANGE.end() as usize;
/// A pair of chances is settled once another pass moves it by less than this.
pub(super) const PRECISION: f64 = 1e-12;
/// The most that one roll adds to a turn total.
const HIGHEST_ROLL: usize = 6;

/// How the rest of a turn goes.
#[derive(Clone, Copy)]
pub(super) struct TurnOdds {
    /// The chance to hold in this turn, and to win the duel then or later.
    holds_and_wins: f64,
    /// The chance to roll a 1 in this turn.
    busts: f64,
}

impl TurnOdds {
    /// The odds of rolling at `turn_total`, for a side that needs `needed` points.
    ///
    /// `rivals_chance` gives the other side's chance at the start of its turn, by the points that
    /// this side then needs. `holds` decides each higher total short of the goal, and is given the
    /// odds of rolling and the chance of holding there.
    pub(super) fn of_rolling(
        turn_total: usize,
        needed: usize,
        rivals_chance: impl Fn(usize) -> f64,
        mut holds: impl FnMut(usize, Self, f64) -> bool,
    ) -> Self {
        // From the goal up, holding wins. Each lower total depends on the higher ones.
        let mut by_total = [Self::of_holding(1.0); MOST_NEEDED + HIGHEST_ROLL + 1];
        let turn_total = turn_total.min(needed);
        for total in (turn_total + 1..needed).rev() {
            let roll = Self::of_one_roll(&by_total[total..]);
            let hold = 1.0 - rivals_chance(needed - total);
            by_total[total] = if holds(total, roll, hold) {
                Self::of_holding(hold)
            } else {
                roll
            };
        }
        Self::of_one_roll(&by_total[turn_total..])
    }

    fn of_holding(chance: f64) -> Self {
        Self {
            holds_and_wins: chance,
            busts: 0.0,
        }
    }

    /// The average over the six faces. `by_pips` has the odds after each face from 2 to 6.
    fn of_one_roll(by_pips: &[Self]) -> Self {
        let mut holds_and_wins = 0.0;
        let mut busts = 1.0;
        for after in &by_pips[2..=HIGHEST_ROLL] {
            holds_and_wins += after.holds_and_wins;
            busts += after.busts;
        }
        Self {
            holds_and_wins: holds_and_wins / 6.0,
            busts: busts / 6.0,
        }
    }

    /// The chance to win, if a 1 leaves the other side with `rivals_chance`.
    pub(super) fn chance(self, rivals_chance: f64) -> f64 {
        self.holds_and_wins + self.busts * (1.0 - rivals_chance)
    }
}

/// Each side's chance at the start of its own turn, given the odds of both turns at the same scores.
pub(super) fn settle(first: TurnOdds, second: TurnOdds) -> (f64, f64) {
    // This solves `x = first.chance(y)` and `y = second.chance(x)` for x.
    let both_bust = first.busts * second.busts;
    let first_chance = first.chance(second.chance(0.0)) / (1.0 - both_bust);
    (first_chance, second.chance(first_chance))
}

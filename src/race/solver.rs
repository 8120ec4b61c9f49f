//! Perfect play, for every goal. `docs/coach.md` explains the method.

use std::sync::LazyLock;

use super::{
    Position, Seat, Standoff,
    turn_odds::{MOST_NEEDED, PRECISION, TurnOdds, settle},
};
use crate::pig::{Chance, Choice};

/// The lowest turn total that can be held.
const LOWEST_TOTAL: u32 = 2;

/// A table that is solved on first use.
pub(crate) type LazySolver = LazyLock<Solver>;

/// A table of the start of every possible turn.
#[derive(Debug)]
pub(crate) struct Solver {
    /// This is indexed by the points that the side to move needs, and then by those that its rival needs.
    rows: Vec<Vec<TurnStart>>,
}

/// What perfect play makes of a turn that is about to begin.
#[derive(Clone, Copy, Debug, Default)]
struct TurnStart {
    chance: f64,
    holds: Totals,
}

/// The turn totals short of the goal at which holding beats rolling, a bit for each. They need not
/// be one run: a total can be worth holding, and a higher one worth rolling.
#[derive(Clone, Copy, Debug, Default)]
struct Totals(u128);

impl Totals {
    fn insert(&mut self, total: usize) {
        self.0 |= 1 << total;
    }

    fn contains(self, total: usize) -> bool {
        self.0 & (1 << total) != 0
    }
}

impl Solver {
    pub(crate) fn solve() -> Self {
        let row = vec![TurnStart::default(); MOST_NEEDED + 1];
        let mut solver = Self {
            rows: vec![row; MOST_NEEDED + 1],
        };
        // Holding leads to fewer points needed, so in this order it leads to a solved entry.
        for more in 1..=MOST_NEEDED {
            for fewer in 1..=more {
                solver.solve_pair(more, fewer);
            }
        }
        solver
    }

    /// Solves the two entries in which one side needs `more` points and the other `fewer`. Each pass
    /// finds the best decisions for the chances so far, and then the exact chances for those decisions.
    fn solve_pair(&mut self, more: usize, fewer: usize) {
        // The pair with one point less to go is a close first guess.
        let mut trailer = self.rows[more - 1][fewer];
        let mut leader = self.rows[fewer][more - 1];
        loop {
            let (trailers_odds, trailers_holds) = self.best_turn(more, fewer, leader.chance);
            let (leaders_odds, leaders_holds) = self.best_turn(fewer, more, trailer.chance);
            let (trailers_chance, leaders_chance) = settle(trailers_odds, leaders_odds);
            let change =
                (trailers_chance - trailer.chance).abs() + (leaders_chance - leader.chance).abs();
            trailer = TurnStart {
                chance: trailers_chance,
                holds: trailers_holds,
            };
            leader = TurnStart {
                chance: leaders_chance,
                holds: leaders_holds,
            };
            if change < PRECISION {
                break;
            }
        }
        self.rows[more][fewer] = trailer;
        self.rows[fewer][more] = leader;
    }

    /// The best way to play a turn in which a 1 leaves the rival with `rivals_chance`.
    fn best_turn(
        &self,
        needed: usize,
        rival_needs: usize,
        rivals_chance: f64,
    ) -> (TurnOdds, Totals) {
        let rivals_row = &self.rows[rival_needs];
        let mut holds = Totals::default();
        let decide = |total, roll: TurnOdds, hold| {
            let should_hold = hold > roll.chance(rivals_chance);
            if should_hold {
                holds.insert(total);
            }
            should_hold
        };
        let odds = TurnOdds::of_rolling(0, needed, |left| rivals_row[left].chance, decide);
        (odds, holds)
    }

    fn start(&self, standoff: Standoff) -> TurnStart {
        self.rows[standoff.needed as usize][standoff.rival_needs as usize]
    }

    /// Whether holding wins more often than rolling. This only looks in the table.
    pub(crate) fn should_hold(&self, standoff: Standoff) -> bool {
        standoff.turn_total >= standoff.needed
            || self
                .start(standoff)
                .holds
                .contains(standoff.turn_total as usize)
    }

    /// The lowest turn total, from the present one up, at which holding beats rolling.
    pub(crate) fn target(&self, standoff: Standoff) -> u32 {
        let mut later = standoff;
        later.turn_total = standoff.turn_total.max(LOWEST_TOTAL.min(standoff.needed));
        while !self.should_hold(later) {
            later.turn_total += 1;
        }
        later.turn_total
    }

    /// The chances of the side to move after rolling and after holding, in a duel that is not over.
    pub(crate) fn choice(&self, standoff: Standoff) -> Choice {
        let needed = standoff.needed as usize;
        let total = standoff.turn_total as usize;
        let rivals_row = &self.rows[standoff.rival_needs as usize];
        let rivals_chance = |left: usize| rivals_row[left].chance;
        let holds = self.start(standoff).holds;

        let odds = TurnOdds::of_rolling(total, needed, rivals_chance, |later, _, _| {
            holds.contains(later)
        });
        let hold = match total {
            0 => None,
            _ if total >= needed => Some(Chance::WON),
            _ => Some(Chance::of_winning(rivals_chance(needed - total)).reversed()),
        };
        Choice {
            roll: Chance::of_winning(odds.chance(rivals_chance(needed))),
            hold,
        }
    }

    /// The chance that `side` has in `position`, if both sides play perfectly from there.
    pub(crate) fn value(&self, position: Position, side: Seat) -> Chance {
        let standoff = position.standoff();
        let (known_side, chance) = match position.winner() {
            Some(winner) => (winner, Chance::WON),
            None if standoff.turn_total == 0 => (
                position.to_move(),
                Chance::of_winning(self.start(standoff).chance),
            ),
            None => (position.to_move(), self.choice(standoff).best()),
        };
        if side == known_side {
            chance
        } else {
            chance.reversed()
        }
    }
}

//! Perfect play, for every goal and turn limit. `docs/coach.md` explains the method.

use std::{ops::Range, sync::LazyLock};

use super::{Chance, Move, Position, Rules, chance::TIE};
use crate::game::Outcome;

/// The lowest turn total that can be held.
const LOWEST_TOTAL: usize = 2;
/// The most that one roll adds to a turn total.
const HIGHEST_ROLL: usize = 6;

/// A table that is solved on first use.
pub(crate) type LazySolver = LazyLock<Solver>;

/// A table of the start of every possible turn.
#[derive(Debug)]
pub(crate) struct Solver {
    /// This is indexed by the turns left, and then by the points needed.
    rows: Vec<Vec<TurnStart>>,
}

/// What perfect play makes of a turn that is about to begin.
#[derive(Clone, Copy, Debug)]
struct TurnStart {
    chance: Chance,
    /// The lowest turn total at which holding beats rolling.
    hold_at: u16,
    /// From this turn total up, holding always beats rolling.
    always_hold_from: u16,
}

impl TurnStart {
    /// The entry for a game that is already won or lost.
    const fn game_over(chance: Chance) -> Self {
        Self {
            chance,
            hold_at: 0,
            always_hold_from: 0,
        }
    }
}

impl Solver {
    pub(crate) fn solve() -> Self {
        let highest_goal = *Rules::GOALS.end() as usize;
        let most_turns = *Rules::TURNS.end() as usize;
        let mut out_of_turns = vec![TurnStart::game_over(Chance::LOST); highest_goal + 1];
        out_of_turns[0] = TurnStart::game_over(Chance::WON);

        let mut rows = vec![out_of_turns];
        for turns_left in 1..=most_turns {
            let row = solve_row(&rows[turns_left - 1]);
            rows.push(row);
        }
        Self { rows }
    }

    /// The chance that perfect play has before the first roll.
    pub(crate) fn chance(&self, rules: Rules) -> Chance {
        self.start(rules.turns(), rules.goal()).chance
    }

    /// The lowest turn total at which holding beats rolling.
    pub(crate) fn hold_at(&self, turns_left: u32, needed: u32) -> u32 {
        self.start(turns_left, needed).hold_at.into()
    }

    /// The turn total to aim for from `position`. Near the goal, a total beyond [`Self::hold_at`]
    /// can be worth another roll, and then this is the next one worth holding.
    pub(crate) fn target(&self, position: Position) -> u32 {
        let total = position.turn_total();
        let needed = position.needed();
        let hold_at = self.hold_at(position.turns_left(), needed);
        if total <= hold_at {
            return hold_at;
        }
        let turn = self.solve_turn(position);
        if turn.choice(total).should_hold() {
            return hold_at;
        }
        let next_worth_holding = (total..needed).find(|&later| turn.choice(later).should_hold());
        next_worth_holding.unwrap_or(needed)
    }

    /// The chances after rolling and after holding, in a game that is not over.
    pub(crate) fn choice(&self, position: Position) -> Choice {
        self.solve_turn(position).choice(position.turn_total())
    }

    /// The chance to win from `position` with perfect play.
    pub(crate) fn value(&self, position: Position) -> Chance {
        match position.outcome() {
            Some(Outcome::Won) => Chance::WON,
            Some(_) => Chance::LOST,
            None => self.choice(position).best(),
        }
    }

    /// Whether the table alone shows that `played` is no mistake, as it does for most moves.
    #[inline]
    pub(super) fn plainly_right(&self, position: Position, played: Move) -> bool {
        let start = self.start(position.turns_left(), position.needed());
        let total = position.turn_total();
        match played {
            Move::Roll(_) => total < start.hold_at.into(),
            Move::Hold => {
                total == u32::from(start.hold_at) || total >= start.always_hold_from.into()
            }
            Move::GiveUp => false,
        }
    }

    #[inline]
    fn start(&self, turns_left: u32, needed: u32) -> &TurnStart {
        &self.rows[turns_left as usize][needed as usize]
    }

    /// Solves the rest of the turn that `position` is in.
    pub(super) fn solve_turn(&self, position: Position) -> SolvedTurn<'_> {
        let next_turn = &self.rows[position.turns_left() as usize - 1];
        let start = self.start(position.turns_left(), position.needed());
        let totals = position.turn_total() as usize..usize::from(start.always_hold_from);
        SolvedTurn::new(next_turn, position.needed() as usize, totals)
    }
}

/// Solves the row of the table that has one more turn left than the row `next_turn`.
///
/// Needing one more point only makes a 1 costlier. Wherever holding was right it therefore still
/// is, one total higher, and each turn need only be searched up to there.
fn solve_row(next_turn: &[TurnStart]) -> Vec<TurnStart> {
    let mut row = vec![TurnStart::game_over(Chance::WON)];
    let mut search_end = LOWEST_TOTAL;
    for needed in 1..next_turn.len() {
        let turn = SolvedTurn::new(next_turn, needed, 0..search_end);
        search_end = turn.always_hold_from + 1;
        row.push(TurnStart {
            chance: turn.choice(0).roll,
            hold_at: turn.hold_at as u16,
            always_hold_from: turn.always_hold_from as u16,
        });
    }
    row
}

/// The decisions inside one turn.
pub(super) struct SolvedTurn<'a> {
    /// The table's row for the turn after this one, indexed by the points needed.
    next_turn: &'a [TurnStart],
    needed: usize,
    scale: Scale,
    /// The turn total that the first of `best_values` is for.
    first_total: usize,
    /// The value of the better choice at each turn total. Past the end, that choice is to hold.
    best_values: Vec<f64>,
    hold_at: usize,
    always_hold_from: usize,
}

impl<'a> SolvedTurn<'a> {
    /// `totals` starts at the lowest turn total that will be asked about, and ends at one from which
    /// holding is known to be right.
    fn new(next_turn: &'a [TurnStart], needed: usize, totals: Range<usize>) -> Self {
        let scale = Scale::around(next_turn[needed].chance);
        let hold_value = |total| scale.value(next_turn[needed.saturating_sub(total)].chance);
        let bust_value = hold_value(0);
        let first_total = totals.start;

        // Every total starts with the value of holding. Rolling depends on the higher totals, so
        // the search for those where it is better runs downwards.
        let reachable_totals = first_total..totals.end + HIGHEST_ROLL;
        let mut best_values: Vec<f64> = reachable_totals.map(hold_value).collect();
        let mut hold_at = totals.end;
        let mut always_hold_from = LOWEST_TOTAL;
        for total in (first_total.max(LOWEST_TOTAL)..totals.end).rev() {
            let index = total - first_total;
            let hold = best_values[index];
            let roll = roll_value(bust_value, |pips| best_values[index + pips]);
            if hold - roll > TIE * hold.abs() {
                hold_at = total;
            } else {
                best_values[index] = roll;
                always_hold_from = always_hold_from.max(total + 1);
            }
        }
        Self {
            next_turn,
            needed,
            scale,
            first_total,
            best_values,
            hold_at,
            always_hold_from,
        }
    }

    /// The chances after rolling and after holding at `turn_total`.
    pub(super) fn choice(&self, turn_total: u32) -> Choice {
        let total = turn_total as usize;
        let bust_value = self.scale.value(self.chance_after_holding(0));
        let roll = roll_value(bust_value, |pips| self.best_value(total + pips));
        let hold = if total == 0 {
            None
        } else {
            Some(self.chance_after_holding(total))
        };
        Choice {
            roll: self.scale.chance(roll),
            hold,
        }
    }

    fn chance_after_holding(&self, total: usize) -> Chance {
        self.next_turn[self.needed.saturating_sub(total)].chance
    }

    fn best_value(&self, total: usize) -> f64 {
        match self.best_values.get(total - self.first_total) {
            Some(&value) => value,
            None => self.scale.value(self.chance_after_holding(total)),
        }
    }
}

/// The average over the six faces, where a 1 leaves `bust` and any other face leaves `after(pips)`.
fn roll_value(bust: f64, after: impl Fn(usize) -> f64) -> f64 {
    // The value worked out last is added last, which lets the processor overlap the sums.
    (bust + after(6) + after(5) + after(4) + after(3) + after(2)) * (1.0 / 6.0)
}

/// Turns a chance into one number, its value, which is measured from whichever end is nearer so
/// that it keeps its precision. On both scales a higher value is better.
#[derive(Clone, Copy)]
enum Scale {
    /// The value is the chance to win.
    FromLoss,
    /// The value is minus the chance to lose.
    FromWin,
}

impl Scale {
    /// The scale for a turn in which rolling a 1 leaves the chance `bust`.
    fn around(bust: Chance) -> Self {
        if bust.win < 0.5 {
            Self::FromLoss
        } else {
            Self::FromWin
        }
    }

    fn value(self, chance: Chance) -> f64 {
        match self {
            Self::FromLoss => chance.win,
            Self::FromWin => -chance.lose,
        }
    }

    fn chance(self, value: f64) -> Chance {
        match self {
            Self::FromLoss => Chance {
                win: value,
                lose: 1.0 - value,
            },
            Self::FromWin => Chance {
                win: 1.0 + value,
                lose: -value,
            },
        }
    }
}

/// The chances that each decision leaves, with perfect play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) roll: Chance,
    /// This is `None` before the turn's first roll.
    pub(crate) hold: Option<Chance>,
}

impl Choice {
    /// Whether holding is strictly better. In a tie, neither this nor [`Self::should_roll`] is true.
    pub(crate) fn should_hold(self) -> bool {
        self.hold.is_some_and(|hold| hold.beats(self.roll))
    }

    pub(crate) fn should_roll(self) -> bool {
        self.hold.is_none_or(|hold| self.roll.beats(hold))
    }

    /// The chance that the better decision leaves.
    pub(crate) fn best(self) -> Chance {
        if self.should_hold() {
            self.after(Move::Hold)
        } else {
            self.roll
        }
    }

    /// The chance that deciding on `played` leaves, before any die falls.
    pub(crate) fn after(self, played: Move) -> Chance {
        match played {
            Move::Roll(_) => self.roll,
            Move::Hold => self.hold.unwrap_or(Chance::LOST),
            Move::GiveUp => Chance::LOST,
        }
    }

    /// What `played` costs against the better choice: below zero for a mistake, and exactly zero
    /// for the best move or its equal.
    pub(crate) fn mistake(self, played: Move) -> f64 {
        let made = self.after(played);
        let best = self.best();
        if best.beats(made) {
            made.minus(best)
        } else {
            0.0
        }
    }
}

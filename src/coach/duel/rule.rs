//! The rule of thumb for the duel, and exactly how often it wins. It is a rounder form of "keep pace
//! and end race", from Neller and Presser's "Practical Play of the Dice Game Pig".

use crate::race::{Goal, Matchup, Standoff};

/// Which part of the rule decides a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleOfThumb {
    /// The scores are less than a step apart, so hold at the usual total.
    Level,
    /// Hold one point later for each of these full steps behind.
    Behind { steps: u32 },
    /// Hold one point sooner for each of these full steps ahead.
    Ahead { steps: u32 },
    /// One of the sides is near the goal, so roll for it.
    EndRace,
}

impl RuleOfThumb {
    pub(crate) const USUAL_TOTAL: u32 = 20;
    /// The difference between the scores that moves the total by one point.
    pub(crate) const STEP: u32 = 10;
    /// The race to the end begins once either side needs this much or less.
    pub(crate) const END_RACE: u32 = 30;

    pub(crate) fn at(standoff: Standoff) -> Self {
        let steps = standoff.needed.abs_diff(standoff.rival_needs) / Self::STEP;
        if standoff.needed.min(standoff.rival_needs) <= Self::END_RACE {
            Self::EndRace
        } else if steps == 0 {
            Self::Level
        } else if standoff.needed > standoff.rival_needs {
            Self::Behind { steps }
        } else {
            Self::Ahead { steps }
        }
    }

    /// The turn total at which the rule holds.
    pub(crate) fn hold_at(standoff: Standoff) -> u32 {
        match Self::at(standoff) {
            Self::Level => Self::USUAL_TOTAL,
            Self::Behind { steps } => Self::USUAL_TOTAL + steps,
            Self::Ahead { steps } => Self::USUAL_TOTAL - steps,
            Self::EndRace => standoff.needed,
        }
    }

    pub(crate) fn holds(standoff: Standoff) -> bool {
        standoff.has_reached(Self::hold_at(standoff))
    }
}

/// How two habits do at the default goal, against a rival who plays perfectly against them. Perfect
/// play itself wins half of its duels, since each side opens half of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrategyChances {
    pub(crate) always_20: Matchup,
    pub(crate) the_rule: Matchup,
}

impl StrategyChances {
    /// This takes some hundredths of a second, so it is not for the window's thread.
    pub(crate) fn work_out() -> Self {
        let always_20 = |standoff: Standoff| standoff.has_reached(RuleOfThumb::USUAL_TOTAL);
        Self {
            always_20: Matchup::against_best_reply(Goal::default(), always_20),
            the_rule: Matchup::against_best_reply(Goal::default(), RuleOfThumb::holds),
        }
    }
}

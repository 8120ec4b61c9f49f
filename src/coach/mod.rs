//! Every judgement of play, as enums that the screens only word. `docs/coach.md` gives the methods.

mod analysis;
mod daily;
mod drills;
mod grade;
mod odds;
mod reason;
mod rule;
mod trend;
mod worth;

pub(crate) use analysis::{Advice, Analysis, Decision, DiceVerdict, Lean, Severity, TurnReview};
pub(crate) use daily::{AgainstPar, Daily};
pub(crate) use drills::{Answer, Mistake, Puzzle, lessons};
pub(crate) use grade::{Foregone, Grade, Ungraded, scaled_cost};
pub(crate) use odds::{Difficulty, fair_range, looks_fair};
pub(crate) use reason::{Explanation, Reason};
pub(crate) use rule::Rule;
pub(crate) use trend::{Trend, recent_grade};
pub(crate) use worth::Worth;

#[cfg(test)]
pub(crate) mod tests;

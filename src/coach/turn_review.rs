//! What the coach says about one turn of Pig.

use super::{
    decision::{Decision, Lean, RollOrHold},
    grade::{Foregone, LEAST_NOTABLE_COST, cost_scale, foregone_result},
};
use crate::pig::{Chance, Move, Position, Rules, Solver, Step};

/// A turn with a scaled cost of this or more is a serious mistake.
const LEAST_SERIOUS_COST: f64 = 0.04;

/// One row of the review of a game. `P` is the kind of position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnReview<P = Position> {
    /// The position before the turn's first move.
    pub(crate) start: P,
    /// The turn total to hold at.
    pub(crate) best: u32,
    /// The first wrong decision, or else the last one. A turn that opens with a 1 has none.
    pub(crate) decision: Option<Decision<P>>,
    /// The position of the last of several wrong rolls.
    pub(crate) furthest: Option<P>,
    pub(crate) severity: Severity,
    /// What the turn's wrong decisions cost together.
    pub(super) scaled_cost: f64,
    /// The chance to win once the turn is over.
    pub(crate) chance_after: Chance,
}

/// How much the mistakes of a turn matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// There was no mistake, or none that is worth mentioning.
    None,
    Slight,
    Serious,
}

impl Severity {
    fn of(scaled_cost: f64) -> Self {
        if scaled_cost >= LEAST_SERIOUS_COST {
            Self::Serious
        } else if scaled_cost >= LEAST_NOTABLE_COST {
            Self::Slight
        } else {
            Self::None
        }
    }
}

impl TurnReview {
    /// Reviews each turn of a game, given the steps of all its moves.
    pub(super) fn of_each_turn(steps: &[Step], rules: Rules, solver: &Solver) -> Vec<Self> {
        let scale = cost_scale(rules, solver);
        let is_hopeless = foregone_result(rules, solver) == Some(Foregone::Loss);
        let mut turns = Vec::new();
        let mut first_index = 0;
        for turn_steps in steps.split_inclusive(|step| step.played.ends_turn()) {
            let mut turn = Self::new(turn_steps, first_index, scale, |position| {
                solver.target(position)
            });
            // No mistake matters in a game that could hardly be won.
            if is_hopeless {
                turn.severity = Severity::None;
            }
            turns.push(turn);
            first_index += turn_steps.len();
        }
        turns
    }
}

impl<P: Copy + PartialEq> TurnReview<P> {
    /// `steps` are the moves of one turn, of which there is at least one. `first_index` is the
    /// number of moves that came before them. `best` gives the total to hold at, from the position
    /// in which the turn was decided.
    pub(super) fn new(
        steps: &[Step<P>],
        first_index: usize,
        cost_scale: f64,
        best: impl FnOnce(P) -> u32,
    ) -> Self {
        let start = steps[0].before;
        let decisions = decisions_in(steps, first_index);

        let first_wrong = decisions.iter().find(|made| made.fault().is_some());
        let decision = first_wrong.or(decisions.last()).copied();
        let last_wrong_roll = decisions
            .iter()
            .rfind(|made| made.fault() == Some(Lean::Late));
        let furthest = last_wrong_roll
            .copied()
            .filter(|&last| Some(last) != decision)
            .map(|last| last.position);

        let deciding_steps = steps.iter().filter(|step| is_decision(step));
        let mistakes: f64 = deciding_steps.map(|step| step.mistake).sum();
        let scaled_cost = mistakes.abs() / cost_scale;

        let decided_at = decision.map_or(start, |decision| decision.position);
        Self {
            start,
            best: best(decided_at),
            decision,
            furthest,
            severity: Severity::of(scaled_cost),
            scaled_cost,
            chance_after: steps[steps.len() - 1].after,
        }
    }

    /// The way in which the turn went wrong, if that is worth mentioning.
    pub(crate) fn lean(&self) -> Option<Lean> {
        if self.severity == Severity::None {
            return None;
        }
        self.decision?.fault()
    }
}

/// The index of the turn that cost most. Among equals, as in a flawless game, it is that of the turn
/// with the closest decision.
pub(super) fn costliest_turn<P: Copy>(turns: &[TurnReview<P>]) -> usize {
    let margin =
        |turn: &TurnReview<P>| turn.decision.and_then(Decision::margin).unwrap_or(f64::MAX);
    let mut costliest = 0;
    for (index, turn) in turns.iter().enumerate() {
        let leader = &turns[costliest];
        let costs_more = turn.scaled_cost > leader.scaled_cost;
        let costs_the_same = turn.scaled_cost == leader.scaled_cost;
        if costs_more || (costs_the_same && margin(turn) < margin(leader)) {
            costliest = index;
        }
    }
    costliest
}

/// Whether the player chose between rolling and holding. A turn's first roll is forced, and giving
/// up is neither.
fn is_decision<P>(step: &Step<P>) -> bool {
    step.choice.hold.is_some() && step.played != Move::GiveUp
}

/// The decisions among `steps`, which follow `first_index` other moves.
fn decisions_in<P: Copy>(steps: &[Step<P>], first_index: usize) -> Vec<Decision<P>> {
    let mut decisions = Vec::new();
    for (offset, step) in steps.iter().enumerate() {
        if is_decision(step)
            && let Some(chosen) = RollOrHold::of_move(step.played)
        {
            decisions.push(Decision {
                index: first_index + offset,
                position: step.before,
                chosen,
                choice: step.choice,
            });
        }
    }
    decisions
}

//! The review of a game of Pig in words.

use super::{
    coach, format,
    messages::{sentences, t},
    pig,
};
use crate::{
    coach::{Analysis, Lean, RollOrHold, RuleOfThumb, Severity, TurnReview},
    pig::{Turn, TurnEnd},
};

/// How a turn ended, in a few words.
pub(crate) fn ending(turn: &Turn<'_>) -> String {
    match (turn.end, turn.points) {
        (TurnEnd::Held, points) => t!("did-held", points = points),
        (TurnEnd::Bust, 0) => t!("did-bust-at-once"),
        (TurnEnd::Bust, points) => t!("did-bust", points = points),
        (TurnEnd::GivenUp | TurnEnd::Open, _) => t!("did-give-up"),
    }
}

/// The short label of a turn that went wrong, or whose close call decided the game.
pub(crate) fn flag(review: &TurnReview, analysis: &Analysis) -> Option<String> {
    let close_turn = analysis.close_call.map(|call| call.turn);
    if close_turn == Some(review.start.turn()) {
        return Some(t!("flag-close"));
    }
    fault(review)
}

/// The short label of a turn that went wrong.
pub(super) fn fault<P: Copy + PartialEq>(review: &TurnReview<P>) -> Option<String> {
    let label = match (review.lean()?, review.severity) {
        (Lean::Early, Severity::Serious) => t!("flag-early"),
        (Lean::Early, _) => t!("flag-early-slight"),
        (Lean::Late, Severity::Serious) => t!("flag-late"),
        (Lean::Late, _) => t!("flag-late-slight"),
    };
    Some(label)
}

/// What a screen reader gets for a turn's whole row.
pub(crate) fn row_name(turn: &Turn<'_>, review: &TurnReview, analysis: &Analysis) -> String {
    turn_in_words(turn, review.best, flag(review, analysis))
}

pub(super) fn turn_in_words(turn: &Turn<'_>, best: u32, flag: Option<String>) -> String {
    let has_rolls = turn.faces().next().is_some();
    sentences([
        Some(pig::turn(turn)),
        Some(t!("best-hold-name", total = best)),
        flag,
        has_rolls.then(|| t!("turn-rolls-name", faces = pig::faces(turn))),
    ])
}

/// Names the turn, and the decision in it that the review is about.
pub(crate) fn title(turn: &Turn<'_>, review: &TurnReview) -> String {
    let choice = review
        .decision
        .map(|made| (made.chosen, made.position.turn_total()));
    title_of_choice(turn, choice)
}

/// `choice` is what the player did, and at which turn total.
pub(super) fn title_of_choice(turn: &Turn<'_>, choice: Option<(RollOrHold, u32)>) -> String {
    let number = turn.number;
    let Some((chosen, total)) = choice else {
        return match turn.end {
            TurnEnd::GivenUp => t!("decision-gave-up", turn = number),
            _ => t!("decision-none", turn = number),
        };
    };
    match chosen {
        RollOrHold::Hold => t!("decision-held", turn = number, total = total),
        RollOrHold::Roll => t!("decision-rolled", turn = number, total = total),
    }
}

/// Says what the player needed at the start of the turn.
pub(crate) fn situation(review: &TurnReview) -> String {
    let needed = review.start.needed();
    let turns = review.start.turns_left();
    t!("needed-with-turns", needed = needed, turns = turns)
}

/// Says that the rule of thumb is wrong about the turn's decision, or else how it comes to the best
/// total. A rule that comes to another total goes unmentioned, so that the turn has one answer.
pub(crate) fn rule(review: &TurnReview) -> Option<String> {
    let rule = RuleOfThumb::at(review.start);
    let exception = review.decision.and_then(coach::exception_to_rule_in);
    exception.or_else(|| (rule.hold_at() == review.best).then(|| coach::rule(rule)))
}

/// The lines under the title, of which the first gives the best hold.
pub(crate) fn explanation(review: &TurnReview) -> Vec<String> {
    let mut lines = vec![best_hold(review)];
    lines.extend(rule(review));
    lines.extend(review.furthest.map(|last| furthest_roll(last.turn_total())));
    lines
}

/// The total to hold at, after any praise for the decision.
pub(super) fn best_hold<P: Copy>(review: &TurnReview<P>) -> String {
    let best = t!("best-hold-name", total = review.best);
    sentences([approval(review), Some(best)])
}

/// Says that the decision was right, or close. It is `None` after a real mistake.
fn approval<P: Copy>(review: &TurnReview<P>) -> Option<String> {
    let decision = review.decision?;
    if review.severity != Severity::None {
        return None;
    }
    match decision.fault() {
        None => Some(t!("decision-right")),
        Some(_) => Some(t!("decision-close")),
    }
}

/// Names the turn total of the last of several wrong rolls.
pub(super) fn furthest_roll(total: u32) -> String {
    t!("decision-furthest", total = total)
}

/// What a screen reader gets for the chart of chances. It adds up in figures what the eye sees in
/// the curve.
pub(crate) fn chart_name(analysis: &Analysis) -> String {
    let in_points = |change: f64| format::signed(100.0 * change);
    let mut parts = vec![
        t!("chance-chart"),
        t!("review-luck", points = in_points(analysis.luck)),
        t!("review-mistakes", points = in_points(analysis.mistakes)),
    ];
    parts.extend(analysis.perfect.as_ref().map(coach::same_dice));
    for review in &analysis.turns {
        let turn = review.start.turn();
        let chance = format::chance(review.chance_after);
        parts.push(t!("chance-after-name", turn = turn, chance = chance));
    }
    sentences(parts)
}

//! The coach's judgements of Pig in words.

use super::{
    format,
    messages::{sentences, t},
};
use crate::{
    coach::{
        Advice, Analysis, Decision, DiceVerdict, Foregone, Grade, Lean, RollOrHold, RuleOfThumb,
        Severity, Ungraded, looks_fair,
    },
    game::Outcome,
    pig::{Chance, Game, Position},
};

pub(crate) fn grade(grade: Grade) -> String {
    t!("grade", grade = <&str>::from(grade))
}

/// What the coach says about the play.
pub(crate) struct Verdict {
    /// The grade that the heading gives, if it gives one.
    pub(crate) grade: Option<Grade>,
    pub(crate) heading: String,
    pub(crate) detail: String,
}

impl Verdict {
    /// A heading with the grade, and the one thing to change or the reason why there is no grade.
    pub(super) fn in_full(
        given: Result<Grade, Ungraded>,
        to_change: Option<Advice>,
        is_won: bool,
    ) -> Self {
        match given {
            Ok(given) => Self {
                grade: Some(given),
                heading: t!("your-play", grade = grade(given)),
                detail: to_change
                    .map(|to_change| advice(to_change, given, is_won))
                    .unwrap_or_default(),
            },
            Err(why) => Self {
                grade: None,
                heading: t!("no-grade"),
                detail: why_ungraded(why),
            },
        }
    }

    /// What the result of the game says of this verdict, which never scolds a winner.
    pub(super) fn on_result(self, is_won: bool) -> Self {
        if self
            .grade
            .is_none_or(|grade| grade.is_told_with_result(is_won))
        {
            return self;
        }
        Self {
            grade: None,
            heading: t!("review-has-tip"),
            detail: String::new(),
        }
    }
}

/// The verdict on the result of a game.
pub(crate) fn play(analysis: &Analysis) -> Verdict {
    play_in_review(analysis).on_result(analysis.is_won)
}

pub(crate) fn play_in_review(analysis: &Analysis) -> Verdict {
    Verdict::in_full(analysis.grade, analysis.advice(), analysis.is_won)
}

fn why_ungraded(why: Ungraded) -> String {
    match why {
        Ungraded::GaveUp => t!("no-grade-gave-up"),
        Ungraded::Retried => t!("no-grade-retried"),
        Ungraded::NoDecision => t!("no-grade-no-decision"),
        Ungraded::BetweenFriends => t!("no-grade-friends"),
        Ungraded::RulesDecide(Foregone::Win) => t!("no-grade-sure"),
        Ungraded::RulesDecide(Foregone::Loss) => t!("no-grade-hopeless"),
    }
}

fn advice(advice: Advice, grade: Grade, is_won: bool) -> String {
    match advice {
        Advice::Flawless => t!("advice-flawless"),
        Advice::CloseCall(call) => close_call(call.turn, call.better),
        Advice::OnlyTrifles => t!("advice-trifles"),
        Advice::TriflesAddUp { .. } if is_won && grade >= Grade::Good => t!("advice-won-trifles"),
        Advice::TriflesAddUp { number, lean } | Advice::Turn { number, lean, .. } if is_won => {
            tip_after_win(number, lean)
        }
        Advice::TriflesAddUp { .. } => t!("advice-trifles-add-up"),
        Advice::Turn {
            number,
            lean,
            severity,
            others_too,
        } => {
            if others_too {
                advice_on_habit(number, lean)
            } else {
                advice_on_one_turn(number, lean, severity)
            }
        }
    }
}

fn close_call(turn: u32, better: Option<RollOrHold>) -> String {
    match better {
        Some(RollOrHold::Roll) => t!("advice-close-roll", turn = turn),
        Some(RollOrHold::Hold) => t!("advice-close-hold", turn = turn),
        None => t!("advice-close-equal", turn = turn),
    }
}

/// A winner hears what to do next time, and not what went wrong.
fn tip_after_win(turn: u32, lean: Lean) -> String {
    match lean {
        Lean::Early => t!("advice-won-early", turn = turn),
        Lean::Late => t!("advice-won-late", turn = turn),
    }
}

/// The advice for a mistake that was made in several turns, and was worst in `turn`.
fn advice_on_habit(turn: u32, lean: Lean) -> String {
    match lean {
        Lean::Early => t!("advice-early-often", turn = turn),
        Lean::Late => t!("advice-late-often", turn = turn),
    }
}

fn advice_on_one_turn(turn: u32, lean: Lean, severity: Severity) -> String {
    match (lean, severity) {
        (Lean::Early, Severity::Serious) => t!("advice-early", turn = turn),
        (Lean::Early, _) => t!("advice-early-slight", turn = turn),
        (Lean::Late, Severity::Serious) => t!("advice-late", turn = turn),
        (Lean::Late, _) => t!("advice-late-slight", turn = turn),
    }
}

/// One sentence about the dice, if there is anything to say.
pub(crate) fn dice(analysis: &Analysis) -> Option<String> {
    let sentence = match analysis.dice? {
        DiceVerdict::OnlyPerfectPlayWins { turns } => t!("dice-could-win", turns = turns),
        DiceVerdict::PerfectPlayLosesToo => t!("dice-lose-anyway"),
        DiceVerdict::PerfectPlayIsQuicker { turns } => t!("dice-quicker", turns = turns),
        DiceVerdict::PerfectPlayIsSlower { turns } => t!("dice-slower", turns = turns),
        DiceVerdict::OnlyThePlayerWins => t!("dice-only-you-win"),
        DiceVerdict::Lucky => t!("dice-lucky"),
        DiceVerdict::Unlucky => t!("dice-unlucky"),
    };
    Some(sentence)
}

/// How perfect play ends with the same dice, for the accessible name of a chart.
pub(crate) fn same_dice(perfect_game: &Game) -> String {
    if perfect_game.outcome() == Some(Outcome::Won) {
        t!("same-dice-wins", turns = perfect_game.position().turn())
    } else {
        t!("same-dice-loses")
    }
}

/// The grade, the advice and the fact about the dice, as a screen reader says them.
pub(crate) fn summary(analysis: &Analysis) -> String {
    let Verdict {
        heading, detail, ..
    } = play(analysis);
    sentences([Some(heading), Some(detail), dice(analysis)])
}

/// The rule of thumb for one turn. In the last two turns it needs no sum.
pub(crate) fn rule(rule: RuleOfThumb) -> String {
    let needed = rule.needed;
    let turns = rule.turns_left;
    let total = rule.hold_at();
    if turns == 1 {
        t!("rule-last-turn")
    } else if turns == 2 {
        t!("rule-two-turns")
    } else if rule.is_rounded() {
        t!(
            "rule-sum-rounded",
            needed = needed,
            turns = turns,
            total = total
        )
    } else {
        t!("rule-sum", needed = needed, turns = turns, total = total)
    }
}

/// Says that the rule of thumb is wrong in `position`, unless it does what is `better`.
fn exception_to_rule(position: Position, better: RollOrHold) -> Option<String> {
    if RuleOfThumb::decides(position) == better {
        return None;
    }
    match better {
        RollOrHold::Roll => Some(t!("rule-off-roll")),
        RollOrHold::Hold => Some(t!("rule-off-hold")),
    }
}

/// Says that the rule of thumb is wrong about a decision that has been made, if it is.
pub(crate) fn exception_to_rule_in(decision: Decision) -> Option<String> {
    exception_to_rule(decision.position, decision.better()?)
}

/// The rule of thumb for a hint during play, or that it is wrong about the decision at hand.
pub(crate) fn rule_hint(position: Position, best_hold: u32) -> String {
    let better = RollOrHold::aiming_for(best_hold, position);
    exception_to_rule(position, better).unwrap_or_else(|| rule(RuleOfThumb::at(position)))
}

/// The chances to win after rolling and after holding.
pub(crate) fn chances<P>(decision: Decision<P>) -> String {
    let roll = format::chance(decision.choice.roll);
    let hold = format::chance(decision.choice.hold.unwrap_or(Chance::LOST));
    t!("retry-chances", roll = roll, hold = hold)
}

/// Whether the choice that was tried again was right.
pub(crate) fn retried(decision: Decision) -> String {
    let verdict = match (decision.chosen, decision.fault()) {
        (RollOrHold::Hold, None) => t!("retry-right-hold"),
        (RollOrHold::Roll, None) => t!("retry-right-roll"),
        (RollOrHold::Hold, Some(_)) => t!("retry-wrong-hold"),
        (RollOrHold::Roll, Some(_)) => t!("retry-wrong-roll"),
    };
    sentences([verdict, chances(decision)])
}

/// Whether the die looks fair, given how often each face came up.
pub(crate) fn fairness(face_counts: [usize; 6]) -> String {
    let rolls: usize = face_counts.iter().sum();
    match looks_fair(face_counts) {
        None => t!("fair-too-few"),
        Some(true) => t!("fair-yes", rolls = rolls),
        Some(false) => t!("fair-no"),
    }
}

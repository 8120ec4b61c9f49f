//! A drill in words, for the screen and for screen readers.

use super::{
    coach, format,
    messages::{sentences, t},
    race, tictactoe,
};
use crate::{
    coach::{
        Answer, Decision, Explanation, Puzzle, RollOrHold, RoundVerdict, RuleOfThumb,
        duel::RuleOfThumb as DuelRule,
    },
    pig::Position,
    race::Standoff,
    session::{Drill, GivenAnswer, ROUND, Round},
    store::Environment,
    tictactoe::{Board, Mark, Square},
};

pub(crate) fn question(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Pig(position) => t!(
            "drill-pig-name",
            needed = position.needed(),
            turns = position.turns_left(),
            total = position.turn_total()
        ),
        Puzzle::Duel(standoff, _) => t!(
            "drill-duel-name",
            needed = standoff.needed,
            theirs = standoff.rival_needs,
            total = standoff.turn_total
        ),
        Puzzle::Board(board) => t!("drill-board-name", mark = board.to_move().to_string()),
    }
}

/// For a drill made from the player's own mistake: which game it is from, and why it is back.
pub(crate) fn source(drill: &Drill, environment: Environment) -> Option<String> {
    let source = drill.source?;
    let own_mistake = source.mistake;
    let time_zone = (environment.zone)();
    let date = format::date(time_zone.to_datetime(own_mistake.clock).date());

    let mut parts = Vec::new();
    if drill.answered.is_some() {
        parts.push(what_was_played(own_mistake.mistake.played, date));
    } else {
        // What was played is the wrong answer, so it would give the right one away.
        parts.push(t!("drill-from", date = date));
    }
    if source.was_asked_before {
        parts.push(t!("drill-back"));
    }
    Some(sentences(parts))
}

fn what_was_played(played: Answer, date: String) -> String {
    match played {
        Answer::Hold => t!("drill-from-held", date = date),
        Answer::Roll => t!("drill-from-rolled", date = date),
        Answer::Mark(square) => t!("drill-from-marked", date = date, square = square.digit()),
    }
}

/// What the player is told after answering a drill.
#[derive(Clone)]
pub(crate) struct Feedback {
    pub(crate) is_right: bool,
    /// Says whether the answer was right.
    pub(crate) heading: String,
    pub(crate) reason: String,
    /// In Pig, the chances after rolling and after holding.
    pub(crate) chances: Option<String>,
}

/// `None` until the drill is answered.
pub(crate) fn feedback(drill: &Drill, environment: Environment) -> Option<Feedback> {
    let given = drill.answered?;
    match drill.puzzle {
        Puzzle::Pig(position) => Some(pig_feedback(position, given, environment)),
        Puzzle::Duel(standoff, _) => Some(duel_feedback(standoff, given, environment)),
        Puzzle::Board(board) => board_feedback(board, given),
    }
}

fn board_feedback(board: Board, given: GivenAnswer) -> Option<Feedback> {
    let Answer::Mark(square) = given.answer else {
        return None;
    };
    let explanation = Explanation::of(board, square)?;
    let (heading, reason) = if given.is_right {
        (t!("drill-right"), tictactoe::reason(&explanation))
    } else {
        (t!("drill-wrong"), tictactoe::better(&explanation))
    };
    Some(Feedback {
        is_right: given.is_right,
        heading,
        reason,
        chances: None,
    })
}

fn pig_feedback(position: Position, given: GivenAnswer, environment: Environment) -> Feedback {
    let decision = Decision::new(0, position, chosen_in(given), environment.solver);
    let own_total = own_total(position.turn_total(), RuleOfThumb::decides(position));
    let rule = coach::rule(RuleOfThumb::at(position));
    roll_or_hold_feedback(given, decision, sentences([rule, own_total]))
}

fn duel_feedback(standoff: Standoff, given: GivenAnswer, environment: Environment) -> Feedback {
    let decision = Decision {
        index: 0,
        position: standoff,
        chosen: chosen_in(given),
        choice: environment.duel_solver.choice(standoff),
    };
    let by_the_rule = if DuelRule::holds(standoff) {
        RollOrHold::Hold
    } else {
        RollOrHold::Roll
    };
    let conclusion = if standoff.turn_total >= standoff.needed {
        t!("holding-wins")
    } else {
        own_total(standoff.turn_total, by_the_rule)
    };
    roll_or_hold_feedback(
        given,
        decision,
        sentences([race::rule(standoff), conclusion]),
    )
}

fn chosen_in(given: GivenAnswer) -> RollOrHold {
    if given.answer == Answer::Hold {
        RollOrHold::Hold
    } else {
        RollOrHold::Roll
    }
}

/// Says how the turn total compares with the one that the rule asks for.
fn own_total(total: u32, by_the_rule: RollOrHold) -> String {
    match by_the_rule {
        RollOrHold::Hold => t!("drill-enough", total = total),
        RollOrHold::Roll => t!("drill-short", total = total),
    }
}

fn roll_or_hold_feedback<P>(given: GivenAnswer, decision: Decision<P>, reason: String) -> Feedback {
    // Each message is named after the right answer, and not after the one that was given.
    let heading = match decision.chosen {
        RollOrHold::Hold if given.is_right => t!("drill-right-hold"),
        RollOrHold::Roll if given.is_right => t!("drill-right-roll"),
        RollOrHold::Hold => t!("drill-wrong-roll"),
        RollOrHold::Roll => t!("drill-wrong-hold"),
    };
    Feedback {
        is_right: given.is_right,
        heading,
        reason,
        chances: Some(coach::chances(decision)),
    }
}

/// Praise or encouragement at the end of a round.
pub(crate) fn verdict(verdict: RoundVerdict) -> String {
    match verdict {
        RoundVerdict::AllRight => t!("drill-all-right"),
        RoundVerdict::MostlyRight => t!("drill-mostly-right"),
        RoundVerdict::NeedsPractice => t!("drill-some-wrong"),
    }
}

pub(crate) fn score(round: &Round) -> String {
    t!("drill-score", right = round.score(), questions = ROUND)
}

/// What a screen reader is told of a round: the question, the feedback on it or the final score.
pub(crate) fn spoken(round: &Round, environment: Environment) -> String {
    let Some(drill) = round.current() else {
        return sentences([score(round), verdict(round.verdict())]);
    };
    if let Some(feedback) = feedback(drill, environment) {
        return sentences([
            Some(feedback.heading),
            Some(feedback.reason),
            feedback.chances,
        ]);
    }
    let mut parts = vec![source(drill, environment), Some(question(drill.puzzle))];
    if let Puzzle::Board(board) = drill.puzzle {
        parts.push(squares_with_mark(board, Mark::X));
        parts.push(squares_with_mark(board, Mark::O));
    }
    sentences(parts)
}

/// Lists the squares that have `mark`, if any do.
fn squares_with_mark(board: Board, mark: Mark) -> Option<String> {
    let has_mark = |square: &Square| board.mark(*square) == Some(mark);
    let squares = format::list(Square::ALL.into_iter().filter(has_mark));
    if squares.is_empty() {
        return None;
    }
    Some(t!("say-marks", mark = mark.to_string(), squares = squares))
}

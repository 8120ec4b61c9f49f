//! Pig in words, for the screen and for screen readers.

use super::{format, messages::t};
use crate::{
    coach::Difficulty,
    game::Outcome,
    pig::{Chance, Choice, CodeError, Game, Position, Rules, Turn, TurnEnd},
    session::TurnChange,
};

pub(crate) fn rules(rules: Rules) -> String {
    t!("rules", goal = rules.goal(), turns = rules.turns())
}

/// The rules with their units, where there is room for them.
pub(crate) fn rules_in_full(rules: Rules) -> String {
    t!("rules-in-full", goal = rules.goal(), turns = rules.turns())
}

/// How hard a game is, given the chance to win it from the start.
pub(crate) fn difficulty(start: Chance) -> String {
    let difficulty = Difficulty::of(start);
    t!("difficulty", difficulty = <&str>::from(difficulty))
}

pub(crate) fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => t!("result-won"),
        Outcome::Drawn => t!("result-drawn"),
        Outcome::Lost => t!("result-lost"),
    }
}

/// The turns and the goal of a finished game.
pub(crate) fn ending(game: &Game) -> String {
    let goal = game.rules().goal();
    let last_turn = game.position().turn();
    let score = game.position().score();
    if game.outcome() == Some(Outcome::Won) {
        t!("ending-won", goal = goal, turns = last_turn)
    } else if game.gave_up() {
        t!(
            "ending-given-up",
            turn = last_turn,
            score = score,
            goal = goal
        )
    } else {
        t!("ending-lost", score = score, goal = goal, turns = last_turn)
    }
}

/// Says that holding now would win or lose the game, if it would.
pub(crate) fn holding_decides(position: Position) -> Option<String> {
    match position.outcome_of_holding()? {
        Outcome::Won => Some(t!("holding-wins")),
        Outcome::Lost | Outcome::Drawn => Some(t!("holding-loses")),
    }
}

/// What a screen reader says of a roll or a hold.
pub(crate) fn turn_change(change: TurnChange) -> String {
    match change {
        TurnChange::TurnLost { points: 0 } => t!("say-bust-at-once"),
        TurnChange::TurnLost { points } => t!("say-bust", points = points),
        TurnChange::PointsAdded { face, turn_total } => {
            t!("say-rolled", face = face.pips(), total = turn_total)
        }
        TurnChange::PointsHeld { points } => t!("say-held", points = points),
    }
}

/// How a turn ended, and with how many points.
pub(crate) fn turn(turn: &Turn<'_>) -> String {
    match turn.end {
        TurnEnd::Open => t!("turn-open", turn = turn.number, points = turn.points),
        TurnEnd::Held => t!("turn-held", turn = turn.number, points = turn.points),
        TurnEnd::Bust => {
            if turn.points == 0 {
                t!("turn-bust-at-once", turn = turn.number)
            } else {
                t!("turn-bust", turn = turn.number, points = turn.points)
            }
        }
        TurnEnd::GivenUp => t!("turn-given-up", turn = turn.number),
    }
}

/// The faces that were rolled in a turn, as a list.
pub(crate) fn faces(turn: &Turn<'_>) -> String {
    format::list(turn.faces().map(|face| face.pips()))
}

/// The chance to win after one of the two choices, in words.
pub(crate) struct ChoiceHint {
    pub(crate) words: String,
    pub(crate) is_better: bool,
}

pub(crate) fn roll_hint(choice: Choice) -> ChoiceHint {
    ChoiceHint {
        words: t!("hint-roll", chance = format::chance(choice.roll)),
        is_better: choice.hold.is_some() && choice.should_roll(),
    }
}

/// There is none before the first roll of a turn.
pub(crate) fn hold_hint(choice: Choice) -> Option<ChoiceHint> {
    Some(ChoiceHint {
        words: t!("hint-hold", chance = format::chance(choice.hold?)),
        is_better: choice.should_hold(),
    })
}

/// Why a text is no dice code.
pub(crate) fn code_error(error: CodeError) -> String {
    match error {
        CodeError::Length(length) => t!("code-length", length = length),
        CodeError::Character(character) => t!("code-character", character = character.to_string()),
        CodeError::NoneInText => t!("code-none"),
        CodeError::Mistyped => t!("code-mistyped"),
        CodeError::UnknownRules => t!("code-unknown"),
    }
}

/// A finished game in a few words.
pub(crate) fn in_short(game: &Game) -> String {
    let end = game.position();
    if end.outcome() == Some(Outcome::Won) {
        t!("game-won", turns = end.turn())
    } else if game.gave_up() {
        t!("game-given-up")
    } else {
        t!("game-lost", score = end.score())
    }
}

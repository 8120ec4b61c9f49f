//! The duel in words, for the screen and for screen readers.

use super::{
    coach::{self, Verdict},
    messages::{sentences, t},
    pig, players,
};
use crate::{
    coach::{
        RollOrHold,
        duel::{Analysis, RuleOfThumb},
    },
    game::Opponent,
    household::Household,
    pig::{Turn, TurnEnd},
    race::{CLASSIC_HOLDS_AT, EASY_HOLDS_AT, Game, Goal, Position, Seat, Setup, Standoff},
    records::LineUp,
};

/// What the racers are called, by their seats.
pub(crate) struct Names(Vec<String>);

impl Names {
    /// The only person in a race is "You". Among people every name goes into sentences.
    pub(crate) fn of(line_up: &LineUp, household: &Household) -> Self {
        let seats = (0..line_up.count()).map(|steps| Seat::after_player(steps, line_up.count()));
        let name = |seat| match seat {
            Seat::PLAYER if !line_up.is_between_people() => t!("side-you"),
            _ => players::name_in(seat, line_up, household),
        };
        Self(seats.map(name).collect())
    }

    pub(crate) fn get(&self, seat: Seat) -> &str {
        &self.0[seat.index()]
    }
}

pub(crate) fn aim(goal: Goal) -> String {
    t!("duel-aim", goal = goal.points())
}

/// How an opponent plays, for its line in the menu.
pub(crate) fn style_of(opponent: Opponent) -> String {
    match opponent {
        Opponent::Easy => t!("duel-holds-at", total = EASY_HOLDS_AT),
        Opponent::Classic => t!("duel-holds-at", total = CLASSIC_HOLDS_AT),
        Opponent::Perfect => t!("duel-makes-no-mistakes"),
        Opponent::Friend => t!("opponent-style", opponent = <&str>::from(opponent)),
    }
}

pub(crate) fn who_opens(setup: Setup, names: &Names) -> String {
    if setup.is_between_people() {
        t!("duel-name-opens", name = names.get(setup.opener()))
    } else if setup.opener() == Seat::PLAYER {
        t!("duel-you-open")
    } else {
        t!("duel-computer-opens")
    }
}

/// Says who rolls next, in a duel that is not over.
pub(crate) fn who_rolls(position: Position, names: &Names) -> String {
    if position.setup().is_between_people() {
        t!("duel-name-rolls", name = names.get(position.to_move()))
    } else if position.computer_to_move() {
        t!("duel-computer-rolls")
    } else {
        t!("duel-you-roll")
    }
}

pub(crate) fn scores(position: Position, names: &Names) -> String {
    t!(
        "say-duel-scores",
        name = names.get(Seat::PLAYER),
        score = position.score(Seat::PLAYER),
        rival = names.get(Seat::RIVAL),
        theirs = position.score(Seat::RIVAL)
    )
}

/// Says who has won, if anyone has.
pub(crate) fn result(game: &Game, names: &Names) -> Option<String> {
    if game.setup().is_between_people() {
        let winner = game.position().winner()?;
        return Some(t!("duel-name-wins", name = names.get(winner)));
    }
    game.outcome().map(pig::result)
}

/// The final score, with the winner's first.
pub(crate) fn ending(game: &Game) -> String {
    if game.gave_up() {
        return t!("verdict-gave-up");
    }
    let end = game.position();
    t!(
        "duel-ending",
        winning = end.score(end.to_move()),
        losing = end.score(end.to_move().other()),
        round = end.round()
    )
}

/// A finished duel in a few words, with the player's score first.
pub(crate) fn in_short(game: &Game) -> String {
    let end = game.position();
    let [score, theirs] = Seat::BOTH.map(|side| end.score(side));
    if end.winner() == Some(Seat::PLAYER) {
        t!("duel-won", score = score, theirs = theirs)
    } else if game.gave_up() {
        t!("game-given-up")
    } else {
        t!("duel-lost", score = score, theirs = theirs)
    }
}

/// A turn that the computer has ended, as one sentence.
pub(crate) fn computers_turn(turn: &Turn<'_>) -> String {
    let faces = pig::faces(turn);
    if turn.end == TurnEnd::Held {
        t!("say-computer-held", faces = faces, points = turn.points)
    } else if turn.points == 0 {
        t!("say-computer-bust-at-once")
    } else {
        t!("say-computer-bust", faces = faces, points = turn.points)
    }
}

/// A heading with the grade, and the one thing to change or the reason why there is no grade.
pub(crate) fn play(analysis: &Analysis) -> Verdict {
    let advice = analysis.advice();
    let advice = advice.map(|advice| coach::advice(advice, analysis.is_won));
    Verdict::new(analysis.grade, advice)
}

/// The grade and the advice, as a screen reader says them.
pub(crate) fn summary(analysis: &Analysis) -> String {
    let Verdict { heading, detail } = play(analysis);
    sentences([heading, detail])
}

/// What to do now, if `hold_at` is the next turn total worth holding.
pub(crate) fn target(standoff: Standoff, hold_at: u32) -> String {
    if standoff.turn_total >= hold_at {
        t!("duel-hold-now")
    } else {
        t!("hint-target", total = hold_at)
    }
}

/// The rule of thumb for one turn.
pub(crate) fn rule(standoff: Standoff) -> String {
    let gap = standoff.needed.abs_diff(standoff.rival_needs);
    let total = RuleOfThumb::hold_at(standoff);
    match RuleOfThumb::at(standoff) {
        RuleOfThumb::Level => t!("duel-rule-level", total = total),
        RuleOfThumb::Behind { .. } => t!("duel-rule-behind", gap = gap, total = total),
        RuleOfThumb::Ahead { .. } => t!("duel-rule-ahead", gap = gap, total = total),
        RuleOfThumb::EndRace => t!("duel-rule-end", points = RuleOfThumb::END_RACE),
    }
}

/// The rule of thumb, or that it is wrong about the decision at hand.
pub(crate) fn rule_or_exception(standoff: Standoff, better: Option<RollOrHold>) -> String {
    match (RuleOfThumb::holds(standoff), better) {
        (true, Some(RollOrHold::Roll)) => t!("rule-off-roll"),
        (false, Some(RollOrHold::Hold)) => t!("rule-off-hold"),
        _ => rule(standoff),
    }
}

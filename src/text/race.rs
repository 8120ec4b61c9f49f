//! The race in words, for the screen and for screen readers.

use std::cmp::Reverse;

use super::{
    coach::Verdict,
    format,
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
    session::Session,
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
    t!("race-aim", goal = goal.points())
}

/// How a level of the computer plays.
pub(crate) fn style_of(level: Opponent) -> Option<String> {
    match level {
        Opponent::Easy => Some(t!("race-holds-at", total = EASY_HOLDS_AT)),
        Opponent::Classic => Some(t!("race-holds-at", total = CLASSIC_HOLDS_AT)),
        Opponent::Perfect => Some(t!("race-makes-no-mistakes")),
        Opponent::Friend => None,
    }
}

/// Whether sentences call the racer in `seat` "you".
pub(crate) fn is_the_only_person(seat: Seat, setup: Setup) -> bool {
    seat == Seat::PLAYER && !setup.is_between_people()
}

pub(crate) fn who_opens(setup: Setup, names: &Names) -> String {
    if is_the_only_person(setup.opener(), setup) {
        t!("race-you-open")
    } else if setup.is_duel() {
        t!("race-computer-opens")
    } else {
        t!("race-name-opens", name = names.get(setup.opener()))
    }
}

/// Says who rolls next, in a race that is not over.
pub(crate) fn who_rolls(position: Position, names: &Names) -> String {
    if is_the_only_person(position.to_move(), position.setup()) {
        t!("race-you-roll")
    } else if position.setup().is_duel() {
        t!("race-computer-rolls")
    } else {
        t!("race-name-rolls", name = names.get(position.to_move()))
    }
}

/// The scores of all who are still racing, in the order of their lanes.
pub(crate) fn scores(position: Position, line_up: &LineUp, names: &Names) -> String {
    let seats = line_up.all().map(|(seat, _)| seat);
    let racing = seats.filter(|&seat| !position.has_left(seat));
    format::list(racing.map(|seat| name_and_number(names.get(seat), position.score(seat) as usize)))
}

/// Today's wins in the races of `line_up`, with the most first. `None` until there is one.
pub(crate) fn tally(line_up: &LineUp, names: &Names, session: &Session) -> Option<String> {
    let environment = session.environment();
    let wins = session
        .stats()?
        .wins_on(environment.today(), &(environment.zone)(), line_up);
    let wins_of = |seat: Seat| wins[seat.index()];
    let mut seats: Vec<Seat> = line_up.all().map(|(seat, _)| seat).collect();
    if seats.iter().all(|&seat| wins_of(seat) == 0) {
        return None;
    }
    // A score between two has both sides. Among more, a row of noughts would say nothing.
    if seats.len() > 2 {
        seats.retain(|&seat| wins_of(seat) > 0);
    }
    seats.sort_by_key(|&seat| Reverse(wins_of(seat)));
    let entry = |seat| name_and_number(names.get(seat), wins_of(seat));
    let wins = format::list(seats.into_iter().map(entry));
    Some(t!("race-today", wins = wins))
}

fn name_and_number(name: &str, number: usize) -> String {
    t!("race-name-and-number", name = name, number = number)
}

/// Says who has won, if anyone has.
pub(crate) fn result(game: &Game, names: &Names) -> Option<String> {
    if game.setup().is_between_people() {
        let winner = game.position().winner()?;
        return Some(t!("race-name-wins", name = names.get(winner)));
    }
    game.outcome().map(pig::result)
}

/// The round in which the race ended, and between two the final score, with the winner's first.
pub(crate) fn ending(game: &Game) -> String {
    if game.gave_up() {
        return t!("verdict-gave-up");
    }
    let end = game.position();
    if game.setup().rival().is_none() {
        return t!("race-ending-round", round = end.round());
    }
    t!(
        "race-ending",
        winning = end.score(end.to_move()),
        losing = end.score(end.to_move().other()),
        round = end.round()
    )
}

/// What follows the [`result`]. "You lose" does not say which of several computers has won, so this does.
pub(crate) fn after_the_result(game: &Game, names: &Names) -> String {
    let setup = game.setup();
    let is_unnamed =
        |&winner: &Seat| winner != Seat::PLAYER && !setup.is_between_people() && !setup.is_duel();
    let winner = game.position().winner().filter(is_unnamed);
    let who_won = winner.map(|winner| t!("race-name-wins", name = names.get(winner)));
    sentences([who_won, Some(ending(game))])
}

/// A finished race in a few words: the player's score, and then the winner's or the runner-up's.
pub(crate) fn in_short(game: &Game) -> String {
    let end = game.position();
    let score = end.score(Seat::PLAYER);
    let others = game.setup().seats().filter(|&seat| seat != Seat::PLAYER);
    let theirs = others.map(|seat| end.score(seat)).max().unwrap_or(0);
    if end.winner() == Some(Seat::PLAYER) {
        t!("duel-won", score = score, theirs = theirs)
    } else if game.gave_up() || end.has_left(Seat::PLAYER) {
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

/// The verdict on the result of a duel.
pub(crate) fn play(analysis: &Analysis) -> Verdict {
    play_in_review(analysis).on_result(analysis.is_won)
}

pub(crate) fn play_in_review(analysis: &Analysis) -> Verdict {
    Verdict::in_full(analysis.grade, analysis.advice(), analysis.is_won)
}

/// The grade and the advice, as a screen reader says them.
pub(crate) fn summary(analysis: &Analysis) -> String {
    let Verdict {
        heading, detail, ..
    } = play(analysis);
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
    exception_to_rule(standoff, better).unwrap_or_else(|| rule(standoff))
}

/// Says that the rule of thumb is wrong in `standoff`, unless it does what is `better`.
pub(super) fn exception_to_rule(standoff: Standoff, better: Option<RollOrHold>) -> Option<String> {
    match (RuleOfThumb::holds(standoff), better?) {
        (true, RollOrHold::Roll) => Some(t!("rule-off-roll")),
        (false, RollOrHold::Hold) => Some(t!("rule-off-hold")),
        _ => None,
    }
}

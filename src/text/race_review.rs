//! The review of a race of three or more in words.

use super::{
    messages::{sentences, t},
    pig,
    race::Names,
    review,
};
use crate::{
    game::Outcome,
    pig::{Turn, TurnEnd},
    race::{Game, Seat},
};

/// One turn, with the racer who played it.
pub(crate) struct RacersTurn<'a> {
    pub(crate) turn: Turn<'a>,
    pub(crate) seat: Seat,
    pub(crate) name: &'a str,
    /// Whether the player gave up during this turn of a computer.
    is_cut_short: bool,
    is_last_before_leaving: bool,
}

impl<'a> RacersTurn<'a> {
    pub(crate) fn all_of(game: &'a Game, names: &'a Names) -> Vec<Self> {
        let of_racer = |(seat, turn): (Seat, Turn<'a>)| Self {
            turn,
            seat,
            name: names.get(seat),
            is_cut_short: turn.end == TurnEnd::GivenUp && game.setup().is_computer(seat),
            is_last_before_leaving: false,
        };
        let mut turns: Vec<Self> = game.turns().map(of_racer).collect();
        for seat in game.setup().seats().filter(|&seat| has_left(game, seat)) {
            if let Some(last) = turns.iter_mut().rfind(|turn| turn.seat == seat) {
                last.is_last_before_leaving = true;
            }
        }
        turns
    }

    pub(crate) fn score_after(&self) -> u32 {
        match self.turn.end {
            TurnEnd::Held => self.turn.score_before + self.turn.points,
            _ => self.turn.score_before,
        }
    }

    pub(crate) fn ending(&self) -> String {
        if self.is_cut_short {
            return t!("duel-review-you-gave-up");
        }
        review::ending(&self.turn)
    }

    pub(crate) fn flag(&self) -> Option<String> {
        // A turn that was given up says so already.
        let left_after_it = self.is_last_before_leaving && self.turn.end != TurnEnd::GivenUp;
        left_after_it.then(|| t!("race-review-left"))
    }

    /// What a screen reader gets for the turn's whole row.
    pub(crate) fn row_name(&self) -> String {
        if self.is_cut_short {
            return review::title_of_choice(&self.turn, None);
        }
        let has_rolls = self.turn.faces().next().is_some();
        sentences([
            Some(self.name.to_owned()),
            Some(pig::turn(&self.turn)),
            Some(t!("score-name", score = self.score_after())),
            self.flag(),
            has_rolls.then(|| t!("turn-rolls-name", faces = pig::faces(&self.turn))),
        ])
    }
}

/// Whether the race went on without `seat`. The only person cannot leave, but only give up.
pub(crate) fn has_left(game: &Game, seat: Seat) -> bool {
    game.setup().is_between_people() && game.position().has_left(seat)
}

/// Names the winner, even if that is a computer, since there are several that it could be.
pub(crate) fn result(game: &Game, names: &Names) -> String {
    match game.position().winner() {
        Some(Seat::PLAYER) if !game.setup().is_between_people() => pig::result(Outcome::Won),
        Some(winner) => t!("player-wins", name = names.get(winner)),
        None => pig::result(Outcome::Lost),
    }
}

/// How the race ended, and who left it.
pub(crate) fn story(game: &Game, names: &Names) -> Vec<String> {
    let (goal, round) = (game.setup().goal.points(), game.position().round());
    let mut story = vec![if game.gave_up() {
        t!("verdict-gave-up")
    } else {
        t!("race-review-ended", goal = goal, round = round)
    }];
    let leavers = game.setup().seats().filter(|&seat| has_left(game, seat));
    story.extend(leavers.map(|seat| t!("race-review-name-left", name = names.get(seat))));
    story
}

/// What a screen reader gets for one line of the final scores.
pub(crate) fn final_score(game: &Game, seat: Seat, names: &Names) -> String {
    let score = game.position().score(seat);
    sentences([
        Some(t!("figure", label = names.get(seat), value = score)),
        has_left(game, seat).then(|| t!("race-review-left")),
    ])
}

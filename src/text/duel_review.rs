//! The review of a duel in words.

use super::{
    format,
    messages::{sentences, t},
    race::{self, Names},
    review,
};
use crate::{
    coach::{
        Decision, RollOrHold, TurnReview,
        duel::{Analysis, RuleOfThumb},
    },
    pig::{Chance, Turn, TurnEnd},
    race::{Position, Seat, Setup},
};

/// One turn of either side, with what the coach says about it.
#[derive(Clone, Copy)]
pub(crate) struct ReviewedTurn<'a> {
    pub(crate) turn: Turn<'a>,
    pub(crate) review: &'a TurnReview<Position>,
    pub(crate) names: &'a Names,
}

impl<'a> ReviewedTurn<'a> {
    pub(crate) fn side(self) -> Seat {
        self.review.start.to_move()
    }

    pub(crate) fn name(self) -> &'a str {
        self.names.get(self.side())
    }

    pub(crate) fn is_the_computers(self) -> bool {
        self.review.start.computer_to_move()
    }

    /// Against the computer the player is "you". Every other side goes by its name.
    fn is_you(self, side: Seat) -> bool {
        side == Seat::PLAYER && !self.review.start.setup().is_between_people()
    }

    /// Whether the player gave up during this turn of the computer.
    fn is_cut_short(self) -> bool {
        self.is_the_computers() && self.turn.end == TurnEnd::GivenUp
    }

    /// The position of the turn's decision, or else of its start.
    pub(crate) fn position(self) -> Position {
        self.review
            .decision
            .map_or(self.review.start, |made| made.position)
    }

    pub(crate) fn ending(self) -> String {
        if self.is_cut_short() {
            return t!("duel-review-you-gave-up");
        }
        review::ending(&self.turn)
    }

    /// The computer's mistakes get no flag, since they would hide the player's.
    pub(crate) fn flag(self) -> Option<String> {
        review::fault(self.review).filter(|_| !self.is_the_computers())
    }

    /// What a screen reader gets for the turn's whole row.
    pub(crate) fn row_name(self) -> String {
        if self.is_cut_short() {
            return self.title();
        }
        let name = (!self.is_you(self.side())).then(|| self.name().to_owned());
        let turn = review::turn_in_words(&self.turn, self.review.best, self.flag());
        sentences([name, Some(turn)])
    }

    /// Names the turn, and the decision in it that the review is about.
    pub(crate) fn title(self) -> String {
        if self.is_cut_short() {
            return review::title_of_choice(&self.turn, None);
        }
        let decision = self.review.decision;
        let choice = decision.map(|made| (made.chosen, made.position.turn_total()));
        if self.is_you(self.side()) {
            return review::title_of_choice(&self.turn, choice);
        }
        let (turn, name) = (self.turn.number, self.name());
        match choice {
            Some((RollOrHold::Hold, total)) => {
                t!("duel-review-held", turn = turn, name = name, total = total)
            }
            Some((RollOrHold::Roll, total)) => {
                t!(
                    "duel-review-rolled",
                    turn = turn,
                    name = name,
                    total = total
                )
            }
            None if self.turn.end == TurnEnd::GivenUp => {
                t!("duel-review-gave-up", turn = turn, name = name)
            }
            None => t!("duel-review-none", turn = turn, name = name),
        }
    }

    /// Says that the rule of thumb is wrong about the decision, or else how it comes to the best total.
    /// A rule that comes to another total goes unmentioned, and the computer is given no advice.
    pub(crate) fn rule(self) -> Option<String> {
        if self.is_the_computers() {
            return None;
        }
        let better = self.review.decision.and_then(Decision::better);
        let standoff = self.position().standoff();
        // Every total from the goal up is the same advice.
        let agrees = RuleOfThumb::hold_at(standoff) == self.review.best.min(standoff.needed);
        race::exception_to_rule(standoff, better).or_else(|| agrees.then(|| race::rule(standoff)))
    }

    /// The lines under the title, of which the first gives the best hold.
    pub(crate) fn explanation(self) -> Vec<String> {
        let mut lines = vec![review::best_hold(self.review)];
        if self.is_the_computers() {
            lines.extend(self.review.decision.map(computers_chances));
            return lines;
        }
        lines.extend(self.rule());
        let furthest = self.review.furthest;
        lines.extend(furthest.map(|last| review::furthest_roll(last.turn_total())));
        lines
    }

    /// Says what each side needed, with the side to move first.
    pub(crate) fn situation(self) -> String {
        sentences([self.side(), self.side().other()].map(|side| self.needed_by(side)))
    }

    fn needed_by(self, side: Seat) -> String {
        let points = self.review.start.needed(side);
        if self.is_you(side) {
            t!("duel-review-you-needed", points = points)
        } else {
            t!(
                "duel-review-name-needed",
                name = self.names.get(side),
                points = points
            )
        }
    }

    /// The caption under the points that the waiting side needs.
    pub(crate) fn rival_caption(self) -> String {
        if self.is_the_computers() {
            t!("duel-review-you-need")
        } else {
            t!("drill-duel-rival-needs")
        }
    }
}

fn computers_chances(decision: Decision<Position>) -> String {
    let roll = format::chance(decision.choice.roll);
    let hold = format::chance(decision.choice.hold.unwrap_or(Chance::LOST));
    t!("duel-review-computers-chances", roll = roll, hold = hold)
}

pub(crate) fn chart_title(setup: Setup, names: &Names) -> String {
    if setup.is_between_people() {
        t!("duel-review-chart", name = names.get(Seat::PLAYER))
    } else {
        t!("chance-chart")
    }
}

fn chance_at_start(setup: Setup, at_start: Chance) -> String {
    let chance = format::chance(at_start);
    if setup.is_between_people() {
        t!("duel-review-start", chance = chance)
    } else {
        t!("review-start", chance = chance)
    }
}

/// What a screen reader gets for the chart of chances. Its first four figures add up to the result.
pub(crate) fn chart_name(setup: Setup, analysis: &Analysis, names: &Names) -> String {
    let in_points = |change: f64| format::signed(100.0 * change);
    let gained = in_points(analysis.opponents_mistakes.abs());
    let mut parts = vec![
        chart_title(setup, names),
        chance_at_start(setup, analysis.start),
        t!("review-luck", points = in_points(analysis.luck)),
        t!("review-mistakes", points = in_points(analysis.mistakes)),
        t!("duel-review-gained", points = gained),
    ];
    for review in &analysis.turns {
        parts.push(t!(
            "duel-review-after-name",
            turn = review.start.round(),
            name = names.get(review.start.to_move()),
            chance = format::chance(review.chance_after)
        ));
    }
    sentences(parts)
}

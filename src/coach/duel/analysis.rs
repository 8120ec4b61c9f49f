//! All that the coach has to say about a finished duel.

use super::grade::{cost_scale, scaled_cost};
use crate::{
    coach::{
        analysis::Advice,
        grade::{Grade, Ungraded},
        turn_review::{TurnReview, costliest_turn},
    },
    game::Outcome,
    pig::{Chance, Step},
    race::{Game, Position, Review, Seat, Solver},
};

/// The coach's view of one finished duel.
#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// Whether the player won.
    pub(crate) is_won: bool,
    pub(crate) grade: Result<Grade, Ungraded>,
    /// The turns of both sides, in order. The chance after each is the player's.
    pub(crate) turns: Vec<TurnReview<Position>>,
    /// The player's chance to win before the first roll.
    pub(crate) start: Chance,
    /// How much the rolls of both sides changed the player's chance.
    pub(crate) luck: f64,
    /// How much the player's decisions changed their chance, which is zero or less.
    pub(crate) mistakes: f64,
    /// The same for the opponent.
    pub(crate) opponents_mistakes: f64,
}

impl Analysis {
    pub(crate) fn of(game: &Game, solver: &Solver) -> Self {
        let review = Review::of(game, solver);
        let scale = cost_scale(game.setup(), solver);
        let mut turns = Vec::new();
        let mut first_index = 0;
        for steps in review.steps.split_inclusive(|step| step.played.ends_turn()) {
            let best = best_hold(steps, solver);
            turns.push(TurnReview::new(steps, first_index, scale, |_| best));
            first_index += steps.len();
        }
        Self {
            is_won: game.outcome() == Some(Outcome::Won),
            grade: scaled_cost(game, solver).map(Grade::of),
            turns,
            start: review.start,
            luck: review.luck(),
            mistakes: review.mistakes(Seat::PLAYER),
            opponents_mistakes: review.mistakes(Seat::RIVAL),
        }
    }

    /// What the player should change. A duel without a grade gets no advice.
    pub(crate) fn advice(&self) -> Option<Advice> {
        Advice::from_turns(self.grade.ok()?, &self.turns_of_people())
    }

    /// The index of the turn that cost a person most, which is the one that the advice is about.
    pub(crate) fn key_turn(&self) -> usize {
        let turns = self.turns_of_people();
        let costliest = turns.get(costliest_turn(&turns));
        costliest.map_or(0, |turn| turn.start.turn() as usize - 1)
    }

    fn turns_of_people(&self) -> Vec<TurnReview<Position>> {
        let mut turns = self.turns.clone();
        turns.retain(|turn| !turn.start.computer_to_move());
        turns
    }
}

/// The first total along the faces of a turn at which holding was best. If the turn ended before
/// that, it is the next total worth holding. `steps` has at least one move.
fn best_hold(steps: &[Step<Position>], solver: &Solver) -> u32 {
    let first_worth_holding = steps.iter().find(|step| step.choice.should_hold());
    let step = first_worth_holding.unwrap_or(&steps[steps.len() - 1]);
    solver.target(step.before.standoff())
}

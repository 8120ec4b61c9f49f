//! How well the player plays Pig, counted across all goals and turn limits.

use crate::{
    coach::{Grade, Mistake},
    game::Outcome,
    pig::{Game, Solver, cost_of_mistakes},
};

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// The scaled cost of each graded game, oldest first.
    pub(crate) costs: Vec<f64>,
    /// The same games, as the chart shows them.
    pub(crate) grades: Vec<GradedGame>,
    /// How often each face of the die has been rolled.
    pub(crate) faces: [usize; 6],
    /// The indices of the games that may hold a mistake worth drilling.
    pub(super) games_with_mistakes: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GradedGame {
    pub(crate) grade: Grade,
    pub(crate) is_won: bool,
}

impl Progress {
    pub(super) fn count_faces(&mut self, game: &Game) {
        for face in game.faces() {
            self.faces[face.index()] += 1;
        }
    }

    /// Adds a game that was played without help. `scaled_cost` is `None` if it has no grade.
    /// Returns the chance of winning that its mistakes cost.
    pub(super) fn add(
        &mut self,
        index: usize,
        game: &Game,
        scaled_cost: Option<f64>,
        solver: &Solver,
    ) -> f64 {
        let cost = match scaled_cost {
            Some(scaled_cost) => {
                self.costs.push(scaled_cost);
                self.grades.push(GradedGame {
                    grade: Grade::of(scaled_cost),
                    is_won: game.outcome() == Some(Outcome::Won),
                });
                // Undoing the scaling is quicker than going through the moves again.
                scaled_cost * solver.chance(game.rules()).spread()
            }
            None => cost_of_mistakes(game, solver),
        };
        if Mistake::may_be_in(game, cost, solver) {
            self.games_with_mistakes.push(index as u32);
        }
        cost
    }
}

//! The statistics of Pig under one goal and turn limit.

use super::{
    progress::Progress,
    record::{Record, Standing},
    tally::Tally,
};
use crate::{
    game::Outcome,
    pig::{Game, Solver},
};

#[derive(Debug, Default)]
pub(crate) struct PigStats {
    pub(crate) tally: Tally,
    pub(crate) fewest_turns: Option<Best>,
    pub(crate) highest_score: Option<Best>,
    pub(crate) biggest_turn: Option<Best>,
    /// How many wins took 1 turn, 2 turns, and so on.
    pub(crate) wins_by_turns: Vec<usize>,
    /// How many wins the dice have added or taken.
    pub(crate) luck: f64,
}

/// A best score, and the first game that reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub(crate) value: u32,
    /// The index of the game in the history.
    pub(crate) game: usize,
}

impl PigStats {
    /// Counts the game with this `index` here, and in the `progress` under all rules.
    pub(super) fn add(
        &mut self,
        index: usize,
        record: &Record,
        game: &Game,
        scaled_cost: Option<f64>,
        progress: &mut Progress,
        solver: &Solver,
    ) {
        let Some(outcome) = self.tally.add(index, record) else {
            return;
        };
        progress.count_faces(game);
        // A loss with help counts as a loss, but sets no best score and says nothing of skill.
        if record.standing != Standing::Counted {
            return;
        }
        let won = outcome == Outcome::Won;
        keep_highest(&mut self.highest_score, game.position().score(), index);
        keep_highest(&mut self.biggest_turn, game.biggest_turn(), index);
        if won {
            self.add_win(index, game.position().turn());
        }

        // The chance at the start, plus luck, less the cost of mistakes, is the result.
        let result = if won { 1.0 } else { 0.0 };
        let chance_at_start = solver.chance(game.rules()).win;
        let cost_of_mistakes = progress.add(index, game, scaled_cost, solver);
        self.luck += result - chance_at_start + cost_of_mistakes;
    }

    fn add_win(&mut self, index: usize, turns: u32) {
        if self.fewest_turns.is_none_or(|best| turns < best.value) {
            self.fewest_turns = Some(Best {
                value: turns,
                game: index,
            });
        }
        let turns = turns as usize;
        if self.wins_by_turns.len() < turns {
            self.wins_by_turns.resize(turns, 0);
        }
        self.wins_by_turns[turns - 1] += 1;
    }
}

/// Makes `value` the best score if it is higher. Zero is never one.
fn keep_highest(best: &mut Option<Best>, value: u32, game: usize) {
    let to_beat = best.map_or(0, |best| best.value);
    if value > to_beat {
        *best = Some(Best { value, game });
    }
}

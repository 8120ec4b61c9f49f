//! The statistics of races. They stay apart from those of the solitaire, and out of its trend.

use std::collections::BTreeMap;

use super::{
    opponents::Opponents,
    progress::GradedGame,
    record::{Record, Standing},
    tally::{Results, Tally},
};
use crate::{
    coach::{Grade, duel::may_have_mistakes},
    game::Outcome,
    race::{Game, Seat},
};

#[derive(Debug, Default)]
pub(crate) struct Races {
    by_line_up: BTreeMap<Opponents, RaceStats>,
    /// The graded duels that were played without help, against any opponent, oldest first.
    pub(crate) grades: Vec<GradedGame>,
    /// The indices of the duels that may hold a mistake worth drilling.
    pub(super) with_mistakes: Vec<u32>,
}

/// The races of one line-up, whatever their goal.
#[derive(Debug, Default)]
pub(crate) struct RaceStats {
    pub(crate) tally: Tally,
    pub(crate) player_opened: Results,
    pub(crate) opponent_opened: Results,
}

impl Races {
    pub(crate) fn against(&self, opponents: &Opponents) -> Option<&RaceStats> {
        self.by_line_up.get(opponents)
    }

    pub(crate) fn line_ups(&self) -> impl Iterator<Item = (&Opponents, &RaceStats)> {
        self.by_line_up.iter()
    }

    /// Counts the race with this `index`. `scaled_cost` is `None` if it has no grade.
    pub(super) fn add(
        &mut self,
        index: usize,
        record: &Record,
        game: &Game,
        scaled_cost: Option<f64>,
    ) {
        let stats = self
            .by_line_up
            .entry(record.line_up.opponents())
            .or_default();
        let Some(outcome) = stats.tally.add(index, record) else {
            return;
        };
        if game.setup().opener() == Seat::PLAYER {
            stats.player_opened.add(outcome);
        } else {
            stats.opponent_opened.add(outcome);
        }

        // A loss with help counts as a loss, but says nothing of skill.
        if record.standing == Standing::Counted
            && let Some(scaled_cost) = scaled_cost
        {
            self.grades.push(GradedGame {
                grade: Grade::of(scaled_cost),
                is_won: outcome == Outcome::Won,
            });
            if may_have_mistakes(scaled_cost) {
                self.with_mistakes.push(index as u32);
            }
        }
    }
}

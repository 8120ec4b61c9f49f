//! The statistics of duels. They stay apart from those of the solitaire, and out of its trend.

use std::collections::BTreeMap;

use super::{
    progress::GradedGame,
    record::{Record, Standing},
    rivalry::Rivalries,
    tally::{Results, Tally},
};
use crate::{
    coach::{Grade, duel::may_have_mistakes},
    duel::{Game, Side},
    game::{Opponent, Outcome},
};

#[derive(Debug, Default)]
pub(crate) struct Duels {
    by_opponent: BTreeMap<Opponent, DuelStats>,
    /// The graded duels that were played without help, against any opponent, oldest first.
    pub(crate) grades: Vec<GradedGame>,
    /// The indices of the duels that may hold a mistake worth drilling.
    pub(super) with_mistakes: Vec<u32>,
    /// The duels with a friend who is another player of the computer.
    pub(super) rivalries: Rivalries,
    /// Who opened the newest duel, whether or not that counts.
    pub(crate) last_opener: Option<Side>,
}

/// The duels against one opponent, whatever their goal.
#[derive(Debug, Default)]
pub(crate) struct DuelStats {
    pub(crate) tally: Tally,
    pub(crate) player_opened: Results,
    pub(crate) opponent_opened: Results,
}

impl Duels {
    pub(crate) fn against(&self, opponent: Opponent) -> Option<&DuelStats> {
        self.by_opponent.get(&opponent)
    }

    /// Counts the duel with this `index`. `scaled_cost` is `None` if it has no grade.
    pub(super) fn add(
        &mut self,
        index: usize,
        record: &Record,
        game: &Game,
        scaled_cost: Option<f64>,
    ) {
        let setup = game.setup();
        self.last_opener = Some(setup.opener);
        let stats = self.by_opponent.entry(setup.opponent).or_default();
        let Some(outcome) = stats.tally.add(index, record) else {
            return;
        };
        if let Some(friend) = &record.friend {
            let rivalry = self.rivalries.entry(friend.clone()).or_default();
            rivalry.add(record.id, outcome);
        }
        match setup.opener {
            Side::Player => stats.player_opened.add(outcome),
            Side::Opponent => stats.opponent_opened.add(outcome),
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

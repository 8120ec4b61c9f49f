//! The little that the standings need to know of one player's games. Making it grades nothing.

use std::{collections::BTreeMap, sync::Arc};

use jiff::{Timestamp, civil::Date};

use super::{
    days::Days,
    order,
    record::{Game, Origin, Record},
    tally::Results,
};
use crate::{
    game::Outcome,
    pig::{self, Rules, Solver},
    player::Family,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    first_tries: BTreeMap<Date, DayResult>,
    races_together: Results,
    solo: BTreeMap<Rules, SoloResults>,
}

/// How a first try at a daily game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayResult {
    Won { turns: u32 },
    Lost { score: u32 },
}

/// The counted solo games under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SoloResults {
    pub(crate) results: Results,
    pub(crate) fewest_turns: Option<u32>,
}

impl Summary {
    /// Takes a game as [`Days::add`] returns it, so that each date has only one first try.
    pub(super) fn add(&mut self, record: &Record, family: &Family) {
        let Some(outcome) = record.game.outcome() else {
            return;
        };
        match (&record.game, record.origin) {
            (Game::Pig(game), Origin::Daily(date)) => {
                self.first_tries.insert(date, DayResult::of(game));
            }
            (Game::Pig(game), origin) if record.counts() && origin.date().is_none() => {
                let solo = self.solo.entry(game.rules()).or_default();
                solo.add(outcome, game.position().turn());
            }
            (Game::Race(_), _) if record.counts() && has_another_player(record, family) => {
                self.races_together.add(outcome);
            }
            _ => {}
        }
    }

    pub(crate) fn first_try(&self, date: Date) -> Option<DayResult> {
        self.first_tries.get(&date).copied()
    }

    /// The earliest date that has a first try.
    pub(super) fn first_day(&self) -> Option<Date> {
        self.first_tries.keys().next().copied()
    }

    /// The counted races that had another player in them.
    pub(super) fn races_together(&self) -> Results {
        self.races_together
    }

    pub(super) fn solo(&self) -> &BTreeMap<Rules, SoloResults> {
        &self.solo
    }
}

/// An id that means someone else on each computer is a guest's, unless it names a player here.
fn has_another_player(record: &Record, family: &Family) -> bool {
    let mut others = record.line_up.other_players();
    others.any(|(_, id)| !id.is_relative() || family.other(id).is_some())
}

impl DayResult {
    fn of(game: &pig::Game) -> Self {
        let (turns, score) = (game.position().turn(), game.position().score());
        match game.outcome() {
            Some(Outcome::Won) => Self::Won { turns },
            _ => Self::Lost { score },
        }
    }
}

impl SoloResults {
    fn add(&mut self, outcome: Outcome, turns: u32) {
        self.results.add(outcome);
        if outcome == Outcome::Won {
            self.fewest_turns = Some(self.fewest_turns.map_or(turns, |best| best.min(turns)));
        }
    }
}

/// Sums up games that come in the order of a file. It keeps only those that claim to be a first try,
/// since the order of play decides between them.
pub(crate) struct SummaryBuilder<'a> {
    family: &'a Family,
    summary: Summary,
    tries: Vec<Arc<Record>>,
}

impl<'a> SummaryBuilder<'a> {
    pub(crate) fn new(family: &'a Family) -> Self {
        Self {
            family,
            summary: Summary::default(),
            tries: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, record: &Record) {
        if record.origin.is_first_try() {
            self.tries.push(Arc::new(record.clone()));
        } else {
            self.summary.add(record, self.family);
        }
    }

    pub(crate) fn finish(mut self, now: Timestamp, solver: &Solver) -> Summary {
        let mut days = Days::default();
        for (index, record) in order::oldest_first(self.tries, now).into_iter().enumerate() {
            let as_it_counts = days.add(index, record, solver);
            self.summary.add(&as_it_counts, self.family);
        }
        self.summary
    }
}

//! The record under one goal and turn limit.

use std::ops::{Range, RangeInclusive};

use super::Tally;
use crate::{
    history::{Record, Standing},
    outcome::Outcome,
    pig::{Blunder, Game, Solver, mistakes},
};

#[derive(Debug, Default)]
pub(crate) struct PigStats {
    pub(crate) tally: Tally,
    pub(crate) fewest_turns: Option<Best>,
    pub(crate) highest_score: Option<Best>,
    pub(crate) biggest_turn: Option<Best>,
    /// How many wins took 1 turn, 2 turns, and so on.
    pub(crate) wins_by_turns: Vec<usize>,
    pub(crate) faces: [usize; 6],
    pub(crate) skill: Skill,
}

/// A best score, and the first game that reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub(crate) value: u32,
    pub(crate) game: usize,
}

impl PigStats {
    /// With fewer rolls, each face is expected under ten times and a range means little.
    const ROLLS_TO_TELL: usize = 60;

    pub(super) fn add(&mut self, index: usize, record: &Record, game: &Game, solver: &Solver) {
        let Some(outcome) = self.tally.add(index, record) else { return };
        game.faces().for_each(|face| self.faces[face.index()] += 1);
        // A loss with help counts as a loss, but sets no record and says nothing of skill.
        if record.standing != Standing::Counted {
            return;
        }
        let offer = |best: &mut Option<Best>, value, beats: fn(&u32, &u32) -> bool| {
            if value > 0 && best.is_none_or(|best| beats(&value, &best.value)) {
                *best = Some(Best { value, game: index });
            }
        };
        let end = game.position();
        offer(&mut self.highest_score, end.score(), u32::gt);
        offer(&mut self.biggest_turn, game.turns().map(|turn| turn.held()).max().unwrap_or(0), u32::gt);
        if outcome == Outcome::Won {
            offer(&mut self.fewest_turns, end.turn(), u32::lt);
            let turns = end.turn() as usize;
            self.wins_by_turns.resize(self.wins_by_turns.len().max(turns), 0);
            self.wins_by_turns[turns - 1] += 1;
        }
        self.skill.add(game, solver);
    }

    pub(crate) fn rolls(&self) -> usize {
        self.faces.iter().sum()
    }

    /// The counts between which a fair die keeps any one face 99 times in 100, by the normal
    /// approximation. `None` while there are too few rolls to tell.
    pub(crate) fn fair_range(&self) -> Option<RangeInclusive<usize>> {
        let rolls = self.rolls() as f64;
        let (expected, spread) = (rolls / 6.0, 2.576 * (rolls * 5.0 / 36.0).sqrt());
        let range = (expected - spread).round() as usize..=(expected + spread).round() as usize;
        (self.rolls() >= Self::ROLLS_TO_TELL).then_some(range)
    }
}

/// Luck and mistakes over the games played without help. Costs are chances to win, above zero.
#[derive(Debug, Default)]
pub(crate) struct Skill {
    /// In games: how many wins the dice have added or taken.
    pub(crate) luck: f64,
    pub(crate) holding_early: f64,
    pub(crate) holding_late: f64,
    /// The cost of all mistakes up to each game, so that any stretch averages in one step.
    running_cost: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lean {
    Early,
    Late,
    Neither,
}

impl Skill {
    pub(crate) const GAMES_TO_TELL: usize = 10;

    fn add(&mut self, game: &Game, solver: &Solver) {
        let mut cost = 0.0;
        for (blunder, mistake) in mistakes(game, solver) {
            cost -= mistake;
            match blunder {
                Blunder::HeldEarly => self.holding_early -= mistake,
                Blunder::RolledOn => self.holding_late -= mistake,
                Blunder::GaveUp => {}
            }
        }
        self.luck += f64::from(game.outcome() == Some(Outcome::Won)) - solver.chance(game.rules()).win + cost;
        self.running_cost.push(self.cost_before(self.games()) + cost);
    }

    pub(crate) fn games(&self) -> usize {
        self.running_cost.len()
    }

    fn cost_before(&self, game: usize) -> f64 {
        game.checked_sub(1).map_or(0.0, |last| self.running_cost[last])
    }

    /// What mistakes cost in the average game of a stretch.
    pub(crate) fn average_cost(&self, games: Range<usize>) -> f64 {
        (self.cost_before(games.end) - self.cost_before(games.start)) / games.len().max(1) as f64
    }

    /// The average cost in the earlier and the later half of the games, once there are enough.
    pub(crate) fn trend(&self) -> Option<(f64, f64)> {
        let (half, all) = (self.games() / 2, self.games());
        (all >= Self::GAMES_TO_TELL).then(|| (self.average_cost(0..half), self.average_cost(half..all)))
    }

    /// Which way the player errs, once there are enough games. A lean costs at least twice as much
    /// as its opposite, and half a point a game.
    pub(crate) fn lean(&self) -> Option<Lean> {
        let leans = |cost: f64, opposite: f64| cost >= 2.0 * opposite && cost >= 0.005 * self.games() as f64;
        (self.games() >= Self::GAMES_TO_TELL).then(|| match (self.holding_early, self.holding_late) {
            (early, late) if leans(early, late) => Lean::Early,
            (early, late) if leans(late, early) => Lean::Late,
            _ => Lean::Neither,
        })
    }
}

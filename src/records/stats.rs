//! Statistics, derived from the history and never stored.

use std::{collections::BTreeMap, sync::Arc};

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{
    days::Days,
    learning::{OwnMistake, Subject},
    line_up::LineUp,
    opponents::Opponents,
    order,
    pig::PigStats,
    progress::Progress,
    race::Races,
    record::{Game, GameId, Record},
    summary::Summary,
    tally::{Promotion, Tally},
    tictactoe::TicTacToeStats,
};
use crate::{
    coach::{self, Grade, Mistake},
    game::Opponent,
    pig::{self, Rules, Solver},
    player::Family,
    race, tictactoe,
};

/// How many of the player's newest mistakes are on offer as drills.
const MISTAKES_TO_DRILL: usize = 20;

/// The finished games and what follows from them. Adding a game costs the same however many there are.
#[derive(Debug)]
pub(crate) struct Stats {
    solver: &'static Solver,
    /// It is solved only for a history that has a duel.
    duel_solver: &'static race::LazySolver,
    /// Tells which ids in the games are one person.
    family: Arc<Family>,
    records: Vec<Arc<Record>>,
    /// The grade of each of the records.
    grades: Vec<Option<Grade>>,
    pig: BTreeMap<Rules, PigStats>,
    progress: Progress,
    days: Days,
    races: Races,
    /// The indices of the games of tic-tac-toe that hold a mistake to drill.
    tictactoe_with_mistakes: Vec<u32>,
    tictactoe: BTreeMap<Opponents, TicTacToeStats>,
    summary: Arc<Summary>,
}

/// Changes whenever games are added or removed, and so tells when to work something out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HistoryVersion {
    games: usize,
    last_game: Option<GameId>,
}

impl Stats {
    /// Counts games that are given in the order of a file, which need not be that of their play.
    pub(crate) fn of(
        records: impl IntoIterator<Item = Arc<Record>>,
        family: Arc<Family>,
        now: Timestamp,
        solver: &'static Solver,
        duel_solver: &'static race::LazySolver,
    ) -> Self {
        let records = order::oldest_first(records.into_iter().collect(), now);
        let mut stats = Self {
            solver,
            duel_solver,
            family,
            records: Vec::with_capacity(records.len()),
            grades: Vec::with_capacity(records.len()),
            pig: BTreeMap::new(),
            progress: Progress::default(),
            days: Days::default(),
            races: Races::default(),
            tictactoe_with_mistakes: Vec::new(),
            tictactoe: BTreeMap::new(),
            summary: Arc::default(),
        };
        for record in records {
            stats.add(record);
        }
        stats
    }

    /// Adds a game that ended after all the others.
    pub(crate) fn add(&mut self, mut record: Arc<Record>) {
        if record.line_up.has_outdated_ids(&self.family) {
            Arc::make_mut(&mut record).line_up =
                Arc::new(record.line_up.standing_alone(&self.family));
        }
        let index = self.records.len();
        let record = self.days.add(index, record, self.solver);
        let scaled_cost = record.scaled_cost(self.solver, self.duel_solver);
        match &record.game {
            Game::Pig(game) => self.count_pig(index, &record, game, scaled_cost),
            Game::Race(game) => self.races.add(index, &record, game, scaled_cost),
            Game::TicTacToe(game) => self.count_tictactoe(index, &record, game),
        }
        Arc::make_mut(&mut self.summary).add(&record, &self.family);
        self.records.push(record);
        self.grades.push(scaled_cost.map(Grade::of));
    }

    fn count_pig(
        &mut self,
        index: usize,
        record: &Record,
        game: &pig::Game,
        scaled_cost: Option<f64>,
    ) {
        if record.origin.is_first_try() {
            // The daily dice are picked, so they say nothing of wins, best scores, luck or faces.
            self.progress.add(index, game, scaled_cost, self.solver);
        } else if record.origin.date().is_none() {
            let under_these_rules = self.pig.entry(game.rules()).or_default();
            under_these_rules.add(
                index,
                record,
                game,
                scaled_cost,
                &mut self.progress,
                self.solver,
            );
        }
    }

    fn count_tictactoe(&mut self, index: usize, record: &Record, game: &tictactoe::Game) {
        let against_opponent = self
            .tictactoe
            .entry(record.line_up.opponents())
            .or_default();
        let has_mistake_to_drill = against_opponent.add(index, record, game);
        if has_mistake_to_drill {
            self.tictactoe_with_mistakes.push(index as u32);
        }
    }

    /// Every game as it counts, oldest first. The figures refer to games by their index here.
    pub(crate) fn records(&self) -> &[Arc<Record>] {
        &self.records
    }

    pub(crate) fn version(&self) -> HistoryVersion {
        HistoryVersion {
            games: self.records.len(),
            last_game: self.records.last().map(|record| record.id),
        }
    }

    /// The grade of the game with this `index`, if it has one.
    pub(crate) fn grade(&self, index: usize) -> Option<Grade> {
        *self.grades.get(index)?
    }

    pub(crate) fn pig(&self, rules: Rules) -> Option<&PigStats> {
        self.pig.get(&rules)
    }

    pub(crate) fn rules_played(&self) -> impl Iterator<Item = (Rules, &PigStats)> {
        self.pig.iter().map(|(rules, stats)| (*rules, stats))
    }

    /// The newest mistakes, newest first. A position that is there twice is given once.
    pub(crate) fn mistakes(&self, subject: Subject) -> Vec<OwnMistake> {
        let indices = match subject {
            Subject::Pig => &self.progress.games_with_mistakes,
            Subject::Duel => &self.races.with_mistakes,
            Subject::TicTacToe => &self.tictactoe_with_mistakes,
        };
        let newest_first = indices
            .iter()
            .rev()
            .flat_map(|&index| self.mistakes_in(&self.records[index as usize]));

        let mut distinct: Vec<OwnMistake> = Vec::new();
        for own in newest_first.take(MISTAKES_TO_DRILL) {
            let is_repeat = distinct
                .iter()
                .any(|newer| newer.mistake.puzzle == own.mistake.puzzle);
            if !is_repeat {
                distinct.push(own);
            }
        }
        distinct
    }

    /// The mistakes of one game, from its last move to its first.
    fn mistakes_in(&self, record: &Record) -> Vec<OwnMistake> {
        let mistakes = match &record.game {
            Game::Pig(game) => Mistake::in_pig(game, self.solver),
            Game::Race(game) => coach::duel::mistakes_in(game, self.duel_solver),
            Game::TicTacToe(game) => Mistake::in_tictactoe(game),
        };
        let as_own = |mistake| OwnMistake {
            game: record.id,
            clock: record.clock,
            mistake,
        };
        mistakes.into_iter().rev().map(as_own).collect()
    }

    pub(crate) fn days(&self) -> &Days {
        &self.days
    }

    pub(crate) fn races(&self) -> &Races {
        &self.races
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn tictactoe(&self, opponents: &Opponents) -> Option<&TicTacToeStats> {
        self.tictactoe.get(opponents)
    }

    pub(crate) fn tictactoe_opponents(
        &self,
    ) -> impl Iterator<Item = (&Opponents, &TicTacToeStats)> {
        self.tictactoe.iter()
    }

    pub(crate) fn summary(&self) -> &Arc<Summary> {
        &self.summary
    }

    /// The offer that the duel with this `id` has earned.
    pub(crate) fn promotion_after_duel(&self, id: GameId, rival: Opponent) -> Option<Promotion> {
        let tally = &self.races.against(&Opponents::one(rival))?.tally;
        tally.promotion(rival).filter(|_| self.ends_with(tally, id))
    }

    /// The offer that the game of tic-tac-toe with this `id` has earned.
    pub(crate) fn promotion_after_tictactoe(
        &self,
        id: GameId,
        rival: Opponent,
    ) -> Option<Promotion> {
        let tally = &self.tictactoe(&Opponents::one(rival))?.tally;
        tally.promotion(rival).filter(|_| self.ends_with(tally, id))
    }

    /// Whether the game with this `id` is the newest that counts in `tally`.
    fn ends_with(&self, tally: &Tally, id: GameId) -> bool {
        let newest = tally.counted.last();
        newest.is_some_and(|&index| self.records[index].id == id)
    }

    /// The racer after the one who opened the last race of `line_up`, or else the player.
    pub(crate) fn next_opener(&self, line_up: &LineUp) -> race::Seat {
        let stats = self.races.against(&line_up.opponents());
        let newest = stats.and_then(|stats| stats.tally.newest());
        let opener = newest
            .and_then(|index| self.seat_in(line_up, index, |game| Some(game.setup().opener())));
        opener.map_or(race::Seat::PLAYER, |seat| {
            race::Seat::after_player(seat.index() + 1, line_up.count())
        })
    }

    /// How many of the counted races of `line_up` each seat has won on `date`.
    pub(crate) fn wins_on(
        &self,
        date: Date,
        zone: &TimeZone,
        line_up: &LineUp,
    ) -> [usize; race::MOST_RACERS] {
        let mut wins = [0; race::MOST_RACERS];
        let Some(stats) = self.races.against(&line_up.opponents()) else {
            return wins;
        };
        for &index in stats.tally.counted.iter().rev() {
            let day = zone.to_datetime(self.records[index].clock).date();
            if day < date {
                break;
            }
            if day == date
                && let Some(winner) = self.seat_in(line_up, index, |game| game.position().winner())
            {
                wins[winner.index()] += 1;
            }
        }
        wins
    }

    /// The seat in `line_up` of whoever `pick` finds in the race with this `index`.
    fn seat_in(
        &self,
        line_up: &LineUp,
        index: usize,
        pick: fn(&race::Game) -> Option<race::Seat>,
    ) -> Option<race::Seat> {
        let record = &self.records[index];
        let Game::Race(game) = &record.game else {
            return None;
        };
        line_up.seat_of_same(&record.line_up, pick(game)?)
    }
}

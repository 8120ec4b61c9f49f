//! The daily game. Like a dice code, this definition holds for ever.

use std::cmp::Ordering;

use jiff::civil::{Date, Weekday};

use crate::{
    game::Outcome,
    pig::{Code, Game, Rules, Seed, Solver, perfect_game},
};

/// The first seeds of two days in a row are this far apart.
const SEEDS_PER_DAY: i64 = 100;

/// The game that everyone gets on one date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) date: Date,
    pub(crate) code: Code,
    /// The number of turns that perfect play takes to win.
    pub(crate) par: u32,
}

/// How a finished daily game stands against par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AgainstPar {
    /// The win took this many turns fewer than par.
    Under(u32),
    Level,
    /// The win took this many turns more than par.
    Over(u32),
    Lost,
}

impl Daily {
    /// The game of `date`, which has the first of that date's seeds with which perfect play wins.
    pub(crate) fn of(date: Date, solver: &Solver) -> Self {
        let rules = rules_on(date.weekday());
        let mut seed = first_seed(date);
        loop {
            let code = Code { rules, seed };
            let perfect = perfect_game(code, solver);
            if perfect.outcome() == Some(Outcome::Won) {
                let par = perfect.position().turn();
                return Self { date, code, par };
            }
            seed = Seed(seed.0.wrapping_add(1));
        }
    }

    pub(crate) fn against_par(self, game: &Game) -> AgainstPar {
        if game.outcome() != Some(Outcome::Won) {
            return AgainstPar::Lost;
        }
        let turns = game.position().turn();
        match turns.cmp(&self.par) {
            Ordering::Less => AgainstPar::Under(self.par - turns),
            Ordering::Equal => AgainstPar::Level,
            Ordering::Greater => AgainstPar::Over(turns - self.par),
        }
    }
}

/// The goal and the turn limit of each day of the week.
fn rules_on(weekday: Weekday) -> Rules {
    let rules = match weekday {
        Weekday::Monday => Rules::new(30, 3),
        Weekday::Tuesday => Rules::new(50, 5),
        Weekday::Wednesday => Rules::new(75, 8),
        Weekday::Thursday => Rules::new(60, 4),
        Weekday::Friday => Rules::new(100, 10),
        Weekday::Saturday => Rules::new(120, 8),
        Weekday::Sunday => Rules::new(150, 15),
    };
    rules.expect("the rules of every weekday are in range")
}

/// The first seed to try for `date`. For years that do not fit 32 bits, it wraps around.
fn first_seed(date: Date) -> Seed {
    let yyyymmdd =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed((yyyymmdd * SEEDS_PER_DAY) as u32)
}

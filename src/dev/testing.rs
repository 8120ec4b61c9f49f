//! What the tests of several modules share.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};
use proptest::test_runner::{Config, RngSeed};

use crate::{
    coach::Daily,
    language::Language,
    pig::{self, Dice, Face, Move, Rules, perfect_game, tests::hold_at},
    records::{Game, GameId, Origin, Record, Standing},
    store::Environment,
};

/// The configuration that makes a property test run the same cases every time, and write no files.
pub(crate) fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::with_cases(200)
    }
}

/// A finished game whose id and time both follow from `number`.
pub(crate) fn record(number: u32, standing: Standing, game: Game) -> Record {
    let first_time: Timestamp = "2026-01-01T12:00:00Z".parse().unwrap();
    let time = first_time + SignedDuration::from_hours(number.into());
    Record::new(GameId(number.into()), standing, game, time, None)
}

/// A counted game of 100 in 10, by a player who holds at 20. `number` is also the seed of its dice.
pub(crate) fn pig_record(number: u32) -> Record {
    let game = hold_at(20, Rules::default(), number);
    record(number, Standing::Counted, Game::Pig(game))
}

/// How a made-up player plays a daily game.
#[derive(Clone, Copy)]
pub(crate) enum Play {
    AtPar,
    /// Holds just before each 1, which can beat par.
    WithForesight,
    GivingUp,
}

/// A first try at the daily game of `date`, which ends at noon. Each date has one id for each `play`.
pub(crate) fn first_try(date: Date, play: Play) -> Record {
    let code = Daily::of(date, &super::SOLVER).code;
    let mut game = match play {
        Play::AtPar => perfect_game(code, &super::SOLVER),
        Play::WithForesight | Play::GivingUp => pig::Game::new(code.rules, Dice::Seeded(code.seed)),
    };
    while game.outcome().is_none() {
        let (position, face) = (game.position(), game.next_face().unwrap());
        let is_enough = face == Face::ONE || position.turn_total() >= position.needed();
        let next = match play {
            Play::GivingUp if !game.moves().is_empty() => Move::GiveUp,
            _ if is_enough && position.can_hold() => Move::Hold,
            _ => Move::Roll(face),
        };
        game.play(next).unwrap();
    }
    let id = GameId(u64::from(code.seed.0) << 8 | play as u64);
    let noon = TimeZone::UTC.to_timestamp(date.at(12, 0, 0, 0)).unwrap();
    Record {
        origin: Origin::Daily(date),
        ..Record::new(id, Standing::Practice, Game::Pig(game), noon, None)
    }
}

/// The time at which the clock of the tests stands still.
pub(crate) fn midsummer() -> Timestamp {
    "2026-06-24T12:00:00Z".parse().unwrap()
}

/// An environment that is the same on every machine: a fixed clock, UTC and English.
pub(crate) fn environment() -> Environment {
    Environment {
        clock: midsummer,
        zone: || TimeZone::UTC,
        solver: &super::SOLVER,
        duel_solver: &super::DUEL_SOLVER,
        language: Language::English,
    }
}

//! Which `daily` line is the first try, in the stats and in the CSV export alike.

use std::sync::Arc;

use jiff::{Timestamp, civil::Date};

use super::*;
use crate::{
    coach::Daily,
    dev::{DUEL_SOLVER, SOLVER, testing::record},
    pig::{self, Code, Dice, Seed, perfect_game, tests::rules},
    records::{Game, Origin, Standing, Stats},
    tictactoe::{Mark, Opponent, tests::game as tictactoe},
};

const DATE: Date = jiff::civil::date(2026, 6, 24);

fn daily_code() -> Code {
    Daily::of(DATE, &SOLVER).code
}

fn played_perfectly(code: Code) -> Game {
    Game::Pig(perfect_game(code, &SOLVER))
}

/// A game that claims to be the first try of [`DATE`]. One with a higher `number` ended later.
fn claimed_try(number: u32, game: Game) -> Record {
    Record {
        origin: Origin::Daily(DATE),
        ..record(number, Standing::Practice, game)
    }
}

/// The daily game's own moves, with other dice named beside them.
fn daily_moves_with(dice: Dice) -> Game {
    let mut game = pig::Game::new(daily_code().rules, dice);
    for &played in perfect_game(daily_code(), &SOLVER).moves() {
        game.play(played).unwrap();
    }
    Game::Pig(game)
}

/// The daily game's own rules and seed, with faces that the seed does not give.
fn nothing_but_ones() -> Game {
    let mut game = pig::Game::of(daily_code());
    while game.outcome().is_none() {
        game.play(pig::Move::Roll(pig::Face::ONE)).unwrap();
    }
    Game::Pig(game)
}

fn stats_of(history: &[Record]) -> Stats {
    Stats::of(
        history.iter().cloned().map(Arc::new),
        Default::default(),
        Timestamp::MAX,
        &SOLVER,
        &DUEL_SOLVER,
    )
}

/// The `daily` column of the CSV export, which is the last but one.
fn daily_column(history: &[Record]) -> Vec<String> {
    let table = exported(&print_history(history), "games.csv");
    let rows = table.lines().skip(1);
    rows.map(|row| row.rsplit(',').nth(1).unwrap().to_owned())
        .collect()
}

#[test]
fn of_two_tries_the_one_that_ended_earlier_is_the_first_and_the_other_is_practice() {
    let earlier = claimed_try(1, played_perfectly(daily_code()));
    let later = claimed_try(2, played_perfectly(daily_code()));
    for history in [
        [earlier.clone(), later.clone()],
        [later.clone(), earlier.clone()],
    ] {
        let stats = stats_of(&history);
        assert_eq!(stats.days().first_try(DATE), Some(0));
        assert_eq!(*stats.records()[0], earlier);
        assert_eq!(stats.records()[1].origin, Origin::Replay(DATE));
        assert_eq!(stats.days().practice, [1]);
        assert_eq!(stats.progress().costs.len(), 1);

        assert_eq!(daily_column(&history), ["2026-06-24", ""]);
        let lines = print_history(&history);
        assert_eq!(exported(&lines, "backup.jsonl"), lines);
    }
}

#[test]
fn a_daily_line_with_other_rules_or_dice_is_practice_and_leaves_the_first_try_open() {
    let code = daily_code();
    let other_games = [
        played_perfectly(Code {
            rules: rules(2, 8),
            ..code
        }),
        played_perfectly(Code {
            seed: Seed(7),
            ..code
        }),
        daily_moves_with(Dice::Seeded(Seed(7))),
        daily_moves_with(Dice::Own),
        nothing_but_ones(),
        Game::TicTacToe(tictactoe(Opponent::Easy, Mark::X, "14253")),
    ];
    for game in other_games {
        let no_try = Record {
            standing: Standing::Counted,
            ..claimed_try(1, game)
        };
        let history = [no_try, claimed_try(2, played_perfectly(code))];
        let stats = stats_of(&history);
        assert_eq!(stats.days().first_try(DATE), Some(1));
        assert_eq!(stats.records()[0].origin.date(), None);
        assert_eq!(stats.records()[0].standing, Standing::Practice);
        assert_eq!(daily_column(&history), ["", "2026-06-24"]);
    }
}

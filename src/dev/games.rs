//! Ten years of made-up games.

use std::sync::Arc;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::DUEL_SOLVER;
use crate::{
    pig::{self, Dice, Move, Rules, Seed},
    player::{Name, PersonId},
    race::{self, Goal, MOST_RACERS, Seat},
    records::{Game, GameId, LineUp, Member, Record, Standing},
    tictactoe::{self, Mark, Opponent, Setup},
};

/// The start of 2016, in seconds since 1970.
const FIRST_GAME_SECOND: i64 = 1_451_606_400;
const TEN_YEARS_IN_SECONDS: i64 = 315_576_000;
const SHARE_OF_PIG: f64 = 0.7;
const SHARE_OF_RACES: f64 = 0.1;
/// Of the races. The others have three to six racers.
const SHARE_OF_DUELS: f64 = 0.8;
const LEVELS: [Opponent; 3] = [Opponent::Easy, Opponent::Classic, Opponent::Perfect];
/// The players in the larger races, of whom the first has this history.
const NAMES: [&str; MOST_RACERS] = ["Mia", "Dad", "Sam", "Grandma", "Max", "Noor"];
const SHARE_OF_PRACTICE: f64 = 0.1;
/// The presets that are played besides the default.
const OTHER_PRESETS: [Rules; 3] = [Rules::PRESETS[4], Rules::PRESETS[2], Rules::PRESETS[3]];

/// The same `game_count` games on each call. `docs/performance.md` gives the mix.
pub(crate) fn history(game_count: i64) -> Vec<Record> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut records = Vec::new();
    for number in 0..game_count {
        let second = FIRST_GAME_SECOND + TEN_YEARS_IN_SECONDS / game_count * number;
        let time = Timestamp::from_second(second).unwrap_or_default();
        records.push(random_record(time, &mut rng));
    }
    records
}

fn random_record(time: Timestamp, rng: &mut ChaCha8Rng) -> Record {
    let kind: f64 = rng.random();
    let (game, line_up) = if kind < SHARE_OF_PIG {
        (Game::Pig(pig_game(rng)), LineUp::anonymous(None))
    } else if kind < SHARE_OF_PIG + SHARE_OF_RACES {
        let line_up = random_line_up(rng);
        (Game::from(race_game(&line_up, rng)), line_up)
    } else {
        let game = tictactoe_game(rng);
        let line_up = LineUp::anonymous(Some(game.setup().opponent));
        (Game::TicTacToe(game), line_up)
    };
    let standing = if rng.random_bool(SHARE_OF_PRACTICE) {
        Standing::Practice
    } else {
        Standing::Counted
    };
    Record {
        line_up,
        ..Record::new(GameId(rng.random()), standing, game, time, None)
    }
}

fn random_rules(rng: &mut ChaCha8Rng) -> Rules {
    let per_thousand = rng.random_range(0..1000);
    match per_thousand {
        0..2 => Rules::new(1000, 100).unwrap_or_default(),
        2..300 => {
            let goal = 10 * rng.random_range(1..=30);
            let turns = rng.random_range(1..=25);
            Rules::new(goal, turns).unwrap_or_default()
        }
        300..600 => OTHER_PRESETS[rng.random_range(0..OTHER_PRESETS.len())],
        _ => Rules::default(),
    }
}

fn pig_game(rng: &mut ChaCha8Rng) -> pig::Game {
    let rules = random_rules(rng);
    let mut game = pig::Game::new(rules, Dice::Seeded(Seed(rng.random())));
    loop {
        let next_move = erratic_move(&game, rng);
        let is_over = game.play(next_move).is_err();
        if is_over {
            return game;
        }
    }
}

/// The move of a player who holds at a total that changes from roll to roll, and so makes many
/// mistakes.
fn erratic_move(game: &pig::Game, rng: &mut ChaCha8Rng) -> Move {
    let position = game.position();
    let mut hold_at = position.needed();
    if position.turns_left() != 1 {
        hold_at = hold_at.min(rng.random_range(14..=30));
    }
    if position.turn_total() < hold_at
        && let Some(face) = game.next_face()
    {
        return Move::Roll(face);
    }
    Move::Hold
}

fn random_line_up(rng: &mut ChaCha8Rng) -> Arc<LineUp> {
    if rng.random_bool(SHARE_OF_DUELS) {
        return LineUp::anonymous(Some(LEVELS[rng.random_range(0..LEVELS.len())]));
    }
    let racers = rng.random_range(3..=MOST_RACERS);
    let has_computer: bool = rng.random();
    let player = |name: &&str| Member::Player {
        id: PersonId::new(&name.to_lowercase()),
        name: Name::new(name).ok(),
    };
    let players = &NAMES[..racers - usize::from(has_computer)];
    let mut members: Vec<Member> = players.iter().map(player).collect();
    members.extend(has_computer.then_some(Member::Computer(Opponent::Classic)));
    Arc::new(LineUp::new(members, 0).expect("there are at most six, and the first is a person"))
}

/// A race to 100, in which the people hold at a total that changes from roll to roll.
fn race_game(line_up: &LineUp, rng: &mut ChaCha8Rng) -> race::Game {
    let opener = Seat::after_player(rng.random_range(0..line_up.count()), line_up.count());
    let setup = race::Setup::new(Goal::default(), &line_up.kinds_after_player(), opener);
    let setup = setup.expect("Perfect is only in duels");
    let mut game = race::Game::new(setup, Seed(rng.random()));
    loop {
        let holds = game
            .position()
            .standoff()
            .has_reached(rng.random_range(14..=30));
        let persons_move = if holds {
            Move::Hold
        } else {
            Move::Roll(game.next_face())
        };
        let next_move = race::computers_move(&game, &DUEL_SOLVER).unwrap_or(persons_move);
        let is_over = game.play(next_move).is_err();
        if is_over {
            return game;
        }
    }
}

/// A game in which the people play as the Classic opponent does.
fn tictactoe_game(rng: &mut ChaCha8Rng) -> tictactoe::Game {
    let opener = if rng.random() { Mark::X } else { Mark::O };
    let opponent = Opponent::ALL[rng.random_range(0..Opponent::ALL.len())];
    let mut game = tictactoe::Game::new(Setup {
        player: Mark::X,
        opener,
        opponent,
    });
    loop {
        let mover = if game.computer_to_move() {
            opponent
        } else {
            Opponent::Classic
        };
        let Some(square) = mover.choose(game.board(), rng) else {
            return game;
        };
        let is_over = game.play(square).is_err();
        if is_over {
            return game;
        }
    }
}

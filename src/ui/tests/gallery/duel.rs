//! The duel.

use super::*;
use crate::{
    dev::testing::record,
    game::Opponent,
    race::{
        Game, Position, Seat,
        tests::{holds_at, play_out, setup},
    },
    records::{self, Standing},
    store::print_history,
};

pub(super) const SCREENS: &[Screen] = &[
    ("duel_start", |size| fresh(size).then(&["Race"])),
    ("duel_computer_opens", |size| {
        finished(size, Opponent::Perfect, Seat::PLAYER).then(&["New game", "Hints"])
    }),
    ("duel_turn", |size| {
        midway(size, Opponent::Classic, Seat::PLAYER, 11)
    }),
    ("duel_your_turn", |size| {
        midway(size, Opponent::Classic, Seat::PLAYER, 0)
    }),
    ("duel_hints", |size| {
        midway(size, Opponent::Easy, Seat::PLAYER, 11).then(&["Hints"])
    }),
    ("duel_friends", |size| {
        midway(size, Opponent::Friend, Seat::RIVAL, 6)
    }),
    ("duel_goals", |size| fresh(size).then(&["Race", "Goal: *"])),
    ("duel_settings", |size| {
        fresh(size).then(&["Race", "Goal: *", "Another goal…"])
    }),
    ("duel_next", |size| {
        let duel = midway(size, Opponent::Classic, Seat::PLAYER, 11);
        duel.then(&["Goal: *", "Play to 50", "Keep playing"])
    }),
    ("duel_won", |size| {
        finished(size, Opponent::Classic, Seat::PLAYER)
    }),
    ("duel_lost", |size| {
        finished(size, Opponent::Perfect, Seat::RIVAL)
    }),
    ("duel_friend_won", |size| {
        finished(size, Opponent::Friend, Seat::RIVAL)
    }),
];

/// Duels to 100 that the player opens, and in which the people hold at 16.
fn duels(opponent: Opponent) -> impl Iterator<Item = Game> {
    let setup = setup(100, opponent, Seat::PLAYER);
    (0..).map(move |seed| play_out(setup, seed, holds_at(16)))
}

fn finished(size: Vec2, opponent: Opponent, winner: Seat) -> Window {
    let game = duels(opponent).find(|game| game.position().winner() == Some(winner));
    saved_duel(size, game.unwrap())
}

/// A duel in its sixth round, where `side` has this turn total.
fn midway(size: Vec2, opponent: Opponent, side: Seat, turn_total: u32) -> Window {
    let is_wanted = |position: Position| {
        let both_have_points = Seat::BOTH.iter().all(|&side| position.score(side) > 20);
        let is_the_turn = position.round() == 6 && position.to_move() == side;
        both_have_points && is_the_turn && position.turn_total() == turn_total
    };
    for whole in duels(opponent) {
        let mut game = Game::new(whole.setup(), whole.seed());
        for &played in whole.moves() {
            game.play(played).unwrap();
            if is_wanted(game.position()) {
                return saved_duel(size, game);
            }
        }
    }
    unreachable!("the seeds have no end")
}

/// Opens the app on `game`, after seven other duels against the same opponent.
fn saved_duel(size: Vec2, game: Game) -> Window {
    let opponent = game.setup().at(Seat::RIVAL);
    let as_record = |(number, game)| record(number, Standing::Counted, records::Game::from(game));
    let mut history: Vec<_> = (0..7).zip(duels(opponent)).map(as_record).collect();
    let shown = as_record((7, game));
    let line: serde_json::Value =
        serde_json::from_str(&print_history(std::slice::from_ref(&shown))).unwrap();
    if shown.game.outcome().is_some() {
        history.push(shown);
    }
    let state = json!({ "v": 1, "duel_chosen": true, "duel": { "game": line } });
    let settings = format!("[duel]\nopponent = '{}'", <&str>::from(opponent));
    Window::with_files(
        size,
        &[
            ("settings.toml", &settings),
            ("history.jsonl", &print_history(&history)),
            ("state.json", &state.to_string()),
        ],
    )
}

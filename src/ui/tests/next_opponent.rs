//! The offer of the next opponent, after three counted wins in a row.

use serde_json::{Value, json};

use super::*;
use crate::{
    dev::testing::record,
    game::Opponent::{self, Classic, Easy, Perfect},
    race::{
        Seat,
        tests::{holds_at, play_out, setup},
    },
    records::{Game, Record, Standing},
    store::print_history,
    tictactoe::{self, Mark},
};

/// `results` has a W for a win, an L for a loss and a P for a win as practice. `game` makes a game
/// that is won or not. The app opens on the result of the last.
fn after(size: Vec2, results: &str, tab: &str, game: impl Fn(bool) -> Game) -> Window {
    let as_record = |(number, result): (u32, char)| match result {
        'P' => record(number, Standing::Practice, game(true)),
        _ => record(number, Standing::Counted, game(result == 'W')),
    };
    let history: Vec<Record> = (0..).zip(results.chars()).map(as_record).collect();
    let last: Value = serde_json::from_str(&print_history(&history[history.len() - 1..])).unwrap();
    let settings = format!("[{tab}]\nopponent = {}", last["opponent"]);
    let mut state = json!({ "v": 1, "duel_chosen": true, tab: { "begun": true, "game": last } });
    state["tab"] = json!(if tab == "duel" { "pig" } else { tab });
    let files = [
        ("settings.toml", &*settings),
        ("history.jsonl", &print_history(&history)),
        ("state.json", &state.to_string()),
    ];
    Window::with_files(size, &files)
}

pub(super) fn after_duels(size: Vec2, opponent: Opponent, results: &str) -> Window {
    after(size, results, "duel", |is_won| {
        let mut duels =
            (0..).map(|seed| play_out(setup(100, opponent, Seat::PLAYER), seed, holds_at(20)));
        let wanted = duels.find(|duel| (duel.position().winner() == Some(Seat::PLAYER)) == is_won);
        wanted.unwrap().into()
    })
}

pub(super) fn after_boards(size: Vec2, opponent: Opponent, results: &str) -> Window {
    after(size, results, "tictactoe", |is_won| {
        let mut game = tictactoe::Game::new(tictactoe::Setup {
            player: Mark::X,
            opener: Mark::X,
            opponent,
        });
        let digits: &[u8] = if is_won {
            &[1, 4, 2, 5, 3]
        } else {
            &[1, 4, 2, 5, 9, 6]
        };
        for &digit in digits {
            game.play(tictactoe::Square::new(digit).unwrap()).unwrap();
        }
        Game::TicTacToe(game)
    })
}

#[test]
fn only_a_third_or_later_counted_win_in_a_row_against_easy_or_classic_brings_the_offer() {
    for after_games in [after_duels, after_boards] {
        for (opponent, results, offer) in [
            (Easy, "LWWW", Some("Try Classic next")),
            (Classic, "WWPWW", Some("Try Perfect next")),
            (Easy, "WLWW", None),
            (Easy, "WPW", None),
            (Easy, "WWWP", None),
            (Easy, "WWWL", None),
            (Perfect, "WWW", None),
        ] {
            let window = after_games(DEFAULT_SIZE, opponent, results);
            window.expect(&["Review"]);
            let shown = window
                .names()
                .into_iter()
                .find(|name| name.starts_with("Try "));
            assert_eq!(shown.as_deref(), offer, "{results}");
        }
    }
}

#[test]
fn the_offer_starts_a_game_against_the_next_opponent_and_goes_with_the_result() {
    let duel = after_duels(DEFAULT_SIZE, Easy, "WWW").then(&["Try Classic next"]);
    duel.expect(&["Racer Classic: 0 points"]);
    let board = after_boards(DEFAULT_SIZE, Classic, "WWW").then(&["Try Perfect next"]);
    board.expect(&["Opponent: Perfect", "Undo"]);
    let board = after_boards(DEFAULT_SIZE, Easy, "WWW").then(&["New game"]);
    board.expect_no(&["Try "]);
}

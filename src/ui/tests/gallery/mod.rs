//! Every screen and state, for the tests that hold for all of them. `SCREENS=pig,stats` keeps
//! those tests to the screens whose names start so.

pub(super) mod coach;
mod dialogs;
mod duel;
mod duel_coach;
mod pig;
mod players;
pub(super) mod race;
mod standings;
mod stats;
pub(super) mod tictactoe;

use serde_json::json;

use super::{daily::with_days, stats::with_games, *};
use crate::{
    coach::tests::{COSTLY_CODE, COSTLY_GAME},
    pig::Code,
};

/// Opens a window of the given size, and brings it into some state.
type Setup = fn(Vec2) -> Window;
/// The name of a screen, and its setup.
type Screen = (&'static str, Setup);

/// A game of Pig after these moves. `settings` are lines of the table `[pig]`.
fn pig(size: Vec2, settings: &str, played: &str) -> Window {
    let settings = format!("[pig]\n{settings}");
    let mut window = Window::with_files(size, &[("settings.toml", &settings)]);
    window.play(played);
    window
}

fn fresh(size: Vec2) -> Window {
    Window::with_files(size, &[])
}

/// A game of tic-tac-toe between friends, after these squares.
fn board(size: Vec2, settings: &str, digits: &str) -> Window {
    let settings = format!("[tictactoe]\nfirst = 'you'\nopponent = 'friend'\n{settings}");
    let mut window = Window::with_files(size, &[("settings.toml", &settings)]);
    window.ctrl(Key::Num2);
    window.digits(digits);
    window
}

/// Opens the app on a game of Pig, as the state file would bring it back.
fn saved_game(size: Vec2, settings: &str, game: &serde_json::Value) -> Window {
    let settings = format!("[pig]\n{settings}");
    let state = json!({ "v": 1, "pig": { "begun": true, "game": game } }).to_string();
    Window::with_files(
        size,
        &[("settings.toml", &settings), ("state.json", &state)],
    )
}

/// The reference game with the lowest grade, on its own dice.
pub(super) fn costly(size: Vec2, settings: &str) -> Window {
    let code: Code = COSTLY_CODE.parse().unwrap();
    let game = json!({
        "v": 1, "id": "1", "game": "pig", "standing": "counted",
        "goal": 100, "turns": 10, "seed": code.seed.0, "moves": COSTLY_GAME,
    });
    saved_game(size, settings, &game)
}

/// The last turn of 1,000 in 100. It has the player's own die, which can show any faces.
fn marathon(size: Vec2, last_turn: &str) -> Window {
    let moves = "6542h 561 1 33h ".repeat(24) + "66h 1 1 " + last_turn;
    let game = json!({
        "v": 1, "id": "1", "game": "pig", "standing": "practice",
        "goal": 1000, "turns": 100, "moves": moves,
    });
    let settings = "goal = 1000\nturns = 100\nhints = true\nown_die = true";
    saved_game(size, settings, &game)
}

fn own_die(size: Vec2) -> Window {
    let settings = "[pig]\nown_die = true\nhints = true\nturns = 1\ngoal = 9";
    Window::with_files(size, &[("settings.toml", settings)]).then(&["Face 6", "Face 4"])
}

fn finished_round(size: Vec2) -> Window {
    let mut window = fresh(size).then(&["Learn"]);
    for _ in 0..crate::session::ROUND {
        window.press("Roll");
        window.press("Next");
    }
    window
}

fn all_screens() -> Vec<Screen> {
    let parts = [
        pig::SCREENS,
        duel::SCREENS,
        race::SCREENS,
        duel_coach::SCREENS,
        coach::SCREENS,
        tictactoe::SCREENS,
        stats::SCREENS,
        dialogs::SCREENS,
        players::SCREENS,
        standings::SCREENS,
    ];
    parts.concat()
}

/// The screens that `SCREENS` asks for, which by default is all of them.
pub(super) fn screens() -> Vec<Screen> {
    let mut wanted = Vec::new();
    for start in std::env::var("SCREENS").unwrap_or_default().split(',') {
        let mut matching = all_screens();
        matching.retain(|(name, _)| name.starts_with(start));
        assert!(
            !matching.is_empty(),
            "no screen's name starts with {start:?}"
        );
        wanted.append(&mut matching);
    }
    wanted
}

/// The setup of the screen with this name.
#[track_caller]
pub(super) fn screen(name: &str) -> Setup {
    match all_screens().into_iter().find(|(known, _)| *known == name) {
        Some((_, setup)) => setup,
        None => panic!("the gallery has no screen named {name:?}"),
    }
}

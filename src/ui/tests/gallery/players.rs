//! Who is playing, and what the players see of each other.

use super::{
    super::{backups::asked_to_import, players::family},
    *,
};

const THREE: &[&str] = &["Mia", "Dad", "Sam"];
pub(super) const TWELVE: &[&str] = &[
    "Mia", "Dad", "Sam", "Max", "Grandma", "Zoë", "Юля", "Ali", "Bo", "Noor", "Olu", "Kim",
];

fn daily_result(size: Vec2, names: &[&str]) -> Window {
    let mut window = family(size, names)
        .then(&["Play as Dad", "Daily game*"])
        .played_out();
    window.ctrl(Key::P);
    window.then(&["Play as Mia", "Daily game*"]).played_out()
}

pub(super) const SCREENS: &[Screen] = &[
    ("players", |size| family(size, THREE)),
    ("players_twelve", |size| family(size, TWELVE)),
    ("players_add", |size| {
        fresh(size).then(&["Player: *", "Add a player", "Add"])
    }),
    ("players_list", |size| {
        family(size, THREE).then(&["Rename or remove"])
    }),
    ("players_remove", |size| {
        family(size, THREE).then(&["Rename or remove", "Remove Sam"])
    }),
    ("players_removed", |size| {
        family(size, THREE).then(&["Rename or remove", "Remove Sam", "Remove"])
    }),
    ("players_bring_back", |size| {
        let window = family(size, THREE).then(&["Rename or remove", "Remove Sam", "Remove"]);
        window.restart().then(&["Rename or remove"])
    }),
    ("players_import", |size| asked_to_import(size, THREE)),
    ("players_data_menu", |size| {
        family(size, THREE).then(&["Play as Mia", "Stats", "Your data"])
    }),
    ("players_daily", |size| daily_result(size, THREE)),
    ("players_daily_twelve", |size| daily_result(size, TWELVE)),
    ("players_opponents", |size| {
        family(size, TWELVE).then(&["Play as Mia", "Tic-tac-toe", "Opponent: *"])
    }),
    ("players_tictactoe", |size| {
        let mut window =
            family(size, THREE).then(&["Play as Mia", "Tic-tac-toe", "Opponent: *", "Dad"]);
        window.digits("14253");
        window
    }),
];

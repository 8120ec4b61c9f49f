//! Every screen and state, for the tests that hold for all of them.

use super::{stats::with_games, *};
use crate::pig::tests::WON_GAME;

type Setup = fn(Vec2) -> Window;

fn window(size: Vec2, settings: &str) -> Window {
    Window::sized(size, |folder| fs::write(folder.join("settings.toml"), settings).unwrap())
}

fn pig(size: Vec2, settings: &str, played: &str) -> Window {
    let mut window = window(size, &format!("[pig]\n{settings}"));
    window.play(played);
    window
}

fn board(size: Vec2, settings: &str, digits: &str) -> Window {
    let mut window = window(size, &format!("[tictactoe]\nfirst = 'you'\n{settings}"));
    window.ctrl(Key::Num2);
    window.digits(digits);
    window
}

impl Window {
    fn then(mut self, presses: &[&str]) -> Self {
        presses.iter().for_each(|name| self.press(name));
        self
    }

    fn scrolled_to(mut self, name: &str) -> Self {
        self.get(name).scroll_to_me();
        self.settle();
        self
    }
}

/// 1,000 in 100, as `state.json` would bring it back.
fn marathon(size: Vec2, last_turn: &str) -> Window {
    let moves = "6542h 561 1 33h ".repeat(24) + "66h 1 1 " + last_turn;
    let game = format!(
        r#"{{"v":1,"id":"1","game":"pig","standing":"practice","goal":1000,"turns":100,"seed":1,"moves":"{moves}"}}"#
    );
    Window::sized(size, |folder| {
        fs::write(folder.join("settings.toml"), "[pig]\ngoal = 1000\nturns = 100\nhints = true").unwrap();
        fs::write(folder.join("state.json"), format!(r#"{{"v":1,"pig":{{"begun":true,"game":{game}}}}}"#))
            .unwrap();
    })
}

pub(crate) const GALLERY: [(&str, Setup); 24] = [
    ("pig_start", |size| pig(size, "", "")),
    ("pig_turn", |size| pig(size, "", "66523h 6531 66543h 441 645")),
    ("pig_bust", |size| pig(size, "hints = true", "66523h 6531")),
    ("pig_own_die", |size| {
        pig(size, "own_die = true\nhints = true\nturns = 1\ngoal = 9", "").then(&["Face 6", "Face 4"])
    }),
    ("pig_won", |size| pig(size, "goal = 50\nturns = 3", WON_GAME)),
    ("pig_map", |size| pig(size, "", "").then(&["Strategy map"])),
    ("pig_marathon", |size| marathon(size, &"6523".repeat(9))),
    ("pig_marathon_map", |size| marathon(size, "6").then(&["Strategy map"])),
    ("review", |size| pig(size, "goal = 50\nturns = 3", WON_GAME).then(&["Review"])),
    ("review_perfect", |size| with_games(size, 3).then(&["Open the game", "With perfect play"])),
    ("review_marathon", |size| marathon(size, "1").then(&["Review"])),
    ("tictactoe_hints", |size| board(size, "opponent = 'friend'\nhints = true", "1425")),
    ("tictactoe_won", |size| board(size, "opponent = 'friend'", "12539")),
    ("tictactoe_review", |size| board(size, "opponent = 'friend'", "12539").then(&["Review"])),
    ("settings", |size| pig(size, "", "5").then(&["Settings", "100 in 5"])),
    ("stats_empty", |size| pig(size, "", "").then(&["Stats"])),
    ("stats_pig", |size| with_games(size, 60)),
    ("stats_charts", |size| with_games(size, 60).scrolled_to("Chart of the turns needed")),
    ("stats_tictactoe", |size| {
        board(size, "opponent = 'friend'", "12539").then(&["Stats", "Show Tic-tac-toe"])
    }),
    ("dialog_give_up", |size| pig(size, "", "5").then(&["New game"])),
    ("dialog_code", |size| pig(size, "", "").then(&["Play a code", "Play these dice"])),
    ("dialog_help", |size| pig(size, "", "").then(&["Help"])),
    ("dialog_about", |size| pig(size, "", "").then(&["Help", "About"])),
    ("notice", |size| pig(size, "goal = 0\nturns = 'many'", "")),
];

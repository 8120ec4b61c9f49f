//! The duel, played by its accessible names and its keys.

use super::*;
use crate::race::tests::SHORT_SEED;

/// At the start of a duel to 10. Its turns begin 61, 54, 41, 1 and 246.
fn short_duel(opponent: &str) -> Window {
    let settings = format!("[duel]\ngoal = 10\nopponent = '{opponent}'");
    let mut window = Window::new(&settings).then(&["Race"]);
    window.session().use_seed(SHORT_SEED);
    window
}

/// In the short duel against Easy, just after the player's first 1 has landed.
fn in_the_computers_turn() -> Window {
    let mut window = short_duel("easy").then(&["Roll"]);
    window.harness.key_press(Key::R);
    window.steps(10);
    window.expect(&["Turn: Easy", "Racer Easy: 0 points"]);
    window
}

#[test]
fn a_newcomer_sees_the_solitaire_and_the_duel_is_one_press_away() {
    let mut window = Window::new("[pig]");
    window.expect(&["Pig Solitaire"]);
    window.expect_no(&["Racer", "Pig Race"]);
    window.press("Race");
    window.expect(&[
        "Pig Race",
        "Racer You: 0 points",
        "Racer Classic: 0 points",
        "Your turn",
        "Turn total: 0",
        "Goal: 100",
    ]);
    assert_eq!(
        window.heard(),
        "Pig Race. In the race: You, Classic. First to 100 wins. You go first."
    );
    window.key(Key::D);
    window.expect(&["Par: "]);
    window.key(Key::D);
    window.expect(&["Racer Classic"]);
}

#[test]
fn a_screen_reader_can_play_a_duel_to_its_end() {
    let mut window = short_duel("easy").then(&["Roll"]);
    window.expect(&["Die: 6", "Turn total: 6"]);
    window.press("Roll");
    window.expect(&["Racer Easy: 9 points", "Your turn"]);
    assert_eq!(
        window.heard(),
        "The computer rolled 5, 4 and held 9. You 0, Easy 9. Now you roll."
    );

    let mut window = window.then(&["Roll", "Roll", "Roll", "Roll", "Roll"]);
    assert_eq!(window.heard(), "Rolled 6. Turn total 12. Hold now to win!");
    window.key(Key::Enter);
    window.expect(&[
        "You win",
        "It ended 12 to 9, in round 3.",
        "Your play: Perfect",
        "Today: You 1, Easy 0",
    ]);
    assert!(window.heard().starts_with("Held 12. You win!"));
    window.key(Key::Enter);
    window.expect(&["You win"]);

    window.press("New game");
    window.expect(&[
        "Turn: Easy",
        "The computer goes first.",
        "Today: You 1, Easy 0",
    ]);
    window.expect_no(&["Hold"]);
    window.session().use_seed(SHORT_SEED);
    window.press("Start");
    window.expect(&["Racer Easy: 6 points", "Your turn"]);
}

#[test]
fn the_computers_dice_are_shown_one_by_one_and_spoken_only_together() {
    let mut window = in_the_computers_turn();
    let heard_before = window.heard();
    for die in ["Die: 5", "Die: 4"] {
        while !window.shows(die) {
            window.expect(&["Racer Easy: 0 points"]);
            window.step();
        }
        assert_eq!(window.heard(), heard_before);
    }
}

#[test]
fn roll_hold_or_a_click_on_the_die_skips_the_computers_turn_and_does_no_more() {
    let presses: [fn(&mut Window); 5] = [
        |window| window.get("Roll").click_accesskit(),
        |window| window.get("Hold").click_accesskit(),
        |window| window.get("Die: 1").click(),
        |window| window.harness.key_press(Key::Enter),
        |window| window.harness.key_press(Key::H),
    ];
    for press in presses {
        let mut window = in_the_computers_turn();
        press(&mut window);
        window.steps(5);
        window.expect(&["Racer Easy: 9 points", "Your turn"]);
        window.run_until_idle();
        window.expect(&["Die: 4", "Turn total: 0"]);
        assert!(
            window
                .heard()
                .starts_with("The computer rolled 5, 4 and held 9.")
        );
    }
}

#[test]
fn the_buttons_stay_in_place_through_both_turns_with_hints_on() {
    let places = |window: &Window| ["Roll", "Hold", "New game"].map(|name| window.get(name).rect());
    let before = places(&short_duel("easy"));
    let mut window = in_the_computers_turn();
    assert_eq!(places(&window), before);
    window.key(Key::I);
    assert_eq!(places(&window), before);
}

#[test]
fn friends_share_the_keys_and_the_result_names_the_winner() {
    let mut window = short_duel("friend");
    window.keys(&[Key::R, Key::H]);
    window.expect(&[
        "Racer Player 1: 6 points",
        "Turn: Guest",
        "Now Guest rolls.",
    ]);
    while !window.shows("Hold now to win") {
        window.key(Key::R);
    }
    window.key(Key::H);
    let winner = if window.shows("Racer Player 1: 6") {
        "Guest wins"
    } else {
        "Player 1 wins"
    };
    window.expect(&[winner]);
    window.expect_no(&["Your play", "No grade", "You lose"]);
}

#[test]
fn hints_give_both_chances_and_make_the_duel_practice() {
    let window = short_duel("perfect").then(&["Roll", "Hints", "Show hints"]);
    window.expect(&[
        "Practice",
        "Roll wins 8",
        "Hold wins 3",
        "It is best to hold at 10.",
    ]);
    window.expect(&["The chances are for perfect play by both sides."]);
    assert!(window.heard().starts_with("Now with hints. Roll wins"));
}

#[test]
fn the_winner_of_a_first_duel_with_hints_is_not_said_to_have_no_wins() {
    let window = short_duel("easy").then(&["Hints"]).then(&["Roll"; 7]);
    let window = window.then(&["Hold"]);
    window.expect(&["You win", "Practice"]);
    window.expect_no(&["Today"]);
}

#[test]
fn the_opponent_and_the_goal_are_saved_and_the_goal_asks_before_a_duel_is_lost() {
    let mut window = short_duel("easy").then(&[
        "Who is racing?",
        "Race with Perfect",
        "Done",
        "Goal: *",
        "Play to 50",
    ]);
    window.expect(&["Racer Perfect", "First to 50 wins"]);
    assert!(
        window
            .saved_settings()
            .contains("goal = 50\nopponent = \"perfect\"")
    );

    window.session().use_seed(SHORT_SEED);
    let mut window = window.then(&["Roll", "Goal: *", "Play to 20", "Keep playing"]);
    window.expect(&["Goal: 50", "The next race goes to 20."]);
    window.key(Key::N);
    window.press("Give up");
    window.expect(&["Goal: 20", "Start"]);
}

#[test]
fn the_settings_take_any_goal_from_10_to_100() {
    let mut window = short_duel("easy").then(&["Settings"]);
    window.type_into("Goal of a race, as a number", "7");
    window.expect_no(&["The goal stays"]);
    window.harness.event(egui::Event::Text("5".into()));
    window.key(Key::Enter);
    window.expect(&["Goal: 75"]);

    for typed in ["9", "101"] {
        window.type_into("Goal of a race, as a number", typed);
        window.key(Key::Enter);
        window.expect(&["Goal: 75", "Type a whole number from 10 to 100."]);
    }
}

#[test]
fn the_chart_tells_the_turns_of_both_sides() {
    let window = short_duel("easy").then(&["Roll", "Roll"]);
    window.expect(&[
        "Chart of the turns. You. Turn 1: lost 6 to a 1. Rolls: 6, 1. Easy. Turn 1: held 9. Rolls: 5, 4.",
    ]);
}

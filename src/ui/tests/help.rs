//! The Help dialog.

use super::{gallery::screen, *};

const SOLO: &str = "Only points that you hold can win.";
const DAILY: &str = "Each day, everyone gets the same dice";
const RACE: &str = "Reach the goal before the others do.";
const TICTACTOE: &str = "Get three of your marks in a line.";
const KEYS: &str = "H: Hold";
const MORE: &str = "What counts";

#[track_caller]
fn expect_only_page(window: &Window, page: &str) {
    for start in [SOLO, DAILY, RACE, TICTACTOE, KEYS, MORE] {
        assert_eq!(window.shows(start), start == page, "{start:?} on {page:?}");
    }
}

#[test]
fn help_opens_on_the_rules_of_what_is_in_view() {
    let after = |presses| Window::new("").then(presses);
    for (mut window, page) in [
        (after(&[]), SOLO),
        (after(&["Daily game"]), DAILY),
        (after(&["Race"]), RACE),
        (after(&["Tic-tac-toe"]), TICTACTOE),
        (after(&["Stats"]), MORE),
        (after(&["Learn"]), SOLO),
        (after(&["Learn", "Race"]), RACE),
        (after(&["Learn", "Learn Tic-tac-toe"]), TICTACTOE),
        (screen("review_race")(DEFAULT_SIZE), RACE),
        (screen("review_tictactoe_names")(DEFAULT_SIZE), TICTACTOE),
    ] {
        window.key(Key::F1);
        expect_only_page(&window, page);
    }
}

#[test]
fn the_pages_are_reached_by_keyboard_and_read_aloud_and_the_switch_stays_in_place() {
    let mut window = Window::new("");
    window.key(Key::F1);
    let dialog = window.harness.get_by_role(egui::Role::Dialog);
    let description = dialog.accesskit_node().description().unwrap();
    assert!(description.contains("A 1 ends your turn"), "{description}");
    let place = window.get("Keys").rect();

    window.key(Key::Tab);
    assert_eq!(window.focused(), "How to play: Solo");
    for (page, heard) in [
        (DAILY, DAILY),
        (RACE, RACE),
        (TICTACTOE, TICTACTOE),
        (KEYS, "This page lists the keys"),
        (MORE, MORE),
    ] {
        window.keys(&[Key::Tab, Key::Enter]);
        expect_only_page(&window, page);
        assert!(window.heard().contains(heard), "{}", window.heard());
        assert_eq!(window.get("Keys").rect(), place);
    }
    window.key(Key::F1);
    window.expect_no(&[MORE]);
}

//! Nothing is cut off or covered, on any screen at any size, and nothing jumps during play.

use super::{
    gallery::{screen, screens},
    *,
};

const SIZES: [Vec2; 7] = [
    LEAST_SIZE,
    LOW_SIZE,
    vec2(800.0, 600.0),
    // A screen of 1366 by 768 at 150%.
    vec2(910.0, 480.0),
    DEFAULT_SIZE,
    vec2(640.0, 1200.0),
    vec2(3840.0, 2160.0),
];

#[test]
fn nothing_is_cut_off_or_covered_from_the_least_window_to_4k() {
    let mut faults = Vec::new();
    for (name, setup) in screens() {
        let mut window = setup(LEAST_SIZE);
        for size in SIZES {
            window.resize(size);
            for fault in window.layout_faults() {
                faults.push(format!("{name} at {size}: {fault}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_check_sees_a_window_that_is_too_small() {
    let mut window = Window::new("[pig]");
    window.resize(vec2(120.0, 90.0));
    assert!(!window.layout_faults().is_empty());
}

#[test]
fn at_the_default_size_the_main_screens_need_no_scrolling() {
    for name in [
        "settings",
        "daily_won",
        "learn_answered",
        "learn_duel_answered",
        "learn_tictactoe",
        "stats_empty",
        "stats_days_empty",
        "stats_friends",
        "tictactoe_won",
        "pig_lost",
        "review",
    ] {
        let window = screen(name)(DEFAULT_SIZE);
        assert_eq!(window.scroll_bars(), [], "{name}");
    }
}

#[test]
fn buttons_stay_in_place_when_hints_appear_and_the_turn_ends() {
    let places = |window: &Window| ["Roll", "Hold", "New game"].map(|name| window.get(name).rect());
    let mut window = Window::new("[pig]\ngoal = 12\nturns = 3");
    let before = places(&window);
    window.key(Key::I);
    window.load_dice_for("61 66");
    for played in ["6", "1", "66"] {
        window.play_on(played);
        assert_eq!(places(&window), before);
    }
}

#[test]
fn the_settings_lie_over_the_right_of_the_window_and_squeeze_nothing() {
    for size in [LEAST_SIZE, DEFAULT_SIZE] {
        let mut window = Window::with_files(size, &[]);
        let roll = window.get("Roll").rect();
        window.press("Settings");
        assert_eq!(window.get("Roll").rect(), roll);
        assert!(window.get("Done").rect().left() > size.x / 2.0);
    }
}

#[test]
fn one_dialog_shows_at_a_time_and_the_one_before_comes_back() {
    let mut window = Window::new("").then(&["Help", "About"]);
    let dialogs = window.harness.query_all_by_role(egui::Role::Dialog);
    assert_eq!(dialogs.count(), 1);
    window.key(Key::Escape);
    window.expect(&["Reach the goal before"]);
}

//! The keyboard and the screen reader.

use std::collections::HashSet;

use egui::accesskit;

use super::{gallery::screens, stats::with_games, *};

/// The names of the controls that can take the focus: those of the open dialog or the settings, or
/// else all.
fn focusable_controls(window: &Window) -> Vec<String> {
    let dialog = window.harness.query_all_by_role(egui::Role::Dialog).last();
    if let Some(dialog) = dialog {
        assert!(dialog.accesskit_node().is_modal());
        assert_ne!(name_of(&dialog), "");
    }
    let can_take_the_focus = |node: &Node<'_>| {
        let node = node.accesskit_node();
        node.data().supports_action(accesskit::Action::Focus) && !node.is_disabled()
    };
    let settings = window
        .harness
        .query_by_role_and_label(egui::Role::Pane, "Settings");
    let front = dialog.or(settings).unwrap_or(window.harness.root());
    let nodes = front.query_all(by());
    nodes
        .filter(can_take_the_focus)
        .map(|node| name_of(&node))
        .collect()
}

#[test]
fn on_every_screen_tab_reaches_every_control_and_each_has_a_name() {
    for (screen, setup) in screens() {
        let mut window = setup(DEFAULT_SIZE);
        let controls = focusable_controls(&window);
        assert!(!controls.is_empty(), "{screen}");
        assert!(!controls.contains(&String::new()), "{screen}: {controls:?}");

        let mut missed: HashSet<&String> = controls.iter().collect();
        for _ in 0..controls.len() + 2 {
            // Waiting for each scroll to end would take most of this test's time.
            window.harness.key_press(Key::Tab);
            window.step();
            missed.remove(&window.focused());
        }
        assert!(missed.is_empty(), "{screen}: {missed:?}");
        window.run_until_idle();
    }
}

#[test]
fn each_roll_hold_bust_and_result_is_announced_a_repeated_face_too() {
    let mut window = Window::new("[pig]\ngoal = 12\nturns = 4\ncoach = false");
    window.load_dice_for("44h 1 4h");
    let mut regions = HashSet::new();
    for (played, heard) in [
        ("4", "Rolled 4. Turn total 4."),
        ("4", "Rolled 4. Turn total 8."),
        ("h", "Held 8. Turn 2 of 4, score 8."),
        ("1", "Rolled 1. The turn is over. Turn 3 of 4, score 8."),
        ("4", "Rolled 4. Turn total 4. Hold now to win!"),
        (
            "h",
            "Held 4. You win! You reached 12 in 3 turns. Your best so far!",
        ),
    ] {
        window.play_on(played);
        assert_eq!(window.heard(), heard);
        // A region that is new is always spoken.
        let region = window.live_region().accesskit_node().id();
        assert!(regions.insert(region));
    }
}

#[test]
fn the_help_names_the_keys_and_gives_the_focus_back() {
    let mut window = Window::new("[pig]");
    window.focus("Hints");
    window.key(Key::F1);
    window.press("Keys");
    window.expect(&["H: Hold", "Ctrl+Z: Undo", "Ctrl+3: Stats"]);
    window.key(Key::Escape);
    assert_eq!(window.focused(), "Hints");
}

#[test]
fn turning_hints_on_in_mid_game_is_announced_with_the_hints() {
    let mut window = Window::new("[tictactoe]\nfirst = 'you'\nopponent = 'friend'");
    window.play("5");
    window.key(Key::I);
    window.press("Show hints");
    assert!(
        window.heard().starts_with("Now with hints. Roll wins"),
        "{}",
        window.heard()
    );
    window.ctrl(Key::Num2);
    window.digits("7");
    window.key(Key::I);
    window.press("Show hints");
    assert_eq!(
        window.heard(),
        "Now with hints. Drawing squares: 5. Losing squares: 8, 9, 4, 6, 1, 2, 3."
    );
}

#[test]
fn a_slow_or_slipping_press_is_a_click_unless_it_leaves_the_control() {
    for (slip, total) in [
        (vec2(30.0, 9.0), "Turn total: 5"),
        (vec2(0.0, -200.0), "Turn total: 0"),
    ] {
        let mut window = Window::new("[pig]");
        window.load_dice_for("5");
        let roll = window.get("Roll").rect().center();
        window.mouse_down(roll);
        window.steps(30);
        window.harness.event(egui::Event::PointerMoved(roll + slip));
        window.mouse_up(roll + slip);
        window.run_until_idle();
        window.expect(&[total]);
    }
}

#[test]
fn whatever_is_open_stays_drawn_and_closes_by_esc_when_the_window_narrows() {
    let mut window = with_games(DEFAULT_SIZE, 30).then(&["Settings", "Is the die fair?"]);
    window.resize(LEAST_SIZE);
    for open in ["Dice and luck", "Restore defaults"] {
        window.expect(&[open]);
        window.key(Key::Escape);
        window.expect_no(&[open]);
    }
    window.expect(&["Played: 30"]);
}

#[test]
fn a_menu_works_by_keyboard_and_game_keys_rest_while_it_is_open() {
    let mut window = Window::new("[pig]");
    window.get("Rules: 100 in 10").focus();
    window.keys(&[Key::Enter, Key::R, Key::ArrowDown, Key::Escape]);
    assert_eq!(window.focused(), "Rules: 100 in 10");
    window.expect(&["Die: not rolled"]);
    window.keys(&[Key::Enter, Key::Enter]);
    window.expect(&["Turn 1 of 15", "Die: not rolled"]);
    window.expect_no(&["Make your own rules"]);
}

#[test]
fn a_key_shows_in_the_very_frame_that_takes_it_though_the_disk_hangs() {
    for motion in ["full", "reduced"] {
        let mut window = Window::new(&format!(
            "[tictactoe]\nfirst = 'you'\n[app]\nmotion = '{motion}'"
        ));
        window.play("5");
        for (tab, key) in [
            (Key::Num1, Key::H),
            (Key::Num1, Key::R),
            (Key::Num2, Key::Num5),
        ] {
            window.ctrl(tab);
            let before = window.harness.output().shapes.clone();
            window.faults.stall();
            window.harness.key_down(key);
            window.harness.step();
            let changed = window.harness.output().shapes != before;
            window.faults.mend();
            assert!(changed, "{key:?} with {motion} motion");
        }
    }
}

#[test]
fn the_first_tab_goes_into_what_was_just_opened_and_closing_it_gives_the_focus_back() {
    let mut window = Window::new("[pig]\ngoal = 5");
    window.focus("Hints");
    window.ctrl(Key::Comma);
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Size: 100%");
    window.key(Key::Escape);
    assert_eq!(window.focused(), "Hints");

    window.play("5h");
    window.get("Review").focus();
    window.key(Key::Enter);
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Back");
}

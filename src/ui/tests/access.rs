//! The keyboard and the screen reader.

use std::collections::HashSet;

use egui::accesskit::Action;

use super::{gallery::GALLERY, *};
use crate::ui::commands::Command;

#[test]
fn on_every_screen_tab_reaches_every_control_and_each_has_a_name() {
    for (screen, setup) in GALLERY {
        let mut window = setup(vec2(1000.0, 680.0));
        let dialog = window.harness.query_by_role(egui::Role::Dialog);
        assert!(
            dialog.is_none_or(|dialog| dialog.accesskit_node().is_modal() && !name_of(&dialog).is_empty()),
            "{screen}"
        );
        let can_focus = |node: &Node<'_>| {
            node.accesskit_node().data().supports_action(Action::Focus)
                && !node.accesskit_node().is_disabled()
        };
        let controls: Vec<String> = dialog
            .unwrap_or(window.harness.root())
            .query_all(by())
            .filter(can_focus)
            .map(|node| name_of(&node))
            .collect();
        assert!(!controls.is_empty() && !controls.contains(&String::new()), "{screen}: {controls:?}");

        let mut missed: HashSet<&String> = controls.iter().collect();
        for _ in 0..controls.len() + 2 {
            window.key(Key::Tab);
            missed.remove(&window.focused());
        }
        assert!(missed.is_empty(), "{screen}: {missed:?}");
    }
}

#[test]
fn each_roll_hold_bust_and_result_is_announced_a_repeated_face_too() {
    let mut window = Window::new("[pig]\ngoal = 12\nturns = 4");
    let mut regions = HashSet::new();
    for (played, heard) in [
        ("4", "Rolled 4. Turn total 4."),
        ("4", "Rolled 4. Turn total 8."),
        ("h", "Held 8. Turn 2 of 4, score 8."),
        ("1", "Rolled 1. Bust. Turn 3 of 4, score 8."),
        ("4", "Rolled 4. Turn total 4. Hold now to win."),
        ("h", "Held 4. You win. Goal of 12 reached in 3 turns. New best!"),
    ] {
        window.play(played);
        assert_eq!(window.heard(), heard);
        assert!(
            regions.insert(window.get(heard).accesskit_node().id()),
            "a region that is new is always spoken"
        );
    }
}

#[test]
fn the_help_lists_every_key_and_gives_the_focus_back() {
    let mut window = Window::new("[pig]");
    window.get("Play a code").focus();
    window.settle();
    window.key(Key::F1);
    for command in Command::ALL {
        window.expect(&[&format!("{}: {}", command.keys(&window.harness.ctx), command.help())]);
    }
    window.key(Key::Escape);
    assert_eq!(window.focused(), "Play a code…");
}

#[test]
fn a_digit_key_is_its_digit_whatever_it_types() {
    let rewritten = |key, physical, modifiers| {
        let event =
            egui::Event::Key { key, physical_key: Some(physical), pressed: true, repeat: false, modifiers };
        let mut input = egui::RawInput { events: vec![event], ..Default::default() };
        crate::ui::keyboard::Keys::default().correct(&egui::Context::default(), &mut input);
        match input.events[0] {
            egui::Event::Key { key, .. } => Command::for_key(key, modifiers),
            _ => None,
        }
    };
    assert_eq!(rewritten(Key::ArrowUp, Key::Num8, Modifiers::NONE), Some(Command::Digit(8)), "Num Lock off");
    assert_eq!(rewritten(Key::Minus, Key::Num6, Modifiers::NONE), Some(Command::Digit(6)), "AZERTY");
    assert_eq!(rewritten(Key::Minus, Key::Num6, Modifiers::COMMAND), Some(Command::ZoomOut), "AZERTY");
}

#[test]
fn a_key_shows_in_the_very_frame_that_takes_it_though_the_disk_hangs() {
    for motion in ["full", "reduced"] {
        let mut window = Window::new(&format!("[tictactoe]\nfirst = 'you'\n[app]\nmotion = '{motion}'"));
        window.play("5");
        for (tab, key) in [(Key::Num1, Key::H), (Key::Num1, Key::R), (Key::Num2, Key::Num5)] {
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
    window.get("Hints").focus();
    window.settle();
    window.ctrl(Key::Comma);
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Goal");
    window.key(Key::Escape);
    assert_eq!(window.focused(), "Hints");

    window.play("5h");
    window.get("Review").focus();
    window.key(Key::Enter);
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Back");
}

//! The second click of a double-click presses nothing that the first has brought up.

use egui::Pos2;

use super::*;

/// With the frames of the clicks themselves, this makes a double-click of 450 ms.
const SLOW_PAUSE_FRAMES: usize = 7;

impl Window {
    fn click(&mut self, pos: Pos2) {
        self.mouse_down(pos);
        self.mouse_up(pos);
    }

    fn slow_double_click(&mut self, pos: Pos2) {
        self.click(pos);
        self.steps(SLOW_PAUSE_FRAMES);
        self.click(pos);
        self.run_until_idle();
    }
}

#[test]
fn a_slow_double_click_answers_a_drill_and_leaves_its_explanation() {
    let mut window = Window::new("").then(&["Learn"]);
    let hold = window.get("Hold").rect().center();
    window.slow_double_click(hold);
    assert!(window.get("Next").rect().contains(hold));

    // A click that comes later is meant.
    window.steps(4);
    window.slow_double_click(hold);
    window.expect_no(&["Next"]);
}

#[test]
fn a_slow_double_click_on_the_winning_hold_leaves_the_result() {
    let mut window = Window::new("[pig]\ngoal = 5");
    window.play("5");
    window.slow_double_click(window.get("Hold").rect().center());
    window.expect(&["You win", "Review"]);
}

#[test]
fn a_slow_double_click_does_not_close_the_dialog_that_it_opens() {
    let mut window = Window::new("");
    window.slow_double_click(window.get("Help").rect().center());
    window.expect(&["Reach the goal before"]);
}

#[test]
fn a_slow_double_click_on_a_line_of_a_menu_presses_nothing_behind_it() {
    let mut window = Window::new("[pig]").then(&["Rules: *"]);
    let line = window.get("50 in 3, Hard").rect();
    let over_the_die = line.intersect(window.get("Die: not rolled*").rect());
    assert!(over_the_die.is_positive());
    window.slow_double_click(over_the_die.center());
    window.expect(&["Turn 1 of 3", "Die: not rolled"]);
}

#[test]
fn a_control_that_stays_takes_both_clicks() {
    let mut window = Window::new("");
    window.slow_double_click(window.get("Mute").rect().center());
    assert!(window.session().settings().app.sound);
}

//! A window that is left open overnight.

use egui::{Event, PointerButton};
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::dev::testing::midsummer;

fn next_day() -> Timestamp {
    midsummer() + SignedDuration::from_hours(24)
}

fn finished_daily() -> Window {
    let mut window = Window::new("");
    window.key(Key::D);
    window.played_out()
}

#[test]
fn an_idle_window_wakes_once_just_after_midnight() {
    let mut window = Window::new("");
    window
        .session()
        .set_clock(|| "2026-06-24T23:00:00Z".parse().unwrap());
    window.run_until_idle();
    assert_eq!(window.sleep().as_secs(), 3601);
}

#[test]
fn yesterdays_result_gives_way_to_the_new_game() {
    let mut window = finished_daily();
    window.expect(&["You win"]);
    window.session().set_clock(next_day);
    window.run_until_idle();
    window.expect(&["Die: not rolled", "Turn 1 of 4"]);
    window.expect_no(&["You win"]);
}

#[test]
fn a_key_that_finds_a_new_day_only_shows_it() {
    let mut untouched_daily = Window::new("");
    untouched_daily.key(Key::D);
    for mut window in [finished_daily(), untouched_daily] {
        window.session().set_clock(next_day);
        window.key(Key::R);
        window.expect(&["Die: not rolled", "Turn 1 of 4"]);
        window.key(Key::R);
        window.expect_no(&["Die: not rolled"]);
    }
}

/// The press and the release come in one frame, as they do while a laptop is still waking.
fn tap_quickly(window: &mut Window, name: &str) {
    let pos = window.get(name).rect().center();
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let events = [Event::PointerMoved(pos), button(true), button(false)];
    window.harness.input_mut().events.extend(events);
    window.run_until_idle();
}

fn tap_slowly(window: &mut Window, name: &str) {
    let pos = window.get(name).rect().center();
    window.harness.input_mut().events.extend([
        Event::PointerMoved(pos),
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Modifiers::NONE,
        },
    ]);
    window.steps(3);
    window.mouse_up(pos);
    window.run_until_idle();
}

#[test]
fn a_tap_that_finds_a_new_day_only_shows_it() {
    for tap in [tap_quickly, tap_slowly, Window::press] {
        let mut window = Window::new("");
        window.key(Key::D);
        window.session().set_clock(next_day);
        tap(&mut window, "Roll");
        window.expect(&["Die: not rolled", "Turn 1 of 4"]);
        tap(&mut window, "Roll");
        window.expect_no(&["Die: not rolled"]);
    }
}

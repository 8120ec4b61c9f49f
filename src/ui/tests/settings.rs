//! The settings panel, and the window itself.

use super::*;
use crate::{platform::regions::Regions, settings::Settings, text};
use crate::{
    records::Tab,
    session::{PigAction, PigMode},
};

fn panel() -> Window {
    let mut window = Window::new("[pig]");
    window.ctrl(Key::Comma);
    window
}

#[test]
fn a_typed_goal_applies_at_once_and_is_saved() {
    let mut window = panel();
    window.type_into("Goal, as a number", "50");
    window.expect(&["Rules: 50 in 10"]);
    window.key(Key::Enter);
    window.expect(&["Die: not rolled"]);
    window.key(Key::Enter);
    window.expect_no(&["Die: not rolled"]);
    assert!(window.saved_settings().contains("goal = 50"));
}

#[test]
fn a_bad_number_is_refused_with_the_range_and_changes_nothing() {
    for typed in ["0", "-5", "1e9", "abc", "1001", "1,5"] {
        let mut window = panel();
        window.type_into("Goal, as a number", typed);
        window.key(Key::Enter);
        window.expect(&[
            "Type a whole number from 1 to 1,000",
            "Rules: 100 in 10",
            "Die: not rolled",
        ]);
        assert_eq!(window.get("Goal, as a number").value().unwrap(), "100");
    }
}

#[test]
fn a_goal_is_typed_and_shown_as_the_region_writes_it() {
    for (region, thousand) in [
        ("de_DE", "1.000"),
        ("en_US", "1,000"),
        ("ru_RU", "1\u{a0}000"),
    ] {
        text::set_regions(Regions::named(region));
        let mut window = panel();
        for sign in thousand.chars() {
            window.type_into("Goal, as a number", &sign.to_string());
            window.expect_no(&["The goal stays"]);
        }
        window.key(Key::Enter);
        assert_eq!(window.get("Goal, as a number").value().unwrap(), thousand);
        assert!(window.saved_settings().contains("goal = 1000"));
    }
}

#[test]
fn a_number_that_can_be_read_in_two_ways_is_refused_as_such() {
    let mut window = panel();
    window.type_into("Goal, as a number", "1.000");
    window.expect(&[
        "The goal stays at 100",
        "“1.000” can mean two different numbers",
    ]);
}

#[test]
fn the_mark_and_who_starts_are_chosen_here_and_wait_for_a_game_under_way() {
    let mut window = Window::new("[tictactoe]\nfirst = 'you'\nopponent = 'friend'");
    window.ctrl(Key::Num2);
    window = window.then(&["Settings", "O", "Done"]);
    window.digits("5");
    window.expect(&["Square 5, centre: O"]);

    window = window.then(&["Settings", "X", "Who starts: You", "Take turns"]);
    window.expect(&[
        "Who starts: Take turns",
        "Your changes apply from the next game",
    ]);
    assert!(window.saved_settings().contains("first = \"alternate\""));
}

#[test]
fn game_keys_rest_while_a_field_has_the_focus() {
    let mut window = panel();
    window.focus("Turns, as a number");
    window.key(Key::R);
    window.expect(&["Die: not rolled"]);
}

#[test]
fn the_odds_follow_the_sliders_and_fields() {
    let mut window = panel();
    window.expect(&["Perfect play wins 46.5%", "Even odds"]);
    window
        .harness
        .get_by_role_and_label(egui::Role::Slider, "Turns")
        .focus();
    window.run_until_idle();
    window.key(Key::ArrowRight);
    window.expect(&["Perfect play wins 55.2%", "Turn 1 of 11"]);
    window.type_into("Turns, as a number", "5");
    window.expect(&["Perfect play wins 10.4%", "A long shot"]);
    window.press("Restore defaults");
    assert_eq!(window.session().settings(), Settings::default());
}

#[test]
fn in_a_game_under_way_changes_wait_and_can_be_started_now() {
    let mut window = panel();
    window.play("5");
    window.type_into("Turns, as a number", "2");
    window.expect(&["Your changes apply from the next game", "Turn 1 of 10"]);
    window.press("Start now");
    window.expect(&["Turn 1 of 2"]);
    window.press("Done");
    window.expect_no(&["Restore defaults"]);
}

#[test]
fn the_theme_and_the_mute_take_effect() {
    let mut window = panel();
    for (name, theme) in [("Dark", egui::Theme::Dark), ("Light", egui::Theme::Light)] {
        window.press(name);
        assert_eq!(window.harness.ctx.theme(), theme);
    }
    window.press("Mute");
    assert!(!window.session().settings().app.sound);
}

#[test]
fn a_notice_names_the_bad_key_and_moves_nothing() {
    let mut window = Window::new("[pig]\ngoal = 0");
    window.expect(&["In settings.toml, pig.goal must be a whole number from 1 to 1000"]);
    let roll = window.get("Roll").rect();
    window.press("Dismiss the notice");
    window.expect_no(&["Dismiss"]);
    assert_eq!(window.get("Roll").rect(), roll);
}

#[test]
fn motion_follows_the_system_until_the_player_chooses_and_again_after_the_defaults() {
    let mut window = Window::new("").then(&["Settings", "Sound"]);
    window.session().act(Action::WantLessMotion(true), 9.0);
    window.run_until_idle();
    assert!(!window.session().animates());
    assert!(window.saved_settings().contains("sound = false"));
    assert!(window.saved_settings().contains("motion = \"system\""));

    window.press("Fewer animations");
    assert!(window.session().animates());
    assert!(window.saved_settings().contains("motion = \"full\""));
    window.press("Restore defaults");
    assert!(!window.session().animates());
    assert!(window.saved_settings().contains("motion = \"system\""));
}

#[test]
fn on_macos_cmd_w_closes_the_window_and_none_stays_maximised() {
    let mut window = Window::new("[pig]");
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    crate::ui::keyboard::install(&window.harness.ctx);
    window
        .harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .maximized = Some(true);
    window.resize(vec2(900.0, 600.0));
    let saved = window.household().window();
    assert!(!saved.maximized);
    assert_eq!(saved.size, [900.0, 600.0]);

    let modifiers = Modifiers::MAC_CMD | Modifiers::COMMAND;
    let press = egui::Event::Key {
        key: Key::W,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    window.harness.input_mut().events.push(press);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&egui::ViewportId::ROOT].commands;
    assert!(
        commands.contains(&egui::ViewportCommand::Close),
        "{commands:?}"
    );
}

#[test]
fn start_now_is_offered_only_for_the_game_in_view() {
    let mut window = Window::new("");
    window.play("5");
    let mut window = window.then(&["Settings", "Roll my own die"]);
    assert!(window.shows("Start now"));
    for elsewhere in [
        Action::ShowTab(Tab::Stats),
        Action::Pig(PigAction::Show(PigMode::Race)),
    ] {
        window.session().act(elsewhere, 9.0);
        window.run_until_idle();
        assert!(window.shows("Restore defaults") && !window.shows("Start now"));
    }
}

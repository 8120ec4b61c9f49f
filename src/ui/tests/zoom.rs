//! "Size": whose it is, how the window makes room for it, and what grows.

use std::fs;

use egui::{Rect, ViewportCommand, ViewportId, pos2};

use super::{gallery::screen, players::family, *};
use crate::{household::PlayerChange, language::Language, player::Name, zoom::Zoom};

/// A maximised window on a screen of 1366 by 768.
const LAPTOP: Vec2 = vec2(1360.0, 680.0);
const NO_ROOM: &str = "This window only has room for a size of";

impl Window {
    fn zoom(&self) -> f32 {
        self.harness.ctx.zoom_factor()
    }

    fn set_zoom(&mut self, factor: f64) {
        self.change(|settings| settings.zoom = Zoom::new(factor).unwrap());
    }

    /// Puts the window's corner at `x` on a screen of this size.
    fn place_on(&mut self, screen: Vec2, x: f32) {
        let viewports = &mut self.harness.input_mut().viewports;
        let viewport = viewports.entry(ViewportId::ROOT).or_default();
        viewport.monitor_size = Some(screen);
        viewport.inner_rect = Some(Rect::from_min_size(pos2(x, 30.0), DEFAULT_SIZE));
    }

    /// The side of the big die in pixels.
    fn die_side(&self) -> f32 {
        let nodes = self.nodes();
        let die = nodes.iter().find(|node| name_of(node).starts_with("Die"));
        self.pixels(die.unwrap()).x
    }

    fn pixels(&self, node: &Node<'_>) -> Vec2 {
        let bounds = node.accesskit_node().bounding_box().unwrap();
        vec2(bounds.width() as f32, bounds.height() as f32)
    }
}

#[test]
fn the_menu_and_the_keys_change_one_saved_value() {
    let mut window = Window::with_files(LAPTOP, &[]).then(&["Settings", "Size: 100%", "175%"]);
    assert_eq!(window.zoom(), 1.75);
    assert_eq!(window.heard(), "Size: 175%.");
    assert!(window.saved_settings().contains("zoom = 1.75\n"));

    window.ctrl(Key::Plus);
    window.expect(&["Size: 180%"]);
    assert!(window.saved_settings().contains("zoom = 1.8\n"));
    window.ctrl(Key::Minus);
    assert_eq!(window.zoom(), 1.7);
    window.ctrl(Key::Num0);
    assert!(window.saved_settings().contains("zoom = 1.0\n"));
}

#[test]
fn the_keys_go_past_double_as_far_as_there_is_room_and_then_say_so() {
    let mut window = Window::with_files(vec2(1500.0, 900.0), &[]);
    window.set_zoom(2.0);
    for _ in 0..4 {
        window.ctrl(Key::Plus);
    }
    assert_eq!(window.zoom(), 2.2);
    window.expect(&[&format!("{NO_ROOM} 220%")]);
    window.ctrl(Key::Minus);
    assert_eq!(window.zoom(), 2.1);
    window.expect_no(&[NO_ROOM]);
}

#[test]
fn a_window_that_cannot_grow_says_so_and_keeps_the_choice_for_a_larger_one() {
    let mut window = Window::new("[pig]").then(&["Settings", "Size: 100%", "200%"]);
    window.expect(&[&format!("{NO_ROOM} 145%"), "Size: 145%"]);
    window.resize(LAPTOP / window.zoom());
    assert_eq!(window.zoom(), 2.0);
}

#[test]
fn the_window_grows_where_the_screen_has_room() {
    let mut window = Window::new("[pig]");
    window.place_on(vec2(1920.0, 1080.0), 100.0);
    let window = window.then(&["Settings", "Size: 100%", "200%"]);
    assert_eq!(window.zoom(), 2.0);
    window.expect_no(&[NO_ROOM]);
}

#[test]
fn a_window_that_would_leave_the_screen_is_maximised_and_a_refusal_is_told() {
    let mut window = Window::new("[pig]").then(&["Settings", "Size: 100%"]);
    window.place_on(vec2(1366.0, 768.0), 183.0);
    window.get("200%").click_accesskit();
    let mut commands = Vec::new();
    for _ in 0..6 {
        window.step();
        commands.extend(
            window.harness.output().viewport_output[&ViewportId::ROOT]
                .commands
                .clone(),
        );
    }
    assert!(commands.contains(&ViewportCommand::Maximized(true)));
    window.expect_no(&[NO_ROOM]);
    window.run_until_idle();
    window.expect(&[NO_ROOM]);
}

#[test]
fn each_player_has_their_own_and_who_is_playing_has_the_largest() {
    let mut window = family(LAPTOP, &["Mia", "Grandpa"]).then(&[
        "Play as Grandpa",
        "Settings",
        "Size: 100%",
        "200%",
        "Done",
    ]);
    window
        .household()
        .change(PlayerChange::Add(Name::new("Bo").unwrap()));
    for (player, zoom) in [("Mia", 1.0), ("Bo", 1.0), ("Grandpa", 2.0), ("Mia", 1.0)] {
        window.press("Player: *");
        assert_eq!(window.zoom(), 2.0);
        window.press(&format!("Play as {player}"));
        assert_eq!(window.zoom(), zoom, "{player}");
    }
    assert_eq!(window.restart().zoom(), 2.0);
}

#[test]
fn the_keys_work_over_a_question_and_on_who_is_playing_change_nobodys_size() {
    let mut window = screen("dialog_give_up")(LAPTOP);
    window.ctrl(Key::Plus);
    assert_eq!(window.zoom(), 1.1);

    let mut window = family(LAPTOP, &["Mia", "Grandpa"]);
    window.ctrl(Key::Plus);
    assert_eq!(window.zoom(), 1.1);
    window.press("Play as Mia");
    assert_eq!(window.zoom(), 1.0);
}

#[test]
fn a_player_without_a_size_takes_that_of_the_last_release_but_a_new_player_does_not() {
    for old_file in ["computer.json", "state.json"] {
        let files = [
            (old_file, r#"{"v": 1, "zoom": 1.3}"#),
            ("players/2/settings.toml", "# Mine\n[player]\nname = 'Dad'"),
            (
                "players/3/settings.toml",
                "[app]\nzoom = 1\n[player]\nname = 'Sam'",
            ),
        ];
        let mut window = Window::with_files(LAPTOP, &files);
        window
            .household()
            .change(PlayerChange::Add(Name::new("Bo").unwrap()));
        let mut window = window.restart();
        for (player, zoom) in [("Player 1", 1.3), ("Dad", 1.3), ("Sam", 1.0), ("Bo", 1.0)] {
            window.press(&format!("Play as {player}"));
            assert_eq!(window.zoom(), zoom, "{player} with {old_file}");
            window.press("Player: *");
        }
        let dads_file = window.folder.path().join("players/2/settings.toml");
        assert!(fs::read_to_string(dads_file).unwrap().starts_with("# Mine"));

        window.press("Play as Dad");
        window.ctrl(Key::Num0);
        assert_eq!(window.restart().then(&["Play as Dad"]).zoom(), 1.0);
    }
}

#[test]
fn the_file_takes_a_size_as_people_write_it_and_names_a_bad_one() {
    for value in ["1.5", "'1,5'", "'150%'"] {
        let settings = format!("[app]\nzoom = {value}");
        let window = Window::with_files(LAPTOP, &[("settings.toml", &settings)]);
        assert_eq!(window.zoom(), 1.5, "{value}");
    }
    let window = Window::new("[app]\nzoom = nan");
    assert_eq!(window.zoom(), 1.0);
    window.expect(&["In settings.toml, app.zoom must be a number from 0.7 to 4."]);
}

#[test]
fn the_die_the_figures_and_the_buttons_grow_in_the_same_window() {
    // Each screen with its turn total and a score.
    for (name, total, score) in [
        ("pig_turn", "+15", "46"),
        ("pig_hints", "+22", "0"),
        ("duel_turn", "+11", "66"),
        ("race_turn", "+5", "50"),
    ] {
        let mut window = screen(name)(LAPTOP);
        let measure = |window: &Window| {
            [
                window.die_side(),
                window.height_of_text(total),
                window.height_of_text(score),
                window.pixels(&window.get("Roll")).y,
                window.pixels(&window.get("Hold")).y,
            ]
        };
        let normal = measure(&window);
        for (factor, least_growth) in [(1.25, 1.0), (1.5, 1.1), (1.75, 1.2), (2.0, 1.35)] {
            window.set_zoom(factor);
            let zoomed = measure(&window);
            let have_grown = normal
                .iter()
                .zip(zoomed)
                .all(|(normal, zoomed)| zoomed >= least_growth * normal);
            assert!(have_grown, "{name} at {factor}: {normal:?} to {zoomed:?}");
        }
    }
}

#[test]
fn the_board_grows_in_the_same_window() {
    let mut window = screen("tictactoe_play")(LAPTOP);
    let side = |window: &Window| window.pixels(&window.get("Square 1*")).x;
    let normal = side(&window);
    window.set_zoom(2.0);
    assert!(side(&window) > 1.3 * normal);
}

#[test]
fn games_fit_without_scrolling_at_the_sizes_between_too() {
    let mut faults = Vec::new();
    for name in [
        "pig_start_with_help",
        "pig_marathon",
        "pig_retry",
        "pig_won",
        "daily_past",
        "daily_again_lost",
        "players_daily",
        "duel_hints",
        "duel_lost",
        "race_turn",
        "race_won",
        "tictactoe_hints",
        "tictactoe_lost",
    ] {
        let mut window = screen(name)(DEFAULT_SIZE);
        window.change(|settings| settings.language = Some(Language::German));
        for (pixels, factor) in [
            (DEFAULT_SIZE, 1.1),
            (DEFAULT_SIZE, 1.4),
            (vec2(1400.0, 1000.0), 2.0),
            (LAPTOP, 1.25),
            (LAPTOP, 2.0),
        ] {
            window.resize(pixels / window.zoom());
            window.set_zoom(factor);
            let mut found = window.layout_faults();
            found.extend(
                window
                    .scroll_bars()
                    .first()
                    .map(|_| "it scrolls".to_owned()),
            );
            faults.extend(
                found
                    .iter()
                    .map(|fault| format!("{name} in {pixels} at {factor}: {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_family_of_up_to_seven_finds_every_card_without_scrolling() {
    let names = ["Mia", "Dad", "Sam", "Max", "Grandma", "Zoë", "Ali"];
    for count in 2..=names.len() {
        let window = family(LOW_SIZE, &names[..count]);
        assert_eq!(window.scroll_bars(), [], "{count} players");
    }
}

#[test]
fn the_lane_of_the_one_to_move_stays_in_view() {
    let mut window = gallery::race::lined_up(LOW_SIZE, gallery::race::LONG_NAMES, &[], 100);
    window.change(|settings| settings.motion = crate::settings::Motion::Reduced);
    let to_move =
        |window: &mut Window| window.session().race().unwrap().game().position().to_move();
    for name in gallery::race::LONG_NAMES.iter().cycle().take(8) {
        let nodes = window.nodes();
        let lane = nodes
            .iter()
            .find(|node| name_of(node).starts_with(&format!("Racer {name}:")));
        let lane = lane
            .unwrap_or_else(|| panic!("{:?}", window.names()))
            .rect();
        let in_view = window.scroll_bars()[0].y_range().expand(8.0);
        assert!(
            in_view.contains(lane.top()) && in_view.contains(lane.bottom()),
            "{name}"
        );

        let seat = to_move(&mut window);
        window.key(Key::R);
        if to_move(&mut window) == seat {
            window.key(Key::H);
        }
    }
}

#[test]
fn restoring_the_defaults_keeps_the_size() {
    let window = Window::with_files(LAPTOP, &[]);
    let window = window.then(&["Settings", "Size: 100%", "175%", "Restore defaults"]);
    assert_eq!(window.zoom(), 1.75);
}

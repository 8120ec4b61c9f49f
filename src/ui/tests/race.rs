//! Races between people and of more than two, played by their accessible names and their keys.

use egui::{Role, accesskit::Toggled};

use super::{
    gallery::{
        race::{LONG_NAMES, lined_up},
        screen,
    },
    players::family,
    *,
};
use crate::race::tests::SHORT_SEED;

const THREE: &[&str] = &["Mia", "Dad", "Sam"];

/// The turns of a race from here begin 61, 54, 41, 1 and 246.
fn three_and_classic(goal: u32) -> Window {
    lined_up(DEFAULT_SIZE, THREE, &["Race with Classic"], goal)
}

fn choosing() -> Window {
    family(DEFAULT_SIZE, THREE).then(&["Play as Mia", "Race", "Who is racing?"])
}

/// The names in the lanes, from the top down.
fn lanes(window: &Window) -> Vec<String> {
    let name_in = |lane: String| Some(lane.strip_prefix("Racer ")?.split_once(':')?.0.to_owned());
    window.names().into_iter().filter_map(name_in).collect()
}

/// The names beside the ticked boxes.
fn ticked(window: &Window) -> Vec<String> {
    let boxes = window.harness.query_all_by_role(Role::CheckBox);
    let ticked = boxes.filter(|node| node.accesskit_node().toggled() == Some(Toggled::True));
    let name_in = |node| Some(name_of(&node).strip_prefix("Race with ")?.to_owned());
    ticked.filter_map(name_in).collect()
}

/// Plays to the result by reading and pressing names alone, and returns the winner.
fn play_to_the_end(window: &mut Window) -> String {
    while !window.shows("The race is over") {
        let total_in = |name: &String| name.strip_prefix("Turn total: ")?.parse::<u32>().ok();
        let total = window.names().iter().find_map(total_in).unwrap();
        let holds = total >= 8 || window.shows("Hold now to win");
        window.press(if holds { "Hold" } else { "Roll" });
    }
    let winner_in = |name: &String| Some(name.strip_suffix(" wins!")?.to_owned());
    window.names().iter().find_map(winner_in).unwrap()
}

#[test]
fn a_screen_reader_can_set_up_and_play_a_race_of_three_to_its_end() {
    let mut window =
        choosing().then(&["Race with Dad", "Add a guest", "Race with Classic", "Done"]);
    assert_eq!(
        window.heard(),
        "Pig Race. In the race: Mia, Dad, Guest. First to 10 wins. Mia goes first."
    );
    window.expect(&["Turn: Mia", "Racer Guest: 0 points", "Turn total: 0"]);
    window.expect_no(&["Hints", "Chart", "Today"]);

    window.session().use_seed(SHORT_SEED);
    let window = window.then(&["Roll", "Roll"]);
    assert_eq!(
        window.heard(),
        "Rolled 1. You lose 6 points. Mia 0, Dad 0, Guest 0. Now Dad rolls."
    );
    let mut window = window.then(&["Roll", "Roll", "Hold"]);
    window.expect(&[
        "Turn: Guest",
        "Racer Mia: 0 points. Lost 6 to a 1.",
        "Racer Dad: 9 points. Held 9.",
        "Racer Guest: 0 points. Rolling.",
    ]);

    let winner = play_to_the_end(&mut window);
    let tally = format!("Today: {winner} 1");
    window.expect(&[&tally, "The race ended in round"]);
    window.expect_no(&["You lose", "You win", "Review", "Your play"]);
    assert!(window.heard().contains(&format!("{winner} wins!")));
    assert!(window.heard().ends_with(&format!("{tally}.")));

    window.press("New game");
    window.expect(&["Turn: Dad", "Dad goes first.", &tally]);
}

#[test]
fn one_of_three_players_leaves_halfway_and_loses_the_race_that_the_others_finish() {
    let window = three_and_classic(30).then(&["Roll", "Hold", "Roll", "Who is racing?"]);
    window.expect(&["Leave the race: Mia", "Leave the race: Sam"]);
    window.expect_no(&["Leave the race: Classic"]);
    let window = window.then(&["Leave the race: Dad"]);
    window.expect(&["Dad leaves this race, and loses it."]);
    let window = window.then(&["Keep playing"]);
    window.expect(&["Turn: Dad", "Turn total: 5"]);

    let mut window = window.then(&["Leave the race: Dad", "Leave the race"]);
    assert_eq!(
        window.heard(),
        "Dad has left the race. Mia 6, Sam 0, Classic 0. Now Sam rolls."
    );
    window.expect(&["Turn: Sam", "Racer Dad: 0 points. Left the race."]);
    window.expect_no(&["Done", "Oh no"]);

    assert_ne!(play_to_the_end(&mut window), "Dad");
    window.expect_no(&["You lose"]);
    window.ctrl(Key::P);
    let mut window = window.then(&["Play as Dad"]);
    let records = window.session().stats().unwrap().records();
    let outcomes: Vec<_> = records.iter().map(|record| record.game.outcome()).collect();
    assert_eq!(outcomes, [Some(crate::game::Outcome::Lost)]);
}

#[test]
fn nobody_can_leave_a_race_that_has_not_begun_or_has_only_two() {
    let window = three_and_classic(30).then(&["Who is racing?"]);
    window.expect_no(&["Leave the race"]);
    let window = lined_up(DEFAULT_SIZE, &THREE[..2], &[], 30).then(&["Roll", "Who is racing?"]);
    window.expect_no(&["Leave the race"]);
}

#[test]
fn a_race_of_four_is_set_up_by_keyboard_and_remembered() {
    let mut window = family(DEFAULT_SIZE, THREE).then(&["Play as Mia", "Race"]);
    window.focus("Who is racing?");
    window.keys(&[
        Key::Enter,
        Key::Tab,
        Key::Space,
        Key::ArrowRight,
        Key::Space,
    ]);
    assert_eq!(ticked(&window), ["Dad", "Sam", "Classic"]);
    window.keys(&[Key::Escape, Key::R]);
    window.expect_no(&["Done", "Die: not rolled"]);

    let window = window.restart().then(&["Play as Mia", "Who is racing?"]);
    assert_eq!(lanes(&window), ["Mia", "Dad", "Sam", "Classic"]);
    assert_eq!(ticked(&window), ["Dad", "Sam", "Classic"]);
}

#[test]
fn the_lanes_keep_the_order_of_the_players_whoever_is_at_the_computer() {
    let window = family(DEFAULT_SIZE, THREE).then(&["Play as Sam", "Race", "Who is racing?"]);
    let window = window.then(&["Add a guest", "Race with Mia", "Done"]);
    assert_eq!(lanes(&window), ["Mia", "Sam", "Guest", "Classic"]);
    window.expect(&["Turn: Sam"]);
}

#[test]
fn six_fill_the_race_and_perfect_races_alone() {
    let window = choosing()
        .then(&["Race with Dad"])
        .then(&["Add a guest"; 3]);
    assert!(window.heard().starts_with("The race is full."));
    for name in ["Race with Sam", "Race with Easy", "Add a guest"] {
        let control = window.harness.get_by_label(name);
        assert!(control.accesskit_node().is_disabled(), "{name}");
    }

    let window = window.then(&["Race with Guest 1"]);
    assert_eq!(ticked(&window), ["Dad", "Guest 2", "Guest 3", "Classic"]);
    let window = window.then(&["Race with Perfect"]);
    assert_eq!(ticked(&window), ["Perfect"]);
    let window = window.then(&["Add a guest"]);
    assert_eq!(ticked(&window), ["Guest 1"]);
    assert_eq!(lanes(&window), ["Mia", "Guest"]);
}

#[test]
fn with_nobody_ticked_the_dialog_says_so_and_the_race_stays_as_it_was() {
    let window = choosing().then(&["Race with Classic"]);
    window.expect(&["Nobody can race alone."]);
    assert_eq!(lanes(&window.then(&["Done"])), ["You", "Classic"]);
}

#[test]
fn ticks_in_mid_race_wait_for_the_next_and_ending_the_race_counts_for_nobody() {
    let window = three_and_classic(30).then(&["Roll", "Who is racing?", "Race with Sam", "Done"]);
    assert_eq!(lanes(&window), ["Mia", "Dad", "Sam", "Classic"]);
    window.expect(&["The racers that you ticked are in the next race."]);

    let window = window.then(&["New game"]);
    window.expect(&["It will count for nobody.", "Keep playing"]);
    window.expect_no(&["Give up"]);
    let mut window = window.then(&["End the game"]);
    assert_eq!(lanes(&window), ["Mia", "Dad", "Classic"]);
    assert!(window.session().stats().unwrap().records().is_empty());
}

#[test]
fn tic_tac_toe_between_people_is_ended_and_not_given_up() {
    let mut window = Window::new("[tictactoe]\nopponent = 'friend'").then(&["Tic-tac-toe"]);
    window.digits("51");
    let window = window.then(&["New game"]);
    window.expect(&["It will count for nobody.", "End the game", "Keep playing"]);
    window.expect_no(&["Give up"]);
}

#[test]
fn two_people_have_hints_only_before_the_first_roll_and_a_review_at_the_end() {
    let mut window = lined_up(DEFAULT_SIZE, &THREE[..2], &[], 10);
    window.expect(&["Hints", "Chart of the turns"]);
    window.press("Roll");
    window.expect_no(&["Hints"]);
    let winner = play_to_the_end(&mut window);
    let loser = if winner == "Mia" { "Dad" } else { "Mia" };
    window.expect(&["Review", &format!("Today: {winner} 1, {loser} 0")]);
}

#[test]
fn several_computers_are_told_apart_and_one_press_skips_them_all() {
    let mut window = choosing().then(&["Race with Easy", "Done"]);
    window.session().use_seed(SHORT_SEED);
    window.press("Roll");
    for _ in 0..2 {
        window.harness.key_press(Key::H);
        window.step();
    }
    window.run_until_idle();
    assert_eq!(
        window.heard(),
        "Easy. The computer rolled 5, 4 and held 9. Classic. The computer rolled 4, 1 and lost 4. \
         You 6, Easy 9, Classic 0. Now you roll."
    );
    window.press("Roll");
    window.expect(&["You lose", "Easy wins! The race ended in round 2."]);
}

#[test]
fn six_lanes_with_the_longest_names_fit_the_least_window() {
    assert!(LONG_NAMES.iter().all(|name| name.chars().count() == 20));
    let window = screen("race_six")(LEAST_SIZE);
    assert_eq!(lanes(&window), LONG_NAMES);
    assert_eq!(window.scroll_bars(), []);
    assert_eq!(window.layout_faults(), [""; 0]);
}

#[test]
fn the_widest_name_leaves_the_switch_free() {
    let name = "W".repeat(20);
    for size in [LEAST_SIZE, DEFAULT_SIZE] {
        let window = lined_up(size, &[&name, "Mia"], &[], 10);
        let headline = window.harness.get_by_label_contains("Turn: W").rect();
        assert!(
            headline.right() < window.get("Solo").rect().left(),
            "{size}"
        );
    }
}

#[test]
fn someone_who_has_only_raced_in_the_turn_of_another_finds_that_race_in_stats() {
    let mut window = lined_up(DEFAULT_SIZE, &THREE[..2], &[], 10);
    play_to_the_end(&mut window);
    window.ctrl(Key::P);
    let window = window.then(&["Play as Dad", "Race", "Stats"]);
    window.expect(&["Played: 1", "Mia. Played: 1"]);
}

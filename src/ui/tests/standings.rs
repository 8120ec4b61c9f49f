//! The page Everyone, the ranking of a day, and the marks on "Who is playing?".

use std::{fs, path::PathBuf};

use jiff::civil::date;

use super::{players::family, *};
use crate::{
    dev::testing::{
        Play::{self, AtPar, GivingUp, WithForesight},
        first_try, pig_record, record,
    },
    pig::tests::game,
    platform::regions::Regions,
    records::{Game, Record, Standing},
    store::print_history,
    text,
};

pub(super) const THREE: &[&str] = &["Mia", "Dad", "Sam"];

/// The history of the player at `index` in a [`family`].
fn history_file(window: &Window, index: usize) -> PathBuf {
    let folder = match index {
        0 => String::new(),
        _ => format!("players/{}/", index + 1),
    };
    window.folder.path().join(folder + "history.jsonl")
}

/// The app on "Who is playing?", where `games_of` gives the games of the player at each index.
fn family_with(size: Vec2, names: &[&str], games_of: impl Fn(usize) -> Vec<Record>) -> Window {
    let window = family(size, names);
    for index in 0..names.len() {
        fs::write(
            history_file(&window, index),
            print_history(&games_of(index)),
        )
        .unwrap();
    }
    window.restart()
}

/// First tries on days of June 2026, of which Wednesday the 24th is today.
fn june(tries: &[(i8, Play)]) -> Vec<Record> {
    let tries = tries.iter();
    tries
        .map(|&(day, play)| first_try(date(2026, 6, day), play))
        .collect()
}

/// Dad won last week, which ended on Sunday. Mia leads this one, and has yet to play today.
pub(super) fn mid_week(size: Vec2, names: &[&str]) -> Window {
    let solo = |number, moves| record(number, Standing::Counted, Game::Pig(game(10, 10, moves)));
    family_with(size, names, |index| match index % 3 {
        0 => [
            vec![solo(1, "1 66h"), solo(2, "5g")],
            june(&[(22, AtPar), (23, AtPar)]),
        ]
        .concat(),
        1 => [
            vec![solo(3, "66h"), pig_record(4)],
            june(&[
                (21, AtPar),
                (22, AtPar),
                (23, GivingUp),
                (24, WithForesight),
            ]),
        ]
        .concat(),
        _ => [vec![solo(5, "5g")], june(&[(10, AtPar), (22, GivingUp)])].concat(),
    })
}

/// The same three, but Dad's history cannot be read.
pub(super) fn with_dad_unreadable(size: Vec2) -> Window {
    let window = mid_week(size, THREE);
    fs::remove_file(history_file(&window, 1)).unwrap();
    fs::create_dir(history_file(&window, 1)).unwrap();
    window.restart()
}

/// Goes on as the first player, to the page Everyone.
pub(super) fn everyone(mut window: Window) -> Window {
    window.key(Key::Enter);
    window.then(&["Stats", "Everyone"])
}

/// Goes on as the first player, and plays today's game at par.
pub(super) fn after_todays_game(mut window: Window) -> Window {
    window.key(Key::Enter);
    window.then(&["Daily game*"]).played_out()
}

impl Window {
    fn names_from(&self, start: &str) -> Vec<String> {
        let mut names = self.names();
        names.retain(|name| name.starts_with(start));
        names
    }

    fn card_of(&self, name: &str) -> String {
        let card = self.get(&format!("Play as {name}"));
        card.accesskit_node().description().unwrap_or_default()
    }
}

#[test]
fn the_week_is_read_row_by_row_and_has_today_only_after_the_players_own_try() {
    let window = everyone(mid_week(DEFAULT_SIZE, THREE));
    window.expect(&["Mia leads this week’s daily games"]);
    assert_eq!(
        window.names_from("Stars of"),
        [
            "Stars of Mia: 4. Mon: 2 stars. Tue: 2 stars. Wed: has not played.",
            "Stars of Dad: 2. Mon: 2 stars. Tue: Lost. Wed: played.",
            "Stars of Sam: 0. Mon: Lost. Tue: has not played. Wed: has not played.",
        ]
    );
    window.expect_no(&["Ranking of 24"]);

    let mut window = window.then(&["Pig Solitaire", "Daily game*", "Roll"]);
    window.press("Give up");
    window.keys(&[Key::Tab, Key::Enter]);
    window.then(&["Stats", "Everyone"]).expect(&[
        "This week is a tie between Mia and Dad so far",
        "Stars of Dad: 4",
        "Ranking of 24",
    ]);
}

#[test]
fn earlier_weeks_go_back_to_the_first_game_and_each_has_its_winner() {
    let mut window = everyone(mid_week(DEFAULT_SIZE, THREE));
    assert!(window.get("Next week").accesskit_node().is_disabled());
    window.press("Previous week");
    window.expect(&["Dad won the week", "Stars of Dad: 2", "Stars of Mia: 0"]);
    assert_eq!(
        window.heard(),
        "15 Jun 2026 to 21 Jun 2026. Dad won the week."
    );
    window.press("Previous week");
    window.expect(&["Sam won the week"]);
    assert!(window.get("Previous week").accesskit_node().is_disabled());
    window
        .then(&["Next week", "Next week"])
        .expect(&["Mia leads"]);
}

#[test]
fn in_the_united_states_sunday_belongs_to_the_new_week() {
    text::set_regions(Regions::named("en_US"));
    let window = mid_week(DEFAULT_SIZE, THREE);
    assert_eq!(
        window.card_of("Dad"),
        "Has played today’s game. Stars this week, up to yesterday: 4."
    );
    everyone(window).expect(&[
        "This week is a tie",
        "Stars of Dad: 4. Sun: 2 stars. Mon: 2 stars.",
    ]);
}

#[test]
fn a_try_that_ends_after_midnight_counts_for_the_week_that_it_began_in() {
    let mut window = family(DEFAULT_SIZE, THREE).then(&["Play as Mia"]);
    window
        .session()
        .set_clock(|| "2027-01-03T23:58:00Z".parse().unwrap());
    window.run_until_idle();
    let mut window = window.then(&["Daily game*", "Roll"]);
    window
        .session()
        .set_clock(|| "2027-01-04T00:02:00Z".parse().unwrap());
    window.run_until_idle();
    let Game::Pig(at_par) = first_try(date(2027, 1, 3), AtPar).game else {
        unreachable!("a daily game is one of Pig")
    };
    window.make_moves(&at_par.moves()[1..]);
    window.expect(&["Mia: won in", "Dad: has not played"]);
    window.expect_no(&["Play as Dad"]);

    let window = window.then(&["Stats", "Everyone"]);
    window.expect(&["Nobody has a star yet this week"]);
    let window = window.then(&["Previous week"]);
    window.expect(&[
        "Mia won the week",
        "28 Dec 2026 to 3 Jan 2027",
        "Stars of Mia: 2",
    ]);
}

#[test]
fn each_players_best_is_for_the_players_own_rules_until_others_are_picked() {
    let window = everyone(mid_week(DEFAULT_SIZE, THREE));
    assert_eq!(
        window.names_from("Best of"),
        [
            "Best of Dad: 1 turn, won 1 of 1",
            "Best of Mia: 2 turns, won 1 of 2",
            "Best of Sam: No win yet, played 1",
        ]
    );
    let window = window.then(&["Rules: 10 in 10", "100 in 10"]);
    window.expect(&["Rules: 100 in 10", "Best of Mia: no solo games yet"]);
}

/// Mia and Dad race to 10, and Mia then looks at the page Everyone.
pub(super) fn after_a_race(mut window: Window) -> Window {
    window.key(Key::Enter);
    let mut window = window.then(&[
        "Race",
        "Who is racing?",
        "Race with Dad",
        "Race with Classic",
        "Done",
    ]);
    window.session().use_seed(crate::dev::dice::seed_for("66h"));
    window.keys(&[Key::R, Key::R, Key::H]);
    window.then(&["Stats", "Everyone"])
}

#[test]
fn a_race_that_has_just_ended_is_in_the_races_together() {
    assert_eq!(
        after_a_race(family(DEFAULT_SIZE, THREE)).names_from("Races of"),
        [
            "Races of Mia: won 1 of 1",
            "Races of Dad: won 0 of 1",
            "Races of Sam: no races yet",
        ]
    );
}

#[test]
fn the_daily_result_ranks_everyone_and_hands_the_computer_over_at_todays_game() {
    let lost = |index| june(&[(24, GivingUp)][..usize::from(index == 1)]);
    let window = after_todays_game(family_with(DEFAULT_SIZE, THREE, lost));
    assert!(window.names_from("Mia: won in")[0].ends_with("Place 1. Fastest."));
    window.expect(&["Dad: lost with 0 points. Place 2."]);

    let window = window.then(&["Play as Sam"]);
    window.expect(&["Player: Sam", "Par: ", "Die: not rolled"]);
    window.expect_no(&["Mia:"]);
    window
        .played_out()
        .expect(&["Mia: won in", "Sam: won in", "Dad: lost"]);
}

#[test]
fn a_long_ranking_keeps_the_players_own_row_and_has_the_rest_in_a_dialog() {
    let names = ["Mia", "B", "C", "D", "E", "F", "G"];
    let won = |index| june(&[(24, AtPar)][..usize::from((1..6).contains(&index))]);
    let mut window = family_with(DEFAULT_SIZE, &names, won).then(&[
        "Play as Mia",
        "Daily game*",
        "Roll",
        "Give up",
    ]);
    window.keys(&[Key::Tab, Key::Enter]);
    window.expect(&["B: won", "Mia: lost"]);
    window.expect_no(&["F:"]);
    let window = window.then(&["How everyone did"]);
    window.expect(&["F: won"]);
    window.then(&["Play as G"]).expect(&["Player: G", "Par: "]);
}

#[test]
fn a_past_day_has_its_ranking_without_buttons_in_the_week_and_in_the_review() {
    let window = everyone(mid_week(DEFAULT_SIZE, THREE)).then(&["Ranking of 23*"]);
    let ranking = ["Mia: won in", "Dad: lost", "Sam: has not played"];
    window.expect(&ranking);
    window.expect_no(&["Play as"]);
    let mut window = window.then(&["Close"]);
    window.send(&first_try(date(2026, 6, 23), AtPar));
    window.then(&["Ranking"]).expect(&ranking);
}

#[test]
fn the_cards_tick_today_count_stars_up_to_yesterday_and_crown_last_weeks_winner() {
    let window = mid_week(DEFAULT_SIZE, THREE);
    assert_eq!(
        window.card_of("Dad"),
        "Has played today’s game. Stars this week, up to yesterday: 2. Had the most stars last week."
    );
    assert_eq!(
        window.card_of("Mia"),
        "Stars this week, up to yesterday: 4."
    );
    let window = after_todays_game(window).then(&["Player: Mia"]);
    assert_eq!(
        window.card_of("Mia"),
        "Has played today’s game. Stars this week, up to yesterday: 4."
    );
}

#[test]
fn the_cards_come_before_their_marks_and_stay_in_place() {
    let mut window = mid_week(DEFAULT_SIZE, THREE).then(&["Play as Mia"]);
    window
        .harness
        .key_press_modifiers(Modifiers::COMMAND, Key::P);
    window.steps(2);
    let early = window.get("Play as Dad").rect();
    window.run_until_idle();
    assert_ne!(window.card_of("Dad"), "");
    assert_eq!(window.get("Play as Dad").rect(), early);
    assert_eq!(family(DEFAULT_SIZE, THREE).get("Play as Dad").rect(), early);
}

#[test]
fn a_player_whose_games_cannot_be_read_is_unknown_and_has_no_figure() {
    let window = with_dad_unreadable(DEFAULT_SIZE);
    assert!(window.card_of("Dad").starts_with("The stars are unknown"));
    let window = after_todays_game(window);
    window.expect(&["Dad: result unknown"]);
    window.expect_no(&["Play as Dad"]);
    window.then(&["Stats", "Everyone"]).expect(&[
        "Stars of Dad: result unknown",
        "Races of Dad: result unknown",
        "Best of Dad: result unknown",
    ]);
}

#[test]
fn a_player_alone_sees_no_standings() {
    let window = mid_week(DEFAULT_SIZE, &["Mia"])
        .then(&["Daily game*"])
        .played_out();
    window.expect_no(&["Mia:"]);
    let window = window.then(&["Review"]);
    window.expect_no(&["Ranking"]);
    let window = window.then(&["Stats"]);
    window.expect_no(&["Everyone"]);
    assert_eq!(window.then(&["Player: Mia"]).card_of("Mia"), "");

    let window = everyone(family(DEFAULT_SIZE, &["Mia", "Dad"]));
    let window = window.then(&[
        "Player: Mia",
        "Rename or remove",
        "Remove Dad",
        "Remove",
        "Play as Mia",
    ]);
    window.expect_no(&["Everyone", "Stars of"]);
}

#[test]
fn a_hidden_win_is_not_told_as_a_week_without_stars() {
    let mut window = super::players::family(DEFAULT_SIZE, &["Mia", "Dad"])
        .then(&["Play as Mia", "Daily game*"])
        .played_out();
    window.ctrl(Key::P);
    let window = window.then(&["Play as Dad", "Stats", "Everyone"]);
    window.expect(&["Finish today’s game to see who leads"]);
    window.expect_no(&["Nobody has a star"]);
}

//! The Stats tab.

use super::*;
use crate::{
    dev::testing::record,
    pig::{Rules, tests::hold_at},
    records::{Game, Record, Standing},
    store::print_history,
    tictactoe::{self, Mark, Opponent},
};

/// Game `number` of `games`, by a player who holds ever nearer to 22, and tries other rules once in 50 games.
fn game_of_a_learner(number: u32, games: u32) -> Record {
    let rules = if number % 50 == 39 {
        Rules::PRESETS[number as usize / 50 % 5]
    } else {
        Rules::default()
    };
    let holds_at = 12 + 12 * number / games;
    let game = hold_at(holds_at, rules, number);
    record(number, Standing::Counted, Game::Pig(game))
}

/// The Stats tab of such a player.
pub(super) fn with_games(size: Vec2, games: u32) -> Window {
    let records: Vec<Record> = (0..games)
        .map(|number| game_of_a_learner(number, games))
        .collect();
    let mut window = Window::with_files(size, &[("history.jsonl", &print_history(&records))]);
    window.ctrl(Key::Num3);
    window
}

/// The Stats tab after 14 games against Classic, which come round as a win, a win, a draw and a loss.
pub(super) fn with_tictactoe(size: Vec2) -> Window {
    let round = [
        (Mark::X, "14253"),
        (Mark::X, "14253"),
        (Mark::X, "519328746"),
        (Mark::O, "12734"),
    ];
    let mut records = Vec::new();
    for (number, &(opener, squares)) in (0..14).zip(round.iter().cycle()) {
        let game = tictactoe::tests::game(Opponent::Classic, opener, squares);
        records.push(record(number, Standing::Counted, Game::TicTacToe(game)));
    }
    let history = print_history(&records);
    let settings = "[tictactoe]\nopponent = 'classic'";
    let files = [("history.jsonl", &*history), ("settings.toml", settings)];
    Window::with_files(size, &files).then(&["Tic-tac-toe", "Stats"])
}

#[test]
fn the_empty_screen_says_what_will_fill_it() {
    let mut window = Window::new("[pig]");
    window.press("Stats");
    window.expect(&[
        "Played: 0",
        "Won: 0",
        "Trend: too few games",
        "Perfect play wins 47%.",
    ]);
    window.then(&["Play"]).expect(&["Die: not rolled"]);
}

#[test]
fn the_records_of_one_goal_are_not_shown_for_another() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play(WON);
    window.key(Key::N);
    window.press("Rules: *");
    window.press("100 in 10, *");
    window.expect(&["No win yet"]);
    window.ctrl(Key::Num3);
    window.expect(&["Played: 0"]);

    window.press("50 in 3. *");
    window.expect(&[
        "Played: 1",
        "Won: 1",
        "Current streak: 1",
        "Fastest win: 3 turns. Open that game",
        "Won in 3 turns, Needs work",
    ]);
    window.expect_no(&["Played: 0"]);
    window.press("Best score: 54. Open that game");
    window.expect_in_chance_chart(&["Luck: +83.3"]);
}

#[test]
fn the_list_is_newest_first_draws_only_what_is_in_view_and_works_by_keyboard() {
    let mut window = with_games(DEFAULT_SIZE, 500);
    let mut rows = window.names();
    rows.retain(|name| name.contains("Jan 2026, ") && name.ends_with(":00"));
    assert!(rows[0].ends_with("22 Jan 2026, 07:00"), "{rows:?}");
    assert!(rows.len() < 15, "{rows:?}");
    window.expect(&["Played: 492", "Trend: better"]);

    // Here the chart and the table scroll too, and must leave the page keys to the list.
    window.resize(LEAST_SIZE);
    window.focus(&rows[0]);
    window.key(Key::End);
    window.key(Key::ArrowUp);
    assert!(
        window.focused().ends_with(" 1 Jan 2026, 13:00"),
        "{}",
        window.focused()
    );
    window.key(Key::PageUp);
    let row = window.focused();
    assert!(row.ends_with(" 1 Jan 2026, 17:00"), "{row}");
    window.key(Key::Enter);
    window.expect_in_chance_chart(&["Luck: "]);
    window.key(Key::Escape);
    assert_eq!(window.focused(), row);
}

#[test]
fn a_long_history_is_counted_whole() {
    with_games(DEFAULT_SIZE, 2100)
        .then(&["Your data"])
        .expect(&["2,100 games in all"]);
}

#[test]
fn a_reset_asks_first() {
    let mut window = with_games(DEFAULT_SIZE, 3);
    window.press("Your data");
    window.press("Reset…");
    window.key(Key::Escape);
    window.expect(&["Played: 3"]);
    window.press("Your data");
    window.press("Reset…");
    window.press("Reset stats");
    window.expect(&["Played: 0", "Your stats are reset"]);
}

#[test]
fn practice_games_are_listed_apart() {
    let mut window = Window::new(&format!("{FIFTY_IN_THREE}hints = true"));
    window.play(WON);
    window.ctrl(Key::Num3);
    window.expect(&["Played: 0", "Practice games", "Won in 3 turns"]);

    window.ctrl(Key::Num1);
    window.press("Hints");
    window.key(Key::N);
    window.play("1 1 1");
    window.ctrl(Key::Num3);
    window.expect(&["Played: 1", "Lost with 0 points"]);
    window.expect_no(&["Won in 3 turns"]);
    window.then(&["Practice"]).expect(&["Won in 3 turns"]);
}

#[test]
fn the_headline_counts_the_games_that_the_chart_shows() {
    let window = with_games(DEFAULT_SIZE, 8);
    let names = window.names();
    let chart = names.iter().find(|name| name.starts_with("Chart of your"));
    let on_line = |grade: &str| -> usize {
        let (_, rest) = chart.unwrap().split_once(&format!("{grade}: ")).unwrap();
        rest.split('.').next().unwrap().parse().unwrap()
    };
    let count = on_line("Perfect") + on_line("Excellent") + on_line("Good");
    window.expect(&[&format!(
        "Trend: too few games. {count} of your last 8 games"
    )]);
}

#[test]
fn stats_open_on_the_game_that_was_shown_last() {
    let mut window = with_tictactoe(DEFAULT_SIZE);
    window.expect(&["Played: 14"]);
    window.press("Solo");
    window.expect(&["Played: 0"]);
    window.ctrl(Key::Num2);
    window.ctrl(Key::Num3);
    window.expect(&["Played: 14"]);

    window.ctrl(Key::Num1);
    window.key(Key::D);
    window.ctrl(Key::Num3);
    window.expect(&["Daily streak: 0"]);
}

#[test]
fn tictactoe_has_its_records_and_its_run_of_results() {
    let mut window = with_tictactoe(DEFAULT_SIZE);
    window.expect(&[
        "Won: 8",
        "3 drawn, 3 lost",
        "Games with only good moves",
        "Current streak: 2",
        "You won 6 of your last 10 games.",
        "Going first, you won 8 of 11. Going second, you won 0 of 3.",
    ]);
    // The third game was the first to complete a run of three, and it was a draw.
    window.press("Longest unbeaten: 3. Open that game");
    window.expect(&["Draw"]);
}

#[test]
fn an_empty_list_names_its_games_beside_a_chart_of_others() {
    let window = daily::with_days(DEFAULT_SIZE).then(&["Stats"]);
    window.expect(&["Chart of your grades", "Your solo games will show here."]);
    assert!(window.painted_texts().contains(&"None yet at 100 in 10"));

    let history = print_history(&[game_of_a_learner(0, 1)]);
    let files = [
        ("history.jsonl", &*history),
        ("settings.toml", FIFTY_IN_THREE),
    ];
    let window = Window::with_files(DEFAULT_SIZE, &files).then(&["Stats"]);
    window.expect(&[
        "Chart of your grades",
        "Your solo games at 50 in 3 will show here.",
    ]);

    let window = line_ups::not_yet_raced(DEFAULT_SIZE);
    window.expect(&["The games that you play together will show here."]);
}

#[test]
fn a_player_whose_finished_games_have_no_grade_is_not_told_to_finish_one() {
    let mut window = Window::new("[pig]\ngoal = 5");
    window.play("5h");
    window.press("Stats");
    window.expect(&[
        "Played: 1",
        "Trend: too few games. These games have no grade.",
    ]);
}

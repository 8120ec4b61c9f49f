use super::*;
use crate::{pig::tests::WON_GAME, store::print_history, testing::pig_record};

pub(crate) fn with_games(size: Vec2, games: u32) -> Window {
    let history = print_history(&(0..games).map(pig_record).collect::<Vec<_>>());
    let mut window = Window::sized(size, |folder| fs::write(folder.join("history.jsonl"), history).unwrap());
    window.ctrl(Key::Num3);
    window
}

#[test]
fn the_empty_screen_says_what_will_fill_it() {
    let mut window = Window::new("[pig]");
    window.press("Stats");
    window.expect(&["Played: 0", "Won: 0", "No games of 100 in 10 yet", "Finish one"]);
}

#[test]
fn the_records_of_one_goal_are_not_shown_for_another() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play(WON_GAME);
    window.key(Key::N);
    window.ctrl(Key::Comma);
    window.press("100 in 10");
    window.expect(&["No best score yet"]);
    window.key(Key::Escape);
    window.ctrl(Key::Num3);
    window.expect(&["Played: 0"]);

    window.press("Rules in view");
    window.press("50 in 3");
    window.expect(&["Played: 1", "Won: 1", "Fewest turns: 3", "Highest score: 54", "Biggest turn: 22"]);
    window.expect(&[
        "Current streak: 1",
        "Perfect play: 29.5%",
        "Too few games to tell",
        "Luck to date: +0.8 wins",
    ]);
    window.press("Open the game of 24 Jun 2026, highest score");
    window.expect(&["Luck: +83.3"]);
}

#[test]
fn the_list_is_newest_first_draws_only_what_is_in_view_and_works_by_keyboard() {
    let mut window = with_games(vec2(1000.0, 680.0), 500);
    let rows = |window: &Window| {
        window
            .names()
            .into_iter()
            .filter(|name| name.contains("Jan 2026, ") && name.ends_with(":00"))
            .collect::<Vec<_>>()
    };
    let first = rows(&window);
    assert!(first[0].ends_with("22 Jan 2026, 07:00") && first.len() < 15, "{first:?}");
    window.expect(&["Played: 500", "Chart of how often each face came up. 1: "]);

    window.get(&first[0]).focus();
    window.settle();
    window.key(Key::End);
    window.key(Key::ArrowUp);
    assert!(window.focused().ends_with(" 1 Jan 2026, 13:00"), "{}", window.focused());
    window.key(Key::PageUp);
    let row = window.focused();
    assert!(row.ends_with(" 1 Jan 2026, 20:00"), "{row}");
    window.key(Key::Enter);
    window.expect(&["Luck: "]);
    window.key(Key::Escape);
    assert_eq!(window.focused(), row);
}

#[test]
fn a_history_of_several_batches_is_counted_whole() {
    with_games(vec2(1000.0, 680.0), 2100).expect(&["Played: 2,100"]);
}

#[test]
fn a_reset_asks_first() {
    let mut window = with_games(vec2(1000.0, 680.0), 3);
    window.press("Reset");
    window.key(Key::Escape);
    window.expect(&["Played: 3"]);
    window.press("Reset");
    window.press("Reset stats");
    window.expect(&["Played: 0", "Your stats are reset"]);
}

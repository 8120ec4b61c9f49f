//! The duel's review, lesson, drills and page of Stats.

use super::*;
use crate::{
    coach::{Grade, duel::Analysis},
    dev::{DUEL_SOLVER, testing::record},
    game::Opponent,
    race::{
        self, Seat,
        tests::{SHORT_DUEL, duel, holds_at, play_out, setup},
    },
    records::{Game, Standing},
    store::print_history,
    text,
};

/// The player holds at 4 with 10 to go. The dice are those of the short duel.
const TIMID_DUEL: &str = "61 54h 4h 1 246h";

fn history_of(duels: impl IntoIterator<Item = race::Game>) -> String {
    let as_record = |(number, game)| record(number, Standing::Counted, Game::from(game));
    print_history(&(0..).zip(duels).map(as_record).collect::<Vec<_>>())
}

/// Duels to 100 against Classic, by a player who holds ever later.
fn duels_of_a_learner(count: u32) -> impl Iterator<Item = race::Game> {
    (0..count).map(move |number| {
        let setup = setup(100, Opponent::Classic, Seat::BOTH[number as usize % 2]);
        play_out(setup, number, holds_at(10 + 14 * number / count))
    })
}

pub(super) fn with_duels(size: Vec2, count: u32) -> Window {
    Window::with_files(
        size,
        &[("history.jsonl", &history_of(duels_of_a_learner(count)))],
    )
}

/// On the Duel page of Stats, after one duel to 10 that the player opened.
fn after_one_duel(size: Vec2, opponent: Opponent, moves: &str) -> Window {
    let history = history_of([duel(setup(10, opponent, Seat::PLAYER), moves)]);
    let settings = format!("[duel]\nopponent = '{}'", <&str>::from(opponent));
    let files = [("history.jsonl", &*history), ("settings.toml", &*settings)];
    Window::with_files(size, &files).then(&["Race", "Stats"])
}

/// The review of such a duel, opened from the list of games.
pub(super) fn reviewed(size: Vec2, opponent: Opponent, moves: &str) -> Window {
    review_of_the_only_duel(after_one_duel(size, opponent, moves))
}

/// The review of a duel to 100 in which the player rolls on up to 40.
pub(super) fn greedy_duel_reviewed(size: Vec2) -> Window {
    let setup = setup(100, Opponent::Classic, Seat::PLAYER);
    let mut duels = (0..).map(|seed| play_out(setup, seed, holds_at(40)));
    let has_a_long_turn = |game: &race::Game| {
        let most_rolls = game.turns().map(|(_, turn)| turn.faces().count()).max();
        most_rolls == Some(12)
    };
    let history = history_of(duels.find(has_a_long_turn));
    let settings = "[duel]\nopponent = 'classic'";
    let files = [("history.jsonl", &*history), ("settings.toml", settings)];
    review_of_the_only_duel(Window::with_files(size, &files).then(&["Race", "Stats"]))
}

fn review_of_the_only_duel(window: Window) -> Window {
    let row = window
        .names()
        .into_iter()
        .find(|name| name.contains("1 Jan 2026"));
    window.then(&[&row.unwrap()])
}

fn numbers_in(text: &str) -> Vec<u32> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn the_review_has_the_turns_of_both_sides_and_opens_on_the_players_mistake() {
    let mut window = reviewed(DEFAULT_SIZE, Opponent::Easy, TIMID_DUEL);
    window.expect(&[
        "You win",
        "Your play: Needs work",
        "Turn 1: lost 6 to a 1. Best: hold at 10.",
        "Easy. Turn 1: held 9. Best: hold at 10. Rolls: 5, 4.",
        "Turn 2: held 4. Best: hold at 10. Too early.",
        "Turn 2: you held at 4",
        "You needed 10. Easy needed 1.",
        "Chance to win if you hold",
    ]);
    window.expect_no(&["Try again", "Share"]);
    let names = window.names();
    let caveats = names
        .iter()
        .filter(|name| name.contains("perfect play by both sides"));
    assert_eq!(caveats.count(), 1);

    window.key(Key::ArrowLeft);
    assert!(window.heard().starts_with("Easy. Turn 1: held 9."));
    window.expect(&[
        "Turn 1: Easy held at 9",
        "The computer’s chance to win was 88.2% if it rolled, and 36.6% if it held.",
    ]);
    window.expect_no(&["Chance to win if you", "Rule of thumb"]);
    window.press("Turn 3: held 12. *");
    window.expect(&["Turn 3: you had 6 and rolled again"]);
}

#[test]
fn the_result_of_a_timid_duel_has_its_grade_only_if_it_was_lost() {
    for (moves, heading) in [
        (TIMID_DUEL, "The review has a tip for you."),
        ("4h 66h", "Your play: Needs work"),
    ] {
        let game = duel(setup(10, Opponent::Easy, Seat::PLAYER), moves);
        let analysis = Analysis::of(&game, &DUEL_SOLVER);
        assert_eq!(text::race::play(&analysis).heading, heading);
        assert!(text::race::summary(&analysis).starts_with(heading));
    }
}

#[test]
fn the_figures_of_the_chart_add_up_to_the_result() {
    let window = reviewed(DEFAULT_SIZE, Opponent::Easy, TIMID_DUEL);
    let names = window.names().join(" ");
    let figure_after = |label: &str| -> f64 {
        let (_, rest) = names.split_once(label).unwrap();
        rest.split([' ', '%'])
            .next()
            .unwrap()
            .replace('−', "-")
            .parse()
            .unwrap()
    };
    let labels = [
        "a chance of ",
        "Luck: ",
        "Mistakes: ",
        "opponent’s mistakes: ",
    ];
    let sum: f64 = labels.map(figure_after).iter().sum();
    assert!((sum - 100.0).abs() < 0.21, "{names}");
    window.expect_in_chance_chart(&["After turn 3 (You): 100"]);
}

#[test]
fn between_friends_both_have_their_mistakes_marked_and_nobody_a_grade() {
    let window = reviewed(DEFAULT_SIZE, Opponent::Friend, TIMID_DUEL);
    window.expect(&[
        "Player 1 wins",
        "A race between people has no grade.",
        "Guest. Turn 1: held 9. Best: hold at 10. Too early.",
        "Player 1. Turn 2: held 4. Best: hold at 10. Too early.",
        "Player 1’s chance to win",
    ]);
    window.expect_no(&["Your play", "Your chance", "You began"]);
}

#[test]
fn giving_up_in_the_computers_turn_is_not_put_down_to_the_computer() {
    let window = reviewed(DEFAULT_SIZE, Opponent::Easy, "61 5g");
    window.expect(&["You lose", "No grade", "Turn 1: you gave up"]);
    window.expect_no(&["Easy. Turn 1"]);
}

#[test]
fn the_lesson_gives_its_steps_its_source_and_its_exact_worth() {
    let window = Window::new("[pig]").then(&["Learn", "Race"]);
    window.expect(&[
        "Hold at 20.",
        "Add 1 to that for every full 10 points",
        "Once either side needs 30 or less",
        "The rule wins 48.4%",
        "Always holding at 20 wins 44.5%",
        "Perfect play wins 50.0%",
        "Based on “Practical Play of the Dice Game Pig” by Neller and Presser.",
    ]);
}

#[test]
fn the_three_steps_get_a_whole_round_right_by_keys_and_announcements_alone() {
    let mut window = Window::new("[pig]").then(&["Learn", "Race"]);
    for _ in 0..10 {
        let asked = window.heard();
        let [needed, theirs, at_risk] = numbers_in(&asked)[..] else {
            panic!("{asked}")
        };
        window.expect(&[&format!(
            "Question: need {needed}, opponent needs {theirs}, {at_risk} at risk"
        )]);
        let hold_at = if needed.min(theirs) <= 30 {
            needed
        } else {
            20 + needed.saturating_sub(theirs) / 10 - theirs.saturating_sub(needed) / 10
        };
        window.key(if at_risk >= hold_at { Key::H } else { Key::R });
        window.expect(&["Right", "Rule of thumb", "Rolling wins"]);
        window.key(Key::Enter);
    }
    window.expect(&["10 of 10 right"]);
}

#[test]
fn an_own_mistake_comes_first_and_is_remembered_in_the_form_that_every_release_reads() {
    let mut window = after_one_duel(DEFAULT_SIZE, Opponent::Easy, TIMID_DUEL).then(&["Learn"]);
    window.expect_no(&["From your game"]);
    window.press("Race");
    window.expect(&[
        "Question: need 6, opponent needs 1, 6 at risk",
        "From your game of 1 Jan 2026.",
    ]);
    window.press("Hold");
    window.expect(&[
        "Right",
        "From your game of 1 Jan 2026, where you rolled on.",
    ]);
    assert!(window.heard().contains("Hold now to win!"));

    let read = |name| std::fs::read_to_string(window.folder.path().join(name)).unwrap();
    let (state, history) = (read("state.json"), read("history.jsonl"));
    let json: serde_json::Value = serde_json::from_str(&state).unwrap();
    let entry =
        serde_json::json!({ "game": "0000000000000000", "move": 10, "right_on": ["2026-06-24"] });
    assert_eq!((&json["v"], &json["drills"][0]), (&3.into(), &entry));

    let files = [("state.json", &*state), ("history.jsonl", &*history)];
    let restarted = Window::with_files(DEFAULT_SIZE, &files).then(&["Race"]);
    // What was right today comes after the other mistake of that duel.
    restarted.expect(&["Question: need 10, opponent needs 1, 4 at risk"]);
    let restarted = restarted.then(&["Roll", "Next"]);
    restarted.expect(&["From your game of 1 Jan 2026. It comes back"]);
}

#[test]
fn stats_open_on_the_duel_and_keep_a_record_for_each_opponent() {
    let mut window = after_one_duel(DEFAULT_SIZE, Opponent::Easy, SHORT_DUEL);
    window.expect(&[
        "Played: 1",
        "Won: 1",
        "Current streak: 1",
        "Won 12 to 9, Perfect",
        "Easy. Played: 1, Won: 1, Lost: 0",
    ]);
    window.expect_no(&["Trend", "Perfect. "]);
    window.press("Solo");
    window.expect(&["Played: 0", "Trend: too few games"]);
}

#[test]
fn stats_deny_no_race_beside_a_chart_of_duels_on_another_level() {
    let history = history_of(duels_of_a_learner(3));
    let settings = "[duel]\nopponent = 'easy'";
    let files = [("history.jsonl", &*history), ("settings.toml", settings)];
    let window = Window::with_files(DEFAULT_SIZE, &files).then(&["Race", "Stats"]);
    window.expect(&["Chart of your grades", "Your games on Easy will show here."]);
    assert!(window.painted_texts().contains(&"None so far"));
}

#[test]
fn stats_name_the_winner_between_people() {
    let window = after_one_duel(DEFAULT_SIZE, Opponent::Friend, SHORT_DUEL);
    window.expect(&["Played: 1", "Player 1 won, 1 Jan 2026"]);
}

#[test]
fn the_headline_is_a_true_count_even_for_a_player_who_has_improved() {
    let is_good =
        |game: &race::Game| Analysis::of(game, &DUEL_SOLVER).grade.unwrap() >= Grade::Good;
    let good = duels_of_a_learner(30).skip(20).filter(is_good).count();
    let window = with_duels(DEFAULT_SIZE, 30).then(&["Race", "Stats"]);
    window.expect(&["Played: 30", &format!("{good} of your last 10 games")]);
    window.expect_no(&["Trend", "You play better"]);
}

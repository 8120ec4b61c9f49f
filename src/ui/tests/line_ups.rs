//! Stats and reviews of games between people, and of races of three or more.

use std::sync::Arc;

use serde_json::json;

use super::*;
use crate::{
    dev::testing::record,
    game::Opponent,
    pig::tests::moves,
    player::{Name, PersonId},
    race::{
        self, Goal, Seat, Setup,
        tests::{duel, holds_at, play_out},
    },
    records::{Game, LineUp, Member, Record, Standing},
    store::print_history,
    tictactoe::{self, Mark},
};

const LONG_NAMES: [&str; 5] = [
    "Maximilian Alexander",
    "Wilhelmina Charlotte",
    "WWWWWWWWWWWWWWWWWWWW",
    "Bartholomew Benjamin",
    "Grandmother Margaret",
];

/// Mia against `others`. Only Dad and Sam are players of this computer.
fn line_up(others: &[&str]) -> Arc<LineUp> {
    let member = |&name: &&str| match name.parse() {
        Ok(opponent) => Member::anonymous(opponent),
        Err(_) => Member::Player {
            id: PersonId::new(&name.to_lowercase()),
            name: Name::new(name).ok(),
        },
    };
    let members = ["Mia"].iter().chain(others).map(member).collect();
    Arc::new(LineUp::new(members, 0).unwrap())
}

fn seat(index: usize) -> Seat {
    Seat::after_player(index, race::MOST_RACERS)
}

fn setup(goal: u32, others: &[&str], opener: usize) -> Setup {
    let kinds = line_up(others).kinds_after_player();
    Setup::new(Goal::new(goal).unwrap(), &kinds, seat(opener)).unwrap()
}

/// A game, with those whom Mia played it against.
type Played<'a> = (&'a [&'a str], Game);

/// A race to 10 with these moves. `opener` counts from Mia.
fn short_race<'a>(others: &'a [&'a str], opener: usize, moves: &str) -> Played<'a> {
    (others, duel(setup(10, others, opener), moves).into())
}

/// Races to 50 that the racers open in turn.
fn races<'a>(others: &'a [&'a str], count: usize) -> impl Iterator<Item = Played<'a>> {
    (0..count).map(move |number| {
        let setup = setup(50, others, number % (others.len() + 1));
        (others, play_out(setup, number as u32, holds_at(12)).into())
    })
}

/// Mia's page of Stats after these games. Her next race and her next board are against `next`.
fn stats_after<'a>(
    size: Vec2,
    games: impl IntoIterator<Item = Played<'a>>,
    next: &[&str],
) -> Window {
    let as_record = |(number, (others, game)): (u32, Played<'_>)| Record {
        line_up: line_up(others),
        ..record(number, Standing::Counted, game)
    };
    let records: Vec<Record> = (0..).zip(games).map(as_record).collect();
    let (others, players): (Vec<&str>, Vec<&str>) = next
        .iter()
        .partition(|name| name.parse::<Opponent>().is_ok());
    let state = json!({
        "v": 3, "tab": "stats", "games": [], "friend": players.first(),
        "racers": { "players": players, "others": others },
    });
    let settings = "[duel]\nopponent = 'friend'\n[tictactoe]\nopponent = 'friend'\nfirst = 'you'\n[player]\nname = 'Mia'\ncolour = 1";
    let files = [
        ("settings.toml", settings),
        ("player.json", r#"{"v":3,"id":"mia","upgraded":true}"#),
        ("state.json", &state.to_string()),
        ("history.jsonl", &print_history(&records)),
        (
            "players/dad/settings.toml",
            "[player]\nname = 'Dad'\ncolour = 2",
        ),
        (
            "players/sam/settings.toml",
            "[player]\nname = 'Sam'\ncolour = 3",
        ),
    ];
    Window::with_files(size, &files).then(&["Play as Mia"])
}

const FAMILY: &[&str] = &["Dad", "Sam", "Classic"];

/// Sam leaves this race between two turns, and Dad wins it.
fn race_that_sam_leaves() -> Played<'static> {
    let mut game = duel(setup(30, FAMILY, 0), "45h 31 26h 6654h 1 665h");
    game.play(moves("1")[0]).unwrap();
    game.leave(seat(2)).unwrap();
    for played in moves("21 53h 2463h") {
        game.play(played).unwrap();
    }
    (FAMILY, game.into())
}

pub(super) fn game_night(size: Vec2) -> Window {
    let games = races(&["Dad"], 6)
        .chain(races(&["Classic"], 9))
        .chain(races(&["Friend", "Friend"], 2))
        .chain(races(&["Aunt Jo", "Sam"], 1))
        .chain(races(FAMILY, 13))
        .chain([race_that_sam_leaves()]);
    stats_after(size, games, &["dad", "sam", "classic"])
}

pub(super) fn not_yet_raced(size: Vec2) -> Window {
    stats_after(size, races(&["Dad"], 2), &["dad", "sam", "easy"])
}

pub(super) fn long_names(size: Vec2) -> Window {
    let games = (1..=5).flat_map(|others| races(&LONG_NAMES[..others], 3 * others));
    stats_after(size, games, &["dad"]).then(&[&format!("{}. *", LONG_NAMES.join(", "))])
}

/// Mia has X, and opens.
fn board<'a>(others: &'a [&'a str], squares: &str) -> Played<'a> {
    let game = tictactoe::tests::game(Opponent::Friend, Mark::X, squares);
    (others, Game::TicTacToe(game))
}

pub(super) fn tictactoe_with_names(size: Vec2) -> Window {
    let games = [
        board(&["Friend"], "14253"),
        board(&["Aunt Jo"], "142596"),
        board(&["Dad"], "14253"),
        board(&["Dad"], "519328746"),
        board(&["Dad"], "142596"),
    ];
    stats_after(size, games, &["dad"])
}

pub(super) fn review_of_newest(window: Window) -> Window {
    let mut names = window.names().into_iter();
    let row = names.find(|name| name.contains("Jan 2026, ")).unwrap();
    window.then(&[&row])
}

#[test]
fn each_line_up_that_has_raced_has_a_row_with_the_players_own_results() {
    let games = [
        short_race(&["Dad"], 0, "64h"),
        short_race(&["Dad"], 1, "64h"),
        short_race(&["Dad"], 1, "1 64h"),
        short_race(&["Aunt Jo", "Easy"], 0, "1 1 64h"),
        short_race(&["Friend", "Friend"], 2, "64h"),
    ];
    let mut window = stats_after(DEFAULT_SIZE, games, &["dad"]);
    window.expect(&[
        "Played: 3",
        "Won: 2",
        "Current streak: 1",
        "Won going first: 1 of 1",
        "Won going second: 1 of 2",
        "You won 2 of your last 3 games.",
        "Chart of who won the latest races. Mia: 2. Dad: 1.",
        "Mia won, 1 Jan 2026, 14:00",
        "Dad won, 1 Jan 2026, 13:00",
        "Dad. Played: 3, Won: 2, Lost: 1",
        "Aunt Jo, Easy. Played: 1, Won: 0, Lost: 1",
    ]);
    window.expect_no(&["Sam", "Classic", "Easy", "Perfect", "Friend"]);

    window.press("Guest 1, Guest 2. *");
    window.expect(&[
        "Played: 1",
        "Won: 0",
        "Won going first: 0",
        "Won going later: 0 of 1",
        "Guest 2 won",
    ]);
}

#[test]
fn opponents_who_have_not_raced_have_no_row_but_the_page_opens_on_them() {
    let mut window = not_yet_raced(DEFAULT_SIZE);
    window.expect(&[
        "Played: 0",
        "No game has had just you and Dad, Sam, Easy yet.",
    ]);
    window.expect_no(&["Dad, Sam, Easy"]);
    window.press("Dad. *");
    window.expect(&["Played: 2"]);

    let mut window = window.then(&["Your data", "Reset*", "Reset stats"]);
    window.expect(&["Played: 0", "No game has had just you and Dad, Sam"]);
    window.press("Play");
    assert!(window.session().race().is_some());
}

#[test]
fn many_line_ups_scroll_and_long_names_leave_the_figures_their_room() {
    let mut window = long_names(DEFAULT_SIZE);
    window.expect(&["Played: 15"]);
    window.resize(LEAST_SIZE);
    assert_eq!(window.layout_faults(), Vec::<String>::new());
    let fewest_races = format!("{}. Played: 3", LONG_NAMES[0]);
    window.expect_no(&[&fewest_races]);
    window.focus(&format!("{}. *", LONG_NAMES.join(", ")));
    window.key(Key::End);
    window.expect(&[&fewest_races, "Played: 3"]);
}

#[test]
fn a_race_of_four_has_a_review_with_its_turns_and_scores_but_no_chances() {
    let mut window = review_of_newest(game_night(DEFAULT_SIZE));
    window.expect(&[
        "Dad wins",
        "This race to 30 ended in round 3.",
        "Sam left the race.",
        "Mia. Turn 1: held 9. Score: 9. Rolls: 4, 5.",
        "Sam. Turn 2: began with a 1. Score: 8. Left.",
        "Dad: 32.",
        "Classic: 21.",
        "Sam: 8. Left.",
    ]);
    window.expect_no(&["Your play", "Your chance", "Mia’s chance", "Best"]);
    assert!(window.heard().contains("Dad. Turn 3: held 15. Score: 32."));
    window.key(Key::ArrowLeft);
    assert!(
        window
            .heard()
            .starts_with("Mia. Turn 3: held 8. Score: 17.")
    );
}

#[test]
fn a_race_against_computers_names_the_one_that_won_or_has_no_winner() {
    let computers = &["Easy", "Classic"];
    let after = |moves| {
        let game = short_race(computers, 0, moves);
        stats_after(DEFAULT_SIZE, [game], &["easy", "classic"])
    };
    for (moves, in_list, in_review) in [
        ("64h", "Won, ", ["You win", "You: 10."]),
        ("1 1 64h", "Classic won, ", ["Classic wins", "You: 0."]),
        (
            "4h 2g",
            "Gave up, ",
            ["You lose", "This game was given up."],
        ),
    ] {
        let window = after(moves);
        window.expect(&["Played: 1", in_list]);
        let window = review_of_newest(window);
        window.expect(&in_review);
        window.expect_no(&["You left", "Easy. Turn 1: gave up"]);
    }
}

#[test]
fn the_review_of_a_race_of_two_names_someone_who_is_no_player_here() {
    let game = short_race(&["Aunt Jo"], 0, "4h 64h");
    let window = stats_after(DEFAULT_SIZE, [game], &["dad"]).then(&["Aunt Jo. *"]);
    review_of_newest(window).expect(&[
        "Aunt Jo wins",
        "Aunt Jo. Turn 1: held 10. Best: hold at",
        "Mia’s chance to win",
    ]);
}

#[test]
fn tictactoe_has_a_row_for_each_opponent_by_name() {
    let mut window = tictactoe_with_names(DEFAULT_SIZE);
    window.expect(&[
        "Played: 3",
        "Won: 1",
        "Current streak: 0",
        "Dad won, ",
        "Drew as X, ",
        "Mia won, ",
        "Dad. Played: 3, Won: 1, Drawn: 1, Lost: 1",
        "Friend. Played: 1, Won: 1, Drawn: 0, Lost: 0",
    ]);
    window.expect_no(&["Classic", "Sam"]);

    window.press("Aunt Jo. *");
    review_of_newest(window).expect(&[
        "Aunt Jo wins",
        "Mia played X, and Aunt Jo played O.",
        "Move 3: Aunt Jo took square 6",
    ]);
}

#[test]
fn a_board_that_the_other_side_gave_up_is_the_players_win() {
    let mut dads_game = tictactoe::tests::game(Opponent::Friend, Mark::X, "15");
    dads_game.give_up().unwrap();
    let game: Played<'_> = (
        &["Dad"],
        Game::TicTacToe(dads_game.seen_from_the_other_side()),
    );
    let window = stats_after(DEFAULT_SIZE, [game], &["dad"]);
    window.expect(&["Won: 1", "Mia won, "]);
    review_of_newest(window).expect(&["Mia wins", "Dad gave up."]);
}

#[test]
fn a_player_who_is_chosen_for_the_next_board_is_named() {
    let mut window = tictactoe_with_names(DEFAULT_SIZE).then(&["Tic-tac-toe"]);
    window.digits("15");
    window
        .then(&["Opponent: Dad", "Sam", "Keep playing"])
        .expect(&["You chose “Sam” for the next game."]);
}

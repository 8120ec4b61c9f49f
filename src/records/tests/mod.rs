mod standings;

use std::sync::Arc;

use jiff::Timestamp;

use super::*;
use crate::{
    coach::Grade,
    dev::{DUEL_SOLVER, SOLVER, testing::record},
    pig::{
        Review, Rules,
        tests::{LOST_GAME, WON_GAME, game, hold_at, rules},
    },
    records::Standing::{self, Counted, Practice, TurnedPractice},
    tictactoe::{Mark, Opponent, tests::game as tictactoe},
};

/// The stats of these games, played in this order.
fn stats_of(games: impl IntoIterator<Item = (Standing, Game)>) -> Stats {
    let mut records = Vec::new();
    for (number, (standing, game)) in (0..).zip(games) {
        records.push(Arc::new(record(number, standing, game)));
    }
    Stats::of(
        records,
        Default::default(),
        Timestamp::MAX,
        &SOLVER,
        &DUEL_SOLVER,
    )
}

/// A game of Pig with a goal of 50 in 3 turns.
fn fifty_in_three(moves: &str) -> Game {
    Game::Pig(game(50, 3, moves))
}

#[test]
fn best_scores_name_the_first_game_that_reached_them() {
    let won_in_two_turns = "66666h 6666h";
    let stats = stats_of([
        (Counted, fifty_in_three(LOST_GAME)),
        (Counted, fifty_in_three(WON_GAME)),
        (Counted, fifty_in_three(won_in_two_turns)),
        (Counted, fifty_in_three(won_in_two_turns)),
    ]);
    let pig = stats.pig(rules(50, 3)).unwrap();
    assert_eq!(
        pig.tally.results,
        Results {
            won: 3,
            drawn: 0,
            lost: 1
        }
    );
    assert_eq!(pig.fewest_turns, Some(Best { value: 2, game: 2 }));
    assert_eq!(pig.highest_score, Some(Best { value: 54, game: 1 }));
    assert_eq!(pig.biggest_turn, Some(Best { value: 30, game: 2 }));
    assert_eq!(pig.wins_by_turns, [0, 2, 1]);
}

#[test]
fn each_goal_and_turn_limit_has_its_own_best_scores() {
    let stats = stats_of([(Counted, Game::Pig(game(20, 5, "6666h")))]);
    assert!(stats.pig(rules(20, 5)).unwrap().fewest_turns.is_some());
    assert!(stats.pig(rules(100, 10)).is_none());
}

#[test]
fn practice_sets_no_best_score_and_ends_no_streak() {
    let stats = stats_of([
        (Counted, fifty_in_three(WON_GAME)),
        (Practice, fifty_in_three(LOST_GAME)),
        (TurnedPractice, fifty_in_three("66666 66666h")),
    ]);
    let pig = stats.pig(rules(50, 3)).unwrap();
    assert_eq!(pig.tally.wins.current, 1);
    assert_eq!(pig.tally.practice.len(), 2);
    assert_eq!(pig.fewest_turns.unwrap().value, 3);
}

#[test]
fn turning_a_game_into_practice_is_no_way_out_of_a_loss() {
    let stats = stats_of([
        (Counted, fifty_in_three(WON_GAME)),
        (TurnedPractice, fifty_in_three("666666h 1 1")),
    ]);
    let pig = stats.pig(rules(50, 3)).unwrap();
    assert_eq!(pig.tally.results.lost, 1);
    assert_eq!(pig.tally.wins.current, 0);
    assert_eq!(pig.tally.wins.longest, 1);
    assert_eq!(pig.biggest_turn.unwrap().value, 22);
}

#[test]
fn games_are_counted_in_the_order_of_their_times() {
    let played = |hour, moves| Arc::new(record(hour, Counted, fifty_in_three(moves)));
    let out_of_order = [
        played(2, WON_GAME),
        played(0, WON_GAME),
        played(1, LOST_GAME),
    ];
    let stats = Stats::of(
        out_of_order,
        Default::default(),
        Timestamp::MAX,
        &SOLVER,
        &DUEL_SOLVER,
    );
    let wins = stats.pig(rules(50, 3)).unwrap().tally.wins;
    assert_eq!(wins.current, 1);
    assert_eq!(wins.longest, 1);
}

#[test]
fn luck_to_date_is_that_of_the_reviews() {
    let games = [LOST_GAME, WON_GAME, "66g"];
    let stats = stats_of(games.map(|moves| (Counted, fifty_in_three(moves))));
    let luck_in_stats = stats.pig(rules(50, 3)).unwrap().luck;
    let luck_in_reviews: f64 = games
        .iter()
        .map(|moves| Review::of(&game(50, 3, moves), &SOLVER).luck)
        .sum();
    assert!((luck_in_stats - luck_in_reviews).abs() < 1e-12);
}

#[test]
fn progress_covers_the_graded_games_that_count_under_any_rules() {
    let stats = stats_of([
        (Counted, fifty_in_three(WON_GAME)),
        (Practice, fifty_in_three(WON_GAME)),
        (Counted, fifty_in_three("66g")),
        (Counted, Game::Pig(game(40, 3, "21 1 1"))),
    ]);
    assert_eq!(
        stats.progress().grades,
        [
            GradedGame {
                grade: Grade::Costly,
                is_won: true
            },
            GradedGame {
                grade: Grade::Perfect,
                is_won: false
            }
        ]
    );
    assert_eq!(stats.progress().faces, [3, 4, 3, 3, 3, 4]);
}

#[test]
fn each_game_is_graded_as_it_is_counted_and_practice_too() {
    let on_its_own_dice = || Game::Pig(hold_at(5, Rules::default(), 1));
    let stats = stats_of([
        (Counted, on_its_own_dice()),
        (Counted, fifty_in_three("66g")),
        (
            Counted,
            Game::TicTacToe(tictactoe(Opponent::Easy, Mark::X, "14253")),
        ),
        (Practice, on_its_own_dice()),
    ]);
    assert_eq!(
        [0, 1, 2, 3].map(|index| stats.grade(index)),
        [Some(Grade::Costly), None, None, Some(Grade::Costly)]
    );
}

#[test]
fn a_draw_ends_a_winning_streak_but_not_an_unbeaten_one() {
    let lost = tictactoe(Opponent::Easy, Mark::O, "12734");
    let won = tictactoe(Opponent::Easy, Mark::X, "14253");
    let drawn = tictactoe(Opponent::Easy, Mark::X, "519328746");
    let stats = stats_of([lost, won, drawn].map(|game| (Counted, Game::TicTacToe(game))));
    let easy = stats.tictactoe(&Opponents::one(Opponent::Easy)).unwrap();
    assert_eq!(easy.tally.wins.current, 0);
    assert_eq!(easy.tally.unbeaten.current, 2);
    assert_eq!(
        easy.player_opened,
        Results {
            won: 1,
            drawn: 1,
            lost: 0
        }
    );
    assert_eq!(easy.opponent_opened.lost, 1);
    assert_eq!(easy.flawless, 2);
}

/// With the counts of its `Arc` and the allocator's own word, that is 128 bytes for each game.
#[test]
fn a_record_stays_small() {
    assert!(size_of::<Record>() <= 104, "{}", size_of::<Record>());
}

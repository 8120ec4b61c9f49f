//! No question has an answer that goes against its lesson.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::players::{GREEDY, HOLDS_NEAR_20, Player, TIMID};
use crate::{
    coach::{
        Answer, Lean, Mistake, Puzzle, RollOrHold, RuleOfThumb, duel, lessons,
        lessons::lesson_solves,
    },
    dev::{DUEL_SOLVER, SOLVER},
    game::Opponent,
    pig::Rules,
    race::{
        Goal, Seat,
        tests::{duel as duel_of, holds_at, play_out, setup, standoff},
    },
    tictactoe::{self, Mark, slips},
};

#[track_caller]
fn assert_only_the_rule_is_right(puzzle: Puzzle) {
    let rule_holds = match puzzle {
        Puzzle::Pig(position) => RuleOfThumb::decides(position) == RollOrHold::Hold,
        Puzzle::Duel(standoff, _) => duel::RuleOfThumb::holds(standoff),
        Puzzle::Board(_) => panic!("{puzzle:?} is not a question of Pig"),
    };
    let is_right = |answer| puzzle.judge(answer, &SOLVER, &DUEL_SOLVER);
    assert_eq!(is_right(Answer::Hold), Some(rule_holds), "{puzzle:?}");
    assert_eq!(is_right(Answer::Roll), Some(!rule_holds), "{puzzle:?}");
}

#[test]
fn rolling_at_13_when_you_need_32_and_the_rival_77_is_in_the_review_but_is_not_asked() {
    let moves = "666666666662h 6665h 6521 1 666662h";
    let game = duel_of(setup(100, Opponent::Classic, Seat::PLAYER), moves);
    let by_the_rule = standoff(32, 77, 13);
    assert!(!duel::RuleOfThumb::holds(by_the_rule));

    let turn = duel::Analysis::of(&game, &DUEL_SOLVER).turns[2];
    assert_eq!(turn.lean(), Some(Lean::Late));
    assert_eq!(turn.best, 13);

    let asked = duel::mistakes_in(&game, &DUEL_SOLVER);
    let question = Puzzle::Duel(by_the_rule, Goal::default());
    assert!(!asked.is_empty());
    assert!(asked.iter().all(|mistake| mistake.puzzle != question));
}

#[test]
fn the_rule_answers_every_generated_question_of_both_lessons() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for _ in 0..2000 {
        assert_only_the_rule_is_right(Puzzle::of_pig(rng, &SOLVER));
        let standoff = duel::random_question(rng, &DUEL_SOLVER);
        assert_only_the_rule_is_right(Puzzle::Duel(standoff, Goal::default()));
    }
}

#[test]
fn the_rule_answers_every_question_from_a_solo_game() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let mut asked = Vec::new();
    for rules in Rules::PRESETS {
        for player in [TIMID, HOLDS_NEAR_20, GREEDY, Player::FollowsTheRule] {
            for _ in 0..50 {
                asked.extend(Mistake::in_pig(&player.play(rules, rng), &SOLVER));
            }
        }
    }
    assert!(asked.len() > 500, "{}", asked.len());
    for mistake in asked {
        assert_only_the_rule_is_right(mistake.puzzle);
    }
}

#[test]
fn the_rule_answers_every_question_from_a_duel() {
    let mut asked = Vec::new();
    for goal in [20, 50, 100] {
        for seed in 0..200 {
            let setup = setup(goal, Opponent::Classic, Seat::PLAYER);
            let game = play_out(setup, seed, holds_at(8 + seed % 25));
            asked.extend(duel::mistakes_in(&game, &DUEL_SOLVER));
        }
    }
    assert!(asked.len() > 300, "{}", asked.len());
    for mistake in asked {
        assert_only_the_rule_is_right(mistake.puzzle);
    }
}

#[test]
fn a_board_on_which_the_lesson_misses_a_win_is_not_asked() {
    // After two opposite corners the lesson takes the centre, though only a corner wins.
    let by_the_lesson = tictactoe::tests::game(Opponent::Easy, Mark::X, "195");
    assert_eq!(slips(&by_the_lesson).last().unwrap().index, 2);
    assert_eq!(Mistake::in_tictactoe(&by_the_lesson), []);

    let missed_block = tictactoe::tests::game(Opponent::Easy, Mark::O, "1529");
    assert_eq!(Mistake::in_tictactoe(&missed_block).len(), 1);
}

#[test]
fn the_lesson_solves_its_own_boards_and_every_generated_one() {
    assert!(lessons().all(|lesson| lesson_solves(lesson.explanation.before)));
    let rng = &mut ChaCha8Rng::seed_from_u64(5);
    for mark in [Mark::X, Mark::O].repeat(500) {
        let puzzle = Puzzle::of_tictactoe(mark, rng);
        assert!(
            matches!(puzzle, Puzzle::Board(board) if lesson_solves(board)),
            "{puzzle:?}"
        );
    }
}

use proptest::prelude::*;

use super::*;
use crate::{
    dev::{SOLVER, testing::seeded},
    game::Outcome,
};

fn review(game: &Game) -> Review {
    Review::of(game, &SOLVER)
}

#[test]
fn the_reference_games_split_into_their_luck_and_mistakes() {
    for (played, luck, mistakes) in [
        (LOST_GAME, -0.24273553, -0.05256106),
        (WON_GAME, 0.83266249, -0.12795908),
    ] {
        let review = review(&game(50, 3, played));
        assert!((review.luck - luck).abs() < 1e-8, "{review:?}");
        assert!((review.mistakes - mistakes).abs() < 1e-8, "{review:?}");
    }
}

#[test]
fn giving_up_costs_the_chance_that_was_left() {
    let left = SOLVER.value(game(50, 3, "66").position());
    assert_eq!(review(&game(50, 3, "66g")).mistakes, -left.win);
}

#[test]
fn neither_of_two_equal_choices_is_a_mistake() {
    let roll = Chance {
        win: 0.3,
        lose: 0.7,
    };
    // In floating point, this sum is a little more than 0.3.
    let hold = Chance {
        win: 0.1 + 0.2,
        lose: 0.7,
    };
    let choice = Choice {
        roll,
        hold: Some(hold),
    };
    assert_eq!(choice.mistake(Move::Roll(Face::ONE)), 0.0);
    assert_eq!(choice.mistake(Move::Hold), 0.0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn start_luck_and_mistakes_add_up_to_the_result(
        goal in 1..200u32,
        turns in 1..15u32,
        total in 2..50u32,
        seed: u32,
    ) {
        let game = hold_at(total, rules(goal, turns), seed);
        let review = review(&game);
        let result = if game.outcome() == Some(Outcome::Won) { 1.0 } else { 0.0 };
        prop_assert!((review.start.win + review.luck + review.mistakes - result).abs() < 1e-9);
        prop_assert_eq!(cost_of_mistakes(&game, &SOLVER), -review.mistakes);
    }

    #[test]
    fn the_perfect_player_makes_no_mistake(goal in 1..200u32, turns in 1..15u32, seed: u32) {
        let code = Code { rules: rules(goal, turns), seed: Seed(seed) };
        let game = perfect_game(code, &SOLVER);
        prop_assert!(game.outcome().is_some());
        prop_assert_eq!(review(&game).mistakes, 0.0);
        prop_assert_eq!(game.code(), Some(code));
    }
}

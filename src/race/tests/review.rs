//! The chance at the start, luck and the mistakes of both sides add up to the result.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{dev::testing::seeded, game::Outcome};

fn any_setup() -> impl Strategy<Value = Setup> {
    let opponent = prop::sample::select(Opponent::ALL.to_vec());
    let opener = prop::sample::select(Seat::BOTH.to_vec());
    (Goal::RANGE, opponent, opener)
        .prop_map(|(goal, opponent, opener)| setup(goal, opponent, opener))
}

/// A duel in which the people hold at random, and so also roll past the goal.
fn erratic_duel(setup: Setup, seed: u32) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    play_out(setup, seed, |_| rng.random_bool(0.25))
}

fn assert_adds_up(game: &Game) {
    let review = Review::of(game, &DUEL_SOLVER);
    let [own, opponents] = Seat::BOTH.map(|side| review.mistakes(side));
    let sum = review.start.win + review.luck() + own - opponents;
    let result = f64::from(game.outcome() == Some(Outcome::Won));
    assert!((sum - result).abs() < 1e-9, "{sum} in {game:?}");
    assert!(own <= 0.0 && opponents <= 0.0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_duel_that_is_played_out_adds_up(setup in any_setup(), seed: u32) {
        assert_adds_up(&erratic_duel(setup, seed));
    }

    #[test]
    fn a_duel_that_is_given_up_adds_up(setup in any_setup(), seed: u32, cut: prop::sample::Index) {
        let whole = erratic_duel(setup, seed);
        let mut game = Game::new(setup, Seed(seed));
        for &played in &whole.moves()[..cut.index(whole.moves().len())] {
            game.play(played).unwrap();
        }
        game.play(Move::GiveUp).unwrap();
        assert_adds_up(&game);
    }

    #[test]
    fn the_quick_search_finds_all_of_the_players_mistakes(setup in any_setup(), seed: u32) {
        let game = erratic_duel(setup, seed);
        let cost: f64 = costly_moves(&game, &DUEL_SOLVER).iter().map(|wrong| wrong.cost).sum();
        let mistakes = Review::of(&game, &DUEL_SOLVER).mistakes(Seat::PLAYER);
        assert!((cost + mistakes).abs() < 1e-12);
    }
}

#[test]
fn perfect_play_makes_no_mistake() {
    for seed in 0..30 {
        let game = play_out(
            setup(100, Opponent::Perfect, Seat::PLAYER),
            seed,
            holds_perfectly,
        );
        let review = Review::of(&game, &DUEL_SOLVER);
        assert_eq!(Seat::BOTH.map(|side| review.mistakes(side)), [0.0; 2]);
    }
}

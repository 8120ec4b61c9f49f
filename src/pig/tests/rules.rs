use proptest::prelude::*;

use super::*;
use crate::{dev::testing::seeded, game::Outcome};

#[test]
fn rules_outside_the_ranges_do_not_exist() {
    assert!(Rules::new(1, 1).is_some());
    assert!(Rules::new(1000, 100).is_some());
    for (goal, turns) in [(0, 10), (1001, 10), (100, 0), (100, 101)] {
        assert_eq!(Rules::new(goal, turns), None);
    }
}

#[test]
fn a_turn_starts_with_a_roll() {
    for played in ["", "5h", "51"] {
        assert_eq!(
            game(50, 3, played).play(Move::Hold),
            Err(IllegalMove::NothingToHold)
        );
    }
}

#[test]
fn only_held_points_win() {
    let reached = game(10, 2, "66").position();
    assert_eq!(reached.outcome(), None);
    assert_eq!(reached.outcome_of_holding(), Some(Outcome::Won));
    assert_eq!(game(10, 1, "661").outcome(), Some(Outcome::Lost));
}

#[test]
fn the_last_turn_can_win_or_lose() {
    assert_eq!(game(10, 2, "1 55h").outcome(), Some(Outcome::Won));
    assert_eq!(
        game(10, 2, "1 54").position().outcome_of_holding(),
        Some(Outcome::Lost)
    );
    assert_eq!(game(10, 2, "54").position().outcome_of_holding(), None);
}

/// Each score with which a turn that holds at 20 can end, and its chance as Neller published it.
const HOLD_AT_20_CHANCES: [(u32, f64); 7] = [
    (0, 0.624541),
    (20, 0.099713),
    (21, 0.094991),
    (22, 0.074189),
    (23, 0.054196),
    (24, 0.035198),
    (25, 0.017173),
];

/// The exact chance that a game of one turn ends on `score`, for a player who holds at 20.
fn chance_to_end_on(score: u32, position: Position) -> f64 {
    if position.outcome().is_some() {
        return if position.score() == score { 1.0 } else { 0.0 };
    }
    if position.turn_total() >= 20 {
        return chance_to_end_on(score, position.play(Move::Hold).unwrap());
    }
    let mut chance = 0.0;
    for face in Face::ALL {
        chance += chance_to_end_on(score, position.play(Move::Roll(face)).unwrap()) / 6.0;
    }
    chance
}

#[test]
fn the_rules_end_a_turn_that_holds_at_20_as_neller_published() {
    for (score, published) in HOLD_AT_20_CHANCES {
        let chance = chance_to_end_on(score, Position::start(rules(100, 1)));
        assert!((chance - published).abs() < 1e-6, "{score}: {chance}");
    }
}

#[test]
fn the_dice_end_a_turn_that_holds_at_20_as_neller_published() {
    let games = 40_000;
    let mut games_by_score = [0; 26];
    for seed in 0..games {
        let score = hold_at(20, rules(100, 1), seed).position().score();
        games_by_score[score as usize] += 1;
    }
    for (score, published) in HOLD_AT_20_CHANCES {
        let share = f64::from(games_by_score[score as usize]) / f64::from(games);
        let deviation = (published * (1.0 - published) / f64::from(games)).sqrt();
        assert!(
            (share - published).abs() < 4.0 * deviation,
            "{score}: {share}"
        );
    }
}

/// Checks that the game's position is what its turns add up to.
fn assert_position_matches_turns(game: &Game) {
    let position = game.position();
    let held: Vec<u32> = game.turns().map(|turn| turn.held()).collect();
    assert_eq!(position.score(), held.iter().sum::<u32>());
    assert_eq!(game.biggest_turn(), held.into_iter().max().unwrap_or(0));

    let ended_turns = game
        .turns()
        .filter(|turn| turn.end != TurnEnd::Open)
        .count() as u32;
    if position.score() >= game.rules().goal() {
        assert_eq!(position.outcome(), Some(Outcome::Won));
        assert_eq!(position.turn(), ended_turns);
    } else if ended_turns == game.rules().turns() || game.gave_up() {
        assert_eq!(position.outcome(), Some(Outcome::Lost));
        assert_eq!(position.turn(), ended_turns);
    } else {
        assert_eq!(position.outcome(), None);
        assert_eq!(position.turn(), ended_turns + 1);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_moves_leave_a_consistent_game(
        goal in 1..80u32,
        turns in 1..8u32,
        tried in "[1-6h]{0,80}g?",
    ) {
        let mut game = Game::new(rules(goal, turns), Dice::Own);
        for next in moves(&tried) {
            let before = game.clone();
            match game.play(next) {
                Ok(()) => prop_assert!(before.outcome().is_none()),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            assert_position_matches_turns(&game);
        }
        prop_assert_eq!(replay(game.rules(), Dice::Own, game.moves().to_vec()), Ok(game));
    }
}

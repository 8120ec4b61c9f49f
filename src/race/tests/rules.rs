//! Turns, the end of a duel, and its dice.

use super::*;
use crate::{
    game::Outcome,
    pig::{Face, IllegalMove, TurnEnd},
};

fn between_friends(text: &str) -> Game {
    duel(setup(10, Opponent::Friend, Seat::PLAYER), text)
}

#[test]
fn the_goal_is_from_10_to_100() {
    let allowed = [0, 9, 10, 100, 101, 266].map(|points| Goal::new(points).is_some());
    assert_eq!(allowed, [false, false, true, true, false, false]);
}

#[test]
fn a_hold_or_a_1_passes_the_die() {
    let position = between_friends("23h 4").position();
    assert_eq!(position.to_move(), Seat::RIVAL);
    assert_eq!(position.standoff(), standoff(10, 5, 4));

    let position = between_friends("23h 41").position();
    assert_eq!(position.to_move(), Seat::PLAYER);
    assert_eq!(position.standoff(), standoff(5, 10, 0));
    assert_eq!((position.turn(), position.round()), (3, 2));
}

#[test]
fn only_held_points_win() {
    let mut game = between_friends("1 66");
    assert!(game.position().holding_wins());
    assert_eq!(game.outcome(), None);

    game.play(Move::Hold).unwrap();
    assert_eq!(game.position().winner(), Some(Seat::RIVAL));
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(game.play(Move::GiveUp), Err(IllegalMove::GameOver));
}

#[test]
fn a_turn_starts_with_a_roll() {
    let mut game = between_friends("2h");
    assert_eq!(game.play(Move::Hold), Err(IllegalMove::NothingToHold));
}

#[test]
fn between_friends_the_side_to_move_gives_up_and_otherwise_the_player() {
    assert_eq!(between_friends("2g").outcome(), Some(Outcome::Lost));
    assert_eq!(between_friends("2h g").outcome(), Some(Outcome::Won));
    let against_easy = duel(setup(10, Opponent::Easy, Seat::PLAYER), "2h 3g");
    assert_eq!(against_easy.outcome(), Some(Outcome::Lost));
}

#[test]
fn each_side_has_a_staircase_of_its_own() {
    let game = duel(setup(20, Opponent::Friend, Seat::RIVAL), "23h 41 6h 5");
    let turns: Vec<_> = game
        .turns()
        .map(|(side, turn)| (side, turn.number, turn.score_before, turn.points, turn.end))
        .collect();
    assert_eq!(
        turns,
        [
            (Seat::RIVAL, 1, 0, 5, TurnEnd::Held),
            (Seat::PLAYER, 1, 0, 4, TurnEnd::Bust),
            (Seat::RIVAL, 2, 5, 6, TurnEnd::Held),
            (Seat::PLAYER, 2, 0, 5, TurnEnd::Open),
        ]
    );
}

#[test]
fn each_turn_has_the_faces_of_the_solitaire_turn_with_its_number() {
    for seed in 0..20 {
        let setup = setup(100, Opponent::Classic, Seat::BOTH[seed as usize % 2]);
        let game = play_out(setup, seed, holds_at(12));
        for ((_, turn), number) in game.turns().zip(1..) {
            let faces: Vec<Face> = turn.faces().collect();
            let seeded: Vec<Face> = Seed(seed).faces(number).take(faces.len()).collect();
            assert_eq!(faces, seeded);
        }
    }
}

#[test]
fn the_dice_of_a_seed_never_change() {
    let setup = setup(10, Opponent::Easy, Seat::PLAYER);
    let game = play_out(setup, SHORT_SEED.0, holds_at(10));
    assert_eq!(game, duel(setup, SHORT_DUEL));
}

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::{dev::testing::seeded, game::Outcome};

/// The number of ways to play on from `board` that end in `outcome` for X.
fn count_games(board: Board, outcome: Outcome, known: &mut HashMap<Board, u32>) -> u32 {
    if board.outcome(Mark::X) == Some(outcome) {
        return 1;
    }
    if let Some(&count) = known.get(&board) {
        return count;
    }
    let mut count = 0;
    for (_, after) in board.moves() {
        count += count_games(after, outcome, known);
    }
    known.insert(board, count);
    count
}

#[test]
fn the_games_number_what_they_should() {
    let games = |outcome| count_games(Board::new(Mark::X), outcome, &mut HashMap::new());
    assert_eq!(games(Outcome::Won), 131_184);
    assert_eq!(games(Outcome::Drawn), 46_080);
    assert_eq!(games(Outcome::Lost), 77_904);
}

#[test]
fn the_boards_number_what_they_should() {
    for opener in [Mark::X, Mark::O] {
        let boards = reachable_boards(opener);
        let endings: Vec<Outcome> = boards
            .iter()
            .filter_map(|board| board.outcome(opener))
            .collect();
        let wins = endings.iter().filter(|&&outcome| outcome == Outcome::Won);
        assert_eq!(boards.len(), 5478);
        assert_eq!(endings.len(), 958);
        assert_eq!(wins.count(), 626);
    }
}

#[test]
fn every_opening_draws_with_best_play() {
    for opener in [Mark::X, Mark::O] {
        for square in Square::ALL {
            assert_eq!(
                outcome_after(Board::new(opener), square),
                Some(Outcome::Drawn)
            );
        }
    }
}

#[test]
fn a_line_on_the_ninth_square_wins() {
    assert_eq!(
        game(Opponent::Friend, Mark::X, "123457689").outcome(),
        Some(Outcome::Won)
    );
}

#[test]
fn undo_goes_back_to_the_last_move_that_a_person_made() {
    for (opponent, opener, before, after) in [
        (Opponent::Classic, Mark::X, "5192", "51"),
        (Opponent::Classic, Mark::X, "519", "51"),
        (Opponent::Classic, Mark::O, "159", "1"),
        (Opponent::Friend, Mark::X, "5192", "519"),
    ] {
        let mut undone = game(opponent, opener, before);
        undone.undo();
        assert_eq!(undone, game(opponent, opener, after));
    }
    assert!(
        !game(Opponent::Classic, Mark::O, "1").can_undo(),
        "only the computer's opening"
    );
    assert!(
        !game(Opponent::Classic, Mark::X, "14253").can_undo(),
        "the game is over"
    );
}

#[test]
fn the_turning_point_is_the_losing_move_or_the_missed_win() {
    let losing_move = turning_point(&game(Opponent::Perfect, Mark::O, "12734")).unwrap();
    assert_eq!(losing_move.index, 1);
    assert_eq!(losing_move.played, square(2));

    let missed_win = turning_point(&game(Opponent::Easy, Mark::X, "142563789")).unwrap();
    assert_eq!(missed_win.index, 4);
    assert_eq!(missed_win.played, square(6));
    assert_eq!(missed_win.better_leads_to, Outcome::Won);

    let flawless = game(Opponent::Perfect, Mark::X, "519328746");
    assert_eq!(turning_point(&flawless), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_presses_leave_a_legal_game(digits in prop::collection::vec(1..=9u8, 0..40)) {
        let mut game = game(Opponent::Friend, Mark::O, "");
        for pressed in digits.into_iter().map(square) {
            let before = game.clone();
            let legal = before.outcome().is_none() && before.board().mark(pressed).is_none();
            prop_assert_eq!(game.play(pressed).is_ok(), legal);
            if legal {
                prop_assert_eq!(game.board().mark(pressed), Some(before.board().to_move()));
                prop_assert_eq!(game.board().to_move(), before.board().to_move().other());
            } else {
                prop_assert_eq!(&game, &before);
            }
        }
    }
}

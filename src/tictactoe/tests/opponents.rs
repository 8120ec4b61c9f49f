use std::collections::HashMap;

use super::*;
use crate::game::Outcome;

/// The digits of every line in which `mark` has two squares.
fn digits_of_lines_with_two(board: Board, mark: Mark) -> Vec<u8> {
    let rows = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    let columns = [[1, 4, 7], [2, 5, 8], [3, 6, 9]];
    let diagonals = [[1, 5, 9], [3, 5, 7]];
    let mut digits = Vec::new();
    for line in rows.into_iter().chain(columns).chain(diagonals) {
        let marked = line
            .iter()
            .filter(|&&digit| board.mark(square(digit)) == Some(mark));
        if marked.count() == 2 {
            digits.extend(line);
        }
    }
    digits
}

/// The free squares of the first of Classic's priorities that has any.
fn expected_classic_choices(board: Board) -> HashSet<Square> {
    let wins = digits_of_lines_with_two(board, board.to_move());
    let blocks = digits_of_lines_with_two(board, board.to_move().other());
    let corners = vec![1, 3, 7, 9];
    let centre = vec![5];
    let sides = vec![2, 4, 6, 8];
    for digits in [wins, blocks, corners, centre, sides] {
        let mut squares: HashSet<Square> = digits.into_iter().map(square).collect();
        squares.retain(|&square| board.mark(square).is_none());
        if !squares.is_empty() {
            return squares;
        }
    }
    panic!("{board:?} has no free square");
}

#[test]
fn classic_follows_its_priorities_in_every_position() {
    for board in unfinished_boards() {
        let choices: HashSet<Square> = Opponent::Classic.choices(board).into_iter().collect();
        assert_eq!(choices, expected_classic_choices(board), "{board:?}");
    }
}

/// How the player picks a move.
#[derive(Clone, Copy)]
enum Play {
    Random,
    /// Takes the move with the highest chance against this very opponent.
    Best,
}

/// The exact chance that the player wins, over every choice that the opponent might make.
fn chance_to_win(setup: Setup, play: Play) -> f64 {
    chance_from(Board::new(setup.opener), setup, play, &mut HashMap::new())
}

fn chance_from(board: Board, setup: Setup, play: Play, known: &mut HashMap<Board, f64>) -> f64 {
    if let Some(outcome) = board.outcome(setup.player) {
        return if outcome == Outcome::Won { 1.0 } else { 0.0 };
    }
    if let Some(&chance) = known.get(&board) {
        return chance;
    }
    let is_players_move = board.to_move() == setup.player;
    let squares = if is_players_move {
        board.legal_squares().collect()
    } else {
        setup.opponent.choices(board)
    };
    let mut chances = Vec::new();
    for square in squares {
        chances.push(chance_from(board.play(square).unwrap(), setup, play, known));
    }
    let chance = if is_players_move && matches!(play, Play::Best) {
        chances.into_iter().fold(0.0, f64::max)
    } else {
        chances.iter().sum::<f64>() / chances.len() as f64
    };
    known.insert(board, chance);
    chance
}

fn chance_as_x(opponent: Opponent, opener: Mark, play: Play) -> f64 {
    let setup = Setup {
        player: Mark::X,
        opener,
        opponent,
    };
    chance_to_win(setup, play)
}

#[test]
fn perfect_never_loses_as_either_mark_whoever_opens() {
    for player in [Mark::X, Mark::O] {
        for opener in [Mark::X, Mark::O] {
            let setup = Setup {
                player,
                opener,
                opponent: Opponent::Perfect,
            };
            assert_eq!(chance_to_win(setup, Play::Random), 0.0, "{setup:?}");
        }
    }
}

#[test]
fn perfect_sets_the_most_traps_and_varies_its_games() {
    // After a corner, seven of the eight replies lose. After any other opening, four do.
    assert_eq!(
        Opponent::Perfect.choices(Board::new(Mark::O)),
        [7, 9, 1, 3].map(square)
    );
}

#[test]
fn best_play_beats_classic_always_when_opening_and_else_one_time_in_three() {
    let when_opening = chance_as_x(Opponent::Classic, Mark::X, Play::Best);
    let when_answering = chance_as_x(Opponent::Classic, Mark::O, Play::Best);
    assert_eq!(when_opening, 1.0);
    assert!((when_answering - 1.0 / 3.0).abs() < 1e-12);
}

/// The percentage of games that the player wins, when each side opens half of them.
fn percent_won(opponent: Opponent, play: Play) -> String {
    let when_opening = chance_as_x(opponent, Mark::X, play);
    let when_answering = chance_as_x(opponent, Mark::O, play);
    format!("{:.1}", 100.0 * (when_opening + when_answering) / 2.0)
}

/// These are the figures in `docs/coach.md`.
#[test]
fn the_three_levels_differ() {
    assert_eq!(percent_won(Opponent::Easy, Play::Random), "25.8");
    assert_eq!(percent_won(Opponent::Easy, Play::Best), "95.8");
    assert_eq!(percent_won(Opponent::Classic, Play::Random), "2.9");
    assert_eq!(percent_won(Opponent::Classic, Play::Best), "66.7");
    assert_eq!(percent_won(Opponent::Perfect, Play::Random), "0.0");
    assert_eq!(percent_won(Opponent::Perfect, Play::Best), "0.0");
}

#[test]
fn every_computer_takes_a_win() {
    let board = game(Opponent::Easy, Mark::O, "1425").board();
    for opponent in [Opponent::Easy, Opponent::Classic, Opponent::Perfect] {
        assert_eq!(opponent.choices(board), [square(3)]);
    }
}

//! The lesson on how never to lose at tic-tac-toe: its boards, and where its steps lead.

use super::reason::{Explanation, forks};
use crate::tictactoe::{Board, Mark, Square, is_best_square};

/// A short game that leads up to the move that X should learn. Squares are given by their digits.
struct Example {
    opener: Mark,
    earlier_moves: &'static [u8],
    move_to_learn: u8,
}

const EXAMPLES: [Example; 5] = [
    // X wins.
    Example {
        opener: Mark::X,
        earlier_moves: &[1, 4, 2, 5],
        move_to_learn: 3,
    },
    // X blocks.
    Example {
        opener: Mark::O,
        earlier_moves: &[1, 5, 2],
        move_to_learn: 3,
    },
    // X makes a fork.
    Example {
        opener: Mark::X,
        earlier_moves: &[7, 8, 5, 3],
        move_to_learn: 1,
    },
    // X stops a fork.
    Example {
        opener: Mark::O,
        earlier_moves: &[8, 5, 4],
        move_to_learn: 7,
    },
    // X answers the opening.
    Example {
        opener: Mark::O,
        earlier_moves: &[7],
        move_to_learn: 5,
    },
];

/// One step of the lesson.
pub(crate) struct Lesson {
    /// The board just after X has made the move to learn.
    pub(crate) board: Board,
    pub(crate) explanation: Explanation,
}

impl Example {
    fn play(&self) -> Option<Lesson> {
        let mut board = Board::new(self.opener);
        for &digit in self.earlier_moves {
            board = board.play(Square::new(digit)?).ok()?;
        }
        let square = Square::new(self.move_to_learn)?;
        Some(Lesson {
            board: board.play(square).ok()?,
            explanation: Explanation::of(board, square)?,
        })
    }
}

/// The steps of the lesson, in the order in which a player should look for them.
pub(crate) fn lessons() -> impl Iterator<Item = Lesson> {
    EXAMPLES.iter().filter_map(Example::play)
}

/// Whether a player who follows the lesson is sure to make a best move. The lesson never loses, but
/// it can miss a win, and it cannot tell one corner from another.
pub(super) fn lesson_solves(board: Board) -> bool {
    let squares = squares_by_the_lesson(board);
    !squares.is_empty() && squares.iter().all(|&square| is_best_square(board, square))
}

/// The squares of the first step that applies to `board`.
fn squares_by_the_lesson(board: Board) -> Vec<Square> {
    let mover = board.to_move();
    let free_squares = |fits: &dyn Fn(Square) -> bool| -> Vec<Square> {
        board
            .legal_squares()
            .filter(|&square| fits(square))
            .collect()
    };
    let steps = [
        free_squares(&|square| board.completes_line(mover, square)),
        free_squares(&|square| board.completes_line(mover.other(), square)),
        forking_squares(board),
        squares_against_a_fork(board),
        free_squares(&|square| square == Square::CENTRE),
        free_squares(&Square::is_corner),
    ];
    let first_that_applies = steps.into_iter().find(|squares| !squares.is_empty());
    first_that_applies.unwrap_or_default()
}

fn forking_squares(board: Board) -> Vec<Square> {
    forks(board).map(|(square, _)| square).collect()
}

/// The one square on which the other side could fork. If there are several, these are the threats
/// that it has to block somewhere else.
fn squares_against_a_fork(board: Board) -> Vec<Square> {
    let dangers = forking_squares(board.after_pass());
    if dangers.len() <= 1 {
        return dangers;
    }
    let draws_away = |after: Board| {
        after
            .legal_squares()
            .any(|block| after.completes_line(board.to_move(), block) && !dangers.contains(&block))
    };
    let threats = board.moves().filter(|&(_, after)| draws_away(after));
    threats.map(|(square, _)| square).collect()
}

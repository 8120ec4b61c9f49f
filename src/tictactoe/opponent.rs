//! How the computer picks its move.

use rand::{Rng, seq::IndexedRandom};

use super::{
    Board, Square,
    solver::{best_squares, is_best_square},
};
use crate::game::Opponent;

/// Easy takes a win, and otherwise plays anywhere. Classic follows a fixed list of priorities, which
/// a fork beats. Perfect never loses, and sets as many traps as it can.
impl Opponent {
    /// The computer's move. There is none for a friend, or once the game is over.
    pub(crate) fn choose(self, board: Board, rng: &mut impl Rng) -> Option<Square> {
        self.choices(board).choose(rng).copied()
    }

    /// The squares that this opponent picks from, each as likely as the next.
    pub(crate) fn choices(self, board: Board) -> Vec<Square> {
        match self {
            Self::Easy => highest_ranked(board, wins_at_once),
            Self::Classic => highest_ranked(board, ClassicRank::of),
            Self::Perfect => highest_ranked(board, PerfectRank::of),
            Self::Friend => Vec::new(),
        }
    }
}

/// The legal moves that share the highest rank.
fn highest_ranked<R: Ord>(board: Board, rank: impl Fn(Board, Square) -> R) -> Vec<Square> {
    let highest = board
        .legal_squares()
        .map(|square| rank(board, square))
        .max();
    board
        .legal_squares()
        .filter(|&square| Some(rank(board, square)) == highest)
        .collect()
}

fn wins_at_once(board: Board, square: Square) -> bool {
    board.completes_line(board.to_move(), square)
}

/// How much the Classic opponent likes a square, from least to most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ClassicRank {
    Side,
    Centre,
    Corner,
    Block,
    Win,
}

impl ClassicRank {
    fn of(board: Board, square: Square) -> Self {
        if wins_at_once(board, square) {
            Self::Win
        } else if board.completes_line(board.to_move().other(), square) {
            Self::Block
        } else if square.is_corner() {
            Self::Corner
        } else if square == Square::CENTRE {
            Self::Centre
        } else {
            Self::Side
        }
    }
}

/// How much the Perfect opponent likes a square. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PerfectRank {
    wins_at_once: bool,
    keeps_best_outcome: bool,
    wrong_replies: usize,
}

impl PerfectRank {
    fn of(board: Board, square: Square) -> Self {
        Self {
            wins_at_once: wins_at_once(board, square),
            keeps_best_outcome: is_best_square(board, square),
            wrong_replies: count_wrong_replies(board, square),
        }
    }
}

fn count_wrong_replies(board: Board, square: Square) -> usize {
    let Ok(after) = board.play(square) else {
        return 0;
    };
    after.legal_squares().count() - best_squares(after).count()
}

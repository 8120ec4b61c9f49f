//! Why a move of tic-tac-toe is right. The solver says which moves are, and this says why.
//!
//! A threat is a line with two marks of one side and a free square. A fork is two threats that one
//! move cannot both block.

use crate::{
    game::Outcome,
    tictactoe::{Board, Line, Mark, Square, best_squares, is_best_square, outcome_after},
};

/// Why a move is right. A move is given the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Reason {
    Wins,
    Blocks,
    Forks,
    /// The other side could have made a fork, and now cannot.
    StopsFork,
    /// It makes a threat, which the other side has to block.
    Forces,
    /// It is a safe answer to the game's first move.
    AnswersOpening,
    /// It only keeps this outcome within reach.
    Keeps(Outcome),
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It leaves a threat open that could have been blocked.
    MissesBlock,
    /// A win was there to take or to force.
    MissesWin,
    /// The other side can now force a win.
    AllowsLoss,
}

/// A right move, and why it is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// The board that the move is made on.
    pub(crate) before: Board,
    pub(crate) square: Square,
    pub(crate) reason: Reason,
    /// The lines that the reason is about, if there are any.
    pub(crate) lines: Vec<Line>,
}

impl Explanation {
    /// Explains `played` if it is right, and otherwise the right move whose reason comes first.
    /// Returns `None` once the game is over.
    pub(crate) fn of(board: Board, played: Square) -> Option<Self> {
        // Even in a lost game a block is better, since the other side may yet go wrong.
        if let Some(block) = only_block(board) {
            return Self::of_right_move(board, block);
        }
        if is_best_square(board, played) {
            return Self::of_right_move(board, played);
        }
        best_squares(board)
            .filter_map(|square| Self::of_right_move(board, square))
            .min_by_key(|explanation| explanation.reason)
    }

    fn of_right_move(board: Board, square: Square) -> Option<Self> {
        let mover = board.to_move();
        let other = mover.other();
        let after = board.play(square).ok()?;
        let explain = |reason, lines| {
            Some(Self {
                before: board,
                square,
                reason,
                lines,
            })
        };

        let completed = threats_through(board, mover, square);
        if !completed.is_empty() {
            return explain(Reason::Wins, completed);
        }
        let blocked = threats_through(board, other, square);
        if !blocked.is_empty() {
            return explain(Reason::Blocks, blocked);
        }

        // Threats and forks mean nothing if the other side wins with its next move.
        let other_wins_next = after.threats(other).next().is_some();
        if !other_wins_next {
            let threats: Vec<Line> = after.threats(mover).collect();
            if is_fork(after, &threats) {
                return explain(Reason::Forks, threats);
            }
            if let Some(stopped) = stopped_fork(board, after) {
                return explain(Reason::StopsFork, stopped);
            }
            if !threats.is_empty() {
                return explain(Reason::Forces, threats);
            }
        }

        let is_second_move = board.legal_squares().count() == Square::ALL.len() - 1;
        if is_second_move {
            return explain(Reason::AnswersOpening, Vec::new());
        }
        explain(Reason::Keeps(outcome_after(board, square)?), Vec::new())
    }

    /// What is wrong with taking `played` in place of this move, if anything.
    pub(crate) fn fault_of(&self, played: Square) -> Option<Fault> {
        if played == self.square {
            return None;
        }
        let loses = outcome_after(self.before, played) == Some(Outcome::Lost);
        match self.reason {
            Reason::Blocks => Some(Fault::MissesBlock),
            Reason::Wins => Some(Fault::MissesWin),
            _ if loses => Some(Fault::AllowsLoss),
            _ => Some(Fault::MissesWin),
        }
    }

    pub(crate) fn mover(&self) -> Mark {
        self.before.to_move()
    }

    /// The side whose marks are in [`Self::lines`].
    pub(crate) fn owner(&self) -> Mark {
        if matches!(self.reason, Reason::Blocks | Reason::StopsFork) {
            self.mover().other()
        } else {
            self.mover()
        }
    }
}

/// The one square that keeps the other side from winning with its next move. There is none if the
/// side to move can win first, or if one block is not enough.
fn only_block(board: Board) -> Option<Square> {
    let mover = board.to_move();
    if board.threats(mover).next().is_some() {
        return None;
    }
    let mut blocks = board
        .legal_squares()
        .filter(|&square| board.completes_line(mover.other(), square));
    let block = blocks.next()?;
    blocks.next().is_none().then_some(block)
}

/// The threats of `mark` that run through `square`.
fn threats_through(board: Board, mark: Mark, square: Square) -> Vec<Line> {
    board
        .threats(mark)
        .filter(|line| line.contains(&square))
        .collect()
}

/// Whether one move cannot block all of `threats`.
fn is_fork(board: Board, threats: &[Line]) -> bool {
    let mut free_squares = threats
        .iter()
        .flatten()
        .filter(|&&square| board.mark(square).is_none());
    let Some(first) = free_squares.next() else {
        return false;
    };
    free_squares.any(|other| other != first)
}

/// The lines of a fork that the waiting side could make on `before`, if the move that led to
/// `after` leaves it no fork at all.
fn stopped_fork(before: Board, after: Board) -> Option<Vec<Line>> {
    if forks(after).next().is_some() {
        return None;
    }
    forks(before.after_pass()).next().map(|(_, lines)| lines)
}

/// Each square on which the side to move can make a fork, with the lines of that fork.
pub(super) fn forks(board: Board) -> impl Iterator<Item = (Square, Vec<Line>)> {
    board.moves().filter_map(move |(square, after)| {
        let threats: Vec<Line> = after.threats(board.to_move()).collect();
        is_fork(after, &threats).then_some((square, threats))
    })
}

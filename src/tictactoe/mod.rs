//! Tic-tac-toe, on a board numbered like a numeric keypad.

mod board;
mod game;
mod opponent;
mod slips;
mod solver;

pub(crate) use board::{Board, IllegalMove, Line, Mark, Square};
pub(crate) use game::{Game, Setup, own_move_number};
pub(crate) use slips::{slips, turning_point};
pub(crate) use solver::{best_squares, is_best_square, outcome_after};

pub(crate) use crate::game::Opponent;

#[cfg(test)]
pub(crate) mod tests;

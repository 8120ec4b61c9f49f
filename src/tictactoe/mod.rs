//! Tic-tac-toe, on a board numbered like a numeric keypad.

mod board;
mod game;
mod opponent;
mod solver;

pub(crate) use board::{Board, IllegalMove, Mark, Square};
pub(crate) use game::{Game, Setup};
pub(crate) use opponent::Opponent;
pub(crate) use solver::{Slip, slips, turning_point, value_of};

#[cfg(test)]
pub(crate) mod tests;

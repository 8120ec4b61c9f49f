//! The race: Pig for two to six, who take turns until one holds at the goal.
//!
//! A race of two is solved, and `solver`, `review` and `matchup` are for that alone. Against one
//! computer it is called a duel.

mod computer;
mod game;
mod matchup;
mod review;
mod rules;
mod setup;
mod solver;
mod turn_odds;

pub(crate) use computer::{CLASSIC_HOLDS_AT, EASY_HOLDS_AT, computers_move};
pub(crate) use game::Game;
pub(crate) use matchup::Matchup;
pub(crate) use review::{Review, costly_moves};
pub(crate) use rules::{Position, Standoff};
pub(crate) use setup::{Goal, MOST_RACERS, Seat, Setup};
pub(crate) use solver::{LazySolver, Solver};

#[cfg(test)]
pub(crate) mod tests;

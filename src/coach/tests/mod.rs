//! Checks what the coach says against simulated players and against every board.

mod analysis;
mod daily;
mod drills;
mod duel;
mod duel_players;
mod lesson_and_drills;
mod odds;
pub(crate) mod players;
mod reasons;
mod trend;

/// The dice of [`COSTLY_GAME`], with which perfect play wins in nine turns.
pub(crate) const COSTLY_CODE: &str = "16PP-K001-6BRQ";
/// The moves of a game that was lost by holding too early.
pub(crate) const COSTLY_GAME: &str = "34326h 331 32525h 3261 1 21 5456h 351 25523h 521";

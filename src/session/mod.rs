//! The games in play. The session takes an action, changes its state and saves.

mod action;
mod context;
mod drills;
mod event;
mod history;
mod notices;
mod pace;
mod pig;
mod question;
mod router;
mod table;
mod tictactoe;

pub(crate) use action::{Action, DrillAction, PigAction, TicTacToeAction};
pub(crate) use drills::{Drill, GivenAnswer, ROUND, Round};
pub(crate) use event::{Ending, Event, PigMove, Positions, TurnChange};
pub(crate) use notices::Notice;
pub(crate) use pig::{DuelHint, Hint, Place, ShownGame, ShownRace, ShownSolitaire, TUMBLE_SECONDS};
pub(crate) use question::{Aid, LeaveReason, Question, Reply, Stake};
pub(crate) use router::Session;

pub(crate) use crate::records::PigMode;

#[cfg(test)]
pub(crate) mod tests;

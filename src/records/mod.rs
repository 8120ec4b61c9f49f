//! What is kept of play: finished games, the stats that follow from them, and the games under way.

mod days;
mod learning;
mod line_up;
mod live;
mod opponents;
mod order;
mod pig;
mod progress;
mod race;
mod record;
mod standings;
mod state;
mod stats;
mod summary;
mod tally;
mod tictactoe;
mod week;
mod window;

pub(crate) use days::Days;
pub(crate) use learning::{Learning, MistakeKey, OwnMistake, Subject};
pub(crate) use line_up::{LineUp, Member};
pub(crate) use live::{Help, Live, Playable};
pub(crate) use opponents::Opponents;
pub(crate) use order::PlayOrder;
pub(crate) use pig::{Best, PigStats};
pub(crate) use progress::{GradedGame, Progress};
pub(crate) use race::RaceStats;
pub(crate) use record::{Game, GameId, Origin, Record, Standing};
pub(crate) use standings::{DayMark, Placing, Standings, Today, WeekRow, WeekTable};
pub(crate) use state::{PigMode, State, Tab};
pub(crate) use stats::Stats;
pub(crate) use summary::{DayResult, SoloResults, Summary, SummaryBuilder};
pub(crate) use tally::{Promotion, Results, Streak, Tally};
pub(crate) use tictactoe::TicTacToeStats;
pub(crate) use week::{DAYS_IN_WEEK, Week};
pub(crate) use window::Window;

#[cfg(test)]
mod tests;

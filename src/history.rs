//! Finished games, oldest first.

use jiff::{SignedDuration, Timestamp};

use crate::{outcome::Outcome, pig, tictactoe};

/// Drawn at random when a game starts. However often a game is written or imported, it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub(crate) u64);

/// Whether a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Counted,
    /// Practice from the start.
    Practice,
    /// Turned into practice after the first move. A loss still counts, so that practice is no way
    /// out of a bad game.
    TurnedPractice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Pig(pig::Game),
    TicTacToe(tictactoe::Game),
}

impl Game {
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Pig(game) => game.outcome(),
            Self::TicTacToe(game) => game.outcome(),
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) id: GameId,
    pub(crate) time: Timestamp,
    pub(crate) standing: Standing,
    pub(crate) game: Game,
}

impl Record {
    /// Whether the game goes into the tallies and streaks.
    pub(crate) fn counts(&self) -> bool {
        match self.standing {
            Standing::Counted => true,
            Standing::Practice => false,
            Standing::TurnedPractice => self.game.outcome() == Some(Outcome::Lost),
        }
    }
}

/// The time to give a game that ends `now`: later than the game before, whatever the clock says.
pub(crate) fn time_after(previous: Option<Timestamp>, now: Timestamp) -> Timestamp {
    let now = Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now);
    previous.map_or(now, |time| now.max(time.checked_add(SignedDuration::from_millis(1)).unwrap_or(time)))
}

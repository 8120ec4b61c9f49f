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
    /// Orders the games. It is later than that of the game before, whatever the clock said.
    pub(crate) time: Timestamp,
    /// What the clock said. It differs from `time` only after the clock has jumped back.
    pub(crate) clock: Timestamp,
    pub(crate) standing: Standing,
    pub(crate) game: Game,
}

impl Record {
    /// A game that ends `now`, after one whose time was `previous`.
    pub(crate) fn new(
        id: GameId,
        standing: Standing,
        game: Game,
        now: Timestamp,
        previous: Option<Timestamp>,
    ) -> Self {
        let clock = Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now);
        let earliest = previous.map(|time| time.checked_add(SignedDuration::from_millis(1)).unwrap_or(time));
        Self { id, time: earliest.map_or(clock, |earliest| earliest.max(clock)), clock, standing, game }
    }

    /// Whether the game goes into the tallies and streaks.
    pub(crate) fn counts(&self) -> bool {
        match self.standing {
            Standing::Counted => true,
            Standing::Practice => false,
            Standing::TurnedPractice => self.game.outcome() == Some(Outcome::Lost),
        }
    }
}

//! A finished game, with where it came from and whether it counts.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp, civil::Date};

use super::line_up::LineUp;
use crate::{
    coach::{self, Attempt, Grade},
    game::{Opponent, Outcome},
    pig, race, tictactoe,
};

/// How far a clock that is being put right may go back.
const LONGEST_CLOCK_CORRECTION: SignedDuration = SignedDuration::from_hours(24);
/// The start of 2026. A clock before it has lost its battery.
const BEFORE_ANY_GAME: Timestamp = Timestamp::constant(1_767_225_600, 0);

/// Drawn at random when a game starts. However often a game is written or imported, it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub(crate) u64);

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// An ordinary game, under the rules of the settings.
    Settings,
    /// Begun from a dice code.
    Code,
    /// Tried again from a review, after this many moves.
    Retry(u16),
    /// The first try at the daily game of this date.
    Daily(Date),
    /// A later try, or a past day.
    Replay(Date),
}

impl Origin {
    /// No real game has more moves than fit, and a wider number would cost every record 16 bytes.
    pub(crate) fn retry_after(moves: usize) -> Self {
        Self::Retry(moves.try_into().unwrap_or(u16::MAX))
    }

    pub(crate) fn attempt(self) -> Attempt {
        match self {
            Self::Retry(_) => Attempt::Retried,
            _ => Attempt::Straight,
        }
    }

    /// Whether the game is a side game, after which the ordinary game comes back.
    pub(crate) fn is_side_game(self) -> bool {
        !matches!(self, Self::Settings | Self::Daily(_))
    }

    /// The date whose daily game this is, first try or not.
    pub(crate) fn date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Replay(date) => Some(date),
            Self::Settings | Self::Code | Self::Retry(_) => None,
        }
    }

    pub(crate) fn is_first_try(self) -> bool {
        matches!(self, Self::Daily(_))
    }
}

/// Whether a game counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum Standing {
    Counted,
    /// Practice from the start.
    Practice,
    /// Turned into practice after the first move. A loss still counts, so that practice is no way
    /// out of a bad game.
    TurnedPractice,
}

/// A game of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Pig(pig::Game),
    /// It is boxed, since it would make each game of a long history twice as large.
    Race(Box<race::Game>),
    TicTacToe(tictactoe::Game),
}

impl Game {
    /// `None` until the game has ended.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Pig(game) => game.outcome(),
            Self::Race(game) => game.outcome(),
            Self::TicTacToe(game) => game.outcome(),
        }
    }

    /// The other side, in a game for two.
    pub(crate) fn opponent(&self) -> Option<Opponent> {
        match self {
            Self::Pig(_) => None,
            Self::Race(game) => game.setup().rival(),
            Self::TicTacToe(game) => Some(game.setup().opponent),
        }
    }

    /// The number of moves so far.
    pub(crate) fn moves(&self) -> usize {
        match self {
            Self::Pig(game) => game.moves().len(),
            Self::Race(game) => game.moves().len(),
            Self::TicTacToe(game) => game.moves().len(),
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) id: GameId,
    /// Orders the games. It is later than that of the game before, even if the clock has gone back.
    pub(crate) time: Timestamp,
    /// What the clock said. It differs from `time` only after the clock has jumped back.
    pub(crate) clock: Timestamp,
    pub(crate) standing: Standing,
    pub(crate) origin: Origin,
    pub(crate) line_up: Arc<LineUp>,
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
        // The history keeps times to the millisecond.
        let clock = Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now);
        let mut time = clock;
        if let Some(previous) = previous
            && is_believable(previous, now)
        {
            let just_after = previous
                .checked_add(SignedDuration::from_millis(1))
                .unwrap_or(previous);
            time = time.max(just_after);
        }
        Self {
            id,
            time,
            clock,
            standing,
            origin: Origin::Settings,
            line_up: LineUp::anonymous(game.opponent()),
            game,
        }
    }

    /// The same game as the record of the other person in `viewer`, with their own win or loss.
    pub(crate) fn seen_from(&self, viewer: race::Seat) -> Self {
        let game = match &self.game {
            Game::Pig(game) => Game::Pig(game.clone()),
            Game::Race(game) => Game::Race(Box::new(game.seen_from(viewer))),
            Game::TicTacToe(game) => Game::TicTacToe(game.seen_from_the_other_side()),
        };
        Self {
            game,
            line_up: Arc::new(self.line_up.seen_from(viewer)),
            ..*self
        }
    }

    /// Whether the game was tried again from the middle. The first release did not note that, but
    /// the faces of such a game do not follow from its seed.
    pub(crate) fn was_retried(&self) -> bool {
        if matches!(self.origin, Origin::Retry(_)) {
            return true;
        }
        let Game::Pig(game) = &self.game else {
            return false;
        };
        if self.standing != Standing::Practice || self.origin.date().is_some() {
            return false;
        }
        let has_seed = game.dice() != pig::Dice::Own;
        has_seed && game.code().is_none()
    }

    fn attempt(&self) -> Attempt {
        if self.was_retried() {
            Attempt::Retried
        } else {
            Attempt::Straight
        }
    }

    /// `None` for tic-tac-toe, and for a game of Pig or a race that has no grade.
    pub(crate) fn grade(
        &self,
        solver: &pig::Solver,
        duel_solver: &race::LazySolver,
    ) -> Option<Grade> {
        self.scaled_cost(solver, duel_solver).map(Grade::of)
    }

    /// What the grade follows from.
    pub(super) fn scaled_cost(
        &self,
        solver: &pig::Solver,
        duel_solver: &race::LazySolver,
    ) -> Option<f64> {
        match &self.game {
            Game::Pig(game) => coach::scaled_cost(game, self.attempt(), solver).ok(),
            Game::Race(game) => coach::duel::scaled_cost(game, duel_solver).ok(),
            Game::TicTacToe(_) => None,
        }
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

/// Whether the time of the previous game can be trusted. One that is far ahead of `now` came from a
/// wrong clock, unless it is today's clock that is plainly wrong.
fn is_believable(previous: Timestamp, now: Timestamp) -> bool {
    previous.duration_since(now) < LONGEST_CLOCK_CORRECTION || now < BEFORE_ANY_GAME
}

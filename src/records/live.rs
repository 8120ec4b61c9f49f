//! A game on a table, under way or showing its result.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    line_up::LineUp,
    record::{Game, GameId, Origin, Record, Standing},
};
use crate::{pig, race, tictactoe};

/// `G` is the kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Live<G> {
    pub(crate) id: GameId,
    pub(crate) origin: Origin,
    pub(crate) help: Help,
    /// Whether the player has moved. Undo does not take that back.
    pub(crate) begun: bool,
    /// A side game has its own switch for hints, so that it leaves the settings alone.
    pub(crate) own_hints: bool,
    pub(crate) line_up: Arc<LineUp>,
    pub(crate) game: G,
}

/// When a game first had hints, undo or the player's own die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Never,
    FromTheStart,
    Midway,
}

impl<G> Live<G> {
    pub(crate) fn standing(&self) -> Standing {
        match (self.origin, self.help) {
            (Origin::Settings, Help::Never) => Standing::Counted,
            (Origin::Settings, Help::Midway) => Standing::TurnedPractice,
            _ => Standing::Practice,
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.standing() != Standing::Counted
    }

    pub(crate) fn map<T>(self, change: impl FnOnce(G) -> T) -> Live<T> {
        Live {
            id: self.id,
            origin: self.origin,
            help: self.help,
            begun: self.begun,
            own_hints: self.own_hints,
            line_up: self.line_up,
            game: change(self.game),
        }
    }

    pub(crate) fn with_game<T>(self, game: T) -> Live<T> {
        self.map(|_| game)
    }
}

impl Live<Game> {
    /// The record of this game, which ends `now` and after one whose time was `previous`.
    pub(crate) fn into_record(self, now: Timestamp, previous: Option<Timestamp>) -> Record {
        let standing = self.standing();
        Record {
            origin: self.origin,
            line_up: self.line_up,
            ..Record::new(self.id, standing, self.game, now, previous)
        }
    }
}

impl<G: Playable> Live<G> {
    pub(crate) fn is_finished(&self) -> bool {
        self.game.has_ended()
    }

    /// Whether the player has begun the game, and it has not ended.
    pub(crate) fn is_under_way(&self) -> bool {
        self.begun && !self.is_finished()
    }

    /// Becomes `copy`, another copy of this game, if that has more moves.
    pub(crate) fn catch_up_with(&mut self, copy: Self) {
        if copy.game.number_of_moves() > self.game.number_of_moves() {
            *self = copy;
        }
    }
}

/// What a table needs to know of any kind of game.
pub(crate) trait Playable {
    /// `game` as this kind, if it is one.
    fn within(game: &Game) -> Option<&Self>;
    fn has_ended(&self) -> bool;
    fn number_of_moves(&self) -> usize;
}

impl Playable for pig::Game {
    fn within(game: &Game) -> Option<&Self> {
        match game {
            Game::Pig(game) => Some(game),
            _ => None,
        }
    }

    fn has_ended(&self) -> bool {
        self.outcome().is_some()
    }

    fn number_of_moves(&self) -> usize {
        self.moves().len()
    }
}

impl Playable for race::Game {
    fn within(game: &Game) -> Option<&Self> {
        match game {
            Game::Race(game) => Some(game),
            _ => None,
        }
    }

    fn has_ended(&self) -> bool {
        self.outcome().is_some()
    }

    fn number_of_moves(&self) -> usize {
        self.moves().len()
    }
}

impl Playable for tictactoe::Game {
    fn within(game: &Game) -> Option<&Self> {
        match game {
            Game::TicTacToe(game) => Some(game),
            _ => None,
        }
    }

    fn has_ended(&self) -> bool {
        self.outcome().is_some()
    }

    fn number_of_moves(&self) -> usize {
        self.moves().len()
    }
}

impl From<pig::Game> for Game {
    fn from(game: pig::Game) -> Self {
        Self::Pig(game)
    }
}

impl From<race::Game> for Game {
    fn from(game: race::Game) -> Self {
        Self::Race(Box::new(game))
    }
}

impl From<tictactoe::Game> for Game {
    fn from(game: tictactoe::Game) -> Self {
        Self::TicTacToe(game)
    }
}

//! One game as a JSON object: a line of the history, or a game in `state.json`.

mod players;
mod reading;
mod writing;

pub(super) use reading::{Keys, StoredGame, parse};
#[cfg(any(test, feature = "bench"))]
pub(crate) use writing::print_all;
pub(super) use writing::{GameLine, print};

/// The values of the key `game`.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Kind {
    Pig,
    Duel,
    Race,
    TicTacToe,
}

/// The format of a game between people, and of a race of more than two. Its line names who played.
const VERSION_WITH_PLAYERS: u32 = 3;

impl Kind {
    /// The format that brought this kind of game.
    fn first_version(self) -> u32 {
        match self {
            Self::Pig | Self::TicTacToe => 1,
            Self::Duel => 2,
            Self::Race => VERSION_WITH_PLAYERS,
        }
    }

    /// Whether there is a line of this kind in the format `version`.
    fn has_version(self, version: u32) -> bool {
        let is_between_people = matches!(self, Self::TicTacToe) && version == VERSION_WITH_PLAYERS;
        version <= self.first_version() || is_between_people
    }
}

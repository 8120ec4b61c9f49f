//! An action that costs the player something fails with a question. If the player agrees, the same
//! action is performed again, with consent.

use std::path::PathBuf;

use crate::race::Seat;

/// What the player has to agree to before an action goes ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    GiveUp {
        stake: Stake,
        reason: LeaveReason,
    },
    /// The person in this seat would leave the race.
    LeaveRace(Seat),
    /// This aid would turn the game into practice.
    Practice(Aid),
    Reset,
    /// An export would replace this file.
    Replace(PathBuf),
    /// Closing would lose finished games.
    Close,
}

/// What a game counts as if it is given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    Loss,
    /// A game between people is ended, and counts for none of them.
    Nothing,
    Practice,
    FirstTry,
}

/// Why the player is leaving a game that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeaveReason {
    /// The player has asked to leave it.
    Asked,
    /// The player has chosen other rules or another opponent, which could also wait for the next game.
    NewChoice,
}

/// Help that turns a game into practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Hints,
    Undo,
}

/// The player's answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Yes,
    No,
}

/// Whether the player has agreed to what an action costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Consent {
    NotAsked,
    Given,
}

impl Consent {
    /// Fails with `question` unless the player has agreed already.
    pub(super) fn require(self, question: Question) -> Result<(), Question> {
        match self {
            Self::Given => Ok(()),
            Self::NotAsked => Err(question),
        }
    }
}

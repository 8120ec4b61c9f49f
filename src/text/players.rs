//! The players in words.

use super::{messages::t, pig};
use crate::{
    game::Outcome,
    household::{DailyResult, Household},
    player::{Name, NameError, PlayerId, ShownName},
};

pub(crate) fn name(name: &ShownName) -> String {
    match name {
        ShownName::Own(name) => name.clone(),
        ShownName::StandIn(number) => t!("player-stand-in", number = number),
    }
}

/// The name of the player at the computer, if there are others to tell them from.
pub(crate) fn name_if_shared(household: &Household) -> Option<String> {
    let is_shared = household.roster().is_shared();
    is_shared.then(|| name(&household.player().name))
}

pub(crate) fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => t!("name-empty"),
        NameError::TooLong => t!("name-too-long", most = Name::MOST_CHARACTERS),
        NameError::Unprintable => t!("name-unprintable"),
        NameError::Taken => t!("name-taken"),
    }
}

/// The words beside another player's name. `None` while their games are being read.
pub(crate) fn daily_result(result: &DailyResult) -> Option<String> {
    Some(match result {
        DailyResult::BeingRead => return None,
        DailyResult::Unreadable => t!("other-unreadable"),
        DailyResult::NotFinished => t!("other-not-finished"),
        DailyResult::Finished(game) if game.outcome() == Some(Outcome::Won) => {
            t!("other-won", turns = game.position().turn())
        }
        DailyResult::Finished(game) => t!("other-lost", score = game.position().score()),
    })
}

/// The names of the two sides in a game between two players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rivals {
    pub(crate) player: String,
    pub(crate) friend: String,
}

impl Rivals {
    /// `None` unless the game's `friend` is one of the other players.
    pub(crate) fn of(household: &Household, friend: Option<&PlayerId>) -> Option<Self> {
        Some(Self {
            player: name(&household.player().name),
            friend: name(&household.friend(friend)?.name),
        })
    }

    /// Says who has won. The `outcome` is the player's.
    pub(crate) fn result(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => t!("player-wins", name = &self.player),
            Outcome::Lost => t!("player-wins", name = &self.friend),
            Outcome::Drawn => pig::result(outcome),
        }
    }
}

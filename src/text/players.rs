//! The players in words.

use super::{messages::t, pig};
use crate::{
    game::Outcome,
    household::{DailyResult, Household},
    player::{Name, NameError, Player, ShownName},
    race::Seat,
    records::{LineUp, Member},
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

/// The listed player who has `seat` in a game of the player at the computer.
pub(crate) fn player_in<'a>(
    seat: Seat,
    line_up: &LineUp,
    household: &'a Household,
) -> Option<&'a Player> {
    if seat == Seat::PLAYER {
        return Some(household.player());
    }
    household.roster().person(line_up.at(seat).id()?)
}

/// What the one in `seat` is called. A player goes by their present name, and anyone who is no player
/// here by the one that they had.
pub(crate) fn name_in(seat: Seat, line_up: &LineUp, household: &Household) -> String {
    if let Some(player) = player_in(seat, line_up, household) {
        return name(&player.name);
    }
    match (line_up.at(seat), line_up.number_of(seat)) {
        (
            Member::Player {
                name: Some(name), ..
            },
            _,
        ) => name.as_str().to_owned(),
        (Member::Computer(level), _) => super::tictactoe::opponent(*level),
        (_, Some(number)) => t!("guest-number", number = number),
        (_, None) => t!("guest"),
    }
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
    /// `None` unless the other side is a player, here or on another computer.
    pub(crate) fn of(household: &Household, line_up: &LineUp) -> Option<Self> {
        line_up.has_other_players().then(|| Self {
            player: name_in(Seat::PLAYER, line_up, household),
            friend: name_in(Seat::RIVAL, line_up, household),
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

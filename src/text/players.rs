//! The players in words.

use std::sync::Arc;

use super::{messages::t, pig};
use crate::{
    game::{Opponent, Outcome},
    household::Household,
    player::{Family, Name, NameError, Player, ShownName},
    race::Seat,
    records::{LineUp, Member, Opponents},
};

pub(crate) fn name(name: &ShownName) -> String {
    match name {
        ShownName::Own(name) => name.clone(),
        ShownName::StandIn(number) => t!("player-stand-in", number = number),
    }
}

/// A level of the computer, or "Friend".
pub(crate) fn opponent(opponent: Opponent) -> String {
    t!("opponent-title", opponent = <&str>::from(opponent))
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
        (Member::Computer(level), _) => opponent(*level),
        (_, Some(number)) => t!("guest-number", number = number),
        (_, None) => t!("guest"),
    }
}

/// The names of all but the player at the computer, in the order of play.
pub(crate) fn others_in(line_up: &LineUp, household: &Household) -> Vec<String> {
    let seats = line_up.others().map(|(seat, _)| seat);
    seats
        .map(|seat| name_in(seat, line_up, household))
        .collect()
}

/// The line-up of a game that has yet to begin, to take its names from.
pub(crate) fn line_up_with(opponents: &Opponents, household: &Household) -> Arc<LineUp> {
    let family = Family {
        roster: household.roster().clone(),
        player: household.player().clone(),
    };
    LineUp::of(opponents, &family)
}

pub(crate) fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => t!("name-empty"),
        NameError::TooLong => t!("name-too-long", most = Name::MOST_CHARACTERS),
        NameError::Unprintable => t!("name-unprintable"),
        NameError::Taken => t!("name-taken"),
    }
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

    /// The `outcome` is the player's.
    pub(crate) fn winner(&self, outcome: Outcome) -> Option<&str> {
        match outcome {
            Outcome::Won => Some(&self.player),
            Outcome::Lost => Some(&self.friend),
            Outcome::Drawn => None,
        }
    }

    /// Says who has won.
    pub(crate) fn result(&self, outcome: Outcome) -> String {
        match self.winner(outcome) {
            Some(winner) => t!("player-wins", name = winner),
            None => pig::result(outcome),
        }
    }
}

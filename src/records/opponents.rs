//! Whom the player faces, in no order. Stats are kept by this, and the next race is chosen as one.

use crate::{
    game::Opponent,
    player::{Family, PersonId},
    race::MOST_RACERS,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Opponents {
    /// This and `computers` are sorted.
    players: Vec<PersonId>,
    guests: usize,
    computers: Vec<Opponent>,
}

impl Opponents {
    /// One computer, or for [`Opponent::Friend`] one guest.
    pub(crate) fn one(opponent: Opponent) -> Self {
        let mut one = Self::default();
        one.add(opponent);
        one
    }

    pub(crate) fn one_player(id: PersonId) -> Self {
        Self {
            players: vec![id],
            ..Self::default()
        }
    }

    pub(crate) fn players(&self) -> &[PersonId] {
        &self.players
    }

    pub(crate) fn guests(&self) -> usize {
        self.guests
    }

    pub(crate) fn computers(&self) -> &[Opponent] {
        &self.computers
    }

    pub(crate) fn count(&self) -> usize {
        self.players.len() + self.guests + self.computers.len()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.count() + 1 >= MOST_RACERS
    }

    /// The level of the computer if it is the only opponent, and otherwise [`Opponent::Friend`].
    pub(crate) fn as_setting(&self) -> Opponent {
        match self.computers[..] {
            [level] if self.count() == 1 => level,
            _ => Opponent::Friend,
        }
    }

    /// Adds a computer, or for [`Opponent::Friend`] a guest, if there is room. Perfect races alone, so
    /// it takes the place of all others, and any other takes its place.
    pub(crate) fn add(&mut self, opponent: Opponent) {
        if opponent == Opponent::Perfect {
            *self = Self::default();
        }
        if !self.make_room() {
            return;
        }
        if opponent == Opponent::Friend {
            self.guests += 1;
        } else {
            self.computers.push(opponent);
            self.computers.sort();
        }
    }

    pub(crate) fn add_player(&mut self, id: PersonId) {
        if !self.players.contains(&id) && self.make_room() {
            self.players.push(id);
            self.players.sort();
        }
    }

    fn make_room(&mut self) -> bool {
        self.remove(Opponent::Perfect);
        !self.is_full()
    }

    /// Removes a computer, or for [`Opponent::Friend`] a guest.
    pub(crate) fn remove(&mut self, opponent: Opponent) {
        if opponent == Opponent::Friend {
            self.guests = self.guests.saturating_sub(1);
        }
        self.computers.retain(|&level| level != opponent);
    }

    pub(crate) fn remove_player(&mut self, id: &PersonId) {
        self.players.retain(|player| player != id);
    }

    /// Those who can be in a new game. A removed player cannot, and if nobody can, a guest steps in.
    pub(crate) fn still_here(&self, family: &Family) -> Self {
        let mut here = Self {
            players: Vec::new(),
            ..self.clone()
        };
        for player in self.players.iter().filter_map(|id| family.other(id)) {
            here.add_player(player.identity.id.clone());
        }
        if here.count() == 0 {
            here.add(Opponent::Friend);
        }
        here
    }
}

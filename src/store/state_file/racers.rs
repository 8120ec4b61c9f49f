//! The remembered line-up, as `state.json` has it.

use serde::{Deserialize, Serialize};

use crate::{game::Opponent, player::PersonId, records::Opponents};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Racers {
    players: Vec<String>,
    /// The levels of the computers, and `friend` for each guest.
    others: Vec<String>,
}

impl Racers {
    pub(super) fn of(opponents: &Opponents) -> Self {
        let guests = vec![Opponent::Friend; opponents.guests()];
        let others = guests.iter().chain(opponents.computers());
        Self {
            players: opponents
                .players()
                .iter()
                .map(|id| id.as_str().to_owned())
                .collect(),
            others: others
                .map(|&other| <&str>::from(other).to_owned())
                .collect(),
        }
    }

    pub(super) fn opponents(&self) -> Opponents {
        let mut opponents = Opponents::default();
        for id in &self.players {
            opponents.add_player(PersonId::new(id));
        }
        for other in self.others.iter().filter_map(|other| other.parse().ok()) {
            opponents.add(other);
        }
        opponents
    }
}

//! The players of the computer, as one of them sees them.

use super::{
    identity::PersonId,
    profile::Profile,
    roster::{Player, Roster},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Family {
    pub(crate) roster: Roster,
    /// The player whose games these are.
    pub(crate) player: Player,
}

impl Default for Family {
    /// A first player who is alone, and has no name.
    fn default() -> Self {
        let roster = Roster::new(Profile::default(), Vec::new());
        Self {
            player: roster.first().clone(),
            roster,
        }
    }
}

impl Family {
    /// The other player whom this player's games call `id`, if they are listed.
    pub(crate) fn other(&self, id: &PersonId) -> Option<&Player> {
        let id = if id.is_relative() {
            self.player.identity.first.as_ref()?
        } else {
            id
        };
        self.roster
            .person(id)
            .filter(|other| other.id != self.player.id)
    }
}

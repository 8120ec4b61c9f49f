//! Who a player is on any computer.

use std::sync::Arc;

/// What formats 1 and 2 called the first player, who is someone else on each computer.
const FIRST: &str = "first";

/// The id by which games name a player. Unlike a `PlayerId`, it says nothing of where their folder is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PersonId(Arc<str>);

impl PersonId {
    pub(crate) fn new(id: &str) -> Self {
        Self(id.into())
    }

    pub(crate) fn from_random(random: u64) -> Self {
        Self::new(&format!("{random:016x}"))
    }

    /// Whether this stands for the first player of whichever computer wrote it.
    pub(crate) fn is_relative(&self) -> bool {
        self.as_str() == FIRST
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) id: PersonId,
    /// Their ids on other computers, from which an import has brought their games.
    pub(crate) other_ids: Vec<PersonId>,
    /// Whom `first` means in this player's games of formats 1 and 2, if that is known.
    pub(crate) first: Option<PersonId>,
    /// Whether those games, which only one of two players had, have reached the other.
    pub(crate) is_upgraded: bool,
}

impl Identity {
    pub(crate) fn new(id: PersonId) -> Self {
        Self {
            id,
            other_ids: Vec::new(),
            first: None,
            is_upgraded: true,
        }
    }

    /// Every id that stands for this person on any computer.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &PersonId> {
        let all = [&self.id].into_iter().chain(&self.other_ids);
        all.filter(|id| !id.is_relative())
    }

    /// That of a folder from before format 3.
    pub(crate) fn of_old_folder(id: &str) -> Self {
        Self {
            id: PersonId::new(id),
            other_ids: Vec::new(),
            first: None,
            is_upgraded: false,
        }
    }
}

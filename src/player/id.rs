//! What tells the players of one computer apart.

use std::sync::Arc;

const FIRST: &str = "first";

/// Stands for a player's folder. It is never made from the name, so a player keeps it when renamed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerId(Arc<str>);

impl PlayerId {
    pub(crate) fn new(id: &str) -> Self {
        Self(id.into())
    }

    pub(crate) fn first() -> Self {
        Self::new(FIRST)
    }

    /// The id of the player whose folder in `players` has this name.
    pub(crate) fn of_folder(name: &str) -> Self {
        // A folder that was copied in can have any name, even the first player's id.
        if name == FIRST {
            Self::new("players/first")
        } else {
            Self::new(name)
        }
    }

    pub(crate) fn is_first(&self) -> bool {
        self.as_str() == FIRST
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

//! What an import adds, and to whom. `Display` words it for the command line.

use std::fmt;

use crate::{player::ShownName, store::error::BadLines};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) additions: Vec<Addition>,
    /// The lines that give no game.
    pub(crate) bad: BadLines,
    /// Whether some settings or unfinished games cannot be read.
    pub(crate) has_unreadable_files: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Addition {
    pub(crate) name: ShownName,
    pub(crate) recipient: Recipient,
    /// How many of their games in the backup are new here, and how many are not.
    pub(crate) added: usize,
    pub(crate) known: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recipient {
    /// The only player that there is.
    OnlyPlayer,
    Player,
    /// A player whose games a `.jsonl` turns out to hold, though it was chosen for another.
    AnotherPlayer,
    /// They come whole, with their settings and unfinished games.
    NewPlayer,
    /// They stay removed.
    RemovedPlayer,
}

impl Imported {
    /// The player whose games the file holds, if it was chosen for another.
    pub(crate) fn other_owner(&self) -> Option<&ShownName> {
        let addition = self.additions.first()?;
        (addition.recipient == Recipient::AnotherPlayer).then_some(&addition.name)
    }

    /// Whether there is neither a new game nor a new player, and so nothing to ask about.
    pub(crate) fn is_nothing_new(&self) -> bool {
        let is_new_player = |addition: &Addition| addition.recipient == Recipient::NewPlayer;
        self.added() == 0 && !self.additions.iter().any(is_new_player)
    }

    pub(crate) fn known(&self) -> usize {
        self.additions.iter().map(|addition| addition.known).sum()
    }

    pub(crate) fn added(&self) -> usize {
        self.additions.iter().map(|addition| addition.added).sum()
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = self.known();
        write!(
            f,
            "{} added, {known} known already, {} unreadable",
            games(self.added()),
            self.bad.count()
        )?;
        if self.bad.count() > 0 {
            write!(f, ": {}", self.bad)?;
        }
        f.write_str(".")?;
        for addition in &self.additions {
            let note = match addition.recipient {
                Recipient::OnlyPlayer => continue,
                Recipient::Player | Recipient::AnotherPlayer => "",
                Recipient::NewPlayer => ", as a new player",
                Recipient::RemovedPlayer => ", to a removed player",
            };
            write!(
                f,
                "\n{}: {} added{note}.",
                addition.name,
                games(addition.added)
            )?;
        }
        if self.has_unreadable_files {
            f.write_str("\nSome settings or unfinished games in it could not be read.")?;
        }
        Ok(())
    }
}

fn games(count: usize) -> String {
    format!("{count} {}", if count == 1 { "game" } else { "games" })
}

//! What the screens may know of the other players' games.

use std::sync::Arc;

use super::switching::Household;
use crate::{
    player::{Player, PlayerId},
    records::{Standings, Summary},
    session::Session,
};

/// Why a player's games are not at hand.
enum NotAtHand {
    BeingRead,
    Unreadable,
}

impl Household {
    /// Everyone but the player at the computer.
    pub(crate) fn others(&self) -> impl Iterator<Item = &Player> {
        let all = self.roster().all().iter();
        all.filter(|other| other.id != self.player.id)
    }

    /// `None` until everyone's games have been read, which the first call sets going.
    pub(crate) fn standings(&self) -> Option<Standings> {
        let mut standings = Standings {
            today: self.session.environment().today(),
            known: Vec::new(),
            unknown: Vec::new(),
        };
        let mut is_complete = true;
        for player in self.roster().all() {
            match self.summary_of(&player.id) {
                Ok(summary) => standings.known.push((player.clone(), summary)),
                Err(NotAtHand::Unreadable) => standings.unknown.push(player.clone()),
                Err(NotAtHand::BeingRead) => is_complete = false,
            }
        }
        is_complete.then_some(standings)
    }

    fn summary_of(&self, id: &PlayerId) -> Result<Arc<Summary>, NotAtHand> {
        // Until a player's session has closed, their files may lack its last games.
        let session = if *id == self.player.id {
            Some(&self.session)
        } else {
            self.absent.still_saving(id)
        };
        if let Some(summary) = session.and_then(Session::summary) {
            return Ok(summary);
        }
        if self.absent.is_closing(id) {
            return Err(NotAtHand::BeingRead);
        }

        let folder = self
            .folders
            .folder_of(id)
            .map_err(|_| NotAtHand::Unreadable)?;
        let environment = self.session.environment();
        let pending = self
            .readings
            .borrow_mut()
            .get(id, folder, environment, &self.wake);
        match pending.get() {
            Some(Ok(summary)) => Ok(summary.clone()),
            Some(Err(_)) => Err(NotAtHand::Unreadable),
            None => Err(NotAtHand::BeingRead),
        }
    }
}

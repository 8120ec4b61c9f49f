//! What the household tells the session of the other players, and takes from it for them.

use std::sync::Arc;

use super::Session;
use crate::{
    player::{Family, PlayerId},
    records::{GameId, Record, Summary},
    store::UnsavedState,
};

impl Session {
    /// Takes in a change to the list of players.
    pub(crate) fn follow_family(&mut self, family: Family) {
        if family == *self.context.family {
            return;
        }
        self.context.family = Arc::new(family);
        self.store.follow_family(self.context.family.clone());
        self.refresh();
        self.save();
    }

    /// What the standings need of this player. `None` unless the history has been read.
    pub(crate) fn summary(&self) -> Option<Arc<Summary>> {
        let stats = self
            .stats()
            .filter(|_| !self.context.history.is_unreadable)?;
        Some(stats.summary().clone())
    }

    /// The finished games that the others in them may not have yet.
    pub(crate) fn games_to_pass_on(&self) -> &[Arc<Record>] {
        &self.context.history.to_pass_on
    }

    /// Whether the present state has been written, or has failed to be. Until then a kill would take
    /// the last move back, so nobody else may have the game that it ended.
    pub(crate) fn has_tried_to_save(&mut self) -> bool {
        self.save() == self.last_save_tried
    }

    /// Waits until [`Self::has_tried_to_save`], while play stands still.
    pub(crate) fn wait_for_save(&mut self) {
        while !self.has_tried_to_save() {
            self.store.flush();
            self.take_reports();
        }
    }

    /// Waits for the store, and returns what a backup needs of this session if it could not be saved.
    pub(crate) fn unsaved_state(&mut self, player: &PlayerId) -> Option<UnsavedState> {
        self.wait_for_save();
        self.store.flush();
        self.take_reports();
        self.notices.trouble()?;
        Some(UnsavedState {
            player: player.clone(),
            state: self.state(),
            games: self.context.history.recent().to_vec(),
        })
    }

    /// These games have reached everyone in them, which may include this player.
    pub(crate) fn note_arrivals(&mut self, arrived: &[GameId]) {
        self.context
            .history
            .to_pass_on
            .retain(|game| !arrived.contains(&game.id));
        self.save();
        self.store.check_files();
    }
}

//! The summaries of the players' games that have been asked for since their files last changed.

use std::collections::BTreeMap;

use super::absent::Wake;
use crate::{
    player::PlayerId,
    store::{Environment, Folder, PendingSummary, SummaryReader},
};

#[derive(Default)]
pub(super) struct Readings {
    /// It is started by the first request.
    reader: Option<SummaryReader>,
    by_player: BTreeMap<PlayerId, PendingSummary>,
}

impl Readings {
    /// The first call for a player starts the reading of their `folder`.
    pub(super) fn get(
        &mut self,
        id: &PlayerId,
        folder: Folder,
        environment: Environment,
        wake: &Wake,
    ) -> PendingSummary {
        let reader = self.reader.get_or_insert_with(|| {
            let wake = wake.clone();
            SummaryReader::start(environment, move || wake())
        });
        let games = self.by_player.entry(id.clone());
        games.or_insert_with(|| reader.request(folder)).clone()
    }

    /// Stops the readings under way. The next requests look at the files again.
    pub(super) fn forget(&mut self) {
        self.by_player.clear();
    }

    /// Like [`Self::forget`], but waits until no file is open any more.
    pub(super) fn close_files(&mut self) {
        self.forget();
        if let Some(reader) = self.reader.take() {
            reader.stop();
        }
    }
}

#[cfg(test)]
impl Readings {
    /// Waits until all that has been asked for is read.
    pub(super) fn wait(&self) {
        for games in self.by_player.values() {
            games.wait();
        }
    }
}

//! Unfinished games that turned up in a file while their place was taken.

use crate::records::{GameId, Live, Origin, Playable};

pub(super) struct WaitingGames<G> {
    /// The first comes back first.
    games: Vec<Live<G>>,
}

impl<G: Playable> WaitingGames<G> {
    pub(super) fn new() -> Self {
        Self { games: Vec::new() }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Live<G>> {
        self.games.iter()
    }

    /// Lets `game` wait. If it is another copy of one that waits or is `in_play`, the copy with more
    /// moves stays, in the place of the one that we had.
    pub(super) fn adopt<'a>(
        &'a mut self,
        game: Live<G>,
        in_play: impl Iterator<Item = &'a mut Live<G>>,
    ) {
        for ours in in_play {
            if ours.id == game.id {
                ours.catch_up_with(game);
                return;
            }
        }
        match self.games.iter_mut().find(|ours| ours.id == game.id) {
            Some(ours) => ours.catch_up_with(game),
            None => self.games.push(game),
        }
    }

    /// Takes out the first game whose origin is `wanted`.
    pub(super) fn take(&mut self, wanted: impl Fn(Origin) -> bool) -> Option<Live<G>> {
        let index = self.games.iter().position(|live| wanted(live.origin))?;
        Some(self.games.remove(index))
    }

    pub(super) fn remove(&mut self, unwanted: impl Fn(GameId) -> bool) {
        self.games.retain(|live| !unwanted(live.id));
    }
}

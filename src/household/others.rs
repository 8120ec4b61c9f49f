//! What the screens may know of the other players' games.

use jiff::civil::Date;

use super::switching::Household;
use crate::{
    pig,
    player::{Player, PlayerId},
    records::{Game, Stats},
};

/// How another player did in the daily game of one date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DailyResult {
    BeingRead,
    Unreadable,
    NotFinished,
    Finished(pig::Game),
}

/// Why another player's games are not at hand.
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

    pub(crate) fn daily_result(&self, other: &PlayerId, date: Date) -> DailyResult {
        let first_try = self.with_games_of(other, |stats| {
            let index = stats.days().first_try(date)?;
            Some(stats.records()[index].game.clone())
        });
        match first_try {
            Ok(Some(Game::Pig(game))) => DailyResult::Finished(game),
            Ok(_) => DailyResult::NotFinished,
            Err(NotAtHand::BeingRead) => DailyResult::BeingRead,
            Err(NotAtHand::Unreadable) => DailyResult::Unreadable,
        }
    }

    /// Lets `look` see at least the daily games of `other`.
    fn with_games_of<T>(
        &self,
        other: &PlayerId,
        look: impl FnOnce(&Stats) -> T,
    ) -> Result<T, NotAtHand> {
        // Until a player's session has closed, their files may lack its last games.
        if let Some(session) = self.absent.still_saving(other) {
            if session.stats().is_none() {
                session.read_history();
            }
            return session.stats().map(look).ok_or(NotAtHand::BeingRead);
        }
        if self.absent.is_closing(other) {
            return Err(NotAtHand::BeingRead);
        }

        let folder = self
            .folders
            .folder_of(other)
            .map_err(|_| NotAtHand::Unreadable)?;
        let environment = self.session.environment();
        let games = self
            .readings
            .borrow_mut()
            .get(other, folder, environment, &self.wake);
        match games.get() {
            Some(Ok(stats)) => Ok(look(stats)),
            Some(Err(_)) => Err(NotAtHand::Unreadable),
            None => Err(NotAtHand::BeingRead),
        }
    }
}

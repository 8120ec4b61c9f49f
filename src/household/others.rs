//! What the screens may know of the other players' games.

use jiff::civil::Date;

use super::switching::Household;
use crate::{
    game::Opponent,
    pig,
    player::{Player, PlayerId},
    records::{Game, Results, Rivalries, Rivalry, Stats},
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

/// Finds the games with other players, of one kind of game, in a player's stats.
pub(crate) type RivalriesIn = fn(&Stats) -> Option<&Rivalries>;

impl Household {
    /// Everyone but the player at the computer.
    pub(crate) fn others(&self) -> impl Iterator<Item = &Player> {
        let all = self.roster().all().iter();
        all.filter(|other| other.id != self.player.id)
    }

    /// The other player that a game names as its `friend`. An id that is removed, unknown or the
    /// player's own stands for nobody in particular.
    pub(crate) fn friend(&self, friend: Option<&PlayerId>) -> Option<&Player> {
        self.others().find(|other| Some(&other.id) == friend)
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

    /// The score against `friend` over both histories. `None` unless both have been read.
    pub(super) fn score_with(&self, friend: &PlayerId, rivalries: RivalriesIn) -> Option<Results> {
        let own = rivalries(self.session.stats()?).and_then(|all| all.get(friend));
        let score = self.with_games_of(friend, |stats| {
            let theirs = rivalries(stats).and_then(|all| all.get(&self.player.id));
            Rivalry::score(own, theirs)
        });
        score.ok()
    }

    /// The score on a table: against the game's `friend` if that is another player, and otherwise
    /// what is left of `all`, the results against its opponent, without the other players.
    pub(crate) fn score_on_table(
        &self,
        opponent: Opponent,
        friend: Option<&PlayerId>,
        all: Results,
        rivalries: RivalriesIn,
    ) -> Option<Results> {
        if opponent != Opponent::Friend {
            return Some(all);
        }
        if let Some(friend) = self.friend(friend) {
            return self.score_with(&friend.id, rivalries);
        }
        let mut score = all;
        for (id, rivalry) in rivalries(self.session.stats()?).into_iter().flatten() {
            if self.friend(Some(id)).is_some() {
                score = score.without(rivalry.results);
            }
        }
        Some(score)
    }

    /// Lets `look` see at least the daily games of `other`, and their games with other players.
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

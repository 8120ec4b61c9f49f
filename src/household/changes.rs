//! Adding, renaming and removing players. These wait for the disk, since they are rare and short, and
//! the list on screen then never shows a player who is not there.

use rand::RngExt;

use super::switching::Household;
use crate::{
    player::{Name, PlayerId, Profile},
    session::{Action, Notice},
    settings::{AppSettings, Settings},
    store::{self, Error, RemovedFolder, Warning},
    zoom::Zoom,
};

/// A change to the list of players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerChange {
    Add(Name),
    Rename(PlayerId, Name),
    Remove(PlayerId),
    /// Undoes a removal.
    Restore(RemovedFolder),
}

impl Household {
    /// A change that fails leaves a notice.
    pub(crate) fn change(&mut self, change: PlayerChange) {
        let changed = match change {
            PlayerChange::Add(name) => self.add(name),
            PlayerChange::Rename(id, name) => self.rename(&id, name),
            PlayerChange::Remove(id) => self.remove(&id),
            PlayerChange::Restore(removed) => self.restore(&removed),
        };
        if let Err(error) = changed {
            self.notify(Notice::Failed(error));
        }
        self.follow_the_list();
    }

    /// Takes in folders that have been copied in, and names that have been edited by hand.
    pub(crate) fn list_players_again(&mut self) {
        let warning_before = self.folders.warning().cloned();
        self.folders.list_again();
        if self.folders.warning() != warning_before.as_ref() {
            self.warn_of_unlisted_players();
        }
        self.follow_the_list();
    }

    fn follow_the_list(&mut self) {
        // A folder that has been copied in or brought back may be of an earlier format.
        store::upgrade(&mut self.folders, self.rng.random());
        if let Some(listed) = self.roster().get(&self.player.id) {
            self.player = listed.clone();
        }
        self.readings.get_mut().forget();
        self.tell_the_session_who_is_listed();
        self.send_the_courier();
        self.session.act(Action::CheckFiles, self.session.now());
    }

    fn add(&mut self, name: Name) -> Result<(), Error> {
        if !self.make_sure_of_room() {
            return Ok(());
        }
        let profile = Profile {
            name: Some(name),
            colour: Some(self.roster().free_colour()),
        };
        let settings = Settings {
            app: AppSettings {
                zoom: Zoom::NORMAL,
                ..self.session.settings().app
            },
            ..Settings::default()
        };
        self.folders.add(self.rng.random(), &profile, &settings)
    }

    fn rename(&mut self, id: &PlayerId, name: Name) -> Result<(), Error> {
        let profile = Profile {
            name: Some(name),
            colour: self.roster().get(id).map(|player| player.colour),
        };
        if let Some(warning) = self.folders.set_profile(id, &profile)? {
            self.notify(Notice::Warning(warning));
        }
        Ok(())
    }

    fn remove(&mut self, id: &PlayerId) -> Result<(), Error> {
        if id.is_first() {
            return Ok(());
        }
        let name = self.roster().get_or_stand_in(id).name;
        // Whoever has to export a backup first stays at the computer to do it.
        if *id == self.player.id && !self.session.would_lose_games() {
            self.switch_to(&PlayerId::first());
        }
        if !self.close_session_of(id) {
            self.notify(Notice::PlayerNotRemoved(name));
            return Ok(());
        }
        // The courier would make the folder again, and the player takes all their games along.
        self.finish_passing_on();
        // Windows cannot rename a folder while a file in it is open.
        self.readings.get_mut().close_files();
        if let Some(removed) = self.folders.remove(id)? {
            self.notify(Notice::PlayerRemoved(name, removed));
        }
        Ok(())
    }

    /// Returns whether the player is now without a session. One that would lose games stays open.
    fn close_session_of(&mut self, id: &PlayerId) -> bool {
        let Some(mut session) = self.absent.take(id) else {
            return *id != self.player.id;
        };
        if session.would_lose_games() {
            self.absent.keep(id.clone(), session);
            return false;
        }
        session.close();
        true
    }

    fn restore(&mut self, removed: &RemovedFolder) -> Result<(), Error> {
        if !self.make_sure_of_room() {
            return Ok(());
        }
        self.folders.restore(removed)
    }

    /// Returns whether there can be one more player, and says so if there cannot.
    fn make_sure_of_room(&mut self) -> bool {
        let is_full = self.roster().is_full();
        if is_full {
            self.notify(Notice::Warning(Warning::TooManyPlayers));
        }
        !is_full
    }
}

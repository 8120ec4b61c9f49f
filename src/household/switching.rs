//! Who is playing, and the change from one player to another.

use std::{cell::RefCell, mem, path::Path, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    absent::{AbsentSessions, Wake},
    readings::Readings,
    transfer::Transfer,
};
use crate::{
    player::{Family, Player, PlayerId, Roster},
    records::{GameId, Window},
    session::{Action, Notice, Session},
    store::{
        self, ComputerFile, Courier, Environment, Error, Folder, PlayerFolders, RemovedFolder,
        Store,
    },
    zoom::Zoom,
};

/// The session of the player at the computer, and all that belongs to no one player.
pub(crate) struct Household {
    pub(super) folders: PlayerFolders,
    /// The player at the computer. They can play on even if their folder has left the list.
    pub(super) player: Player,
    pub(super) session: Session,
    pub(super) absent: AbsentSessions,
    /// The first screen that needs another player's games has them read.
    pub(super) readings: RefCell<Readings>,
    /// It is started by its first round.
    pub(super) courier: Option<Courier>,
    /// The newest game of the session that the courier has been given.
    pub(super) last_passed_on: Option<GameId>,
    pub(super) transfer: Option<Transfer>,
    /// How often another session has taken the place of the one at the computer.
    session_number: u64,
    is_closed: bool,
    computer: ComputerFile,
    pub(super) rng: ChaCha8Rng,
    pub(super) wake: Wake,
}

impl Household {
    /// Opens the session of the `chosen` player, or else of whoever played last. Fails only if
    /// another copy of the app has the data folder.
    pub(crate) fn open(
        mut folders: PlayerFolders,
        chosen: Option<&PlayerId>,
        environment: Environment,
        mut rng: ChaCha8Rng,
    ) -> Result<Self, Error> {
        folders.lock()?;
        store::upgrade(&mut folders, rng.random());
        let computer = ComputerFile::open(folders.first_folder());
        if let Some(zoom) = computer.contents().window.old_zoom {
            folders.hand_down_zoom(zoom);
        }
        let wanted = chosen.unwrap_or(&computer.contents().last_player);
        let roster = folders.roster();
        let player = roster.get(wanted).unwrap_or(roster.first()).clone();
        let folder = folders.folder_of(&player.id)?;

        let mut household = Self {
            session: open_session(folder, environment, &mut rng)?,
            folders,
            player,
            absent: AbsentSessions::default(),
            readings: RefCell::default(),
            courier: None,
            last_passed_on: None,
            transfer: None,
            session_number: 0,
            is_closed: false,
            computer,
            rng,
            wake: Arc::new(|| {}),
        };
        household.remember_the_player();
        household.warn_of_unlisted_players();
        Ok(household)
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    pub(crate) fn roster(&self) -> &Roster {
        self.folders.roster()
    }

    pub(crate) fn removed_players(&self) -> &[RemovedFolder] {
        self.folders.removed()
    }

    /// The folder that holds everyone's files, unless the system has none for us.
    pub(crate) fn data_folder(&self) -> Option<&Path> {
        self.folders.data_folder()
    }

    /// Changes whenever another session has come, at a switch or after an import.
    pub(crate) fn session_number(&self) -> u64 {
        self.session_number
    }

    /// The zoom at which every player can read.
    pub(crate) fn largest_zoom(&self) -> Zoom {
        let own = self.session.settings().app.zoom;
        let others = self.folders.largest_zoom_without(&self.player.id);
        others.map_or(own, |others| others.max(own))
    }

    pub(crate) fn window(&self) -> Window {
        self.computer.contents().window
    }

    pub(crate) fn set_window(&mut self, window: Window) {
        self.computer.change(|computer| computer.window = window);
    }

    /// Sets what is called, from another thread, when any session has news.
    pub(crate) fn on_news(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake = Arc::new(wake);
        self.listen_to_the_session();
        self.send_the_courier();
    }

    fn listen_to_the_session(&self) {
        let wake = self.wake.clone();
        self.session.on_news(move || wake());
    }

    /// Lets the sessions of the players who have stepped away save and close.
    pub(crate) fn tick_absent_sessions(&mut self) {
        if self.absent.tick(&self.wake) {
            self.send_the_courier();
        }
    }

    /// Asks nothing and loses nothing: the session that is left goes on saving.
    pub(crate) fn switch_to(&mut self, id: &PlayerId) {
        if *id == self.player.id {
            return;
        }
        match self.session_of(id) {
            Ok(session) => self.hand_over_to(id, session),
            Err(error) => self.notify(Notice::Failed(error)),
        }
    }

    /// The session that an absent player has left, or else a new one.
    fn session_of(&mut self, id: &PlayerId) -> Result<Session, Error> {
        if let Some(session) = self.absent.take(id) {
            return Ok(session);
        }
        let folder = self.folders.folder_of(id)?;
        open_session(folder, self.session.environment(), &mut self.rng)
    }

    fn hand_over_to(&mut self, id: &PlayerId, mut session: Session) {
        // The game that has just ended goes out even if its owner's folder cannot be written.
        self.send_the_courier();
        session.resume();
        let player = self.roster().get_or_stand_in(id);
        let left_player = mem::replace(&mut self.player, player);
        let left_session = mem::replace(&mut self.session, session);
        self.absent.keep(left_player.id, left_session);
        self.welcome_the_session();
    }

    /// Takes the place of the session that was closed for an import, whose files it reads afresh.
    pub(super) fn open_the_session_again(&mut self) {
        self.folders.list_again();
        let roster = self.folders.roster();
        self.player = roster
            .get(&self.player.id)
            .unwrap_or(roster.first())
            .clone();
        let tab = self.session.tab();
        match self.session_of(&self.player.id.clone()) {
            Ok(session) => self.session = session,
            // The lock has been ours all along, and the folder is listed.
            Err(error) => self.notify(Notice::Failed(error)),
        }
        self.session.act(Action::ShowTab(tab), 0.0);
        self.welcome_the_session();
    }

    fn welcome_the_session(&mut self) {
        self.session_number += 1;
        self.listen_to_the_session();
        self.readings.get_mut().forget();
        self.remember_the_player();
        self.tell_the_session_who_is_listed();
        self.send_the_courier();
    }

    pub(super) fn tell_the_session_who_is_listed(&mut self) {
        self.session.follow_family(Family {
            roster: self.roster().clone(),
            player: self.player.clone(),
        });
    }

    fn remember_the_player(&mut self) {
        let id = self.player.id.clone();
        self.computer.change(|computer| computer.last_player = id);
    }

    pub(super) fn warn_of_unlisted_players(&mut self) {
        if let Some(warning) = self.folders.warning().cloned() {
            self.notify(Notice::Warning(warning));
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.session.act(Action::Notify(notice), self.session.now());
    }

    /// Whether closing loses nobody's finished game. If it would, that player is shown and asked.
    pub(crate) fn may_close(&mut self) -> bool {
        self.wait_for_transfer();
        if !self.session.may_close() {
            return false;
        }
        let mut to_be_asked = None;
        for (id, mut session) in self.absent.take_all() {
            if to_be_asked.is_none() && !session.may_close() {
                to_be_asked = Some((id, session));
            } else {
                self.absent.keep(id, session);
            }
        }
        let Some((id, session)) = to_be_asked else {
            return true;
        };
        self.hand_over_to(&id, session);
        false
    }

    /// Waits until everything is written, and frees the data folder.
    pub(crate) fn close(&mut self) {
        if mem::replace(&mut self.is_closed, true) {
            return;
        }
        self.wait_for_transfer();
        self.transfer = None;
        for mut session in self.absent.take_all().into_values() {
            session.close();
        }
        self.finish_passing_on();
        self.session.close();
        self.computer.close();
        self.folders.unlock();
    }
}

impl Drop for Household {
    fn drop(&mut self) {
        self.close();
    }
}

fn open_session(
    folder: Folder,
    environment: Environment,
    rng: &mut ChaCha8Rng,
) -> Result<Session, Error> {
    let opened = Store::open(folder, environment)?;
    Ok(Session::new(opened, ChaCha8Rng::from_rng(rng)))
}

//! The sessions of players who have stepped away. Each goes on saving until it is at rest, and is
//! then closed, so that memory holds only the history of whoever is playing.

use std::{
    collections::BTreeMap,
    mem,
    sync::{
        Arc,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use crate::{player::PlayerId, session::Session};

/// What is called, from any thread, when there is news for the window.
pub(super) type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Default)]
pub(super) struct AbsentSessions {
    saving: BTreeMap<PlayerId, Session>,
    /// Closing waits for the store's threads, so it has a thread too. That hands the session back
    /// if a last write fails, and otherwise ends without a word.
    closing: BTreeMap<PlayerId, Receiver<Session>>,
}

impl AbsentSessions {
    pub(super) fn keep(&mut self, id: PlayerId, session: Session) {
        self.saving.insert(id, session);
    }

    /// Takes out a player's session, unless it has been closed. This waits for one that is closing.
    pub(super) fn take(&mut self, id: &PlayerId) -> Option<Session> {
        match self.closing.remove(id) {
            Some(handed_back) => handed_back.recv().ok(),
            None => self.saving.remove(id),
        }
    }

    /// Takes out every session that has not been closed.
    pub(super) fn take_all(&mut self) -> BTreeMap<PlayerId, Session> {
        let mut sessions = mem::take(&mut self.saving);
        for (id, handed_back) in mem::take(&mut self.closing) {
            if let Ok(session) = handed_back.recv() {
                sessions.insert(id, session);
            }
        }
        sessions
    }

    /// The session of a player whose files may lack some of their games.
    pub(super) fn still_saving(&self, id: &PlayerId) -> Option<&Session> {
        self.saving.get(id)
    }

    pub(super) fn all_still_saving(&self) -> impl Iterator<Item = &Session> {
        self.saving.values()
    }

    pub(super) fn is_closing(&self, id: &PlayerId) -> bool {
        self.closing.contains_key(id)
    }

    /// Returns whether a session has just been closed, so that all its games are in its files.
    pub(super) fn tick(&mut self, wake: &Wake) -> bool {
        let mut has_closed_one = false;
        for (id, handed_back) in mem::take(&mut self.closing) {
            match handed_back.try_recv() {
                Ok(session) => self.keep(id, session),
                Err(TryRecvError::Empty) => {
                    self.closing.insert(id, handed_back);
                }
                Err(TryRecvError::Disconnected) => has_closed_one = true,
            }
        }
        for (id, mut session) in mem::take(&mut self.saving) {
            session.tick_unwatched();
            if session.is_at_rest() {
                self.closing
                    .insert(id, start_closing(session, wake.clone()));
            } else {
                self.keep(id, session);
            }
        }
        has_closed_one
    }
}

fn start_closing(session: Session, wake: Wake) -> Receiver<Session> {
    let (sender, handed_back) = mpsc::channel();
    thread::spawn(move || {
        close_or_hand_back(session, sender);
        wake();
    });
    handed_back
}

/// The session is closed before the `sender` is gone, so that nobody opens its folder too soon.
fn close_or_hand_back(mut session: Session, sender: mpsc::Sender<Session>) {
    session.wait_for_disk();
    if session.is_at_rest() {
        session.close();
    } else {
        // Nobody is left to take it only if the app is unwinding from a panic.
        let _ = sender.send(session);
    }
}

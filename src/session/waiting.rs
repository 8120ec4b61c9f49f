//! Waiting for the store, which only tests and benchmarks do.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::Session;

impl Session {
    /// Picks up the store's reports until `done`, without letting game time pass.
    pub(crate) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        self.tick(self.now);
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(120), "the store never answered");
            thread::sleep(Duration::from_micros(200));
            self.tick(self.now);
        }
    }

    pub(crate) fn wait_for_disk(&mut self) {
        self.wait_until(|session| session.saved == session.store.last_ticket() && !session.is_busy());
    }
}

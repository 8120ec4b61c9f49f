//! What came of reading `state.json`.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    records::{Record, State, Window},
    store::warning::StateWarning,
};

#[derive(Default)]
pub(in crate::store) struct StateContents {
    pub(in crate::store) state: State,
    /// Finished games that may not have reached the history.
    pub(in crate::store) unsaved: Vec<Arc<Record>>,
    /// Only a file of version 1 has this, which moves to `computer.json`.
    pub(in crate::store) window: Option<Window>,
    pub(in crate::store) warning: Option<StateWarning>,
}

impl StateContents {
    /// Puts the results that an old file hid among the unsaved games, as ended `now`, so that the
    /// file can be written anew without a session.
    pub(in crate::store) fn record_hidden_results(&mut self, now: Timestamp) {
        for live in self.state.hidden_results.drain(..) {
            self.unsaved.push(Arc::new(live.into_record(now, None)));
        }
    }
}

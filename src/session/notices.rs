//! What the player has yet to read about the files.

use std::collections::VecDeque;

use crate::{
    player::ShownName,
    store::{Done, Error, HistoryWarning, RemovedFolder, Trouble, Warning},
    zoom::Zoom,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Done(Done),
    SavedAgain,
    NotSaving(Trouble),
    Failed(Error),
    Warning(Warning),
    NoFileDialog,
    /// The player wants a larger size than this, which is all that the window has room for.
    NoRoomToZoom(Zoom),
    /// The file manager did not start, for a reason in the system's own words.
    FolderNotShown(String),
    PlayerRemoved(ShownName, RemovedFolder),
    /// This player was not removed, since some of their games are in no file.
    PlayerNotRemoved(ShownName),
}

impl Notice {
    pub(crate) fn is_good(&self) -> bool {
        matches!(
            self,
            Self::Done(_) | Self::SavedAgain | Self::PlayerRemoved(..)
        )
    }

    /// Whether it goes with the next notice or the next change of tab.
    pub(super) fn is_passing(&self) -> bool {
        self.is_good() || matches!(self, Self::NoRoomToZoom(_))
    }

    /// Whether something that the player asked for has not been done.
    pub(super) fn is_failure(&self) -> bool {
        matches!(self, Self::Failed(_))
    }

    /// The number of unreadable lines of the history, if this notice is about those.
    fn bad_lines(&self) -> Option<usize> {
        match self {
            Self::Warning(Warning::History(HistoryWarning::BadLines(bad))) => Some(bad.count()),
            _ => None,
        }
    }
}

pub(crate) struct Notices {
    /// The newest goes first, since it answers what the player did last.
    queue: VecDeque<Notice>,
    trouble: Option<Trouble>,
    /// How many unreadable lines of the history the player has been told about.
    known_bad_lines: usize,
    /// The notices that a screen reader has yet to be given.
    unannounced: Vec<Notice>,
}

impl Notices {
    pub(super) fn new(known_bad_lines: usize) -> Self {
        Self {
            queue: VecDeque::new(),
            trouble: None,
            known_bad_lines,
            unannounced: Vec::new(),
        }
    }

    /// The first is the one to show.
    pub(crate) fn all(&self) -> &VecDeque<Notice> {
        &self.queue
    }

    /// Why saving fails, for as long as it does.
    pub(crate) fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub(super) fn known_bad_lines(&self) -> usize {
        self.known_bad_lines
    }

    /// Whether an export or a reset has ended since the player was last shown the notices.
    pub(super) fn has_unseen_result(&self) -> bool {
        self.unannounced
            .iter()
            .any(|notice| matches!(notice, Notice::Done(_)))
    }

    pub(super) fn take_unannounced(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.unannounced)
    }

    pub(super) fn add(&mut self, notice: Notice) {
        if let Notice::PlayerRemoved(name, _) = &notice {
            let refusal = Notice::PlayerNotRemoved(name.clone());
            self.withdraw(|older| *older == refusal);
        }
        self.queue
            .retain(|older| !older.is_passing() && *older != notice);
        self.unannounced.push(notice.clone());
        self.queue.push_front(notice);
    }

    /// Takes away the notice that is on show.
    pub(super) fn dismiss(&mut self) {
        let dismissed = self.queue.pop_front();
        if let Some(count) = dismissed.as_ref().and_then(Notice::bad_lines) {
            self.known_bad_lines = count;
        }
    }

    pub(super) fn withdraw(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.queue.retain(|notice| !is_outdated(notice));
    }

    /// Notes how the last save went, and tells the player if that is news.
    pub(super) fn set_trouble(&mut self, trouble: Option<Trouble>) {
        let is_news = match (&self.trouble, &trouble) {
            (Some(old), Some(new)) => old.unsaved != new.unsaved || old.error != new.error,
            (old, new) => old.is_some() != new.is_some(),
        };
        if is_news {
            self.withdraw(|notice| matches!(notice, Notice::NotSaving(_)));
            match &trouble {
                Some(trouble) => self.add(Notice::NotSaving(trouble.clone())),
                None => self.add(Notice::SavedAgain),
            }
        }
        self.trouble = trouble;
    }

    /// A fresh reading outdates what was said of the history. Bad lines are told of only once.
    pub(super) fn set_history_warning(&mut self, warning: Option<HistoryWarning>) {
        self.withdraw(|notice| matches!(notice, Notice::Warning(Warning::History(_))));
        let Some(warning) = warning else {
            self.known_bad_lines = 0;
            return;
        };
        match &warning {
            HistoryWarning::Unread(_) => {}
            HistoryWarning::Empty => self.known_bad_lines = 0,
            HistoryWarning::BadLines(bad) => {
                let are_known = bad.count() <= self.known_bad_lines;
                if are_known {
                    self.known_bad_lines = bad.count();
                    return;
                }
            }
        }
        self.add(Notice::Warning(Warning::History(warning)));
    }
}

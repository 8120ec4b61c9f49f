//! What the store reports, and the notices that tell the player.

use super::{Event, Notice, NoticeKind, Session};
use crate::{
    stats::Stats,
    store::{BadLines, Report},
};

impl Session {
    /// The notice to show, and how many more wait behind it.
    pub(crate) fn notice(&self) -> Option<(&Notice, usize)> {
        self.notices.front().map(|notice| (notice, self.notices.len() - 1))
    }

    /// Why saving fails, for as long as it does.
    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Whether the history is being read, exported, imported or reset.
    pub(crate) fn is_busy(&self) -> bool {
        self.busy.is_some()
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.notify(NoticeKind::Warning, text);
    }

    pub(super) fn receive(&mut self, report: Report) {
        match report {
            Report::Saved(ticket, trouble) => {
                self.saved = ticket;
                self.set_trouble(trouble);
            }
            Report::History(stats, bad_lines) => self.receive_history(*stats, &bad_lines),
            Report::Warning(text) => self.warn(text),
            Report::Done(done) => {
                self.busy = None;
                match done {
                    Ok(done) => self.notify(NoticeKind::Done, done.to_string()),
                    Err(error) => self.warn(error.to_string()),
                }
            }
        }
    }

    fn set_trouble(&mut self, trouble: Option<String>) {
        if trouble != self.trouble {
            self.notices.retain(|notice| notice.kind != NoticeKind::NotSaving);
            match &trouble {
                Some(text) => {
                    self.notify(NoticeKind::NotSaving, format!("{text} Play on: the app keeps trying."))
                }
                None => self.notify(NoticeKind::Done, "Everything is saved again.".into()),
            }
            self.trouble = trouble;
        }
    }

    fn receive_history(&mut self, mut stats: Stats, bad_lines: &BadLines) {
        // If the state could not be saved when a game ended, that game comes back unfinished.
        let counted = |id| stats.records().iter().any(|record| record.id == id);
        if self.pig.live.game.outcome().is_none() && counted(self.pig.live.id) {
            self.tumble = None;
            self.start_pig();
        }
        if self.tictactoe.game.outcome().is_none() && counted(self.tictactoe.id) {
            self.start_tictactoe();
        }
        self.follow_settings();

        self.busy.iter().flatten().for_each(|record| stats.add(record.clone()));
        // A later reading belongs to a task, which reports its own end.
        if self.stats.replace(stats).is_none() {
            self.busy = None;
        }

        self.notices.retain(|notice| !matches!(notice.kind, NoticeKind::BadLines(_)));
        self.bad_lines_known = self.bad_lines_known.min(bad_lines.count());
        if let Some(text) = bad_lines.warning().filter(|_| bad_lines.count() > self.bad_lines_known) {
            self.notify(NoticeKind::BadLines(bad_lines.count()), text);
        }
    }

    /// The newest notice goes first, since it answers what the player did last.
    pub(super) fn notify(&mut self, kind: NoticeKind, text: String) {
        self.notices.retain(|notice| notice.kind != NoticeKind::Done && notice.text != text);
        self.events.push(Event::Noticed(text.clone()));
        self.notices.push_front(Notice { kind, text });
    }

    pub(super) fn dismiss_notice(&mut self) {
        if let Some(Notice { kind: NoticeKind::BadLines(count), .. }) = self.notices.pop_front() {
            self.bad_lines_known = count;
        }
    }
}

//! Takes in what the store reports from its threads.

use super::{OpenQuestion, Session};
use crate::{
    records::{State, Stats},
    session::{
        action::Action,
        notices::Notice,
        question::{Question, Reply},
    },
    settings::Settings,
    store::{
        self, Cause, Done, Error, HistoryJob, HistoryWarning, Report, SaveNumber, SettingsWarning,
        Trouble, Warning,
    },
};

impl Session {
    pub(super) fn receive(&mut self, report: Report) {
        match report {
            Report::Saved(save, trouble) => self.note_save(save, trouble),
            Report::StateFileAppeared(state) => self.merge_state_file(*state),
            Report::Settings { old, new, warnings } => self.merge_settings(&old, &new, warnings),
            Report::History(stats, warning) => self.take_history(stats, warning),
            // The table finds the solver at its next refresh.
            Report::Solved => {}
            Report::DuelLesson(chances) => self.drills.take_duel_lesson(chances, &mut self.context),
            Report::Progress(percent) => self.context.history.advance_job(percent),
            Report::Warning(warning) => self.notices.add(Notice::Warning(warning)),
            Report::Done(Ok(done)) => self.finish_history_job(done),
            Report::Done(Err(error)) => self.fail_history_job(error),
        }
    }

    fn note_save(&mut self, save: SaveNumber, trouble: Option<Trouble>) {
        self.last_save_tried = save;
        // Once all is saved, nothing stands in the way of closing.
        if trouble.is_none() && self.question() == Some(&Question::Close) {
            self.reply(Reply::Yes);
        }
        self.notices.set_trouble(trouble);
    }

    /// Takes in what a state file holds that has turned up since the start.
    fn merge_state_file(&mut self, mut state: State) {
        self.drills.merge(&state.learning);
        state
            .games
            .retain(|live| !self.context.history.has(live.id));
        self.context
            .history
            .to_pass_on
            .append(&mut state.to_pass_on);
        self.pig.adopt(&state, &mut self.context);
        for live in state.games_of() {
            self.tictactoe.table.adopt(live, &mut self.context);
        }
        for live in state.hidden_results {
            self.context.record_if_missing(live);
        }
    }

    /// Takes over the keys that an edit of the settings file has changed from `old` to `new`.
    fn merge_settings(&mut self, old: &Settings, new: &Settings, warnings: Vec<SettingsWarning>) {
        self.context.settings = store::carry_over(self.context.settings, old, new);
        self.notices
            .withdraw(|notice| matches!(notice, Notice::Warning(Warning::Settings(_))));
        for warning in warnings {
            self.notices
                .add(Notice::Warning(Warning::Settings(warning)));
        }
    }

    fn take_history(&mut self, stats: Box<Stats>, warning: Option<HistoryWarning>) {
        self.context.history.receive(stats);
        self.context.history.is_unreadable = matches!(warning, Some(HistoryWarning::Unread(_)));
        self.notices.set_history_warning(warning);
        self.pig.follow_the_history(&mut self.context);
        self.tictactoe.table.follow_the_history(&mut self.context);
    }

    fn finish_history_job(&mut self, done: Done) {
        self.context.history.finish_job();
        if let Done::Reset { .. } = done {
            self.drills.reset();
        }
        self.notices.add(Notice::Done(done));
    }

    /// An export that found its file there already asks whether to replace it.
    fn fail_history_job(&mut self, error: Error) {
        self.context.history.fail_job();
        let Error::Write(path, Cause::Exists) = error else {
            self.notices.add(Notice::Failed(error));
            return;
        };
        let export = HistoryJob::Export {
            to: path.clone(),
            may_replace: true,
        };
        self.open_question = Some(OpenQuestion {
            question: Question::Replace(path),
            action: Action::StartHistoryJob(export),
        });
    }
}

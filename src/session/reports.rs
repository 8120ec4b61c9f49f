//! What the store reports.

use super::{Action, Notice, Question, Session};
use crate::{
    history::Game,
    state::Live,
    store::{self, Cause, Errand, Error, Report, Warning},
};

impl Session {
    pub(super) fn receive(&mut self, report: Report) {
        match report {
            Report::Saved(ticket, trouble) => {
                self.saved = ticket;
                self.notices.set_trouble(trouble);
            }
            Report::Games(games) => games.into_iter().for_each(|live| self.adopt(live)),
            Report::Settings { old, new, warnings } => {
                self.settings = store::carry_over(self.settings, &old, &new);
                self.notices.withdraw(|notice| matches!(notice, Notice::Warning(Warning::Settings(_))));
                warnings.into_iter().for_each(|warning| self.notices.add(Notice::Warning(warning.into())));
            }
            Report::History(stats, warning) => {
                self.ledger.receive(stats);
                self.notices.set_history(warning);
                self.drop_counted_games();
            }
            Report::Progress(percent) => self.ledger.advance(percent),
            Report::Warning(warning) => self.notices.add(Notice::Warning(warning)),
            Report::Done(done) => {
                self.ledger.finish(done.is_ok());
                match done {
                    Ok(done) => self.notices.add(Notice::Done(done)),
                    Err(Error::Write(to, Cause::Exists)) => {
                        let again = Errand::Export { to: to.clone(), may_replace: true };
                        self.question = Some((Question::Replace(to), Action::Start(again)));
                    }
                    Err(error) => self.notices.add(Notice::Failed(error)),
                }
            }
        }
        self.follow_settings();
    }

    pub(super) fn adopt(&mut self, live: Live<Game>) {
        let mut ours = [self.pig.live.id, self.tictactoe.id]
            .into_iter()
            .chain(self.pig.parked.iter().map(|live| live.id));
        if !ours.any(|id| id == live.id)
            && self.waiting.iter().all(|other| other.id != live.id)
            && !self.ledger.has(live.id)
        {
            let is_pig = matches!(live.game, Game::Pig(_));
            self.waiting.push(live);
            if is_pig && !self.pig.live.begun && !self.pig.detour {
                self.start_pig();
            } else if !is_pig && !self.tictactoe.begun {
                self.start_tictactoe();
            }
        }
    }

    pub(super) fn next_waiting<G: TryFrom<Game>>(&mut self) -> Option<Live<G>> {
        let index = self.waiting.iter().position(|live| live.clone().narrowed::<G>().is_some())?;
        self.waiting.remove(index).narrowed()
    }

    /// If the state could not be saved when a game ended, that game comes back unfinished.
    fn drop_counted_games(&mut self) {
        self.waiting.retain(|live| !self.ledger.has(live.id));
        if self.pig.live.game.outcome().is_none() && self.ledger.has(self.pig.live.id) {
            self.tumble = None;
            self.start_pig();
        }
        if self.tictactoe.game.outcome().is_none() && self.ledger.has(self.tictactoe.id) {
            self.start_tictactoe();
        }
    }
}

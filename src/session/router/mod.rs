//! The session, which routes between the tables, the history, the notices and the store.
//!
//! This file routes the player's actions. `reports` takes in what the store says, `readers` has what
//! the screens may read, and `other_players` is for the household.

mod other_players;
mod readers;
mod reports;

use std::mem;

use rand::rngs::ChaCha8Rng;

use super::{
    action::{Action, DrillAction, PigAction, TicTacToeAction},
    context::SessionContext,
    drills::Drills,
    event::Event,
    notices::{Notice, Notices},
    pig::{PigTab, SaveProgress},
    question::{Consent, Question, Reply},
    table::Table,
    tictactoe::TicTacToeTab,
};
use crate::{
    records::{GameId, State, Tab},
    store::{HistoryJob, Opened, SaveNumber, Store},
};

pub(crate) struct Session {
    context: SessionContext,
    pig: PigTab,
    tictactoe: TicTacToeTab,
    /// The game that the window was last told of on each of the two tabs.
    announced: [(Tab, GameId); 2],
    drills: Drills,
    notices: Notices,
    tab: Tab,
    open_question: Option<OpenQuestion>,
    /// Whether the player has agreed to close with games unsaved.
    agreed_to_close: bool,
    store: Store,
    /// The last save that the store has tried to write.
    last_save_tried: SaveNumber,
}

struct OpenQuestion {
    question: Question,
    /// What is done if the player agrees.
    action: Action,
}

impl Session {
    pub(crate) fn new(opened: Opened, rng: ChaCha8Rng) -> Self {
        let state = opened.state;
        let mut context =
            SessionContext::new(opened.settings, opened.family, opened.environment, rng);
        context.friend.clone_from(&state.friend);
        context.racers.clone_from(&state.racers);
        context.history.to_pass_on.clone_from(&state.to_pass_on);
        let mut pig = PigTab::restore(&state, &mut context);
        let mut tictactoe = TicTacToeTab::new(Table::restore(state.games_of(), &mut context));
        pig.refresh(&mut context);
        tictactoe.table.refresh(&mut context);
        let mut session = Self {
            announced: games_shown(&pig, &tictactoe),
            pig,
            tictactoe,
            context,
            drills: Drills::new(state.learning),
            notices: Notices::new(state.known_bad_lines),
            tab: state.tab,
            open_question: None,
            agreed_to_close: false,
            store: opened.store,
            last_save_tried: SaveNumber::default(),
        };
        for live in state.hidden_results {
            session.context.record_if_missing(live);
        }
        for warning in opened.warnings {
            session.notices.add(Notice::Warning(warning));
        }
        session.refresh();
        if matches!(session.tab, Tab::Stats | Tab::Learn) {
            session.read_history();
        }
        session
    }

    /// Does what the player asks. `now` is in seconds, on any steady clock.
    pub(crate) fn act(&mut self, action: Action, now: f64) {
        self.context.now = now;
        match action {
            Action::Pig(action) => self.pig.queue(action),
            action => self.attempt(action, Consent::NotAsked),
        }
        self.tick(now);
    }

    /// Does whatever has come due by `now`.
    pub(crate) fn tick(&mut self, now: f64) {
        self.context.now = now;
        self.take_reports();
        self.perform_the_pig_presses();
        self.let_the_computer_move();
        self.refresh();
        self.save();
    }

    /// Takes the place of [`Self::tick`] while nobody watches. Saving goes on, and play stands still.
    pub(crate) fn tick_unwatched(&mut self) {
        self.take_reports();
        self.save();
    }

    fn take_reports(&mut self) {
        while let Some(report) = self.store.next_report() {
            self.receive(report);
        }
        self.refresh();
    }

    /// Each press is saved before the next has its go, since a die lands only on a saved roll.
    fn perform_the_pig_presses(&mut self) {
        loop {
            let saves = SaveProgress {
                sent: self.save(),
                tried: self.last_save_tried,
            };
            self.pig.land_the_die(saves, &mut self.context);
            let Some(action) = self.pig.next_press(&self.context) else {
                return;
            };
            self.attempt(Action::Pig(action), Consent::NotAsked);
        }
    }

    /// The computer moves only while the player can watch.
    fn let_the_computer_move(&mut self) {
        let watched = self.open_question.is_none().then_some(self.tab);
        if watched == Some(Tab::Pig) {
            self.pig.let_the_computer_move(&mut self.context);
        } else {
            self.pig.pace.stop();
        }
        if watched == Some(Tab::TicTacToe) {
            self.tictactoe.let_the_computer_move(&mut self.context);
        } else {
            self.tictactoe.pace.stop();
        }
    }

    /// When [`Self::tick`] next has something to do, apart from reports of the store.
    pub(crate) fn next_deadline(&self) -> Option<f64> {
        self.pig
            .deadlines()
            .into_iter()
            .chain([self.tictactoe.pace.deadline()])
            .flatten()
            .filter(|&deadline| deadline > self.context.now)
            .reduce(f64::min)
    }

    /// Performs `action`, or else opens the question that stands in its way.
    fn attempt(&mut self, action: Action, consent: Consent) {
        if self.open_question.is_some() && !action.works_behind_a_question() {
            return;
        }
        if let Err(question) = self.perform(&action, consent) {
            self.open_question = Some(OpenQuestion { question, action });
        }
        self.refresh();
    }

    fn perform(&mut self, action: &Action, consent: Consent) -> Result<(), Question> {
        match action {
            Action::Pig(action) => self.perform_in_pig(action, consent)?,
            Action::TicTacToe(action) => self.perform_in_tictactoe(action, consent)?,
            Action::Drill(action) => self.perform_in_drills(*action),
            Action::ShowTab(tab) => self.show_tab(*tab),
            Action::ChangeSettings(settings) => self.context.settings = *settings,
            Action::Zoom(zoom) => self.context.settings.app.zoom = *zoom,
            Action::WantLessMotion(wanted) => self.context.system_wants_less_motion = *wanted,
            Action::StartHistoryJob(job) => self.start_history_job(job, consent)?,
            Action::Reply(reply) => self.reply(*reply),
            Action::Notify(notice) => self.notices.add(notice.clone()),
            Action::DismissNotice => self.notices.dismiss(),
            Action::CheckFiles => self.store.check_files(),
            Action::Close => self.agree_to_close(),
        }
        Ok(())
    }

    fn perform_in_pig(&mut self, action: &PigAction, consent: Consent) -> Result<(), Question> {
        self.pig.perform(action, consent, &mut self.context)?;
        if action.opens_a_game() {
            self.tab = Tab::Pig;
            self.solve_the_duel_if_needed();
        }
        Ok(())
    }

    fn perform_in_tictactoe(
        &mut self,
        action: &TicTacToeAction,
        consent: Consent,
    ) -> Result<(), Question> {
        self.tictactoe.perform(action, consent, &mut self.context)?;
        if matches!(action, TicTacToeAction::Retry(..)) {
            self.tab = Tab::TicTacToe;
        }
        Ok(())
    }

    fn perform_in_drills(&mut self, action: DrillAction) {
        self.drills.perform(action, &mut self.context);
        if matches!(action, DrillAction::Show(_)) && self.drills.waits_for_duel_lesson() {
            self.store.prepare_duel_lesson();
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.notices.withdraw(Notice::is_passing);
    }

    /// One job runs at a time.
    fn start_history_job(&mut self, job: &HistoryJob, consent: Consent) -> Result<(), Question> {
        if self.context.history.running_job().is_some() {
            return Ok(());
        }
        if *job == HistoryJob::Reset {
            consent.require(Question::Reset)?;
        }
        self.context.history.start_job(job.clone());
        self.store.start(job.clone());
        Ok(())
    }

    fn reply(&mut self, reply: Reply) {
        let Some(answered) = self.open_question.take() else {
            return;
        };
        if reply == Reply::Yes {
            self.attempt(answered.action, Consent::Given);
        }
    }

    fn agree_to_close(&mut self) {
        self.agreed_to_close = true;
        self.context.events.push(Event::Closing);
    }

    /// Lets each table follow what has changed around it.
    fn refresh(&mut self) {
        self.pig.refresh(&mut self.context);
        self.tictactoe.table.refresh(&mut self.context);
        self.announce_new_games();
        if self.tab == Tab::Learn {
            self.drills.prepare(&mut self.context);
        } else {
            self.drills.leave();
        }
    }

    fn announce_new_games(&mut self) {
        let shown = games_shown(&self.pig, &self.tictactoe);
        for (tab, game) in shown {
            if !self.announced.contains(&(tab, game)) {
                self.context.events.push(Event::GameShown(tab));
            }
        }
        self.announced = shown;
    }

    /// Hands any change to the store. Returns the number of the save that holds the present state.
    fn save(&mut self) -> SaveNumber {
        let finished = self.context.history.take_unsent();
        self.store
            .save(self.context.settings, self.state(), finished)
    }

    fn state(&self) -> State {
        let mut state = State {
            tab: self.tab,
            friend: self.context.friend.clone(),
            racers: self.context.racers.clone(),
            to_pass_on: self.context.history.to_pass_on.clone(),
            learning: self.drills.learning().clone(),
            known_bad_lines: self.notices.known_bad_lines(),
            ..State::default()
        };
        self.pig.save_into(&mut state);
        self.tictactoe.table.save_into(&mut state.games);
        state
    }

    /// Starts to solve Pig and to read the history, in the background.
    pub(crate) fn read_history(&self) {
        self.solve_the_duel_if_needed();
        self.store.read_history();
    }

    /// The duel is solved only for a player who goes there.
    fn solve_the_duel_if_needed(&self) {
        if self.pig.needs_the_duel_solved() {
            self.store.solve_duel();
        }
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        let mut events = mem::take(&mut self.context.events);
        for notice in self.notices.take_unannounced() {
            events.push(Event::Noticed(notice));
        }
        events
    }

    /// Sets what is called, from another thread, when [`Self::tick`] has news to pick up.
    pub(crate) fn on_news(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.store.on_report(wake);
    }

    /// Waits for the store and takes in its reports, without letting game time pass.
    pub(crate) fn wait_for_disk(&mut self) {
        loop {
            let sent = self.save();
            self.store.flush();
            self.tick(self.context.now);
            if self.save() == sent {
                return;
            }
        }
    }

    /// Whether the session can end unasked: all is saved, and nothing waits for the player to see it.
    pub(crate) fn is_at_rest(&mut self) -> bool {
        let is_saved = self.save() == self.last_save_tried && self.notices.trouble().is_none();
        let is_busy = self.context.history.running_job().is_some();
        let has_failed = self.notices.all().iter().any(Notice::is_failure);
        is_saved
            && !is_busy
            && !has_failed
            && !self.notices.has_unseen_result()
            && self.open_question.is_none()
    }

    /// Tries once more to save, and returns whether some finished game is still in no file.
    pub(crate) fn would_lose_games(&mut self) -> bool {
        self.store.check_files();
        self.wait_for_disk();
        let trouble = self.notices.trouble();
        let games_at_risk = trouble.is_some_and(|trouble| trouble.games_at_risk);
        games_at_risk && !self.context.history.is_backed_up()
    }

    /// Goes on after a time in which nobody watched. What happened meanwhile is no longer news, and
    /// an agreement to close does not cover the games to come.
    pub(crate) fn resume(&mut self) {
        self.context.events.clear();
        self.agreed_to_close = false;
    }

    /// Whether closing loses no finished game. If it would, the player is asked.
    pub(crate) fn may_close(&mut self) -> bool {
        if !self.would_lose_games() || self.agreed_to_close {
            return true;
        }
        self.open_question = Some(OpenQuestion {
            question: Question::Close,
            action: Action::Close,
        });
        false
    }

    /// Waits until everything is written.
    pub(crate) fn close(&mut self) {
        self.store.close();
    }
}

fn games_shown(pig: &PigTab, tictactoe: &TicTacToeTab) -> [(Tab, GameId); 2] {
    [
        (Tab::Pig, pig.shown_id()),
        (Tab::TicTacToe, tictactoe.table.id()),
    ]
}

#[cfg(test)]
impl Session {
    #[track_caller]
    pub(crate) fn pig(&self) -> super::pig::ShownSolitaire<'_> {
        let super::pig::ShownGame::Solitaire(solitaire) = self.pig.shown() else {
            panic!("no solitaire game is shown");
        };
        solitaire
    }

    pub(crate) fn set_clock(&mut self, clock: fn() -> jiff::Timestamp) {
        self.context.environment.clock = clock;
    }

    /// Changes the settings even while a question is open.
    pub(crate) fn use_settings(&mut self, settings: crate::settings::Settings) {
        self.context.settings = settings;
    }

    /// Gives the game of Pig on the table, which has not been begun, the dice of `seed`.
    pub(crate) fn use_seed(&mut self, seed: crate::pig::Seed) {
        self.pig.use_seed(seed);
    }
}

//! The live games. The session takes an action, changes its state and saves.
//!
//! Time is handed in, as seconds on any steady clock.

mod action;
mod ledger;
mod notices;
mod pig;
mod reports;
mod tictactoe;

use std::{collections::VecDeque, path::Path};

pub(crate) use action::{Action, Aid, Event, PigAction, Question, TicTacToeAction};
use jiff::Timestamp;
use ledger::Ledger;
pub(crate) use notices::Notice;
use notices::Notices;
pub(crate) use pig::TUMBLE_SECONDS;
use rand::{RngExt, rngs::ChaCha8Rng};

use crate::{
    history::{Game, GameId, Standing},
    settings::Settings,
    state::{Live, PigTable, State, Tab, Window},
    stats::Stats,
    store::{Errand, Opened, Store, Ticket},
};

pub(crate) struct Session {
    settings: Settings,
    tab: Tab,
    window: Window,

    pig: PigTable,
    tumble: Option<pig::Tumble>,
    /// Pig actions wait here for the die to land.
    queued: VecDeque<PigAction>,

    tictactoe: Live<crate::tictactoe::Game>,
    reply_at: Option<f64>,

    question: Option<(Question, Action)>,
    notices: Notices,
    events: Vec<Event>,

    ledger: Ledger,
    waiting: Vec<Live<Game>>,
    closing: bool,

    store: Store,
    /// What the store was last given.
    sent: Option<(Settings, State)>,
    saved: Ticket,

    rng: ChaCha8Rng,
    clock: fn() -> Timestamp,
    now: f64,
    /// Faces that come up instead of the seed's.
    #[cfg(test)]
    pub(crate) loaded_die: VecDeque<crate::pig::Face>,
}

/// Whether the player has agreed to what an action costs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Consent {
    NotAsked,
    Given,
}

impl Consent {
    fn require(self, question: Question) -> Result<(), Question> {
        if self == Self::Given { Ok(()) } else { Err(question) }
    }
}

impl Session {
    pub(crate) fn new(opened: Opened, mut rng: ChaCha8Rng, clock: fn() -> Timestamp) -> Self {
        let Opened { store, settings, state, warnings } = opened;
        let mut session = Self {
            settings,
            tab: state.tab,
            window: state.window,
            pig: state.pig.unwrap_or_else(|| pig::fresh_table(settings.pig, &mut rng)),
            tumble: None,
            queued: VecDeque::new(),
            tictactoe: state.tictactoe.unwrap_or_else(|| tictactoe::fresh_game(settings.tictactoe, &mut rng)),
            reply_at: None,
            question: None,
            notices: Notices::new(state.known_bad_lines),
            events: Vec::new(),
            ledger: Ledger::default(),
            waiting: Vec::new(),
            closing: false,
            store,
            sent: None,
            saved: Ticket::default(),
            rng,
            clock,
            now: 0.0,
            #[cfg(test)]
            loaded_die: VecDeque::new(),
        };
        warnings.into_iter().for_each(|warning| session.notices.add(Notice::Warning(warning)));
        state.waiting.into_iter().for_each(|live| session.adopt(live));
        session.follow_settings();
        if session.tab == Tab::Stats {
            session.read_history();
        }
        session
    }

    pub(crate) fn act(&mut self, action: Action, now: f64) {
        self.now = now;
        match action {
            Action::Pig(action) => self.queued.push_back(action),
            action => self.attempt(action, Consent::NotAsked),
        }
        self.tick(now);
    }

    /// Does whatever has come due.
    pub(crate) fn tick(&mut self, now: f64) {
        self.now = now;
        while let Some(report) = self.store.next_report() {
            self.receive(report);
        }
        while self.land_die()
            && let Some(action) = self.queued.pop_front()
        {
            self.attempt(Action::Pig(action), Consent::NotAsked);
        }
        self.let_computer_reply();
        self.save();
    }

    /// When [`Self::tick`] next has something to do, reports of the store aside.
    pub(crate) fn next_deadline(&self) -> Option<f64> {
        let landing = self.tumble.as_ref().map(|tumble| tumble.lands_at);
        landing.into_iter().chain(self.reply_at).filter(|&deadline| deadline > self.now).reduce(f64::min)
    }

    fn attempt(&mut self, action: Action, consent: Consent) {
        match self.perform(&action, consent) {
            Ok(()) => self.follow_settings(),
            Err(question) => self.question = Some((question, action)),
        }
    }

    /// Fails, having changed nothing, with the question that the player has to answer first.
    fn perform(&mut self, action: &Action, consent: Consent) -> Result<(), Question> {
        match action {
            Action::Answer(yes) => {
                if let Some((_, action)) = self.question.take().filter(|_| *yes) {
                    self.attempt(action, Consent::Given);
                }
            }
            Action::ChangeWindow(window) => self.window = *window,
            Action::Notify(notice) => self.notices.add(notice.clone()),
            Action::Return => self.store.look(),
            Action::Close => {
                self.closing = true;
                self.events.push(Event::Closing);
            }
            _ if self.question.is_some() => {}
            Action::Pig(action) => self.perform_pig(action, consent)?,
            Action::TicTacToe(action) => self.perform_tictactoe(*action, consent)?,
            Action::ShowTab(tab) => {
                self.tab = *tab;
                self.notices.withdraw(Notice::is_good);
            }
            Action::ChangeSettings(settings) => {
                let before = std::mem::replace(&mut self.settings, *settings);
                if before.tictactoe.first != settings.tictactoe.first && !self.tictactoe.begun {
                    self.start_tictactoe();
                }
            }
            Action::Start(_) if self.ledger.errand().is_some() => {}
            Action::Start(errand) => {
                if *errand == Errand::Reset {
                    consent.require(Question::Reset)?;
                }
                self.ledger.start(errand.clone());
                self.store.start(errand.clone());
            }
            Action::DismissNotice => self.notices.dismiss(),
        }
        Ok(())
    }

    /// A game that the player has not begun follows the settings.
    fn follow_settings(&mut self) {
        self.follow_pig_settings();
        self.follow_tictactoe_settings();
    }

    fn record(&mut self, id: GameId, standing: Standing, game: Game) {
        self.ledger.record(id, standing, game, (self.clock)());
    }

    /// Hands any change to the store. Returns the ticket of the save that holds the present state.
    fn save(&mut self) -> Ticket {
        let state = State {
            tab: self.tab,
            window: self.window,
            pig: Some(self.pig.clone()),
            tictactoe: Some(self.tictactoe.clone()),
            waiting: self.waiting.clone(),
            known_bad_lines: self.notices.known_bad_lines(),
        };
        let (present, finished) = ((self.settings, state), self.ledger.take_unsent());
        if self.sent.as_ref() != Some(&present) || !finished.is_empty() {
            self.store.save(present.0, present.1.clone(), finished);
            self.sent = Some(present);
        }
        self.store.last_ticket()
    }

    /// Starts to read the history, in the background. Until it is in, there are no stats.
    pub(crate) fn read_history(&self) {
        self.store.read_history();
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.events.extend(self.notices.take_unannounced().into_iter().map(Event::Noticed));
        std::mem::take(&mut self.events)
    }

    /// Sets what is called, from another thread, when [`Self::tick`] has news to pick up.
    pub(crate) fn on_news(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.store.on_report(wake);
    }

    /// Waits for the store and takes in its reports, without letting game time pass.
    pub(crate) fn wait_for_disk(&mut self) {
        loop {
            let ticket = self.save();
            self.store.flush();
            self.tick(self.now);
            if self.store.last_ticket() == ticket {
                return;
            }
        }
    }

    /// Whether closing loses no finished game. If it would, the player is asked.
    pub(crate) fn may_close(&mut self) -> bool {
        self.store.look();
        self.wait_for_disk();
        let at_risk = self.notices.trouble().is_some_and(|trouble| trouble.games_at_risk);
        let must_ask = at_risk && !self.closing && !self.ledger.is_backed_up();
        if must_ask {
            self.question = Some((Question::Close, Action::Close));
        }
        !must_ask
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(crate) fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Waits until everything is written.
    pub(crate) fn close(&mut self) {
        self.store.close();
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn tab(&self) -> Tab {
        self.tab
    }

    pub(crate) fn window(&self) -> Window {
        self.window
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_ref().map(|(question, _)| question)
    }

    pub(crate) fn stats(&self) -> Option<&Stats> {
        self.ledger.stats()
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.store.path()
    }
}

fn fresh_live<G>(game: G, standing: Standing, rng: &mut ChaCha8Rng) -> Live<G> {
    Live { id: GameId(rng.random()), standing, begun: false, game }
}

/// Turns a game under way into practice, if the player agrees.
fn accept_aid<G>(live: &mut Live<G>, aid: Aid, consent: Consent) -> Result<(), Question> {
    if !live.is_practice() {
        consent.require(Question::Practice(aid))?;
        live.standing = Standing::TurnedPractice;
    }
    Ok(())
}

fn ask_to_give_up<G>(live: &Live<G>, consent: Consent) -> Result<(), Question> {
    consent.require(Question::GiveUp { counts: live.standing != Standing::Practice })
}

#[cfg(test)]
pub(crate) mod tests;

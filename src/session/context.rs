//! What the tables share. The session lends it to a table for the length of one action.

use rand::{RngExt, rngs::ChaCha8Rng};

use super::{event::Event, history::History};
use crate::{
    coach::Daily,
    game::Opponent,
    pig::Code,
    player::PlayerId,
    records::{Game, GameId, Help, Live, Origin},
    settings::{Motion, Settings},
    store::Environment,
};

pub(crate) struct SessionContext {
    pub(super) settings: Settings,
    /// The system's wish, which applies unless the settings say otherwise.
    pub(super) system_wants_less_motion: bool,
    /// The other player who takes the place of the friend in the next game with one.
    pub(super) friend: Option<PlayerId>,
    pub(super) history: History,
    /// The events that the window has yet to take.
    pub(super) events: Vec<Event>,
    pub(super) rng: ChaCha8Rng,
    pub(super) environment: Environment,
    /// The time of the present action, in seconds on any steady clock.
    pub(super) now: f64,
}

impl SessionContext {
    pub(super) fn new(settings: Settings, environment: Environment, rng: ChaCha8Rng) -> Self {
        Self {
            settings,
            system_wants_less_motion: false,
            friend: None,
            history: History::default(),
            events: Vec::new(),
            rng,
            environment,
            now: 0.0,
        }
    }

    pub(super) fn animates(&self) -> bool {
        match self.settings.app.motion {
            Motion::System => !self.system_wants_less_motion,
            Motion::Full => true,
            Motion::Reduced => false,
        }
    }

    /// Notes who the friend is, if `opponent` is one. Choosing the computer forgets nobody.
    pub(super) fn remember_friend(&mut self, opponent: Opponent, friend: Option<&PlayerId>) {
        if opponent == Opponent::Friend {
            self.friend = friend.cloned();
        }
    }

    /// The other player who is the friend in a new game against `opponent`, if there is one.
    pub(super) fn friend_for(&self, opponent: Opponent) -> Option<PlayerId> {
        self.friend.clone().filter(|_| opponent == Opponent::Friend)
    }

    /// Gives `game` an id, so that it can go on a table.
    pub(super) fn deal<G>(&mut self, game: G, origin: Origin) -> Live<G> {
        Live {
            id: GameId(self.rng.random()),
            origin,
            help: Help::Never,
            begun: false,
            own_hints: false,
            friend: None,
            game,
        }
    }

    /// Whether `code` is that of today's daily game, and its first try has yet to end.
    pub(super) fn is_todays_first_try(&self, code: Code) -> bool {
        let today = self.environment.today();
        let is_open = self.history.first_try(today).is_none();
        is_open && Daily::of(today, self.environment.solver).code == code
    }

    /// Adds a game that has just ended to the history.
    pub(super) fn record(&mut self, live: Live<impl Into<Game>>) {
        let now = (self.environment.clock)();
        self.history.record(live.map(Into::into), now);
    }

    /// Adds a finished game from a state file to the history, unless it is there already.
    pub(super) fn record_if_missing(&mut self, live: Live<impl Into<Game>>) {
        if !self.history.has(live.id) {
            self.record(live);
        }
    }
}

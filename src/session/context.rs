//! What the tables share. The session lends it to a table for the length of one action.

use std::sync::Arc;

use rand::{RngExt, rngs::ChaCha8Rng};

use super::{event::Event, history::History};
use crate::{
    coach::Daily,
    game::Opponent,
    pig::Code,
    player::{Family, PersonId},
    records::{Game, GameId, Help, LineUp, Live, Opponents, Origin},
    settings::{Motion, Settings},
    store::Environment,
};

pub(crate) struct SessionContext {
    pub(super) settings: Settings,
    /// The system's wish, which applies unless the settings say otherwise.
    pub(super) system_wants_less_motion: bool,
    pub(super) family: Arc<Family>,
    /// The other player who is the friend in the next game of tic-tac-toe with one.
    pub(super) friend: Option<PersonId>,
    /// Who is in the next race, unless the settings name one computer.
    pub(super) racers: Opponents,
    pub(super) history: History,
    /// The events that the window has yet to take.
    pub(super) events: Vec<Event>,
    pub(super) rng: ChaCha8Rng,
    pub(super) environment: Environment,
    /// The time of the present action, in seconds on any steady clock.
    pub(super) now: f64,
}

impl SessionContext {
    pub(super) fn new(
        settings: Settings,
        family: Arc<Family>,
        environment: Environment,
        rng: ChaCha8Rng,
    ) -> Self {
        Self {
            settings,
            system_wants_less_motion: false,
            family,
            friend: None,
            racers: Opponents::default(),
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

    /// Whom the settings put in the next race.
    pub(super) fn next_racers(&self) -> Opponents {
        match self.settings.duel.opponent {
            Opponent::Friend => self.racers.still_here(&self.family),
            level => Opponents::one(level),
        }
    }

    /// The same for tic-tac-toe.
    pub(super) fn next_tictactoe_opponent(&self) -> Opponents {
        match (self.settings.tictactoe.opponent, &self.friend) {
            (Opponent::Friend, Some(id)) => {
                Opponents::one_player(id.clone()).still_here(&self.family)
            }
            (opponent, _) => Opponents::one(opponent),
        }
    }

    /// Gives `game` an id, so that it can go on a table. Nobody in it has a name yet.
    pub(super) fn deal<G: Clone + Into<Game>>(&mut self, game: G, origin: Origin) -> Live<G> {
        Live {
            id: GameId(self.rng.random()),
            origin,
            help: Help::Never,
            begun: false,
            own_hints: false,
            line_up: LineUp::anonymous(game.clone().into().opponent()),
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

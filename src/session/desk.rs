//! What a table is lent for the length of one action.

use rand::{RngExt, rngs::ChaCha8Rng};

use super::{
    action::{Event, Question},
    ledger::Ledger,
};
use crate::{
    records::{Game, GameId, Help, Live, Origin, Standing},
    settings::Settings,
    store::World,
};

pub(super) struct Desk {
    pub(super) settings: Settings,
    pub(super) ledger: Ledger,
    pub(super) events: Vec<Event>,
    pub(super) rng: ChaCha8Rng,
    pub(super) world: World,
    /// Seconds on any steady clock.
    pub(super) now: f64,
    /// Whether the player has agreed to what the action costs.
    pub(super) consent: bool,
}

impl Desk {
    pub(super) fn ask(&self, question: Question) -> Result<(), Question> {
        if self.consent { Ok(()) } else { Err(question) }
    }

    pub(super) fn ask_to_give_up<G>(&self, live: &Live<G>, for_choice: bool) -> Result<(), Question> {
        self.ask(Question::GiveUp { counts: live.standing() != Standing::Practice, for_choice })
    }

    pub(super) fn deal<G>(&mut self, game: G, origin: Origin) -> Live<G> {
        Live { id: GameId(self.rng.random()), origin, help: Help::Never, begun: false, game }
    }

    pub(super) fn record(&mut self, live: Live<Game>) {
        self.ledger.record(live, (self.world.clock)());
    }
}

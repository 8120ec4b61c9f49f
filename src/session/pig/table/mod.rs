//! The table of Pig: its games, its die and the coach's notes. This file has what the screens read
//! and what the session needs to keep the table going. `actions` has what the player does.

mod actions;

use jiff::civil::Date;

use super::{
    notes::{CoachNotes, Hint},
    places::{PigPlaces, Place},
};
use crate::{
    coach::{Analysis, Daily, Decision},
    game::Outcome,
    pig::{Dice, Game, Move},
    records::{GameId, Live, Origin, State, Tab},
    session::{
        action::{PigAction, PigMode},
        context::SessionContext,
        event::Event,
        tumble::{SaveProgress, TumblingDie},
    },
    settings::PigSettings,
};

pub(crate) struct PigTable {
    places: PigPlaces,
    die: TumblingDie<Game, PigAction>,
    /// `None` in the first moments, until Pig is solved.
    notes: Option<CoachNotes>,
    /// The game that the window was last told of, unless the duel is shown.
    announced: Option<GameId>,
}

/// What the screens may read. It is all about the game that is shown, unless it says otherwise.
impl PigTable {
    pub(crate) fn place(&self) -> Place {
        self.places.shown_place()
    }

    /// The game as the player may see it: without the roll that is still in the air.
    pub(crate) fn game(&self) -> &Game {
        let landed = &self.places.shown().game;
        self.die.game_before().unwrap_or(landed)
    }

    pub(crate) fn id(&self) -> GameId {
        self.places.shown().id
    }

    pub(crate) fn origin(&self) -> Origin {
        self.places.shown().origin
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.places.shown().is_practice()
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.places.shown().begun && self.game().outcome().is_none()
    }

    pub(crate) fn die_is_in_the_air(&self) -> bool {
        self.die.is_in_the_air()
    }

    /// Whether the solo game is under way, shown or not.
    pub(crate) fn solo_is_under_way(&self) -> bool {
        self.places.solo.is_under_way()
    }

    /// The date of the first try that is under way, shown or not.
    pub(crate) fn daily_under_way(&self) -> Option<Date> {
        self.places.daily_under_way()?.origin.date()
    }

    /// Whether the switch for hints is on.
    pub(crate) fn hints(&self, settings: PigSettings) -> bool {
        if let Some(side) = &self.places.side {
            return side.hints;
        }
        // A game that counts shows none, even if the settings file was edited in the middle of it.
        let may_show_hints = self.is_practice() || self.game().outcome().is_some();
        self.place() == Place::Solo && settings.hints && may_show_hints
    }

    /// The hint to show, while hints are on and the game goes on.
    pub(crate) fn hint(&self, settings: PigSettings) -> Option<Hint> {
        if !self.hints(settings) {
            return None;
        }
        self.notes.as_ref()?.hint
    }

    /// Set if the game is a daily one, as a first try or as practice.
    pub(crate) fn daily(&self) -> Option<Daily> {
        self.notes.as_ref()?.daily
    }

    /// What the coach makes of the game, once it has ended.
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.notes.as_ref()?.analysis.as_ref()
    }

    /// In a game that is tried again, the choice in question, once it is made.
    pub(crate) fn retried_decision(&self) -> Option<Decision> {
        self.notes.as_ref()?.retried_decision
    }

    /// Whether the settings have changed too late for the solo game, and no side game is in the way
    /// of starting another.
    pub(crate) fn has_pending_settings(&self, settings: PigSettings) -> bool {
        self.place() != Place::Side && self.places.solo_differs_from(settings)
    }

    /// Only a face of the player's own die can be taken back.
    pub(crate) fn can_undo(&self) -> bool {
        let game = self.game();
        let inherited_moves = match self.origin() {
            Origin::Retry(moves) => moves as usize,
            _ => 0,
        };
        let last_own_move = game.moves().iter().skip(inherited_moves).next_back();
        let entered_a_face = matches!(last_own_move, Some(Move::Roll(_)));
        entered_a_face && game.dice() == Dice::Own && game.outcome().is_none()
    }
}

/// What the session needs.
impl PigTable {
    pub(in crate::session) fn restore(state: &State, context: &mut SessionContext) -> Self {
        let mode = if state.duel_is_chosen {
            PigMode::Duel
        } else {
            PigMode::Solo
        };
        let mut places = PigPlaces::restore(state.pig.clone(), mode, context);
        if let Some(side) = &mut places.side {
            side.hints = state.side_game_hints;
        }
        places.refresh(context);
        Self {
            announced: Some(places.shown().id),
            places,
            die: TumblingDie::new(),
            notes: None,
        }
    }

    pub(in crate::session) fn save_into(&self, state: &mut State) {
        state.pig = self.places.saved();
        state.duel_is_chosen = self.places.mode_before_daily == PigMode::Duel;
        state.side_game_hints = self.places.side.as_ref().is_some_and(|side| side.hints);
    }

    /// Takes in a game from a file that has turned up.
    pub(in crate::session) fn adopt(&mut self, game: Live<Game>, context: &mut SessionContext) {
        self.places.adopt(game, context);
    }

    /// Brings the games in line with a fresh reading of the history.
    pub(in crate::session) fn follow_the_history(&mut self, context: &mut SessionContext) {
        let shown_before = self.id();
        self.places.drop_recorded_games(context);
        self.places.check_the_daily_dice(context);
        if self.id() != shown_before {
            self.die.cancel();
        }
    }

    /// Follows what has changed on the table and around it.
    pub(in crate::session) fn refresh(&mut self, context: &mut SessionContext) {
        // No game changes its place under a die that is in the air.
        if !self.die.is_in_the_air() {
            self.places.refresh(context);
        }
        if self.place() == Place::Duel {
            self.announced = None;
        } else if self.announced != Some(self.id()) {
            self.announce_the_game(context);
        }
        self.update_the_notes(context);
    }

    fn announce_the_game(&mut self, context: &mut SessionContext) {
        self.announced = Some(self.id());
        context.events.push(Event::GameShown(Tab::Pig));
    }

    fn update_the_notes(&mut self, context: &SessionContext) {
        let Some(solver) = context.environment.solver_if_ready() else {
            return;
        };
        let notes = self.notes.as_ref();
        if !notes.is_some_and(|notes| notes.are_about(self.game(), self.origin())) {
            self.notes = Some(CoachNotes::of(self.game(), self.origin(), solver));
        }
    }

    pub(in crate::session) fn queue(&mut self, action: PigAction) {
        self.die.queue(action);
    }

    /// When the die lands.
    pub(in crate::session) fn deadline(&self) -> Option<f64> {
        self.die.lands_at()
    }

    /// Lands the die if it is due, and then hands out the next action of the queue.
    pub(in crate::session) fn next_action(
        &mut self,
        saves: SaveProgress,
        context: &mut SessionContext,
    ) -> Option<PigAction> {
        self.die.hurry_if_pressed(context.now);
        let after = self.places.shown().game.position();
        // Nobody rolls past a win unseen.
        if self.die.is_in_the_air() && after.outcome_of_holding() == Some(Outcome::Won) {
            self.die.discard(&PigAction::Roll);
            self.die.discard(&PigAction::RollOrHoldToWin);
        }
        if let Some(throw) = self.die.land(saves, context.now) {
            context.events.push(Event::PigMoved {
                before: throw.game_before.position(),
                played: Move::Roll(throw.face),
                after,
            });
        }
        let history_is_read = context.history.stats().is_some();
        self.die
            .next_press(|action| history_is_read || !action.needs_the_history())
    }

    #[cfg(test)]
    pub(in crate::session) fn use_seed(&mut self, seed: crate::pig::Seed) {
        let live = self.places.shown_mut();
        assert!(!live.begun);
        live.game = live
            .game
            .branch(live.game.moves().len(), Dice::Seeded(seed));
    }
}

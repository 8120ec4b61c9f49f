//! What the screens may read of a game of Pig: its table, less the roll that is still in the air.

use std::sync::Arc;

use super::{
    die::Die,
    duel_notes::{self, DuelHint},
    solitaire,
    solitaire_notes::{self, Hint},
};
use crate::{
    coach::{self, Analysis, Daily, Decision},
    pig, race,
    records::{GameId, LineUp, Origin},
    session::table::{Table, TableGame},
    settings::Settings,
    store::Environment,
};

/// The one game on the Pig tab. A game that is hidden cannot be read.
#[derive(Clone, Copy)]
pub(crate) enum ShownGame<'a> {
    Solitaire(ShownSolitaire<'a>),
    Race(ShownRace<'a>),
}

pub(crate) type ShownSolitaire<'a> = Shown<'a, pig::Game, solitaire_notes::CoachNotes>;
pub(crate) type ShownRace<'a> = Shown<'a, race::Game, duel_notes::CoachNotes>;

/// What kind of solitaire game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Solo,
    /// The first try at a daily game.
    Daily,
    /// A pasted code, a retry, a past day, or today's game played again.
    Side,
}

pub(crate) struct Shown<'a, G, Notes> {
    table: &'a Table<G>,
    die: &'a Die,
    notes: Option<&'a Notes>,
}

// Deriving these would ask the same of the game and the notes, which are only borrowed.
impl<G, Notes> Copy for Shown<'_, G, Notes> {}
impl<G, Notes> Clone for Shown<'_, G, Notes> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, G: TableGame, Notes> Shown<'a, G, Notes> {
    pub(super) fn new(table: &'a Table<G>, die: &'a Die, notes: Option<&'a Notes>) -> Self {
        Self { table, die, notes }
    }

    pub(crate) fn game(self) -> &'a G {
        let before_the_roll = self.die.game_before().and_then(G::within);
        before_the_roll.unwrap_or(self.table.game())
    }

    pub(crate) fn id(self) -> GameId {
        self.table.id()
    }

    pub(crate) fn origin(self) -> Origin {
        self.table.origin()
    }

    pub(crate) fn is_practice(self) -> bool {
        self.table.is_practice()
    }

    pub(crate) fn is_under_way(self) -> bool {
        self.table.shown().begun && !self.game().has_ended()
    }

    pub(crate) fn die_is_in_the_air(self) -> bool {
        self.die.is_in_the_air()
    }

    /// Whether the switch for hints is on.
    pub(crate) fn hints(self, settings: Settings) -> bool {
        // A game that counts shows none until its last die has landed.
        let may_show_hints = self.is_practice() || self.game().has_ended();
        may_show_hints && self.table.hints(settings)
    }

    /// Whether the switch for hints does anything.
    pub(crate) fn offers_hints(self) -> bool {
        self.table.offers_hints()
    }
}

impl<'a> ShownSolitaire<'a> {
    pub(crate) fn place(self) -> Place {
        match self.origin() {
            Origin::Settings => Place::Solo,
            Origin::Daily(_) => Place::Daily,
            Origin::Code | Origin::Retry(_) | Origin::Replay(_) => Place::Side,
        }
    }

    /// The hint to show, while hints are on and the game goes on.
    pub(crate) fn hint(self, settings: Settings) -> Option<Hint> {
        self.notes?.hint.filter(|_| self.hints(settings))
    }

    /// Set if the game is a daily one, as a first try or as practice.
    pub(crate) fn daily(self) -> Option<Daily> {
        self.notes?.daily
    }

    /// What the coach makes of the game, once it has ended.
    pub(crate) fn analysis(self) -> Option<&'a Analysis> {
        self.notes?.analysis.as_ref()
    }

    /// In a game that is tried again, the choice in question, once it is made.
    pub(crate) fn retried_decision(self) -> Option<Decision> {
        self.notes?.retried_decision
    }

    pub(crate) fn can_undo(self) -> bool {
        solitaire::can_undo(self.game(), self.origin())
    }

    /// `None` if the notes are up to date, or Pig has yet to be solved.
    pub(super) fn new_notes(self, environment: Environment) -> Option<solitaire_notes::CoachNotes> {
        let solver = environment.solver_if_ready()?;
        let (game, origin) = (self.game(), self.origin());
        let are_outdated = self
            .notes
            .is_none_or(|notes| !notes.are_about(game, origin));
        are_outdated.then(|| solitaire_notes::CoachNotes::of(game, origin, solver))
    }
}

impl<'a> ShownRace<'a> {
    pub(crate) fn line_up(self) -> &'a Arc<LineUp> {
        self.table.line_up()
    }

    /// Whether the computer opens, and waits to be told to.
    pub(crate) fn waits_for_start(self) -> bool {
        !self.table.shown().begun && self.game().position().computer_to_move()
    }

    /// Whether the computer's turn is being played out, so that a press would skip it.
    pub(crate) fn computer_is_playing(self) -> bool {
        self.table.shown().begun && self.game().position().computer_to_move()
    }

    /// Whether Roll and Hold do nothing, because the die has only just passed between people.
    pub(crate) fn is_resting(self) -> bool {
        self.die.is_resting()
    }

    /// The hint to show, while hints are on and a person is to move.
    pub(crate) fn hint(self, settings: Settings) -> Option<DuelHint> {
        self.notes?.hint.filter(|_| self.hints(settings))
    }

    /// What the coach makes of a duel once it has ended, unless the coach is off.
    pub(crate) fn analysis_to_tell(self, settings: Settings) -> Option<&'a coach::duel::Analysis> {
        if !settings.pig.coach || !self.game().setup().is_duel() {
            return None;
        }
        self.notes?.analysis.as_ref()
    }

    /// `None` if the notes are up to date, or the duel has yet to be solved.
    pub(super) fn new_notes(self, environment: Environment) -> Option<duel_notes::CoachNotes> {
        // Only a race of two is solved.
        self.game().setup().rival()?;
        let solver = environment.duel_solver_if_ready()?;
        let are_outdated = self.notes.is_none_or(|notes| !notes.are_about(self.game()));
        are_outdated.then(|| duel_notes::CoachNotes::of(self.game(), solver))
    }
}

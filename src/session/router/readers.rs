//! What the screens may read of the session.

use super::Session;
use crate::{
    pig::Code,
    records::{Opponents, Stats, Tab},
    session::{
        drills::Drills,
        history::History,
        notices::Notices,
        pig::{PigTab, ShownGame, ShownRace},
        question::Question,
        table::Table,
    },
    settings::Settings,
    store::Environment,
    tictactoe,
};

impl Session {
    pub(crate) fn pig_tab(&self) -> &PigTab {
        &self.pig
    }

    /// The race, while it is the game on the Pig tab.
    pub(crate) fn race(&self) -> Option<ShownRace<'_>> {
        match self.pig.shown() {
            ShownGame::Race(race) => Some(race),
            ShownGame::Solitaire(_) => None,
        }
    }

    pub(crate) fn tictactoe(&self) -> &Table<tictactoe::Game> {
        &self.tictactoe.table
    }

    /// Whether the settings have changed too late for the game on the Pig tab.
    pub(crate) fn pig_has_pending_settings(&self) -> bool {
        self.pig.has_pending_settings(&self.context)
    }

    pub(crate) fn tictactoe_has_pending_settings(&self) -> bool {
        self.tictactoe.table.has_pending_settings(&self.context)
    }

    /// Whom the player will race next.
    pub(crate) fn next_racers(&self) -> Opponents {
        self.context.next_racers()
    }

    pub(crate) fn next_tictactoe_opponent(&self) -> Opponents {
        self.context.next_tictactoe_opponent()
    }

    /// Whether the player has ever set up a game with people, rather than only been in those of others.
    pub(crate) fn has_chosen_people(&self) -> bool {
        self.context.friend.is_some() || self.context.racers != Opponents::default()
    }

    /// Whether `code` is that of today's daily game, and its first try has yet to end.
    pub(crate) fn is_todays_first_try(&self, code: Code) -> bool {
        self.context.is_todays_first_try(code)
    }

    pub(crate) fn drills(&self) -> &Drills {
        &self.drills
    }

    pub(crate) fn history(&self) -> &History {
        &self.context.history
    }

    /// `None` until the history has been read.
    pub(crate) fn stats(&self) -> Option<&Stats> {
        self.context.history.stats()
    }

    pub(crate) fn notices(&self) -> &Notices {
        &self.notices
    }

    pub(crate) fn settings(&self) -> Settings {
        self.context.settings
    }

    pub(crate) fn tab(&self) -> Tab {
        self.tab
    }

    /// The question that waits for the player's reply.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.open_question.as_ref().map(|open| &open.question)
    }

    /// The time of the last action or tick.
    pub(crate) fn now(&self) -> f64 {
        self.context.now
    }

    pub(crate) fn animates(&self) -> bool {
        self.context.animates()
    }

    pub(crate) fn environment(&self) -> Environment {
        self.context.environment
    }
}

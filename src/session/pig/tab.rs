//! The Pig tab: its one queue of presses, its one die, and the tables that they act on.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::{
    die::{Die, SaveProgress},
    duel_notes, race,
    shown::{Shown, ShownGame},
    solitaire, solitaire_notes,
    tables::{PigTables, ShownTable, TableInView},
};
use crate::{
    records::{GameId, PigMode, State},
    session::{
        action::PigAction,
        context::SessionContext,
        pace::Pace,
        question::{Consent, Question},
    },
};

pub(crate) struct PigTab {
    /// Every press passes through this queue, so that none overtakes another or a die in the air.
    presses: VecDeque<PigAction>,
    tables: PigTables,
    die: Die,
    pub(in crate::session) pace: Pace,
    /// Each is `None` until its game has been solved and shown.
    solitaire_notes: Option<solitaire_notes::CoachNotes>,
    duel_notes: Option<duel_notes::CoachNotes>,
}

/// The way of a press, from the queue to its table.
impl PigTab {
    /// A press means what it meant when it was made. So one that is made during the computer's turn
    /// only skips, even if that turn ends before the press has its go.
    pub(in crate::session) fn queue(&mut self, action: PigAction) {
        if action.is_a_move() && self.computer_is_playing() {
            self.presses.push_back(PigAction::Skip);
        } else {
            self.presses.push_back(action);
        }
    }

    /// Lands the die if it is due, which it is at once if a press waits for it.
    pub(in crate::session) fn land_the_die(
        &mut self,
        saves: SaveProgress,
        context: &mut SessionContext,
    ) {
        if !self.presses.is_empty() {
            self.die.hurry(context.now);
        }
        if let Some(roll) = self.die.land(saves, context) {
            // Nobody rolls past a win unseen, and a press for a turn that has passed goes with it.
            if roll.passes_the_die() {
                self.presses.retain(|press| !press.is_a_move());
            } else if roll.lets_a_hold_win() {
                self.presses.retain(|press| !press.may_roll());
            }
        }
    }

    /// The press that is next, once the die is down.
    pub(in crate::session) fn next_press(&mut self, context: &SessionContext) -> Option<PigAction> {
        if self.die.is_in_the_air() {
            return None;
        }
        let history_is_read = context.history.stats().is_some();
        self.presses
            .pop_front_if(|press| history_is_read || !press.needs_the_history())
    }

    /// Fails with the question that the player has to answer first.
    pub(in crate::session) fn perform(
        &mut self,
        action: &PigAction,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let (tables, die, pace) = (&mut self.tables, &mut self.die, &mut self.pace);
        match action {
            PigAction::Show(mode) => tables.show(*mode, consent, context),
            PigAction::ToggleDaily => tables.toggle_daily(consent, context),
            PigAction::PlayCode(code) => tables.play_code(*code, consent, context),
            PigAction::PlayDay(date) => tables.play_day(*date, consent, context),
            PigAction::Retry(game, moves) => tables.retry(game, *moves, consent, context),
            PigAction::NewGame if tables.mode() == Some(PigMode::Daily) => {
                tables.leave_daily_for_a_solo_game(consent, context)
            }
            _ => match tables.shown_mut() {
                ShownTable::Solitaire(table) => {
                    solitaire::perform(action, table, die, consent, context)
                }
                ShownTable::Race(table) => {
                    race::perform(action, table, die, pace, consent, context)
                }
            },
        }
    }

    /// Makes the computer's next move once it is due.
    pub(in crate::session) fn let_the_computer_move(&mut self, context: &mut SessionContext) {
        if self.computer_is_playing()
            && let ShownTable::Race(table) = self.tables.shown_mut()
        {
            race::let_the_computer_move(table, &mut self.die, &mut self.pace, context);
        } else {
            self.pace.stop();
        }
    }

    fn computer_is_playing(&self) -> bool {
        matches!(self.shown(), ShownGame::Race(race) if race.computer_is_playing())
    }
}

/// What the screens may read.
impl PigTab {
    /// What the switch shows as chosen, which is nothing under a side game.
    pub(crate) fn mode(&self) -> Option<PigMode> {
        self.tables.mode()
    }

    /// The date of the first try that is under way, shown or not.
    pub(crate) fn daily_under_way(&self) -> Option<Date> {
        self.tables.daily_under_way()
    }

    pub(crate) fn shown(&self) -> ShownGame<'_> {
        match self.tables.shown() {
            TableInView::Solitaire(table) => {
                ShownGame::Solitaire(Shown::new(table, &self.die, self.solitaire_notes.as_ref()))
            }
            TableInView::Race(table) => {
                ShownGame::Race(Shown::new(table, &self.die, self.duel_notes.as_ref()))
            }
        }
    }
}

/// What the session needs to keep the tab going.
impl PigTab {
    pub(in crate::session) fn restore(state: &State, context: &mut SessionContext) -> Self {
        Self {
            presses: VecDeque::new(),
            tables: PigTables::restore(state, context),
            die: Die::default(),
            pace: Pace::default(),
            solitaire_notes: None,
            duel_notes: None,
        }
    }

    pub(in crate::session) fn save_into(&self, state: &mut State) {
        self.tables.save_into(state);
    }

    pub(in crate::session) fn adopt(&mut self, state: &State, context: &mut SessionContext) {
        self.tables.adopt(state, context);
    }

    pub(in crate::session) fn follow_the_history(&mut self, context: &mut SessionContext) {
        self.tables.follow_the_history(context);
    }

    pub(in crate::session) fn has_pending_settings(&self, context: &SessionContext) -> bool {
        self.tables.has_pending_settings(context)
    }

    pub(in crate::session) fn shown_id(&self) -> GameId {
        self.tables.shown_id()
    }

    pub(in crate::session) fn needs_the_duel_solved(&self) -> bool {
        self.tables.race_is_chosen()
    }

    pub(in crate::session) fn deadlines(&self) -> [Option<f64>; 2] {
        [self.die.deadline(), self.pace.deadline()]
    }

    /// Follows what has changed on the tables and around them.
    pub(in crate::session) fn refresh(&mut self, context: &mut SessionContext) {
        self.die.refresh(self.tables.shown_id(), context.now);
        // No game changes its place under a die that is in the air.
        if !self.die.is_in_the_air() {
            self.tables.refresh(context);
        }
        match self.shown() {
            ShownGame::Solitaire(solitaire) => {
                if let Some(notes) = solitaire.new_notes(context.environment) {
                    self.solitaire_notes = Some(notes);
                }
            }
            ShownGame::Race(race) => {
                if let Some(notes) = race.new_notes(context.environment) {
                    self.duel_notes = Some(notes);
                }
            }
        }
    }

    /// Gives the game that is shown, which has not been begun, the dice of `seed`.
    #[cfg(test)]
    pub(in crate::session) fn use_seed(&mut self, seed: crate::pig::Seed) {
        match self.tables.shown_mut() {
            ShownTable::Solitaire(table) => {
                let live = table.shown_mut();
                assert!(!live.begun);
                let dice = crate::pig::Dice::Seeded(seed);
                live.game = live.game.branch(live.game.moves().len(), dice);
            }
            ShownTable::Race(table) => {
                let live = table.shown_mut();
                assert!(!live.begun);
                live.game = crate::race::Game::new(live.game.setup(), seed);
            }
        }
    }
}

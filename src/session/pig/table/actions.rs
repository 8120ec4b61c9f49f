//! What the player does at the table of Pig.

use jiff::civil::Date;

use super::PigTable;
use crate::{
    game::Outcome,
    pig::{Code, Dice, Face, Game, Move, Rules},
    records::{Help, Live, Origin, Tab},
    session::{
        action::{PigAction, PigMode},
        context::SessionContext,
        event::Event,
        pig::{
            deal,
            places::{Place, SideGame},
        },
        question::{Aid, Consent, LeaveReason, Question},
    },
};

impl PigTable {
    /// Fails with the question that the player has to answer first.
    pub(in crate::session) fn perform(
        &mut self,
        action: &PigAction,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        match action {
            PigAction::Roll => self.roll(context),
            PigAction::Enter(face) => self.enter_face(*face, context),
            PigAction::Undo => self.undo(context),
            PigAction::Hold => self.hold(context),
            PigAction::RollOrHoldToWin => self.roll_or_hold_to_win(context),
            PigAction::ToggleHints => self.toggle_hints(consent, context)?,
            PigAction::NewGame => self.new_game(consent, context)?,
            PigAction::GiveUpDaily => self.give_up_daily(consent, context)?,
            PigAction::ApplySettings => self.apply_settings(consent, context)?,
            PigAction::Choose(rules) => self.choose_rules(*rules, consent, context)?,
            PigAction::Show(mode) => self.show(*mode, consent, context)?,
            PigAction::ToggleDaily => self.toggle_daily(consent, context)?,
            PigAction::PlayCode(code) => self.play_code(*code, consent, context)?,
            PigAction::PlayDay(date) => self.play_day(*date, consent, context)?,
            PigAction::Retry(game, moves) => self.retry(game, *moves, consent, context)?,
            PigAction::CloseSideGame => self.close_side_game(consent, context)?,
        }
        Ok(())
    }
}

/// Moves in the game that is shown.
impl PigTable {
    fn roll(&mut self, context: &mut SessionContext) {
        let Some(face) = self.game().next_face() else {
            return;
        };
        self.throw(face, context.landing_time(), context);
    }

    fn enter_face(&mut self, face: Face, context: &mut SessionContext) {
        if self.game().dice() == Dice::Own && self.place() != Place::Duel {
            self.throw(face, context.now, context);
        }
    }

    fn throw(&mut self, face: Face, lands_at: f64, context: &mut SessionContext) {
        let game_before = self.game().clone();
        if self.play(Move::Roll(face), context) {
            self.die.throw(game_before, face, lands_at);
            context.events.push(Event::DieThrown);
        }
    }

    fn hold(&mut self, context: &mut SessionContext) {
        let before = self.game().position();
        if self.play(Move::Hold, context) {
            context.events.push(Event::PigMoved {
                before,
                played: Move::Hold,
                after: self.game().position(),
            });
        }
    }

    fn roll_or_hold_to_win(&mut self, context: &mut SessionContext) {
        if self.game().position().outcome_of_holding() == Some(Outcome::Won) {
            self.hold(context);
        } else {
            self.roll(context);
        }
    }

    /// Makes a move, and records the game if that ends it. Returns whether the rules allow the move.
    fn play(&mut self, played: Move, context: &mut SessionContext) -> bool {
        let live = self.places.shown_mut();
        if live.game.play(played).is_err() {
            return false;
        }
        live.begun = true;
        if live.is_finished() {
            context.record(live.clone());
        }
        true
    }

    fn undo(&mut self, context: &mut SessionContext) {
        if !self.can_undo() || self.place() == Place::Duel {
            return;
        }
        let game = &mut self.places.shown_mut().game;
        *game = game.branch(game.moves().len() - 1, Dice::Own);
        context.events.push(Event::Undone(Tab::Pig));
    }

    fn toggle_hints(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.place() == Place::Daily {
            return Ok(());
        }
        let turn_on = !self.hints(context.settings.pig);
        if turn_on && self.is_under_way() && !self.is_practice() {
            consent.require(Question::Practice(Aid::Hints))?;
            self.places.solo.help = Help::Midway;
        }
        match &mut self.places.side {
            Some(side) => side.hints = turn_on,
            None => context.settings.pig.hints = turn_on,
        }
        context.events.push(Event::HintsToggled(Tab::Pig));
        Ok(())
    }

    /// Ends the game as a loss, if it is under way and the player agrees.
    fn give_up(
        &mut self,
        reason: LeaveReason,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.is_under_way() {
            consent.require(Question::give_up(self.places.shown(), reason))?;
            self.play(Move::GiveUp, context);
        }
        Ok(())
    }
}

/// Moves between the places. `docs/architecture.md` has them as a table.
impl PigTable {
    fn new_game(&mut self, consent: Consent, context: &mut SessionContext) -> Result<(), Question> {
        match self.place() {
            Place::Solo => self.restart_solo(LeaveReason::Asked, consent, context)?,
            Place::Daily | Place::Duel => self.leave_for_a_solo_game(context),
            Place::Side => self.close_side_game(consent, context)?,
        }
        Ok(())
    }

    /// Call it only while the solo game is shown.
    fn restart_solo(
        &mut self,
        reason: LeaveReason,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        self.give_up(reason, consent, context)?;
        self.places.solo = deal::solo(context);
        Ok(())
    }

    fn leave_for_a_solo_game(&mut self, context: &mut SessionContext) {
        self.places.switch_to_solo();
        if !self.solo_is_under_way() {
            self.places.solo = deal::solo(context);
        }
    }

    fn give_up_daily(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.place() == Place::Daily && self.is_under_way() {
            self.give_up(LeaveReason::Asked, consent, context)?;
            self.announce_the_game(context);
        }
        Ok(())
    }

    fn apply_settings(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if !self.has_pending_settings(context.settings.pig) {
            return Ok(());
        }
        self.places.switch_to_solo();
        // Changing the settings costs no loss while the first turn lasts.
        if self.game().position().turn() > 1 {
            self.give_up(LeaveReason::Asked, consent, context)?;
        }
        self.places.solo = deal::solo(context);
        Ok(())
    }

    /// Only the solo game has a menu of rules.
    fn choose_rules(
        &mut self,
        rules: Rules,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.place() != Place::Solo {
            return Ok(());
        }
        context.settings.pig.rules = rules;
        let is_being_played = rules == self.game().rules() && self.game().outcome().is_none();
        if is_being_played {
            return Ok(());
        }
        self.restart_solo(LeaveReason::NewChoice, consent, context)
    }

    fn show(
        &mut self,
        mode: PigMode,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        self.close_side_game(consent, context)?;
        match mode {
            PigMode::Solo => self.places.switch_to_solo(),
            PigMode::Daily => self.places.switch_to_daily(context),
            PigMode::Duel => self.places.switch_to_duel(),
        }
        Ok(())
    }

    fn toggle_daily(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let mode = match self.place() {
            Place::Daily => self.places.mode_before_daily,
            Place::Solo | Place::Duel | Place::Side => PigMode::Daily,
        };
        self.show(mode, consent, context)
    }

    fn play_code(
        &mut self,
        code: Code,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if context.is_todays_first_try(code) {
            return self.show(PigMode::Daily, consent, context);
        }
        let live = context.deal(Game::of(code), Origin::Code);
        self.open_side_game(live, consent, context)
    }

    fn play_day(
        &mut self,
        date: Date,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let today = context.environment.today();
        let is_under_way = self.daily_under_way() == Some(date);
        let is_open_today = date == today && context.history.first_try(date).is_none();
        if is_under_way || is_open_today {
            return self.show(PigMode::Daily, consent, context);
        }
        // Days to come are closed.
        if date > today {
            return Ok(());
        }
        let live = deal::replay(date, context);
        self.open_side_game(live, consent, context)
    }

    fn retry(
        &mut self,
        finished: &Game,
        moves: usize,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let live = deal::retry(finished, moves, context);
        self.open_side_game(live, consent, context)
    }

    /// The new side game starts with hints on if the game that it covers or replaces had them on.
    fn open_side_game(
        &mut self,
        live: Live<Game>,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let hints = self.hints(context.settings.pig);
        self.close_side_game(consent, context)?;
        self.places.side = Some(SideGame { live, hints });
        Ok(())
    }

    /// A side game that is under way is kept as given up.
    fn close_side_game(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.place() == Place::Side {
            self.give_up(LeaveReason::Asked, consent, context)?;
            self.places.side = None;
        }
        Ok(())
    }
}

//! What the player does at any table. An action that fails returns the question that the player has
//! to answer first.

use super::{Table, game::TableGame};
use crate::{
    game::Opponent,
    records::{Help, Live, Standing},
    session::{
        context::SessionContext,
        event::Event,
        question::{Aid, Consent, LeaveReason, Question, Stake},
    },
};

impl<G: TableGame> Table<G> {
    /// Makes a person's move, which begins the game.
    pub(in crate::session) fn play(
        &mut self,
        played: G::Move,
        context: &mut SessionContext,
    ) -> Result<(), G::IllegalMove> {
        self.play_without_beginning(played, context)?;
        self.shown_mut().begun = true;
        Ok(())
    }

    /// Makes a move, and records the game if that ends it.
    pub(in crate::session) fn play_without_beginning(
        &mut self,
        played: G::Move,
        context: &mut SessionContext,
    ) -> Result<(), G::IllegalMove> {
        let live = self.shown_mut();
        live.game.make_move(played)?;
        if live.is_finished() {
            context.record(live.clone());
        }
        Ok(())
    }

    pub(in crate::session) fn toggle_hints(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if !self.offers_hints() {
            return Ok(());
        }
        let turn_on = !self.hints(context.settings);
        if turn_on && self.shown().is_under_way() {
            self.turn_into_practice(Aid::Hints, consent)?;
        }
        match &mut self.side {
            Some(side) => side.own_hints = turn_on,
            None => *G::hints_setting(&mut context.settings) = turn_on,
        }
        context.events.push(Event::HintsToggled);
        Ok(())
    }

    /// A child who plays against Easy is not asked.
    pub(in crate::session) fn turn_into_practice(
        &mut self,
        aid: Aid,
        consent: Consent,
    ) -> Result<(), Question> {
        if self.is_practice() {
            return Ok(());
        }
        if self.line_up().opponents().as_setting() != Opponent::Easy {
            consent.require(Question::Practice(aid))?;
        }
        self.shown_mut().help = Help::Midway;
        Ok(())
    }

    /// Ends the game as a loss, if it is under way and the player agrees. A game between people is
    /// left as it is, for the caller to clear away, since nobody may win by that.
    pub(in crate::session) fn give_up(
        &mut self,
        reason: LeaveReason,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if !self.shown().is_under_way() {
            return Ok(());
        }
        let stake = self.stake();
        consent.require(Question::GiveUp { stake, reason })?;
        let live = self.shown_mut();
        if stake != Stake::Nothing && live.game.concede().is_ok() {
            context.record(live.clone());
        }
        Ok(())
    }

    fn stake(&self) -> Stake {
        if self.line_up().is_between_people() {
            Stake::Nothing
        } else if self.origin().is_first_try() {
            Stake::FirstTry
        } else if self.shown().standing() == Standing::Practice {
            Stake::Practice
        } else {
            Stake::Loss
        }
    }

    /// Leaves a side game for the game under it, and any other game for the next.
    pub(in crate::session) fn leave_game(
        &mut self,
        reason: LeaveReason,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        self.give_up(reason, consent, context)?;
        if self.side.take().is_none() {
            self.deal_next(context);
        }
        Ok(())
    }

    /// Starts a game under changed settings, which costs no loss while the first turn lasts.
    pub(in crate::session) fn apply_settings(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if !self.has_pending_settings(context) {
            return Ok(());
        }
        if !self.game().is_in_first_turn() {
            self.give_up(LeaveReason::Asked, consent, context)?;
        }
        self.deal_next(context);
        Ok(())
    }

    /// Follows a choice from a menu, which has just been made a setting. A game that `has_it` goes on,
    /// unless it has ended.
    pub(in crate::session) fn follow_a_choice(
        &mut self,
        has_it: impl FnOnce(&Live<G>) -> bool,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if has_it(self.shown()) && !self.shown().is_finished() {
            return Ok(());
        }
        self.leave_game(LeaveReason::NewChoice, consent, context)
    }

    /// A side game starts with its hints as the settings, or the side game before it, had them.
    pub(in crate::session) fn open_side_game(
        &mut self,
        mut live: Live<G>,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        live.own_hints = match &self.side {
            Some(side) => side.own_hints,
            None => *G::hints_setting(&mut context.settings),
        };
        self.close_side_game(consent, context)?;
        self.cover_with(live);
        Ok(())
    }

    /// A side game that is under way is kept as given up.
    pub(in crate::session) fn close_side_game(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.has_side_game() {
            self.leave_game(LeaveReason::Asked, consent, context)?;
        }
        Ok(())
    }
}

//! What the people do at the table of the duel.

use super::DuelTable;
use crate::{
    duel::Goal,
    game::Opponent,
    pig::Move,
    player::PlayerId,
    records::{Help, Standing, Tab},
    session::{
        action::DuelAction,
        context::SessionContext,
        event::Event,
        question::{Aid, Consent, LeaveReason, Question, Stake},
    },
};

impl DuelTable {
    /// Fails with the question that the player has to answer first.
    pub(in crate::session) fn perform(
        &mut self,
        action: DuelAction,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        match action {
            DuelAction::Roll => self.press_roll(context),
            DuelAction::Hold => self.press_hold(context),
            DuelAction::RollOrHoldToWin => self.roll_or_hold_to_win(context),
            DuelAction::Skip => self.finish_the_computers_turn(context),
            DuelAction::ToggleHints => self.toggle_hints(consent, context)?,
            DuelAction::NewGame => self.restart(LeaveReason::Asked, consent, context)?,
            DuelAction::ApplySettings => self.apply_settings(consent, context)?,
            DuelAction::ChooseGoal(goal) => self.choose_goal(goal, consent, context)?,
            DuelAction::ChooseOpponent(opponent) => {
                self.choose_opponent(opponent, None, consent, context)?;
            }
            DuelAction::ChoosePlayer(id) => {
                self.choose_opponent(Opponent::Friend, Some(&id), consent, context)?;
            }
        }
        Ok(())
    }

    fn person_may_move(&self) -> bool {
        !self.game().position().computer_to_move() && !self.is_resting()
    }

    fn press_roll(&mut self, context: &mut SessionContext) {
        if self.waits_for_start() {
            self.start_the_computer(context);
        } else if self.person_may_move() {
            self.throw(context);
        }
    }

    fn press_hold(&mut self, context: &mut SessionContext) {
        if self.person_may_move() {
            self.hold(context);
        }
    }

    fn roll_or_hold_to_win(&mut self, context: &mut SessionContext) {
        if self.game().position().holding_wins() {
            self.press_hold(context);
        } else {
            self.press_roll(context);
        }
    }

    fn toggle_hints(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let turn_on = !self.hints(context.settings.duel);
        if turn_on && self.live.is_under_way() && !self.is_practice() {
            // A child who plays against Easy is not asked.
            if self.game().setup().opponent != Opponent::Easy {
                consent.require(Question::Practice(Aid::Hints))?;
            }
            self.live.help = Help::Midway;
        }
        context.settings.duel.hints = turn_on;
        context.events.push(Event::HintsToggled(Tab::Pig));
        Ok(())
    }

    /// Deals a new duel. One that is under way is given up first, if the player agrees.
    fn restart(
        &mut self,
        reason: LeaveReason,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.live.is_under_way() {
            let stake = self.stake();
            consent.require(Question::GiveUp { stake, reason })?;
            self.play(Move::GiveUp, context);
        }
        self.deal_next(context);
        Ok(())
    }

    fn stake(&self) -> Stake {
        if self.live.standing() == Standing::Practice {
            Stake::Practice
        } else if self.game().setup().is_between_friends() {
            Stake::LossForSideToMove
        } else {
            Stake::Loss
        }
    }

    fn apply_settings(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if !self.has_pending_settings(context.settings.duel) {
            return Ok(());
        }
        // Changing the settings costs no loss while the first turn lasts.
        if self.game().position().turn() == 1 {
            self.deal_next(context);
            return Ok(());
        }
        self.restart(LeaveReason::Asked, consent, context)
    }

    fn choose_goal(
        &mut self,
        goal: Goal,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        context.settings.duel.goal = goal;
        if goal == self.game().setup().goal {
            return Ok(());
        }
        self.restart(LeaveReason::NewChoice, consent, context)
    }

    fn choose_opponent(
        &mut self,
        opponent: Opponent,
        friend: Option<&PlayerId>,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        context.settings.duel.opponent = opponent;
        context.remember_friend(opponent, friend);
        if opponent == self.game().setup().opponent && friend == self.friend() {
            return Ok(());
        }
        self.restart(LeaveReason::NewChoice, consent, context)
    }
}

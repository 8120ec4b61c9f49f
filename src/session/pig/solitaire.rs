//! What is particular to Pig Solitaire at a table.

use super::{
    deal,
    die::{Die, DieGame},
};
use crate::{
    game::Outcome,
    pig::{Dice, Game, IllegalMove, Move, Rules},
    records::{Help, Live, Origin, Tab},
    session::{
        action::PigAction,
        context::SessionContext,
        event::{Event, PigMove},
        question::{Consent, LeaveReason, Question},
        table::{Table, TableGame},
    },
    settings::Settings,
};

/// Acts on a press for the solitaire game that is shown. One that is meant for a race does nothing.
pub(super) fn perform(
    action: &PigAction,
    table: &mut Table<Game>,
    die: &mut Die,
    consent: Consent,
    context: &mut SessionContext,
) -> Result<(), Question> {
    let game = table.game();
    let holding_wins = game.position().outcome_of_holding() == Some(Outcome::Won);
    match action {
        PigAction::RollOrHoldToWin if holding_wins => die.play_at_once(Move::Hold, table, context),
        PigAction::Roll | PigAction::RollOrHoldToWin => {
            if let Some(face) = game.next_face() {
                die.throw(face, table, context);
            }
        }
        PigAction::Hold => die.play_at_once(Move::Hold, table, context),
        PigAction::Enter(face) if game.dice() == Dice::Own => die.enter(*face, table, context),
        PigAction::Undo => undo(table, context),
        PigAction::ToggleHints => table.toggle_hints(consent, context)?,
        PigAction::NewGame => table.leave_game(LeaveReason::Asked, consent, context)?,
        PigAction::CloseSideGame => table.close_side_game(consent, context)?,
        PigAction::GiveUpDaily => give_up_daily(table, consent, context)?,
        PigAction::ApplySettings => table.apply_settings(consent, context)?,
        PigAction::Choose(rules) => choose_rules(*rules, table, consent, context)?,
        _ => {}
    }
    Ok(())
}

/// Only a face of the player's own die can be taken back.
pub(super) fn can_undo(game: &Game, origin: Origin) -> bool {
    let inherited_moves = match origin {
        Origin::Retry(moves) => moves.into(),
        _ => 0,
    };
    let last_own_move = game.moves().iter().skip(inherited_moves).next_back();
    let entered_a_face = matches!(last_own_move, Some(Move::Roll(_)));
    entered_a_face && game.dice() == Dice::Own && game.outcome().is_none()
}

fn undo(table: &mut Table<Game>, context: &mut SessionContext) {
    if !can_undo(table.game(), table.origin()) {
        return;
    }
    let game = &mut table.shown_mut().game;
    *game = game.branch(game.moves().len() - 1, Dice::Own);
    context.events.push(Event::Undone);
}

/// The lost try stays in view.
fn give_up_daily(
    table: &mut Table<Game>,
    consent: Consent,
    context: &mut SessionContext,
) -> Result<(), Question> {
    if table.origin().is_first_try() && table.shown().is_under_way() {
        table.give_up(LeaveReason::Asked, consent, context)?;
        context.events.push(Event::GameShown(Tab::Pig));
    }
    Ok(())
}

/// Only the solo game has a menu of rules.
fn choose_rules(
    rules: Rules,
    table: &mut Table<Game>,
    consent: Consent,
    context: &mut SessionContext,
) -> Result<(), Question> {
    if !table.follows_the_settings() {
        return Ok(());
    }
    context.settings.pig.rules = rules;
    table.follow_a_choice(|live| live.game.rules() == rules, consent, context)
}

impl TableGame for Game {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn deal(previous: Option<&Live<Self>>, context: &mut SessionContext) -> Live<Self> {
        if previous.is_some_and(|previous| previous.origin.is_first_try()) {
            deal::todays_daily(context)
        } else {
            deal::solo(context)
        }
    }

    /// The id stays, since to the player it is the same game under other rules.
    fn follow_the_settings(live: &mut Live<Self>, context: &mut SessionContext) {
        if !Self::fits(live, context) {
            live.game = deal::solo(context).game;
        }
        if context.settings.pig.own_die {
            live.help = Help::FromTheStart;
        }
    }

    fn fits(live: &Live<Self>, context: &SessionContext) -> bool {
        let has_own_die = live.game.dice() == Dice::Own;
        let settings = context.settings.pig;
        live.game.rules() == settings.rules && has_own_die == settings.own_die
    }

    fn hints_setting(settings: &mut Settings) -> &mut bool {
        &mut settings.pig.hints
    }

    fn offers_hints(live: &Live<Self>) -> bool {
        !live.origin.is_first_try()
    }

    fn is_in_first_turn(&self) -> bool {
        self.position().turn() == 1
    }

    fn make_move(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.play(played)
    }

    fn concede(&mut self) -> Result<(), IllegalMove> {
        self.play(Move::GiveUp)
    }
}

impl DieGame for Game {
    fn tell(&self, before: &Self, played: Move) -> PigMove {
        PigMove::of_solitaire(before.position(), played, self.position())
    }
}

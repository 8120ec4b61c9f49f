//! What is particular to the duel at a table: whose press counts, and the computer's turn.

use rand::RngExt;

use super::die::{Die, DieGame};
use crate::{
    duel::{self, Game, Setup, Side},
    game::Opponent,
    pig::{IllegalMove, Move, Seed, TurnEnd},
    player::PlayerId,
    records::{Live, Origin},
    session::{
        action::PigAction,
        context::SessionContext,
        event::PigMove,
        pace::Pace,
        question::{Consent, LeaveReason, Question, Stake},
        table::{Table, TableGame},
    },
    settings::Settings,
};

/// Long enough to see how the player's turn ended.
const SECONDS_BEFORE_FIRST_ROLL: f64 = 1.0;
const SECONDS_BETWEEN_MOVES: f64 = 0.6;

/// Acts on a press for the duel. One that is meant for the solitaire does nothing.
pub(super) fn perform(
    action: &PigAction,
    table: &mut Table<Game>,
    die: &mut Die,
    pace: &mut Pace,
    consent: Consent,
    context: &mut SessionContext,
) -> Result<(), Question> {
    let position = table.game().position();
    let waits_for_start = position.computer_to_move() && !table.shown().begun;
    let person_may_move = !position.computer_to_move() && !die.is_resting();
    match action {
        PigAction::Roll | PigAction::RollOrHoldToWin if waits_for_start => {
            table.shown_mut().begun = true;
            pace.plan(table.id(), context.now);
        }
        _ if action.is_a_move() && !person_may_move => {}
        PigAction::RollOrHoldToWin if position.holding_wins() => {
            die.play_at_once(Move::Hold, table, context);
        }
        PigAction::Roll | PigAction::RollOrHoldToWin => {
            die.throw(table.game().next_face(), table, context);
        }
        PigAction::Hold => die.play_at_once(Move::Hold, table, context),
        PigAction::Skip => skip_the_computers_turn(table, die, context),
        PigAction::ToggleHints => table.toggle_hints(consent, context)?,
        PigAction::NewGame => table.leave_game(LeaveReason::Asked, consent, context)?,
        PigAction::ApplySettings => table.apply_settings(consent, context)?,
        PigAction::ChooseGoal(goal) => {
            context.settings.duel.goal = *goal;
            table.follow_a_choice(|live| live.game.setup().goal == *goal, consent, context)?;
        }
        PigAction::ChooseOpponent(opponent) => choose(*opponent, None, table, consent, context)?,
        PigAction::ChoosePlayer(id) => choose(Opponent::Friend, Some(id), table, consent, context)?,
        _ => {}
    }
    Ok(())
}

fn choose(
    opponent: Opponent,
    friend: Option<&PlayerId>,
    table: &mut Table<Game>,
    consent: Consent,
    context: &mut SessionContext,
) -> Result<(), Question> {
    context.settings.duel.opponent = opponent;
    context.remember_friend(opponent, friend);
    table.follow_a_choice(|live| live.is_against(opponent, friend), consent, context)
}

/// Makes the computer's next move once it is due.
pub(super) fn let_the_computer_move(
    table: &mut Table<Game>,
    die: &mut Die,
    pace: &mut Pace,
    context: &mut SessionContext,
) {
    let is_due = pace.is_due(table.id(), SECONDS_BEFORE_FIRST_ROLL, context.now);
    if !is_due || die.is_in_the_air() {
        return;
    }
    let Some(next) = computers_move(table.game(), context) else {
        return;
    };
    if let Move::Roll(face) = next {
        pace.plan(table.id(), context.now + SECONDS_BETWEEN_MOVES);
        die.throw(face, table, context);
    } else {
        pace.stop();
        die.play_at_once(next, table, context);
    }
}

/// Plays the rest of the computer's turn at once, and shows only its last move.
fn skip_the_computers_turn(table: &mut Table<Game>, die: &mut Die, context: &mut SessionContext) {
    while let Some(next) = computers_move(table.game(), context) {
        if next.ends_turn() {
            die.play_at_once(next, table, context);
        } else if table.play(next, context).is_err() {
            return;
        }
    }
}

/// Perfect has no move until the duel is solved, which the store then reports.
fn computers_move(game: &Game, context: &SessionContext) -> Option<Move> {
    let needs_solver = game.setup().opponent == Opponent::Perfect;
    if needs_solver && context.environment.duel_solver_if_ready().is_none() {
        return None;
    }
    duel::computers_move(game, context.environment.duel_solver)
}

/// The player opens the first duel, and after that whoever did not open the last. `likely_opener`
/// opens while the history has not been read.
fn next_setup(likely_opener: Side, context: &SessionContext) -> Setup {
    let opener = match context.history.stats() {
        Some(stats) => stats.duels().last_opener.map_or(Side::Player, Side::other),
        None => likely_opener,
    };
    Setup {
        goal: context.settings.duel.goal,
        opponent: context.settings.duel.opponent,
        opener,
    }
}

impl TableGame for Game {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn deal(previous: Option<&Live<Self>>, context: &mut SessionContext) -> Live<Self> {
        let likely_opener = match previous {
            Some(played) if played.begun => played.game.setup().opener.other(),
            Some(unplayed) => unplayed.game.setup().opener,
            None => Side::Player,
        };
        let seed = Seed(context.rng.random());
        let game = Self::new(next_setup(likely_opener, context), seed);
        context.deal(game, Origin::Settings)
    }

    /// The id stays, since to the player it is the same duel under other rules.
    fn follow_the_settings(live: &mut Live<Self>, context: &mut SessionContext) {
        let setup = next_setup(live.game.setup().opener, context);
        live.game = Self::new(setup, live.game.seed());
        live.friend = context.friend_for(setup.opponent);
    }

    fn fits(&self, settings: Settings) -> bool {
        self.setup().goal == settings.duel.goal && self.setup().opponent == settings.duel.opponent
    }

    fn hints_setting(settings: &mut Settings) -> &mut bool {
        &mut settings.duel.hints
    }

    fn opponent(&self) -> Option<Opponent> {
        Some(self.setup().opponent)
    }

    fn is_in_first_turn(&self) -> bool {
        let setup = self.setup();
        self.turns()
            .all(|(side, turn)| setup.is_computer(side) || turn.end == TurnEnd::Open)
    }

    fn make_move(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.play(played)
    }

    fn concede(&mut self) -> Result<(), IllegalMove> {
        self.play(Move::GiveUp)
    }

    fn stake(&self) -> Stake {
        if self.setup().is_between_friends() {
            Stake::LossForSideToMove
        } else {
            Stake::Loss
        }
    }
}

impl DieGame for Game {
    fn tell(&self, before: &Self, played: Move) -> PigMove {
        PigMove::of_duel(before.position(), played, self.position())
    }
}

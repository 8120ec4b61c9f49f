//! What is particular to the race at a table: whose press counts, and the computers' turns.

use std::sync::Arc;

use rand::RngExt;

use super::die::{Die, DieGame, TUMBLE_SECONDS};
use crate::{
    game::Opponent,
    pig::{IllegalMove, Move, Seed, TurnEnd},
    race::{self, Game, Seat, Setup},
    records::{LineUp, Live, Opponents, Origin},
    session::{
        action::PigAction,
        context::SessionContext,
        event::{Event, PigMove},
        pace::Pace,
        question::{Consent, LeaveReason, Question},
        table::{Table, TableGame},
    },
    settings::Settings,
};

/// Long enough to see how the turn before ended.
const SECONDS_BEFORE_FIRST_ROLL: f64 = 1.0;
const SECONDS_BETWEEN_MOVES: f64 = 0.6;

/// Acts on a press for the race. One that is meant for the solitaire does nothing.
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
        PigAction::Skip => skip_to_the_next_person(table, die, context),
        PigAction::ToggleHints => table.toggle_hints(consent, context)?,
        PigAction::NewGame => table.leave_game(LeaveReason::Asked, consent, context)?,
        PigAction::ApplySettings => table.apply_settings(consent, context)?,
        PigAction::ChooseGoal(goal) => {
            context.settings.duel.goal = *goal;
            table.follow_a_choice(|live| live.game.setup().goal == *goal, consent, context)?;
        }
        PigAction::ChooseRacers(racers) => choose_racers(racers, table, context),
        PigAction::LeaveRace(seat) => leave(*seat, table, consent, context)?,
        _ => {}
    }
    Ok(())
}

/// A race under way goes on as it is, and a result gives way to the next race.
fn choose_racers(racers: &Opponents, table: &mut Table<Game>, context: &mut SessionContext) {
    if racers.count() == 0 {
        return;
    }
    context.settings.duel.opponent = racers.as_setting();
    if racers.as_setting() == Opponent::Friend {
        context.racers = racers.clone();
    }
    table.clear_the_result(context);
}

fn leave(
    seat: Seat,
    table: &mut Table<Game>,
    consent: Consent,
    context: &mut SessionContext,
) -> Result<(), Question> {
    if !table.shown().begun || !table.game().position().may_leave(seat) {
        return Ok(());
    }
    consent.require(Question::LeaveRace(seat))?;
    if table.shown_mut().game.leave(seat).is_ok() {
        context.events.push(Event::LeftRace(seat));
    }
    Ok(())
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
        // The next racer may be a computer too.
        let pause = if next.ends_turn() {
            TUMBLE_SECONDS + SECONDS_BEFORE_FIRST_ROLL
        } else {
            SECONDS_BETWEEN_MOVES
        };
        pace.plan(table.id(), context.now + pause);
        die.throw(face, table, context);
    } else {
        pace.stop();
        die.play_at_once(next, table, context);
    }
}

/// Plays on at once until a person is to move, and shows only the last move of each turn.
fn skip_to_the_next_person(table: &mut Table<Game>, die: &mut Die, context: &mut SessionContext) {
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
    let needs_solver = game.setup().rival() == Some(Opponent::Perfect);
    if needs_solver && context.environment.duel_solver_if_ready().is_none() {
        return None;
    }
    race::computers_move(game, context.environment.duel_solver)
}

/// Who is in the next race, and who opens it. Until the history has been read, that is `likely_opener`.
fn next_race(likely_opener: Seat, seed: Seed, context: &SessionContext) -> (Arc<LineUp>, Game) {
    let line_up = LineUp::of(&context.next_racers(), &context.family);
    let opener = match context.history.stats() {
        Some(stats) => stats.next_opener(&line_up),
        None => Seat::after_player(likely_opener.index(), line_up.count()),
    };
    let setup = Setup::new(
        context.settings.duel.goal,
        &line_up.kinds_after_player(),
        opener,
    );
    let setup = setup.expect("Opponents holds only those who can race together");
    (line_up, Game::new(setup, seed))
}

impl TableGame for Game {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn deal(previous: Option<&Live<Self>>, context: &mut SessionContext) -> Live<Self> {
        let likely_opener = match previous.map(|live| (live.game.setup(), live.is_finished())) {
            Some((setup, true)) => setup.seat_after(setup.opener()),
            Some((setup, false)) => setup.opener(),
            None => Seat::PLAYER,
        };
        let (line_up, game) = next_race(likely_opener, Seed(context.rng.random()), context);
        Live {
            line_up,
            ..context.deal(game, Origin::Settings)
        }
    }

    /// The id stays, since to the player it is the same race under other rules.
    fn follow_the_settings(live: &mut Live<Self>, context: &mut SessionContext) {
        (live.line_up, live.game) =
            next_race(live.game.setup().opener(), live.game.seed(), context);
    }

    fn fits(live: &Live<Self>, context: &SessionContext) -> bool {
        live.game.setup().goal == context.settings.duel.goal
            && live.line_up.opponents() == context.next_racers()
    }

    fn hints_setting(settings: &mut Settings) -> &mut bool {
        &mut settings.duel.hints
    }

    /// Between people, nobody can turn a race into practice once it has begun.
    fn offers_hints(live: &Live<Self>) -> bool {
        let setup = live.game.setup();
        let counts_already = live.is_under_way() && !live.is_practice();
        setup.rival().is_some() && (setup.is_duel() || !counts_already)
    }

    fn is_in_first_turn(&self) -> bool {
        let setup = self.setup();
        self.turns()
            .all(|(seat, turn)| setup.is_computer(seat) || turn.end == TurnEnd::Open)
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
        PigMove::of_race(before.position(), played, self.position())
    }
}

//! The words that a screen reader says for each event and each tab.

use super::race;
use crate::{
    game::Outcome,
    household::Household,
    pig::Position,
    records::{Origin, Tab},
    session::{Event, PigMove, Positions, Session, ShownGame, ShownSolitaire, TurnChange},
    text::{self, files::NoticeText, players::Rivals, sentences, t},
    tictactoe::Square,
    ui::commands::Command,
};

/// What to say for an event, if anything.
pub(super) fn event(event: &Event, household: &Household) -> Option<String> {
    let session = household.session();
    let is_on_pig_tab = session.tab() == Tab::Pig;
    match *event {
        Event::GameShown(tab) => new_game(tab, household),
        Event::PigMoved(PigMove {
            change, positions, ..
        }) => match positions {
            Positions::Solitaire { before, after } => pig_move(before, change, after, session),
            Positions::Race { before, after } => race::moved(before, change, after, household),
        },
        Event::Marked { square, .. } => Some(tictactoe_move(square, household)),
        Event::LeftRace(seat) => race::left(seat, household),
        Event::Taken(square) => Some(t!("square-taken", square = square.digit())),
        Event::Undone if is_on_pig_tab => pig_undo(session),
        Event::Undone => Some(tictactoe_undo(household)),
        Event::HintsToggled if is_on_pig_tab => Some(hints_toggled(pig_hints(session))),
        Event::HintsToggled => Some(hints_toggled(tictactoe_hints(session))),
        Event::DrillChanged => Some(current_drill(session)),
        Event::Noticed(ref notice) => Some(NoticeText::of(notice, household).whole),
        Event::DieThrown | Event::FaceEntered | Event::Closing => None,
    }
}

/// A new game is announced only if its tab is the one that is shown.
fn new_game(tab: Tab, household: &Household) -> Option<String> {
    if tab != household.session().tab() {
        return None;
    }
    Some(current_tab(household))
}

/// Which tab is shown, and how things stand on it.
pub(super) fn current_tab(household: &Household) -> String {
    let session = household.session();
    match session.tab() {
        Tab::Pig => pig_tab(household),
        Tab::TicTacToe => tictactoe_tab(household),
        Tab::Learn => sentences([tab_name(Tab::Learn), current_drill(session)]),
        Tab::Stats => tab_name(Tab::Stats),
    }
}

fn tab_name(tab: Tab) -> String {
    Command::Show(tab).label()
}

fn current_drill(session: &Session) -> String {
    match session.drills().round() {
        Some(round) => text::drills::spoken(round, session.environment()),
        None => String::new(),
    }
}

/// `hints` is what the hints now say, or `None` if they have been turned off.
fn hints_toggled(hints: Option<String>) -> String {
    match hints {
        Some(hints) => sentences([t!("say-hints-on"), hints]),
        None => t!("say-hints-off"),
    }
}

fn pig_tab(household: &Household) -> String {
    let table = match household.session().pig_tab().shown() {
        ShownGame::Race(table) => return race::table(table, household),
        ShownGame::Solitaire(table) => table,
    };
    let game = table.game();

    let mut parts = vec![t!(
        "say-pig",
        rules = text::pig::rules_in_full(game.rules())
    )];
    if let Some(daily) = table.daily() {
        parts.push(t!("daily-of", date = text::format::date(daily.date)));
        parts.push(t!("daily-par", turns = daily.par));
    }
    parts.push(match game.outcome() {
        Some(outcome) => text::pig::result(outcome),
        None => turn_and_score(game.position()),
    });
    let retry_has_just_begun = table.origin() == Origin::retry_after(game.moves().len());
    if retry_has_just_begun {
        parts.push(t!("retry-dice"));
    }
    sentences(parts)
}

fn turn_and_score(position: Position) -> String {
    t!(
        "say-standing",
        turn = position.turn(),
        turns = position.rules().turns(),
        score = position.score()
    )
}

/// The move, the coach's verdict if it was a second attempt, and how the game now stands.
fn pig_move(
    before: Position,
    change: TurnChange,
    after: Position,
    session: &Session,
) -> Option<String> {
    let ShownGame::Solitaire(table) = session.pig_tab().shown() else {
        return None;
    };
    let what_happened = text::pig::turn_change(change);
    let verdict = retry_verdict(before, table);
    let state = match after.outcome() {
        Some(outcome) => finished_pig_game(outcome, table, session),
        None => open_pig_game(before, after, session),
    };
    Some(sentences([Some(what_happened), verdict, Some(state)]))
}

/// Whether the choice made at `position` was right, if it is the one that a retry began with.
fn retry_verdict(position: Position, table: ShownSolitaire<'_>) -> Option<String> {
    let decision = table.retried_decision()?;
    if decision.position != position {
        return None;
    }
    Some(text::coach::retried(decision))
}

fn finished_pig_game(outcome: Outcome, table: ShownSolitaire<'_>, session: &Session) -> String {
    let game = table.game();

    let mut parts = vec![
        text::pig::result(outcome),
        text::daily::ending(game, table.daily()),
    ];
    if session.history().is_best(table.id(), game.rules()) {
        parts.push(t!("best-new"));
    }
    if session.settings().pig.coach
        && let Some(analysis) = table.analysis()
    {
        parts.push(text::coach::summary(analysis));
    }
    sentences(parts)
}

fn open_pig_game(before: Position, after: Position, session: &Session) -> String {
    let mut parts = Vec::new();
    if after.turn() != before.turn() {
        parts.push(turn_and_score(after));
    }
    if let Some(warning) = text::pig::holding_decides(after) {
        parts.push(warning);
    }
    if let Some(hints) = pig_hints(session) {
        parts.push(hints);
    }
    sentences(parts)
}

fn pig_undo(session: &Session) -> Option<String> {
    let ShownGame::Solitaire(table) = session.pig_tab().shown() else {
        return None;
    };
    Some(t!(
        "say-face-undone",
        total = table.game().position().turn_total()
    ))
}

/// What the hints say. It is `None` while they are off, and empty while they have nothing to say.
fn pig_hints(session: &Session) -> Option<String> {
    let table = match session.pig_tab().shown() {
        ShownGame::Race(table) => return race::hints(table, session),
        ShownGame::Solitaire(table) => table,
    };
    if !table.hints(session.settings()) {
        return None;
    }
    let Some(hint) = table.hint(session.settings()) else {
        return Some(String::new());
    };

    let mut parts = vec![text::pig::roll_hint(hint.choice).words];
    if let Some(hold) = text::pig::hold_hint(hint.choice) {
        parts.push(hold.words);
    }
    parts.push(t!("hint-target", total = hint.hold_at));
    let is_start_of_turn = !hint.position.can_hold();
    if is_start_of_turn {
        parts.push(text::coach::rule_hint(hint.position, hint.hold_at));
    }
    Some(sentences(parts))
}

fn tictactoe_rivals(household: &Household) -> Option<Rivals> {
    Rivals::of(household, household.session().tictactoe().line_up())
}

fn tictactoe_tab(household: &Household) -> String {
    let game = household.session().tictactoe().game();
    let rivals = tictactoe_rivals(household);
    let mut parts = vec![tab_name(Tab::TicTacToe)];
    if let Some(own_mark) = text::tictactoe::you_are(game.setup()) {
        parts.push(own_mark);
    }
    if game.moves().is_empty() {
        parts.push(text::tictactoe::opening(game.setup(), rivals.as_ref()));
    }
    parts.push(text::tictactoe::status(game, rivals.as_ref()));
    sentences(parts)
}

fn tictactoe_move(square: Square, household: &Household) -> String {
    let session = household.session();
    let rivals = tictactoe_rivals(household);
    let game = session.tictactoe().game();
    let mut parts = Vec::new();
    if let Some(mark) = game.board().mark(square) {
        parts.push(text::tictactoe::took(
            game.setup(),
            rivals.as_ref(),
            mark,
            square,
        ));
    }
    if !game.computer_to_move() {
        parts.push(text::tictactoe::status(game, rivals.as_ref()));
    }
    if game.outcome().is_some() {
        parts.push(text::tictactoe::verdict(game));
    } else if let Some(hints) = tictactoe_hints(session) {
        parts.push(hints);
    }
    sentences(parts)
}

fn tictactoe_undo(household: &Household) -> String {
    let game = household.session().tictactoe().game();
    let status = text::tictactoe::status(game, tictactoe_rivals(household).as_ref());
    sentences([t!("say-undone"), status])
}

/// What the hints say. It is `None` while they are off, and empty while the computer is to move.
fn tictactoe_hints(session: &Session) -> Option<String> {
    let table = session.tictactoe();
    if !table.hints(session.settings()) {
        return None;
    }
    if table.game().computer_to_move() {
        return Some(String::new());
    }
    Some(text::tictactoe::hints(table.game().board()))
}

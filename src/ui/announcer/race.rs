//! The words that a screen reader says in a duel.

use crate::{
    coach::RollOrHold,
    household::Household,
    race::{Position, Seat},
    session::{Session, ShownRace, TurnChange},
    text::{self, duel::Names, sentences, t},
};

/// What the duel is, and how it stands.
pub(super) fn table(table: ShownRace<'_>, household: &Household) -> String {
    let game = table.game();
    let setup = game.setup();
    let names = Names::of(table.line_up(), household);
    let state = if game.moves().is_empty() {
        text::duel::who_opens(setup, &names)
    } else {
        standing(table, household)
    };
    sentences([
        Some(t!("mode-duel")),
        Some(t!("opponent-name", opponent = names.get(Seat::RIVAL))),
        Some(text::duel::aim(setup.goal)),
        Some(state),
        table.waits_for_start().then(|| t!("say-press-start")),
    ])
}

/// A move, and how the duel then stands. The computer's turn is told whole, once it has ended.
pub(super) fn moved(
    before: Position,
    change: TurnChange,
    after: Position,
    household: &Household,
) -> Option<String> {
    let session = household.session();
    let table = session.race()?;
    let what_happened = if !before.computer_to_move() {
        text::pig::turn_change(change)
    } else if change.ends_turn() {
        let (_, turn) = table.game().turns().nth(before.turn() as usize - 1)?;
        text::duel::computers_turn(&turn)
    } else {
        return None;
    };
    Some(sentences([
        Some(what_happened),
        change.ends_turn().then(|| standing(table, household)),
        after.holding_wins().then(|| t!("holding-wins")),
        hints(table, session),
    ]))
}

/// The scores and who rolls next, or else the result.
fn standing(table: ShownRace<'_>, household: &Household) -> String {
    let game = table.game();
    let names = Names::of(table.line_up(), household);
    let Some(result) = text::duel::result(game, &names) else {
        let scores = text::duel::scores(game.position(), &names);
        return sentences([scores, text::duel::who_rolls(game.position(), &names)]);
    };
    let analysis = table.analysis_to_tell(household.session().settings());
    sentences([
        Some(result),
        Some(text::duel::ending(game)),
        analysis.map(text::duel::summary),
    ])
}

/// What the hints say. It is `None` while they are off, and empty while they have nothing to say.
pub(super) fn hints(table: ShownRace<'_>, session: &Session) -> Option<String> {
    let settings = session.settings();
    if !table.hints(settings) {
        return None;
    }
    let Some(hint) = table.hint(settings) else {
        return Some(String::new());
    };
    let is_start_of_turn = hint.choice.hold.is_none();
    let better = RollOrHold::better_in(hint.choice);
    Some(sentences([
        Some(text::pig::roll_hint(hint.choice).words),
        text::pig::hold_hint(hint.choice).map(|hold| hold.words),
        Some(text::duel::target(hint.standoff, hint.hold_at)),
        is_start_of_turn.then(|| text::duel::rule_or_exception(hint.standoff, better)),
    ]))
}

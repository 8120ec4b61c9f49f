//! The words that a screen reader says in a race.

use crate::{
    coach::RollOrHold,
    household::Household,
    race::{Position, Seat},
    session::{Session, ShownRace, TurnChange},
    text::{self, format, race::Names, sentences, t},
};

/// What the race is, and how it stands.
pub(super) fn table(table: ShownRace<'_>, household: &Household) -> String {
    let game = table.game();
    let setup = game.setup();
    let names = Names::of(table.line_up(), household);
    let state = if game.moves().is_empty() {
        text::race::who_opens(setup, &names)
    } else {
        standing(table, household)
    };
    let seats = table.line_up().all().map(|(seat, _)| seat);
    let racing = seats.filter(|&seat| !game.position().has_left(seat));
    let racers = racing.map(|seat| names.get(seat));
    sentences([
        Some(t!("tab-race")),
        Some(t!("say-racers", names = format::list(racers))),
        Some(text::race::aim(setup.goal)),
        Some(state),
        table.waits_for_start().then(|| t!("say-press-start")),
    ])
}

/// A move, and how the race then stands. A computer's turn is told whole, once it has ended.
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
        let names = Names::of(table.line_up(), household);
        let has_several_computers = table.line_up().opponents().computers().len() > 1;
        let which = has_several_computers.then(|| names.get(before.to_move()).to_owned());
        sentences([which, Some(text::race::computers_turn(&turn))])
    } else {
        return None;
    };
    // Of several turns that are skipped at once, only the last is followed by the scores.
    let now = table.game().position();
    let is_latest = now.turn() == after.turn() && now.is_over() == after.is_over();
    Some(sentences([
        Some(what_happened),
        (change.ends_turn() && is_latest).then(|| standing(table, household)),
        after.holding_wins().then(|| t!("holding-wins")),
        hints(table, session),
    ]))
}

/// Who has left, and how the race goes on.
pub(super) fn left(seat: Seat, household: &Household) -> Option<String> {
    let table = household.session().race()?;
    let names = Names::of(table.line_up(), household);
    let who_left = t!("say-left-race", name = names.get(seat));
    Some(sentences([who_left, standing(table, household)]))
}

/// The scores and who rolls next, or else the result.
fn standing(table: ShownRace<'_>, household: &Household) -> String {
    let game = table.game();
    let names = Names::of(table.line_up(), household);
    let Some(result) = text::race::result(game, &names) else {
        let scores = text::race::scores(game.position(), table.line_up(), &names);
        return sentences([scores, text::race::who_rolls(game.position(), &names)]);
    };
    let analysis = table.analysis_to_tell(household.session().settings());
    sentences([
        Some(result),
        Some(text::race::after_the_result(game, &names)),
        analysis.map(text::race::summary),
        text::race::tally(table.line_up(), &names, household.session()),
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
        Some(text::race::target(hint.standoff, hint.hold_at)),
        is_start_of_turn.then(|| text::race::rule_or_exception(hint.standoff, better)),
    ]))
}

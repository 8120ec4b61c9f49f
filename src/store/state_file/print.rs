//! Writes `state.json`.

use std::sync::Arc;

use serde::Serialize;

use super::{racers::Racers, reader::DrillEntry};
use crate::{
    player::PersonId,
    records::{Game, Learning, Live, Origin, Record, State},
    store::game_line::GameLine,
};

/// The version of the file is that of the format that brought it. Format 2 left it as it was.
pub(super) const VERSION: u64 = 3;

/// The keys of the file. They are those of [`State`], which explains them.
#[derive(Serialize)]
struct StateJson<'a> {
    v: u64,
    tab: &'static str,
    daily_shown: bool,
    race_chosen: bool,
    friend: Option<&'a str>,
    racers: Racers,
    games: Vec<Slot>,
    /// Finished games on their way into the history.
    unsaved: Vec<GameLine>,
    to_pass_on: Vec<GameLine>,
    learn_opened: bool,
    drills: Vec<DrillEntry>,
    known_bad_lines: usize,
}

/// A game on a table.
#[derive(Serialize)]
struct Slot {
    begun: bool,
    /// Whether it came from a pasted code. The game's own keys tell every other origin.
    pasted: bool,
    /// The switch for hints of a side game.
    hints: bool,
    game: GameLine,
}

impl Slot {
    fn of(live: &Live<Game>) -> Self {
        Self {
            begun: live.begun,
            pasted: live.origin == Origin::Code,
            hints: live.own_hints,
            game: GameLine::new(
                live.id,
                live.standing(),
                live.origin,
                &live.line_up,
                &live.game,
            ),
        }
    }
}

pub(in crate::store) fn print(state: &State, unsaved: &[Arc<Record>]) -> String {
    let json = StateJson {
        v: VERSION,
        tab: state.tab.into(),
        daily_shown: state.shows_daily,
        race_chosen: state.race_is_chosen,
        friend: state.friend.as_ref().map(PersonId::as_str),
        racers: Racers::of(&state.racers),
        games: state.games.iter().map(Slot::of).collect(),
        unsaved: unsaved.iter().map(|record| GameLine::of(record)).collect(),
        to_pass_on: state
            .to_pass_on
            .iter()
            .map(|record| GameLine::of(record))
            .collect(),
        learn_opened: state.learning.has_opened,
        drills: drill_entries(&state.learning),
        known_bad_lines: state.known_bad_lines,
    };
    // Numbers, strings and lists of them always serialise.
    serde_json::to_string_pretty(&json).unwrap_or_default()
}

fn drill_entries(learning: &Learning) -> Vec<DrillEntry> {
    let mut entries = Vec::new();
    for asked in &learning.asked {
        let dates = asked.right_on.iter().flatten();
        entries.push(DrillEntry {
            game: format!("{:016x}", asked.key.game.0),
            moves_before: asked.key.moves_before,
            right_on: dates.map(ToString::to_string).collect(),
        });
    }
    entries
}

//! Reads `state.json`.

use super::{contents::StateContents, print::VERSION, racers::Racers, reader::Reader, version_1};
use crate::{player::PersonId, records::State, store::warning::StateWarning};

pub(in crate::store) fn parse(text: &str) -> StateContents {
    let Some(mut reader) = Reader::new(text) else {
        return unreadable(StateWarning::Damaged);
    };
    let version: Option<u64> = reader.take("v");
    let contents = match version {
        Some(version) if version > VERSION => return unreadable(StateWarning::Newer),
        Some(VERSION) => read(&mut reader),
        // A version that cannot be read costs only itself, like any other key.
        None if reader.has("games") => read(&mut reader),
        _ => version_1::read(&mut reader),
    };
    StateContents {
        warning: reader.warning,
        ..contents
    }
}

fn unreadable(warning: StateWarning) -> StateContents {
    StateContents {
        warning: Some(warning),
        ..StateContents::default()
    }
}

fn read(reader: &mut Reader<'_>) -> StateContents {
    let friend: Option<String> = reader.take("friend").flatten();
    let state = State {
        tab: reader.tab(),
        games: reader.games("games", "pasted"),
        shows_daily: reader.take("daily_shown").unwrap_or(false),
        race_is_chosen: reader.take("race_chosen").unwrap_or(false),
        friend: friend.as_deref().map(PersonId::new),
        racers: reader
            .take::<Racers>("racers")
            .unwrap_or_default()
            .opponents(),
        to_pass_on: reader.unsaved_games("to_pass_on"),
        known_bad_lines: reader.take("known_bad_lines").unwrap_or(0),
        learning: reader.learning(),
        hidden_results: Vec::new(),
    };
    StateContents {
        state,
        unsaved: reader.unsaved_games("unsaved"),
        ..StateContents::default()
    }
}

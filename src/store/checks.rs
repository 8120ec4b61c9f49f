//! What must hold for any bytes at all. The fuzzer and the property tests both run these.

use std::{path::Path, sync::Arc};

use jiff::Timestamp;

use super::{game_line, lines::Scanner, settings_toml, state_file};
use crate::{
    dev::{DUEL_SOLVER, SOLVER},
    pig::Rules,
    records::Stats,
};

/// Any file gives valid settings, and saving a change into it changes that one setting.
pub(crate) fn settings(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let settings = settings_toml::parse(&text).settings;
    let fresh_file = settings_toml::update("", &settings).text;
    let from_fresh_file = settings_toml::parse(&fresh_file);
    assert_eq!(from_fresh_file.settings, settings);
    assert_eq!(from_fresh_file.warnings, []);

    let rules = settings.pig.rules;
    let other_goal = rules.goal() % Rules::GOALS.end() + 1;
    let mut changed = settings;
    changed.pig.rules = rules.with_goal(other_goal).unwrap_or_default();
    let saved_file = settings_toml::update(&text, &changed).text;
    let read_again = settings_toml::parse(&saved_file).settings;
    assert_eq!(read_again, changed);
}

/// Every game that is read can be written and read again, and counted.
pub(crate) fn history(bytes: &[u8]) {
    let mut records = Vec::new();
    let scanned = Scanner::default().scan(Path::new(""), bytes, &mut |_, record| {
        if let Some(record) = record {
            records.push(Arc::new(record));
        }
        Ok(())
    });
    assert!(scanned.is_ok());

    for record in &records {
        let line = game_line::print(record);
        let read_again = game_line::parse(line.trim()).expect("we can read what we write");
        assert_eq!(read_again.game, record.game);
        assert_eq!(read_again.origin, record.origin);
        for (seat, _) in record.line_up.other_players() {
            let theirs = record.seen_from(seat);
            let read_again = game_line::parse(game_line::print(&theirs).trim());
            assert_eq!(read_again.map(|record| record.game), Ok(theirs.game));
        }
        assert_eq!(read_again.line_up.opponents(), record.line_up.opponents());
    }
    let count = records.len();
    let stats = Stats::of(
        records,
        Default::default(),
        Timestamp::MAX,
        &SOLVER,
        &DUEL_SOLVER,
    );
    assert_eq!(stats.records().len(), count);
}

/// No unfinished game gets on its way into the history, a file that is no object has a warning, and
/// what was read can be saved and read again with nothing lost.
pub(crate) fn state(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let contents = state_file::parse(&text);
    assert!(contents.warning.is_some() || text.trim_start().starts_with('{'));
    for record in &contents.unsaved {
        assert!(record.game.outcome().is_some());
    }

    let saved = state_file::print(&contents.state, &contents.unsaved);
    let read_again = state_file::parse(&saved);
    assert_eq!(read_again.warning, None);
    assert_eq!(read_again.state.games.len(), contents.state.games.len());
    assert_eq!(read_again.state.learning, contents.state.learning);
    assert_eq!(read_again.unsaved.len(), contents.unsaved.len());
}

/// The games on the tables in the text of a state file.
#[cfg(test)]
pub(crate) fn saved_games(text: &str) -> Vec<crate::records::Live<crate::records::Game>> {
    state_file::parse(text).state.games
}

/// The finished games that a folder holds, in its history or on their way there.
#[cfg(test)]
pub(crate) fn stored_games(folder: &super::Folder) -> Vec<crate::records::Record> {
    let mut games = Vec::new();
    let mut scanner = Scanner::default();
    let history = folder.file(super::folder::HISTORY).unwrap();
    let scanned = scanner.scan_file(&history, &|_| {}, &mut |_, record| {
        games.extend(record);
        Ok(())
    });
    scanned.unwrap();
    let unsaved = state_file::read_once(folder).unsaved.into_iter();
    games.extend(
        unsaved
            .filter(|game| !scanner.has_seen(game.id))
            .map(Arc::unwrap_or_clone),
    );
    games
}

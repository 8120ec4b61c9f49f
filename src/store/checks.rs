//! What must hold for any bytes at all. The fuzzer and the property tests both run these.

use super::{game_line, history_file::Scanner, settings_file, state_file};
use crate::{
    pig::{Rules, Solver},
    stats::Stats,
};

/// Any file gives valid settings, and saving a change into it changes that one setting.
pub(crate) fn settings(bytes: &[u8]) {
    let (old, _) = settings_file::parse(bytes);
    assert_eq!(settings_file::parse(settings_file::print(&old).as_bytes()), (old, Vec::new()));

    let mut new = old;
    new.pig.rules =
        old.pig.rules.with_goal(old.pig.rules.goal() % Rules::GOALS.end() + 1).unwrap_or_default();
    if let Some(document) = settings_file::Document::parse(bytes) {
        assert_eq!(settings_file::parse(document.updated(&old, &new).as_bytes()).0, new);
    }
}

/// Every game that is read can be written and read again, and counted.
pub(crate) fn history(bytes: &[u8]) {
    let mut records = Vec::new();
    assert!(Scanner::default().scan(bytes, |_, record| records.extend(record)).is_ok());
    for record in &records {
        assert_eq!(
            game_line::parse(game_line::print(record).trim()).map(|again| again.game).as_ref(),
            Ok(&record.game)
        );
    }
    let count = records.len();
    assert_eq!(Stats::of(records, Solver::get()).records().len(), count);
}

/// A file is either taken as ours, or the player is told why not.
pub(crate) fn state(bytes: &[u8]) {
    let found = state_file::parse(bytes);
    assert_eq!(matches!(found.file, state_file::StateFile::Ours(_)), found.warning.is_none());
    assert!(found.unsaved.iter().all(|record| record.game.outcome().is_some()));
}

//! The loaders, on good files with random damage.

use proptest::{prelude::*, sample::Index};

use super::checks;
use crate::dev::testing::seeded;

const SETTINGS: &[u8] = include_bytes!("../../../tests/fixtures/v1/settings.toml");
const HISTORY: &[u8] = include_bytes!("../../../tests/fixtures/v1/history.jsonl");
const STATE: &[u8] = include_bytes!("../../../tests/fixtures/v1/state.json");
const DAILY_HISTORY: &[u8] = include_bytes!("../../../tests/fixtures/v1-daily/history.jsonl");
const DAILY_STATE: &[u8] = include_bytes!("../../../tests/fixtures/v1-daily/state.json");
const DUEL_SETTINGS: &[u8] = include_bytes!("../../../tests/fixtures/v2-duel/settings.toml");
const DUEL_HISTORY: &[u8] = include_bytes!("../../../tests/fixtures/v2-duel/history.jsonl");
const DUEL_STATE: &[u8] = include_bytes!("../../../tests/fixtures/v2-duel/state.json");
const RACE_HISTORY: &[u8] = include_bytes!("../../../tests/seeds/history.jsonl");
const RACE_STATE: &[u8] = include_bytes!("../../../tests/seeds/state.json");

/// Some bytes of a file are replaced by others.
#[derive(Debug)]
struct Edit {
    start: Index,
    removed: usize,
    inserted: Vec<u8>,
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let any_bytes = prop::collection::vec(any::<u8>(), 0..4);
    let bytes_with_meaning = "[0-9hg\"\\[\\]{}=,.# \n-]{0,4}".prop_map(String::into_bytes);
    let inserted = prop_oneof![any_bytes, bytes_with_meaning];
    (any::<Index>(), 0..6usize, inserted).prop_map(|(start, removed, inserted)| Edit {
        start,
        removed,
        inserted,
    })
}

/// A good file after up to four random edits.
fn damaged(good: &'static [u8]) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any_edit(), 0..5).prop_map(move |edits| {
        let mut bytes = good.to_vec();
        for edit in edits {
            let start = edit.start.index(bytes.len());
            let end = bytes.len().min(start + edit.removed);
            bytes.splice(start..end, edit.inserted);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn settings(bytes in prop_oneof![damaged(SETTINGS), damaged(DUEL_SETTINGS)]) {
        checks::settings(&bytes);
    }

    #[test]
    fn history(bytes in prop_oneof![damaged(HISTORY), damaged(DAILY_HISTORY), damaged(DUEL_HISTORY), damaged(RACE_HISTORY)]) {
        checks::history(&bytes);
    }

    #[test]
    fn state(bytes in prop_oneof![damaged(STATE), damaged(DAILY_STATE), damaged(DUEL_STATE), damaged(RACE_STATE)]) {
        checks::state(&bytes);
    }
}

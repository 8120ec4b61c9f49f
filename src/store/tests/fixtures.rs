//! Files that the app itself wrote, in each format version. They must open whole for ever.

use super::*;
use crate::{history::Game, outcome::Outcome, state::Tab};

pub(crate) const V1: [(&str, &[u8]); 3] = [
    ("settings.toml", include_bytes!("../../../tests/fixtures/v1/settings.toml")),
    ("history.jsonl", include_bytes!("../../../tests/fixtures/v1/history.jsonl")),
    ("state.json", include_bytes!("../../../tests/fixtures/v1/state.json")),
];

#[test]
fn version_1_opens_whole() {
    let (_place, folder) = folder_with(&V1);
    let (settings, warnings) = read_settings(&folder);
    assert_eq!((print_settings(&settings).as_bytes(), warnings), (V1[0].1, Vec::new()));

    let records = records(&folder);
    let (won, drawn, lost) = (Some(Outcome::Won), Some(Outcome::Drawn), Some(Outcome::Lost));
    assert_eq!(
        records.iter().map(|record| record.game.outcome()).collect::<Vec<_>>(),
        [lost, lost, lost, lost, won, lost, drawn, lost]
    );
    assert_eq!(print_history(&records).as_bytes(), V1[1].1, "every key was read");
    let has_code = |record: &&Record| matches!(&record.game, Game::Pig(game) if game.code().is_some());
    assert_eq!(records.iter().filter(has_code).count(), 4, "the stored seeds still give the stored faces");

    let found = state_file::StateFile::default().read(&folder).unwrap();
    let (pig, tictactoe) = (found.state.pig.unwrap(), found.state.tictactoe.unwrap());
    assert_eq!((found.warning, found.state.tab, tictactoe.game.moves().len()), (None, Tab::Stats, 2));
    assert_eq!(pig.live.game.code().unwrap().to_string(), "16PM-3NQK-8NNR");
    assert_eq!([pig.live, pig.parked.unwrap()].map(|live| live.game.position().turn_total()), [9, 2]);
}

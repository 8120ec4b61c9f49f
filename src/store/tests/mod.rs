//! Tests of the stored files, and the helpers that they share.

mod any_bytes;
mod daily;
mod duel;
mod exporting;
mod fixtures;
mod history_worker;
mod importing;
mod settings;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::{
    dev::{folders, testing::pig_record},
    records::Record,
    settings::Settings,
};

/// A temporary data folder that holds these files, each given by its name and its bytes.
fn folder_with(files: &[(&str, &[u8])]) -> (TempDir, Folder) {
    let directory = folders::folder_with(files.iter().copied());
    let folder = Folder::locate(Some(directory.path().to_owned()));
    (directory, folder)
}

/// The games in the folder's history, which must have no damaged line.
fn records(folder: &Folder) -> Vec<Record> {
    let history = folder.file("history.jsonl").unwrap();
    let mut records = Vec::new();
    let mut keep_game = |_: &str, record| {
        if let Some(record) = record {
            records.push(record);
        }
        Ok(())
    };
    let mut scanner = lines::Scanner::default();
    let bad_lines = scanner
        .scan_file(&history, &lines::ignore_progress, &mut keep_game)
        .unwrap();
    assert_eq!(bad_lines.damaged, 0, "{bad_lines}");
    records
}

/// A history with a line for the [`pig_record`] of each number.
fn history_of(numbers: impl IntoIterator<Item = u32>) -> String {
    let records: Vec<Record> = numbers.into_iter().map(pig_record).collect();
    print_history(&records)
}

/// The text of the file `name`, after a folder with this `history` has been exported to it.
fn exported(history: &str, name: &str) -> String {
    let (directory, folder) = folder_with(&[("history.jsonl", history.as_bytes())]);
    let to = directory.path().join(name);
    export_folder(&folder, &to, crate::dev::testing::environment()).unwrap();
    fs::read_to_string(to).unwrap()
}

/// `text` in each form that editors save it in.
fn as_editors_save(text: &str) -> Vec<Vec<u8>> {
    let with_byte_order_mark = format!("\u{feff}{text}");
    let with_crlf = text.replace('\n', "\r\n");
    let with_cr = text.replace('\n', "\r");
    let without_last_newline = text.trim_end();
    let utf16: Vec<u16> = format!("\u{feff}{with_crlf}").encode_utf16().collect();
    vec![
        with_byte_order_mark.into(),
        with_crlf.into(),
        with_cr.into(),
        without_last_newline.into(),
        utf16.iter().flat_map(|unit| unit.to_le_bytes()).collect(),
        utf16.iter().flat_map(|unit| unit.to_be_bytes()).collect(),
    ]
}

/// Imports a backup for the first player.
pub(crate) fn import(folder: &Folder, from: &std::path::Path) -> Result<Imported, Error> {
    let first = crate::player::PlayerId::first();
    let mut folders = PlayerFolders::list(folder.clone());
    let environment = crate::dev::testing::environment();
    let plan = ImportPlan::of(from, &folders, &first, environment, &|_| {})?;
    plan.carry_out(&mut folders, 1, &|_| {})
}

#[test]
fn a_summary_reader_that_has_stopped_has_no_thread_left_to_hold_a_file() {
    let (_place, folder) = folder_with(&[("history.jsonl", history_of(0..2_000).as_bytes())]);
    let held_by_the_thread = std::sync::Arc::new(());
    let held = held_by_the_thread.clone();
    let reader = SummaryReader::start(crate::dev::testing::environment(), move || {
        assert_eq!(std::sync::Arc::strong_count(&held), 2);
    });
    let summary = reader.request(folder);
    reader.stop();
    assert!(summary.get().is_some());
    assert_eq!(std::sync::Arc::strong_count(&held_by_the_thread), 1);
}

//! One player's games as CSV, a row a game.
//!
//! Only the last column holds text that a person typed, and [`as_text`] keeps that from being read as
//! anything else. Each other text cell starts with a letter or holds a date or a dice code.

use std::{io::Write, path::Path};

use super::{
    row::Row,
    source::{ExportSource, Exported},
};
use crate::store::{error::Error, lines::OnProgress};

/// The names of the fields of [`Row`], in order.
const HEADER: [&str; 20] = [
    "time",
    "game",
    "result",
    "standing",
    "gave_up",
    "goal",
    "turn_limit",
    "turns",
    "score",
    "chance_at_start",
    "luck",
    "mistakes",
    "dice_code",
    "opponent",
    "mark",
    "opener",
    "moves",
    "grade",
    "daily",
    "opponents",
];

pub(super) fn write(
    source: &ExportSource<'_>,
    to: &Path,
    out: &mut dyn Write,
    on_progress: OnProgress<'_>,
) -> Result<Exported, Error> {
    let write_error = Error::writing(to);
    // Excel needs the byte-order mark to take the file as UTF-8.
    out.write_all("\u{feff}".as_bytes()).map_err(&write_error)?;
    let mut table = csv::WriterBuilder::new()
        .has_headers(false)
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    table
        .write_record(HEADER)
        .map_err(|error| write_error(error.into()))?;

    let zone = (source.environment.zone)();
    let exported = source.read_oldest_first(on_progress, |record| {
        let mut row = Row::of(record, source.family, &zone, source.environment);
        row.opponents = as_text(row.opponents);
        table
            .serialize(row)
            .map_err(|error| write_error(error.into()))
    })?;
    table.flush().map_err(write_error)?;
    Ok(exported)
}

/// Puts an apostrophe before what a spreadsheet could take for a formula, a number, a date or a truth.
fn as_text(text: String) -> String {
    let starts_with_a_sign = text.starts_with(|first: char| !first.is_alphabetic());
    let is_a_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
    if starts_with_a_sign || is_a_truth {
        format!("'{text}")
    } else {
        text
    }
}

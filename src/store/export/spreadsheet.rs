//! Everyone's games on one sheet, in the words of the screen. A cell has its type, so a name is never
//! a formula, and dates and numbers show as the reader's region writes them.

use std::{io::Write, path::Path};

use jiff::{civil::DateTime, tz::TimeZone};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{
    row::Row,
    source::{ExportSource, Exported},
};
use crate::{
    coach::{Daily, Grade},
    game::Outcome,
    records::{Game, Record},
    store::{
        error::{Cause, Error},
        lines::{OnProgress, ignore_progress, progress_of_part},
    },
};

/// A sheet has 1,048,576 rows, and the header takes one.
const MOST_GAMES: usize = if cfg!(test) { 1_000 } else { 1_048_575 };
/// The rest of the time goes into packing the sheet, which tells of no progress.
const SHARE_OF_ROWS: f32 = 0.8;

/// Each heading, with the width of its column in characters.
const COLUMNS: [(&str, u8); 17] = [
    ("Player", 22),
    ("Time", 18),
    ("Game", 13),
    ("Result", 11),
    ("Counts", 10),
    ("Opponents", 28),
    ("Goal", 8),
    ("Turn limit", 12),
    ("Turns", 9),
    ("Score", 9),
    ("Daily game of", 16),
    ("Par", 7),
    ("Your play", 13),
    ("Chance at the start", 21),
    ("Luck", 9),
    ("Mistakes", 12),
    ("Dice code", 18),
];

enum Cell {
    Empty,
    Text(String),
    Number(u32),
    /// In percentage points.
    Chance(f64),
    Time(ExcelDateTime),
    Date(ExcelDateTime),
}

/// These three are built in, so each spreadsheet shows them in its own region's way.
struct Formats {
    time: Format,
    date: Format,
    percent: Format,
}

pub(super) fn write(
    players: &[ExportSource<'_>],
    to: &Path,
    out: &mut (dyn Write + Send),
    on_progress: OnProgress<'_>,
) -> Result<Exported, Error> {
    let mut exported = Exported::default();
    for player in players {
        exported.add(player.read(&ignore_progress, &mut |_, _| Ok(()))?);
        if exported.games > MOST_GAMES {
            return Err(Error::Write(to.to_owned(), Cause::TooManyRows));
        }
    }
    let write_error = |error| match error {
        XlsxError::IoError(error) => Error::writing(to)(error),
        other => Error::Write(to.to_owned(), Cause::Other(other.to_string())),
    };
    let formats = Formats {
        time: Format::new().set_num_format_index(22),
        date: Format::new().set_num_format_index(14),
        percent: Format::new().set_num_format_index(10),
    };

    let mut workbook = Workbook::new();
    let sheet = workbook
        .add_worksheet_with_constant_memory()
        .map_err(write_error)?;
    write_header(sheet).map_err(write_error)?;
    let mut last_row = 0;
    let on_progress = |done| on_progress(SHARE_OF_ROWS * done);
    for (index, player) in players.iter().enumerate() {
        let zone = (player.environment.zone)();
        player.read_oldest_first(
            &progress_of_part(&on_progress, index, players.len()),
            |record| {
                last_row += 1;
                write_row(sheet, last_row, cells(record, player, &zone), &formats)
                    .map_err(write_error)
            },
        )?;
    }
    sheet
        .autofilter(0, 0, last_row, COLUMNS.len() as u16 - 1)
        .map_err(write_error)?;
    workbook.save_to_writer(out).map_err(write_error)?;
    Ok(exported)
}

fn write_header(sheet: &mut Worksheet) -> Result<(), XlsxError> {
    sheet.set_name("Games")?.set_freeze_panes(1, 0)?;
    let bold = Format::new().set_bold();
    for (column, (heading, width)) in (0..).zip(COLUMNS) {
        sheet.set_column_width(column, width)?;
        sheet.write_string_with_format(0, column, heading, &bold)?;
    }
    Ok(())
}

fn cells(record: &Record, player: &ExportSource<'_>, zone: &TimeZone) -> [Cell; COLUMNS.len()] {
    let environment = player.environment;
    let row = Row::of(record, player.family, zone, environment);
    let text = |text: &str| Cell::Text(text.to_owned());
    let number = |number: Option<u32>| number.map_or(Cell::Empty, Cell::Number);
    let chance = |chance: Option<f64>| chance.map_or(Cell::Empty, Cell::Chance);
    let day = record.origin.date();
    let grade = record.grade(environment.solver, environment.duel_solver);
    [
        Cell::Text(player.family.player.name.to_string()),
        time_cell(zone.to_datetime(record.clock), Cell::Time),
        text(kind_in_words(record)),
        text(result_in_words(record)),
        text(if record.counts() || record.origin.is_first_try() {
            "Yes"
        } else {
            "No"
        }),
        Cell::Text(row.opponents),
        number(row.goal),
        number(row.turn_limit),
        number(row.turns),
        number(row.score),
        day.map_or(Cell::Empty, |day| time_cell(day.into(), Cell::Date)),
        number(day.map(|day| Daily::of(day, environment.solver).par)),
        grade.map_or(Cell::Empty, |grade| text(grade_in_words(grade))),
        chance(row.chance_at_start),
        chance(row.luck),
        chance(row.mistakes),
        row.dice_code.map_or(Cell::Empty, Cell::Text),
    ]
}

fn kind_in_words(record: &Record) -> &'static str {
    match record.game {
        Game::Pig(_) if record.origin.date().is_some() => "Daily",
        Game::Pig(_) => "Solo",
        Game::Race(_) => "Race",
        Game::TicTacToe(_) => "Tic-tac-toe",
    }
}

fn grade_in_words(grade: Grade) -> &'static str {
    match grade {
        Grade::Costly => "Needs work",
        Grade::Fair => "Fair",
        Grade::Good => "Good",
        Grade::Excellent => "Excellent",
        Grade::Perfect => "Perfect",
    }
}

fn result_in_words(record: &Record) -> &'static str {
    match record.game.outcome() {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Drawn) => "Draw",
        Some(Outcome::Lost) | None => "Lost",
    }
}

fn write_row(
    sheet: &mut Worksheet,
    row: u32,
    cells: [Cell; COLUMNS.len()],
    formats: &Formats,
) -> Result<(), XlsxError> {
    for (column, cell) in (0..).zip(cells) {
        match cell {
            Cell::Empty => continue,
            Cell::Text(text) => sheet.write_string(row, column, text)?,
            Cell::Number(number) => sheet.write_number(row, column, number)?,
            Cell::Chance(points) => {
                sheet.write_number_with_format(row, column, points / 100.0, &formats.percent)?
            }
            Cell::Time(time) => {
                sheet.write_datetime_with_format(row, column, time, &formats.time)?
            }
            Cell::Date(date) => {
                sheet.write_datetime_with_format(row, column, date, &formats.date)?
            }
        };
    }
    Ok(())
}

/// A spreadsheet has no dates before 1900, which a wrong clock can give. Those are text.
fn time_cell(time: DateTime, cell: fn(ExcelDateTime) -> Cell) -> Cell {
    as_excel_time(time).map_or_else(|_| Cell::Text(time.to_string()), cell)
}

fn as_excel_time(time: DateTime) -> Result<ExcelDateTime, XlsxError> {
    let year = u16::try_from(time.year()).unwrap_or(0);
    let date = ExcelDateTime::from_ymd(year, time.month() as u8, time.day() as u8)?;
    date.and_hms(time.hour() as u16, time.minute() as u8, time.second())
}

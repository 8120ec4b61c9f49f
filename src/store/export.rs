//! Writing the history out, a game at a time: as a backup, or for a spreadsheet.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;

use super::{
    csv_file::CsvFile,
    environment::Environment,
    error::{BadLines, Cause, Error},
    folder::{Folder, HISTORY},
    game_line,
    lines::{OnLine, OnProgress, Scanner, ignore_progress},
    state_file,
};
use crate::{
    player::Family,
    records::{PlayOrder, Record},
};

/// The share of a CSV export that goes into finding the order of the games.
const SORTING_SHARE: f32 = 0.2;

/// The games to export: those of a file, and then those of `others` that it lacks.
pub(super) struct ExportSource<'a> {
    pub(super) file: Option<PathBuf>,
    pub(super) others: &'a [Arc<Record>],
    pub(super) family: &'a Family,
    pub(super) environment: Environment,
}

/// How many games an export has written, and which lines of the history gave none.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Exported {
    pub(crate) games: usize,
    pub(crate) bad_lines: BadLines,
}

enum Format {
    Backup,
    Csv,
}

impl Format {
    /// The format that the ending of a file's name asks for.
    fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        if extension.eq_ignore_ascii_case("jsonl") {
            Some(Self::Backup)
        } else if extension.eq_ignore_ascii_case("csv") {
            Some(Self::Csv)
        } else {
            None
        }
    }
}

/// A game that belongs before one that stands earlier in the file.
struct MisplacedGame {
    sort_time: Timestamp,
    record: Record,
}

/// Writes the history to a `.jsonl` or a `.csv` file. It changes nothing in the folder,
/// so it needs no lock.
pub(crate) fn export_folder(
    folder: &Folder,
    to: &Path,
    environment: Environment,
) -> Result<Exported, Error> {
    let unsaved = state_file::read_once(folder).unsaved;
    let source = ExportSource {
        file: Some(folder.file(HISTORY)?),
        others: &unsaved,
        family: &folder.family,
        environment,
    };
    export(folder, &source, to, &ignore_progress)
}

/// Writes the games of `source` to the file `to`, in the format that its name asks for.
pub(super) fn export(
    folder: &Folder,
    source: &ExportSource<'_>,
    to: &Path,
    on_progress: OnProgress<'_>,
) -> Result<Exported, Error> {
    let refuse = |cause| Err(Error::Write(to.to_owned(), cause));
    let Some(format) = Format::of(to) else {
        return refuse(Cause::UnknownEnding);
    };
    if is_the_history(folder, to) {
        return refuse(Cause::OwnHistory);
    }
    folder.disk.replace_with(to, |out| {
        let exported = match format {
            Format::Backup => source.write_backup(to, out, on_progress)?,
            Format::Csv => source.write_csv(to, out, on_progress)?,
        };
        let is_empty = exported.games == 0 && exported.bad_lines.newer == 0;
        let would_replace_content = fs::metadata(to).is_ok_and(|old| old.len() > 0);
        if is_empty && would_replace_content {
            return refuse(Cause::NoGames);
        }
        Ok(exported)
    })
}

/// Whether `path` leads to the folder's own history, through links or directly.
fn is_the_history(folder: &Folder, path: &Path) -> bool {
    let Ok(history) = folder.file(HISTORY) else {
        return false;
    };
    let Ok(history) = fs::canonicalize(history) else {
        return false;
    };
    fs::canonicalize(path).is_ok_and(|path| path == history)
}

/// Outside Windows, a spreadsheet shows that it has a file open only by a lock file beside it.
pub(super) fn is_open_in_spreadsheet(path: &Path) -> bool {
    let Some(name) = path.file_name() else {
        return false;
    };
    let libreoffice_lock = path.with_file_name(format!(".~lock.{}#", name.display()));
    let excel_lock = path.with_file_name(format!("~${}", name.display()));
    path.exists() && (libreoffice_lock.exists() || excel_lock.exists())
}

impl ExportSource<'_> {
    /// Hands each line of the export to `on_line`.
    fn read(&self, on_progress: OnProgress<'_>, on_line: OnLine<'_>) -> Result<Exported, Error> {
        let mut scanner = Scanner::default();
        let mut exported = Exported::default();
        if let Some(path) = &self.file {
            exported.bad_lines = scanner.scan_file(path, on_progress, &mut |line, record| {
                if record.is_some() {
                    exported.games += 1;
                }
                on_line(line, record)
            })?;
        }
        for record in self.others {
            if !scanner.has_seen(record.id) {
                exported.games += 1;
                let line = game_line::print(record);
                on_line(line.trim_end(), Some(Record::clone(record)))?;
            }
        }
        Ok(exported)
    }

    /// A backup takes each line as it stands, with whatever a newer version has put in it.
    fn write_backup(
        &self,
        to: &Path,
        out: &mut dyn Write,
        on_progress: OnProgress<'_>,
    ) -> Result<Exported, Error> {
        self.read(on_progress, &mut |line, _| {
            writeln!(out, "{line}").map_err(Error::writing(to))
        })
    }

    /// The rows go oldest first. A history is mostly in that order, so a first reading keeps only the
    /// games that are not, and a second one writes each of them in its place.
    fn write_csv(
        &self,
        to: &Path,
        out: &mut dyn Write,
        on_progress: OnProgress<'_>,
    ) -> Result<Exported, Error> {
        let on_sorting_progress = |done: f32| on_progress(SORTING_SHARE * done);
        let on_writing_progress =
            |done: f32| on_progress(SORTING_SHARE + (1.0 - SORTING_SHARE) * done);
        let write_error = Error::writing(to);
        let now = (self.environment.clock)();

        let misplaced = self.misplaced_games(now, &on_sorting_progress)?;
        let mut misplaced = misplaced.into_iter().peekable();
        let mut csv = CsvFile::start(out, self.family, self.environment).map_err(&write_error)?;
        let mut order = PlayOrder::at(now);
        let exported = self.read(&on_writing_progress, &mut |_, record| {
            let Some(record) = record else {
                return Ok(());
            };
            let sort = order.add(&record);
            while let Some(earlier) = misplaced.next_if(|game| game.sort_time < sort.time) {
                csv.add(earlier.record).map_err(&write_error)?;
            }
            if !sort.is_out_of_order {
                csv.add(record).map_err(&write_error)?;
            }
            Ok(())
        })?;
        csv.finish().map_err(write_error)?;
        Ok(exported)
    }

    /// The games that are out of order, oldest first.
    fn misplaced_games(
        &self,
        now: Timestamp,
        on_progress: OnProgress<'_>,
    ) -> Result<Vec<MisplacedGame>, Error> {
        let mut order = PlayOrder::at(now);
        let mut misplaced = Vec::new();
        self.read(on_progress, &mut |_, record| {
            if let Some(record) = record {
                let sort = order.add(&record);
                if sort.is_out_of_order {
                    misplaced.push(MisplacedGame {
                        sort_time: sort.time,
                        record,
                    });
                }
            }
            Ok(())
        })?;
        misplaced.sort_by_key(|game| game.sort_time);
        Ok(misplaced)
    }
}

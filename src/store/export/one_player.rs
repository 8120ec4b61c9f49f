//! Writing one player's games, as `.jsonl` or `.csv`.

use std::{fs, io::Write, path::Path};

use super::{
    csv_file,
    format::Format,
    source::{ExportSource, Exported},
};
use crate::store::{
    environment::Environment,
    error::{Cause, Error},
    folder::{Folder, HISTORY},
    lines::{OnProgress, ignore_progress},
    state_file,
};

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
pub(in crate::store) fn export(
    folder: &Folder,
    source: &ExportSource<'_>,
    to: &Path,
    on_progress: OnProgress<'_>,
) -> Result<Exported, Error> {
    let refuse = |cause| Err(Error::Write(to.to_owned(), cause));
    if is_the_history(folder, to) {
        return refuse(Cause::OwnHistory);
    }
    match Format::of(to) {
        Some(Format::Csv) => write_unless_empty(folder, to, |out| {
            csv_file::write(source, to, out, on_progress)
        }),
        // Each line is taken as it stands, with whatever a newer version has put in it.
        Some(Format::Jsonl) => write_unless_empty(folder, to, |out| {
            source.read(on_progress, &mut |line, _| {
                writeln!(out, "{line}").map_err(Error::writing(to))
            })
        }),
        _ => refuse(Cause::UnknownEnding),
    }
}

/// Lets `write` write the file `to` in one step. An export without games replaces no file.
pub(super) fn write_unless_empty(
    folder: &Folder,
    to: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<Exported, Error>,
) -> Result<Exported, Error> {
    folder.disk.replace_with(to, |out| {
        let exported = write(out)?;
        let is_empty = exported.games == 0 && exported.bad_lines.newer == 0;
        let would_replace_content = fs::metadata(to).is_ok_and(|old| old.len() > 0);
        if is_empty && would_replace_content {
            return Err(Error::Write(to.to_owned(), Cause::NoGames));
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
pub(in crate::store) fn is_open_in_spreadsheet(path: &Path) -> bool {
    let Some(name) = path.file_name() else {
        return false;
    };
    let libreoffice_lock = path.with_file_name(format!(".~lock.{}#", name.display()));
    let excel_lock = path.with_file_name(format!("~${}", name.display()));
    path.exists() && (libreoffice_lock.exists() || excel_lock.exists())
}

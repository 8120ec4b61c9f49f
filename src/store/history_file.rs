//! `history.jsonl`: one finished game a line. It is only ever added to, so what we cannot read stays.

use std::{
    io::{self, Read, Write},
    path::PathBuf,
};

use encoding_rs::{Encoding, UTF_8};
use jiff::civil::Date;

use super::{
    disk,
    error::Error,
    folder::{Folder, HISTORY},
    lines::{self, FILE_LIMIT},
};

/// The most bytes that a byte-order mark has.
const LONGEST_BYTE_ORDER_MARK: u64 = 3;

/// Makes the history ready to be added to. We write UTF-8 only, so one in UTF-16 is converted.
/// Returns where its original is then kept.
pub(super) fn prepare(folder: &Folder) -> Result<Option<PathBuf>, Error> {
    folder.claim()?;
    let path = folder.file(HISTORY)?;
    let Some(mut file) = disk::open(&path, FILE_LIMIT)? else {
        return Ok(None);
    };
    let mut head = Vec::new();
    file.by_ref()
        .take(LONGEST_BYTE_ORDER_MARK)
        .read_to_end(&mut head)
        .map_err(Error::reading(&path))?;
    let is_utf8 = Encoding::for_bom(&head).is_none_or(|(encoding, _)| encoding == UTF_8);
    if is_utf8 {
        return Ok(None);
    }
    let copy = folder.keep_copy(HISTORY, "original", head.chain(file))?;
    if let Some(original) = disk::open(&copy, FILE_LIMIT)? {
        folder.disk.replace(&path, lines::as_utf8(original))?;
    }
    Ok(Some(copy))
}

/// Adds the lines that `write` writes, after [`prepare`]. Returns by how many bytes the file has grown.
pub(super) fn append(
    folder: &Folder,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<u64, Error> {
    folder
        .disk
        .append(&folder.file(HISTORY)?, FILE_LIMIT, write)
}

/// Like [`append`] for many lines, all of which arrive in one step, so that a kill tears none.
/// `write` is given what writes one line.
pub(super) fn extend(
    folder: &Folder,
    write: impl FnOnce(&mut dyn FnMut(&str) -> Result<(), Error>) -> Result<(), Error>,
) -> Result<(), Error> {
    prepare(folder)?;
    let path = folder.file(HISTORY)?;
    let write_error = Error::writing(&path);
    folder.disk.replace_with(&path, |out| {
        let mut length = 0;
        if let Some(mut old) = disk::open(&path, FILE_LIMIT)? {
            length = io::copy(&mut old, out).map_err(&write_error)?;
            if disk::seek_end(old.get_mut())
                .map_err(&write_error)?
                .lacks_newline
            {
                writeln!(out).map_err(&write_error)?;
            }
        }
        write(&mut |line| {
            length += line.len() as u64 + 1;
            if length >= FILE_LIMIT {
                return Err(write_error(disk::too_large(FILE_LIMIT)));
            }
            writeln!(out, "{line}").map_err(&write_error)
        })
    })
}

/// Whether an empty history is no sign of loss. We leave it empty only by a reset through a link.
pub(super) fn may_be_empty(folder: &Folder) -> bool {
    folder.file(HISTORY).is_ok_and(|path| path.is_symlink())
}

/// Moves the history to a backup in the folder. Returns its name, if there was a history.
pub(super) fn reset(folder: &Folder, today: Date) -> Result<Option<PathBuf>, Error> {
    folder.claim()?;
    let path = folder.file(HISTORY)?;
    let Some(file) = disk::open(&path, u64::MAX)? else {
        return Ok(None);
    };
    // A copy, since a linked history may be on another drive.
    let backup = folder.keep_copy(HISTORY, &format!("backup-{today}"), file)?;
    if path.is_symlink() {
        // Whatever shares the file, such as a sync tool, must not find it gone.
        folder.disk.replace(&path, io::empty())?;
    } else {
        folder.disk.remove(&path)?;
    }
    Ok(Some(backup))
}

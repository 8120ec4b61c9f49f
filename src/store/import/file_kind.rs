//! What a file seems to be, by its first bytes.

use std::{io::Read, path::Path};

use crate::store::{
    disk,
    error::{Cause, Error, FileKind},
    text,
};

/// How many bytes at the start of a file are looked at to tell what kind it is.
const HEAD_SIZE: u64 = 1 << 16;
/// The bytes that a zip archive starts with.
const ZIP_SIGNATURE: &str = "PK\x03\x04";

/// The first bytes of a file.
pub(super) fn read_head(path: &Path) -> Result<Vec<u8>, Error> {
    let Some(file) = disk::open(path, u64::MAX)? else {
        return Err(Error::Read(path.to_owned(), Cause::Missing));
    };
    let mut head = Vec::new();
    file.take(HEAD_SIZE)
        .read_to_end(&mut head)
        .map_err(Error::reading(path))?;
    Ok(head)
}

/// What a file that starts with these bytes seems to be. `None` if it may be a backup.
pub(super) fn other_kind(head: &[u8]) -> Option<FileKind> {
    let text = text::decode(head).text;
    let first_line = text.trim_start().lines().next()?.trim_end();
    if first_line.starts_with(ZIP_SIGNATURE) {
        Some(FileKind::Archive)
    } else if first_line == "{" {
        Some(FileKind::Json)
    } else if first_line.starts_with('{') {
        None
    } else if text.contains("[pig]") || text.contains("[app]") {
        Some(FileKind::Settings)
    } else if first_line.starts_with('[') {
        Some(FileKind::Json)
    } else if text.contains('\0') {
        Some(FileKind::Binary)
    } else if first_line.contains([',', ';', '\t']) {
        Some(FileKind::Table)
    } else {
        Some(FileKind::Text)
    }
}

//! What can go wrong with a file, in words for the player.

use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error("{} could not be read: {cause}.", path.display())]
    Read { path: PathBuf, cause: String },
    #[error("{} could not be written: {cause}.", path.display())]
    Write { path: PathBuf, cause: String },
    #[error("{} was not imported: {cause}.", path.display())]
    Import { path: PathBuf, cause: String },
    #[error("Pig-Tac-Toe is already open on this data folder.")]
    AlreadyOpen,
    #[error("The system names no folder for settings. Choose one with --data-dir.")]
    NoFolder,
}

impl Error {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Read { path: path.to_owned(), cause: plain(&error) }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Write { path: path.to_owned(), cause: plain(&error) }
    }
}

fn plain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
        io::ErrorKind::PermissionDenied => "permission is denied".into(),
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            "a file is in the way of the folder".into()
        }
        _ => error.to_string(),
    }
}

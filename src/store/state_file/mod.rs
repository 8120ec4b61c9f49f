//! `state.json`: the games on the tables, and finished games on their way into the history.

mod contents;
mod object;
mod parse;
mod print;
mod racers;
mod reader;
mod version_1;

use std::sync::Arc;

use jiff::Timestamp;

pub(super) use contents::StateContents;
pub(super) use parse::parse;
pub(super) use print::print;

use super::{
    disk::{self, MEGABYTE},
    error::Error,
    folder::{Folder, STATE},
    text,
    warning::StateWarning,
};
use crate::records::{Record, State};

pub(super) const FILE_LIMIT: u64 = 64 * MEGABYTE;

/// The file as we last read or wrote it. Nothing else is ever written over.
#[derive(Default)]
pub(super) struct StateFile {
    /// `None` while there is no file.
    bytes: Option<Vec<u8>>,
    /// Why the last reading failed, if it did.
    read_error: Option<Error>,
    /// What is wrong with `bytes`.
    fault: Option<StateWarning>,
}

impl StateFile {
    /// What the file holds, if it is not what we last read or wrote.
    pub(super) fn read(&mut self, folder: &Folder) -> Option<StateContents> {
        match self.read_if_changed(folder) {
            Ok(contents) => {
                self.read_error = None;
                contents
            }
            Err(error) => {
                self.read_error = Some(error);
                None
            }
        }
    }

    fn read_if_changed(&mut self, folder: &Folder) -> Result<Option<StateContents>, Error> {
        let path = folder.file(STATE)?;
        let bytes = disk::read(&path, FILE_LIMIT)?;
        if bytes == self.bytes {
            return Ok(None);
        }
        let Some(bytes) = bytes else {
            self.bytes = None;
            self.fault = None;
            return Ok(None);
        };

        let contents = parse_bytes(&bytes);
        self.bytes = Some(bytes);
        self.fault.clone_from(&contents.warning);
        Ok(Some(contents))
    }

    /// Call [`Self::read`] first. Returns whether the file now has the state, which it does not if
    /// it is from a newer version.
    pub(super) fn write(
        &mut self,
        folder: &Folder,
        state: &State,
        unsaved: &[Arc<Record>],
    ) -> Result<bool, Error> {
        folder.claim()?;
        if let Some(error) = &self.read_error {
            return Err(error.clone());
        }
        if self.fault == Some(StateWarning::Newer) {
            return Ok(false);
        }
        self.keep_a_copy_if_damaged(folder)?;

        let bytes = print(state, unsaved).into_bytes();
        if self.bytes.as_ref() != Some(&bytes) {
            folder.disk.replace(&folder.file(STATE)?, &bytes[..])?;
            self.bytes = Some(bytes);
        }
        Ok(true)
    }

    fn keep_a_copy_if_damaged(&mut self, folder: &Folder) -> Result<(), Error> {
        if self.fault.is_some()
            && let Some(bytes) = &self.bytes
        {
            folder.keep_copy(STATE, "damaged", &bytes[..])?;
        }
        self.fault = None;
        Ok(())
    }
}

/// What the state file of `folder` holds, for a reader that will not write it.
pub(super) fn read_once(folder: &Folder) -> StateContents {
    StateFile::default().read(folder).unwrap_or_default()
}

pub(super) fn parse_bytes(bytes: &[u8]) -> StateContents {
    let decoded = text::decode(bytes);
    let mut contents = parse(&decoded.text);
    if decoded.has_bad_bytes {
        contents.warning.get_or_insert(StateWarning::Key("UTF-8"));
    }
    contents
}

/// Lets `change` edit the state of a folder that no session has open. The file is written only if
/// that changes something.
pub(super) fn change(
    folder: &Folder,
    now: Timestamp,
    change: impl FnOnce(&mut State),
) -> Result<(), Error> {
    let mut file = StateFile::default();
    let mut contents = file.read(folder).unwrap_or_default();
    contents.record_hidden_results(now);
    let before = contents.state.clone();
    change(&mut contents.state);
    if contents.state != before {
        file.write(folder, &contents.state, &contents.unsaved)?;
    }
    Ok(())
}

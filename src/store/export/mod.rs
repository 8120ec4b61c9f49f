//! Writing games out. The ending of the file's name says in which format, and whose.

mod backup;
mod csv_file;
mod everyone;
mod format;
mod one_player;
mod row;
mod source;
mod spreadsheet;

pub(crate) use backup::UnsavedState;
pub(crate) use everyone::export_everyone;
pub(crate) use format::Format;
pub(crate) use one_player::export_folder;
pub(super) use one_player::{export, is_open_in_spreadsheet};
pub(super) use source::ExportSource;
pub(crate) use source::Exported;

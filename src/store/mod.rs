//! The only code that touches files. `docs/files.md` describes them.

mod coach_worker;
mod computer_file;
mod courier;
mod disk;
mod environment;
mod error;
mod export;
mod folder;
mod game_line;
mod handle;
mod history_file;
mod history_worker;
mod identity_file;
mod import;
mod lines;
mod number;
mod passing_on;
mod player_folders;
mod profile_keys;
mod report;
mod reset_games;
mod saver;
mod settings_file;
mod settings_keys;
mod settings_toml;
mod state_file;
mod summary_reader;
mod text;
mod toml_keys;
mod toml_repair;
mod upgrade;
mod warning;

pub(crate) use computer_file::ComputerFile;
pub(crate) use courier::Courier;
pub(crate) use disk::free_name;
#[cfg(any(target_os = "linux", feature = "bench"))]
pub(crate) use disk::read as read_file;
pub(crate) use environment::Environment;
pub(crate) use error::{BadLines, Cause, Damage, Error, FileKind, Refusal};
pub(crate) use export::{Exported, Format, UnsavedState, export_everyone, export_folder};
pub(crate) use folder::Folder;
#[cfg(any(test, feature = "bench"))]
pub(crate) use game_line::print_all as print_history;
pub(crate) use handle::{Opened, Store};
pub(crate) use import::{Addition, ImportPlan, Imported, Recipient};
pub(crate) use lines::in_whole_percent;
pub(crate) use player_folders::{PlayerFolders, RemovedFolder};
pub(crate) use report::{
    Done, HistoryJob, Report, SaveNumber, THREAD_NAME, Trouble, Unsaved, spawn,
};
pub(crate) use settings_file::read as read_settings;
pub(crate) use settings_keys::carry_over;
pub(crate) use settings_toml::print as print_settings;
pub(crate) use summary_reader::{PendingSummary, SummaryReader};
pub(crate) use upgrade::upgrade;
pub(crate) use warning::{Allowed, HistoryWarning, SettingsWarning, StateWarning, Warning};

#[cfg(any(test, fuzzing))]
pub(crate) mod checks;
#[cfg(test)]
pub(crate) mod faults;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) use tests::import;

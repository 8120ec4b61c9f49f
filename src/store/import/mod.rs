//! Adding the games of a backup. The file is read whole first, so that one that is refused changes
//! nothing. Each step after that can be done again, so after a kill a second import finishes the job.

mod archive;
mod backup;
mod file_kind;
mod layout;
mod lone_history;
mod matching;
mod merging;
mod newcomer;
mod plan;
mod summary;

pub(crate) use plan::ImportPlan;
pub(crate) use summary::{Addition, Imported, Recipient};

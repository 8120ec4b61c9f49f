//! An import that has been looked into, and can be carried out.

use std::path::Path;

use super::{
    backup::Backup,
    file_kind::{other_kind, read_head},
    lone_history::LoneHistory,
    summary::Imported,
};
use crate::{
    player::PlayerId,
    store::{
        environment::Environment,
        error::{Error, FileKind},
        export::Format,
        lines::OnProgress,
        player_folders::PlayerFolders,
        upgrade::upgrade,
    },
};

pub(crate) struct ImportPlan {
    /// What it would add, and to whom.
    pub(crate) summary: Imported,
    source: Source,
    environment: Environment,
}

enum Source {
    Backup(Box<Backup>),
    LoneHistory(LoneHistory),
}

impl ImportPlan {
    /// Reads the file, and changes nothing. A `.jsonl` is for `player`, unless it is plainly another's.
    pub(crate) fn of(
        from: &Path,
        folders: &PlayerFolders,
        player: &PlayerId,
        environment: Environment,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, Error> {
        let is_archive = other_kind(&read_head(from)?) == Some(FileKind::Archive);
        let (source, summary) = if is_archive || Format::of(from) == Some(Format::Zip) {
            let (backup, summary) =
                Backup::plan(from, folders, (environment.clock)(), on_progress)?;
            (Source::Backup(Box::new(backup)), summary)
        } else {
            let (history, summary) = LoneHistory::plan(from, folders, player, on_progress)?;
            (Source::LoneHistory(history), summary)
        };
        Ok(Self {
            summary,
            source,
            environment,
        })
    }

    /// No session may be open. Refused while another copy of the app has the data folder. `random` is
    /// for an id or a folder's name, if one is needed.
    pub(crate) fn carry_out(
        self,
        folders: &mut PlayerFolders,
        random: u64,
        on_progress: OnProgress<'_>,
    ) -> Result<Imported, Error> {
        folders.first_folder().claim()?;
        // The upgrade comes first, so that it passes no imported game on.
        upgrade(folders, random);
        match self.source {
            Source::Backup(backup) => backup.import(
                folders,
                random.wrapping_add(1),
                (self.environment.clock)(),
                on_progress,
            )?,
            Source::LoneHistory(history) => history.import(folders, on_progress)?,
        }
        Ok(self.summary)
    }
}

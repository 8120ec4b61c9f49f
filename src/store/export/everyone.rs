//! Writing the games of every player, as `.zip` or `.xlsx`.

use std::{path::Path, sync::Arc};

use super::{
    backup::{self, UnsavedState},
    format::Format,
    one_player::{is_open_in_spreadsheet, write_unless_empty},
    source::{ExportSource, Exported},
    spreadsheet,
};
use crate::{
    records::Record,
    store::{
        environment::Environment,
        error::{Cause, Error},
        folder::{Folder, HISTORY},
        lines::OnProgress,
        player_folders::PlayerFolders,
        state_file,
        warning::Warning,
    },
};

/// It changes nothing in the data folder, so it needs no lock.
pub(crate) fn export_everyone(
    folders: &PlayerFolders,
    unsaved: &[UnsavedState],
    to: &Path,
    environment: Environment,
    on_progress: OnProgress<'_>,
) -> Result<Exported, Error> {
    if let Some(Warning::PlayersUnread(error)) = folders.warning() {
        return Err(error.clone());
    }
    if is_open_in_spreadsheet(to) {
        return Err(Error::Write(to.to_owned(), Cause::InUse));
    }
    write_unless_empty(&folders.first_folder(), to, |out| {
        if Format::of(to) == Some(Format::Zip) {
            let now = (environment.zone)().to_datetime((environment.clock)());
            return backup::write(folders, unsaved, now, to, out, on_progress);
        }
        let players: Vec<_> = folders
            .all()
            .map(|folder| (games_outside_the_history(&folder, unsaved), folder))
            .collect();
        let mut sources = Vec::new();
        for (others, folder) in &players {
            sources.push(ExportSource {
                file: Some(folder.file(HISTORY)?),
                others,
                family: &folder.family,
                environment,
            });
        }
        spreadsheet::write(&sources, to, out, on_progress)
    })
}

fn games_outside_the_history(folder: &Folder, unsaved: &[UnsavedState]) -> Vec<Arc<Record>> {
    let mut games = state_file::read_once(folder).unsaved;
    let own = unsaved
        .iter()
        .filter(|unsaved| unsaved.player == folder.family.player.id);
    games.extend(own.flat_map(|unsaved| unsaved.games.clone()));
    games
}

//! Bringing a data folder to format 3. The first player gets an id, and the games that only one of
//! two players had reach the other. Each step can be done again, so a kill costs nothing.

use std::sync::Arc;

use super::{
    error::Error,
    folder::{Folder, HISTORY},
    identity_file,
    lines::{Scanner, ignore_progress},
    passing_on::pass_on,
    player_folders::PlayerFolders,
    state_file,
};
use crate::player::{Identity, PersonId};

/// `random` becomes the first player's id, if they have none. What cannot be written now is done by
/// a later call, and the saver of that folder tells the player.
pub(crate) fn upgrade(folders: &mut PlayerFolders, random: u64) {
    let mut players = folders.roster().all().iter();
    if players.all(|player| player.identity.is_upgraded) {
        return;
    }
    if identify_the_first_player(folders, random).is_err() {
        return;
    }
    // Until the first player is upgraded, an old folder takes `first` to mean them. So they come last.
    let mut all_know_the_first = folders.warning().is_none();
    for folder in folders.everyone().skip(1) {
        all_know_the_first &= identity_file::write(&folder, &folder.family.player.identity).is_ok();
    }
    for folder in folders.all() {
        let player = &folder.family.player;
        if player.identity.is_upgraded || pass_on_old_games(&folder, folders) != Ok(true) {
            continue;
        }
        if all_know_the_first || !player.id.is_first() {
            let upgraded = Identity {
                is_upgraded: true,
                ..player.identity.clone()
            };
            // If this fails, the same games are passed on again, which adds none.
            let _ = identity_file::write(&folder, &upgraded);
        }
    }
    folders.list_again();
}

fn identify_the_first_player(folders: &mut PlayerFolders, random: u64) -> Result<(), Error> {
    if !folders.roster().first().identity.id.is_relative() {
        return Ok(());
    }
    let is_alone = !folders.roster().is_shared() && folders.removed().is_empty();
    let identity = Identity {
        is_upgraded: is_alone && folders.warning().is_none(),
        ..Identity::new(PersonId::from_random(random))
    };
    identity_file::write(&folders.first_folder(), &identity)?;
    folders.list_again();
    Ok(())
}

/// Returns whether all have arrived. A game that names its own player is of format 3, and may have
/// come by an import, which passes nothing on.
fn pass_on_old_games(folder: &Folder, folders: &PlayerFolders) -> Result<bool, Error> {
    let mut games = Vec::new();
    // The window waits for this, and only a game with that key names another player.
    let mut scanner = Scanner::only_lines_with("friend");
    scanner.scan_file(
        &folder.file(HISTORY)?,
        &ignore_progress,
        &mut |_, record| {
            games.extend(
                record
                    .filter(|game| game.line_up.is_from_before_format_3())
                    .map(Arc::new),
            );
            Ok(())
        },
    )?;
    let mut unsaved = state_file::read_once(folder).unsaved;
    unsaved.retain(|game| game.line_up.is_from_before_format_3() && !scanner.has_seen(game.id));
    games.append(&mut unsaved);
    Ok(pass_on(&games, &folder.family, folders).games.is_empty())
}

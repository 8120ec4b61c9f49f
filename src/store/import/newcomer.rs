//! A player of a backup who is new here, and so comes with their settings and unfinished games.

use jiff::Timestamp;

use super::{archive::BackedUp, layout::Home};
use crate::{
    player::{Colour, Identity, PersonId, PlayerId, Profile},
    records::State,
    store::{
        error::{Cause, Error},
        folder::{Folder, SETTINGS, STATE},
        identity_file,
        player_folders::{PLAYERS, PlayerFolders, REMOVED_PLAYERS},
        reset_games, settings_toml, state_file,
    },
};

/// Makes their folder, whole but for the history. `random` names it, unless their id is one of ours.
pub(super) fn add(
    player: &BackedUp,
    folders: &mut PlayerFolders,
    random: u64,
) -> Result<PlayerId, Error> {
    let id = &player.identity.id;
    let name = PersonId::from_random(u64::from_str_radix(id.as_str(), 16).unwrap_or(random));
    let (parent, colour) = match player.home {
        Home::Removed(_) => (REMOVED_PLAYERS, player.profile.colour),
        Home::First | Home::Listed(_) => (PLAYERS, Some(free_colour(player, folders, None))),
    };
    let path = folders.add_folder(parent, name.as_str(), |draft| {
        write_settings(player, colour, draft)?;
        let state = state_file::print(&player.state.state, &[]);
        draft.disk.replace(&draft.file(STATE)?, state.as_bytes())?;
        reset_games::add(draft, &player.reset_games)?;
        identity_file::write(draft, &as_upgraded(&player.identity))
    })?;
    let folder = folders
        .everyone()
        .find(|folder| folder.path() == Some(&path));
    let added = folder.map(|folder| folder.family.player.id.clone());
    added.ok_or(Error::Write(path, Cause::Missing))
}

/// Puts them in the place of a first player with no name and no finished game. The name comes last,
/// so that until then a second import does the same.
pub(super) fn replace_first(
    player: &BackedUp,
    folders: &mut PlayerFolders,
    now: Timestamp,
) -> Result<PlayerId, Error> {
    let first = PlayerId::first();
    let folder = folders.folder_of(&first)?;
    state_file::change(&folder, now, |state| {
        *state = with_games_under_way(&player.state.state, state);
    })?;
    let forgotten = reset_games::read(&folder)?;
    let mut reset = player.reset_games.clone();
    reset.retain(|id| !forgotten.contains(id));
    reset_games::add(&folder, &reset)?;

    let own = &folder.family.player.identity;
    let mut identity = as_upgraded(&player.identity);
    // A blank player may have been in games before a reset.
    identity.other_ids = own
        .ids()
        .filter(|id| **id != identity.id)
        .cloned()
        .collect();
    identity_file::write(&folder, &identity)?;
    write_settings(
        player,
        Some(free_colour(player, folders, Some(&first))),
        &folder,
    )?;
    folders.list_again();
    Ok(first)
}

/// The import passes their old games on itself, so nobody has to again.
fn as_upgraded(identity: &Identity) -> Identity {
    Identity {
        first: identity.first.clone(),
        ..Identity::new(identity.id.clone())
    }
}

/// The backup's state, with any game that has been begun here waiting behind its own.
fn with_games_under_way(backed_up: &State, here: &mut State) -> State {
    let mut state = backed_up.clone();
    here.keep_only_games_under_way();
    for live in here.games.drain(..) {
        match state.games.iter_mut().find(|theirs| theirs.id == live.id) {
            Some(theirs) if theirs.game.moves() < live.game.moves() => *theirs = live,
            Some(_) => {}
            None => state.games.push(live),
        }
    }
    state.learning.merge(&here.learning);
    state
}

/// Their own colour, unless a player here has it who is not being `replaced`.
fn free_colour(player: &BackedUp, folders: &PlayerFolders, replaced: Option<&PlayerId>) -> Colour {
    let mut staying = folders.roster().all().to_vec();
    staying.retain(|other| Some(&other.id) != replaced);
    let used: Vec<Colour> = staying.iter().map(|other| other.colour).collect();
    let own = player
        .profile
        .colour
        .filter(|colour| !used.contains(colour));
    own.unwrap_or_else(|| Colour::first_free(&used))
}

fn write_settings(player: &BackedUp, colour: Option<Colour>, folder: &Folder) -> Result<(), Error> {
    let profile = Profile {
        colour,
        ..player.profile.clone()
    };
    let text = match player.settings.as_deref() {
        Some(text) if profile == player.profile => text.to_owned(),
        text => settings_toml::update_profile(text.unwrap_or_default(), &profile).text,
    };
    folder
        .disk
        .replace(&folder.file(SETTINGS)?, text.as_bytes())
}

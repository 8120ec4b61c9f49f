//! Which entries of a zip archive are whose files. The names are only ever compared, and nothing is
//! unpacked to them.

use std::collections::BTreeMap;

use crate::store::{
    error::{FileKind, Refusal},
    folder::{HISTORY, SETTINGS, STATE},
    identity_file::IDENTITY,
    player_folders::{PLAYERS, REMOVED_PLAYERS},
    reset_games::RESET_GAMES,
};

/// Far more than a family has, removed players included.
const MOST_FOLDERS: usize = 200;

/// The place of a player's files in a data folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Home {
    First,
    Listed(String),
    Removed(String),
}

/// For each of a player's files, the index of its entry.
pub(super) type Entries = BTreeMap<&'static str, usize>;

/// Finds the data folder among the entries with these `names`, however many folders are around it.
pub(super) fn players_in(
    names: impl Iterator<Item = String>,
) -> Result<BTreeMap<Home, Entries>, Refusal> {
    let mut by_data_folder: BTreeMap<String, BTreeMap<Home, Entries>> = BTreeMap::new();
    let mut folders = 0;
    for (index, name) in names.enumerate() {
        let Some((data_folder, home, file)) = place_of(&name) else {
            continue;
        };
        let entries = by_data_folder
            .entry(data_folder)
            .or_default()
            .entry(home)
            .or_default();
        folders += usize::from(entries.is_empty());
        entries.insert(file, index);
        if folders > MOST_FOLDERS {
            return Err(Refusal::TooManyPlayers);
        }
    }
    // The outermost comes first. Whatever else lies within it is none of ours.
    let (outermost, players) = by_data_folder
        .pop_first()
        .ok_or(Refusal::OtherKind(FileKind::Archive))?;
    if by_data_folder
        .keys()
        .any(|other| !other.starts_with(&outermost))
    {
        return Err(Refusal::SeveralFolders);
    }
    Ok(players)
}

/// The data folder that an entry is in, whose file it is, and which. `None` for any other entry.
fn place_of(name: &str) -> Option<(String, Home, &'static str)> {
    // Some programs on Windows write backslashes, and macOS adds a twin of each file.
    let mut path: Vec<&str> = name.split(['/', '\\']).collect();
    path.retain(|part| !matches!(*part, "" | "."));
    let last = path.pop()?;
    let ours = [HISTORY, SETTINGS, STATE, IDENTITY, RESET_GAMES];
    let file = ours
        .into_iter()
        .find(|file| file.eq_ignore_ascii_case(last))?;
    let (around, home) = match path[..] {
        ["__MACOSX", ..] => return None,
        [.., PLAYERS | REMOVED_PLAYERS, folder] if folder.starts_with('.') => return None,
        [ref around @ .., PLAYERS, folder] => (around, Home::Listed(folder.to_owned())),
        [ref around @ .., REMOVED_PLAYERS, folder] => (around, Home::Removed(folder.to_owned())),
        ref around => (around, Home::First),
    };
    let data_folder = around.iter().map(|part| format!("{part}/")).collect();
    Some((data_folder, home, file))
}

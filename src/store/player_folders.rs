//! The folders of the players, which are the list of players too. A folder enters or leaves the list
//! by one rename, so a crash leaves each player either whole or absent.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    disk,
    error::{Cause, Error},
    folder::{Folder, SETTINGS},
    identity_file, settings_file, settings_toml,
    warning::Warning,
};
use crate::{
    player::{Family, Identity, PersonId, PlayerId, Profile, Roster},
    settings::Settings,
};

const PLAYERS: &str = "players";
const REMOVED_PLAYERS: &str = "removed-players";
/// A new player's folder has this name until it is complete. A dot keeps a folder off the list.
const DRAFT: &str = ".draft";

/// The players as their folders were when last listed.
#[derive(Clone)]
pub(crate) struct PlayerFolders {
    data_folder: Folder,
    /// The folders of all players but the first.
    others: BTreeMap<PlayerId, PathBuf>,
    roster: Roster,
    /// Why the list may lack some players.
    warning: Option<Warning>,
}

/// The folder of a player who has been removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RemovedFolder {
    came_from: PathBuf,
    is_at: PathBuf,
}

impl PlayerFolders {
    /// Reads the name and the colour of each player. It writes nothing, and needs no lock.
    pub(crate) fn list(data_folder: Folder) -> Self {
        let mut warning = None;
        let mut paths = folders_in(&data_folder, PLAYERS).unwrap_or_else(|error| {
            warning = Some(Warning::PlayersUnread(error));
            Vec::new()
        });
        if paths.len() >= Roster::MOST_PLAYERS {
            warning = Some(Warning::TooManyPlayers);
            paths.truncate(Roster::MOST_PLAYERS - 1);
        }

        let mut others = BTreeMap::new();
        let mut profiles = Vec::new();
        for path in paths {
            let id = PlayerId::of_folder(&name_of(&path));
            let folder = data_folder.for_player_at(path.clone());
            profiles.push((id.clone(), settings_file::read(&folder).profile));
            others.insert(id, path);
        }
        let first = settings_file::read(&data_folder).profile;
        let mut folders = Self {
            data_folder,
            others,
            roster: Roster::new(first, profiles),
            warning,
        };
        folders.identify_the_players();
        folders
    }

    fn identify_the_players(&mut self) {
        if let Some(identity) = identity_file::read(&self.data_folder) {
            self.roster.identify(&PlayerId::first(), identity);
        }
        for (id, path) in &self.others {
            let identity = self.identity_at(path);
            self.roster.identify(id, identity);
        }
    }

    /// An old folder that was here before the upgrade means this computer's first player by `first`.
    /// Of one that has been copied in since, nobody knows.
    fn identity_at(&self, path: &Path) -> Identity {
        let stored = identity_file::read(&self.data_folder.for_player_at(path.to_owned()));
        let first = &self.roster.first().identity;
        stored.unwrap_or_else(|| Identity {
            first: (!first.is_upgraded).then(|| first.id.clone()),
            ..Identity::of_old_folder(PlayerId::of_folder(&name_of(path)).as_str())
        })
    }

    /// The folders in `removed-players`, each with who that player is.
    pub(super) fn removed_folders(&self) -> Vec<(Folder, Identity)> {
        let paths = folders_in(&self.data_folder, REMOVED_PLAYERS).unwrap_or_default();
        let identified = |path: PathBuf| {
            let identity = self.identity_at(&path);
            (self.data_folder.for_player_at(path), identity)
        };
        paths.into_iter().map(identified).collect()
    }

    pub(crate) fn list_again(&mut self) {
        *self = Self::list(self.data_folder.clone());
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Fails if the player's folder has gone from the list.
    pub(crate) fn folder_of(&self, id: &PlayerId) -> Result<Folder, Error> {
        let mut folder = self.locate(id)?;
        folder.family = Arc::new(Family {
            roster: self.roster.clone(),
            player: self.roster.get_or_stand_in(id),
        });
        Ok(folder)
    }

    /// The folder of each player, in the order of the list.
    pub(super) fn all(&self) -> impl Iterator<Item = Folder> {
        let players = self.roster.all().iter();
        players.filter_map(|player| self.folder_of(&player.id).ok())
    }

    fn locate(&self, id: &PlayerId) -> Result<Folder, Error> {
        if id.is_first() {
            return Ok(self.first_folder());
        }
        let Some(path) = self.others.get(id) else {
            return Err(Error::Read(
                self.data_folder.file(PLAYERS)?.join(id.as_str()),
                Cause::Missing,
            ));
        };
        Ok(self.data_folder.for_player_at(path.clone()))
    }

    /// The first player's folder, which is the data folder itself.
    pub(crate) fn first_folder(&self) -> Folder {
        self.data_folder.for_first_player()
    }

    /// Makes the folder of a new player, and names it after a `random` number.
    pub(crate) fn add(
        &mut self,
        random: u64,
        profile: &Profile,
        settings: &Settings,
    ) -> Result<(), Error> {
        let players = self.data_folder.file(PLAYERS)?;
        let draft = self.data_folder.for_player_at(players.join(DRAFT));
        let text = settings_toml::print(settings, profile);
        draft.claim()?;
        draft
            .disk
            .replace(&draft.file(SETTINGS)?, text.as_bytes())?;
        let identity = Identity {
            id: PersonId::from_random(random),
            first: None,
            is_upgraded: true,
        };
        identity_file::write(&draft, &identity)?;

        self.move_folder(draft.root()?, &players, identity.id.as_str())?;
        Ok(())
    }

    /// The warning says where a damaged settings file has been kept.
    pub(crate) fn set_profile(
        &mut self,
        id: &PlayerId,
        profile: &Profile,
    ) -> Result<Option<Warning>, Error> {
        let warning = settings_file::write_profile(&self.folder_of(id)?, profile)?;
        self.list_again();
        Ok(warning)
    }

    /// Moves a player's folder aside. Their store has to be closed, or it would make the folder
    /// again. `None` for the first player, who has no folder to move.
    pub(crate) fn remove(&mut self, id: &PlayerId) -> Result<Option<RemovedFolder>, Error> {
        let Some(came_from) = self.others.get(id).cloned() else {
            return Ok(None);
        };
        let removed_players = self.data_folder.file(REMOVED_PLAYERS)?;
        let is_at = self.move_folder(&came_from, &removed_players, &name_of(&came_from))?;
        Ok(Some(RemovedFolder { came_from, is_at }))
    }

    /// Undoes [`Self::remove`].
    pub(crate) fn restore(&mut self, removed: &RemovedFolder) -> Result<(), Error> {
        let players = self.data_folder.file(PLAYERS)?;
        self.move_folder(&removed.is_at, &players, &name_of(&removed.came_from))?;
        Ok(())
    }

    /// Moves `folder` into `parent` under `name`, with a number if that is taken, and returns its path.
    fn move_folder(&mut self, folder: &Path, parent: &Path, name: &str) -> Result<PathBuf, Error> {
        self.data_folder.claim()?;
        self.data_folder.create_if_missing(parent)?;
        let path = disk::free_name(parent, name, "");
        let moved = self.data_folder.disk.rename(folder, &path);
        self.list_again();
        moved.map_err(Error::writing(folder))?;
        Ok(path)
    }

    /// Takes the lock that covers all players. Fails only if another copy of the app has it.
    pub(crate) fn lock(&self) -> Result<(), Error> {
        match self.data_folder.claim() {
            Err(Error::AlreadyOpen) => Err(Error::AlreadyOpen),
            _ => Ok(()),
        }
    }

    pub(crate) fn unlock(&self) {
        self.data_folder.release();
    }
}

/// The folders in `parent`, sorted by name.
fn folders_in(data_folder: &Folder, parent: &str) -> Result<Vec<PathBuf>, Error> {
    let Ok(players) = data_folder.file(parent) else {
        return Ok(Vec::new());
    };
    let entries = match fs::read_dir(&players) {
        Ok(entries) => entries,
        Err(error) if is_absent(&error) => return Ok(Vec::new()),
        Err(error) => return Err(Error::Read(players, error.into())),
    };
    let mut paths = Vec::new();
    for entry in entries {
        let path = entry.map_err(Error::reading(&players))?.path();
        // A link to a drive that is away is still a player, whose saves wait for the drive.
        let is_folder = path.is_dir() || disk::has_broken_link(&path);
        if is_folder && !name_of(&path).starts_with('.') {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

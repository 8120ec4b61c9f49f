//! The folders of the players, which are the list of players too. A folder enters or leaves the list
//! by one rename, so a crash leaves each player either whole or absent.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    computer_file, disk,
    error::{Cause, Error},
    folder::{Folder, SETTINGS},
    identity_file, settings_file, settings_toml,
    warning::Warning,
};
use crate::{
    player::{Family, Identity, PersonId, Player, PlayerId, Profile, Roster, ShownName},
    settings::Settings,
    zoom::Zoom,
};

pub(super) const PLAYERS: &str = "players";
pub(super) const REMOVED_PLAYERS: &str = "removed-players";
/// A new player's folder has this name until it is complete. A dot keeps a folder off the list.
const DRAFT: &str = ".draft";

/// The players as their folders were when last listed.
#[derive(Clone)]
pub(crate) struct PlayerFolders {
    data_folder: Folder,
    /// The folders of all players but the first.
    others: BTreeMap<PlayerId, PathBuf>,
    roster: Roster,
    removed: Vec<RemovedFolder>,
    zooms: BTreeMap<PlayerId, Zoom>,
    /// Why the list may lack some players.
    warning: Option<Warning>,
}

/// The folder of a player who has been removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RemovedFolder {
    pub(crate) player: Player,
    path: PathBuf,
}

impl PlayerFolders {
    /// Reads the name, the colour and the zoom of each player. It writes nothing, and needs no lock.
    pub(crate) fn list(data_folder: Folder) -> Self {
        Self::list_after(data_folder, &[])
    }

    /// If there are too many folders, the last player and those `listed_before` keep their places.
    fn list_after(data_folder: Folder, listed_before: &[PlayerId]) -> Self {
        let mut warning = None;
        let mut paths = folders_in(&data_folder, PLAYERS).unwrap_or_else(|error| {
            warning = Some(Warning::PlayersUnread(error));
            Vec::new()
        });
        if paths.len() >= Roster::MOST_PLAYERS {
            let last_player = computer_file::last_player(&data_folder);
            paths.sort_by_key(|path| {
                (
                    !listed_before.contains(&id_of(path)),
                    id_of(path) != last_player,
                )
            });
            let left_out = paths.split_off(Roster::MOST_PLAYERS - 1);
            let names = left_out.iter().map(|path| name_in(&data_folder, path));
            warning = Some(Warning::PlayersLeftOut(names.collect()));
        }

        let mut others = BTreeMap::new();
        let mut profiles = Vec::new();
        let mut zooms = BTreeMap::new();
        for path in paths {
            let id = id_of(&path);
            let folder = data_folder.for_player_at(path.clone());
            let loaded = settings_file::read(&folder);
            profiles.push((id.clone(), loaded.profile));
            zooms.insert(id.clone(), loaded.settings.app.zoom);
            others.insert(id, path);
        }
        let first = settings_file::read(&data_folder);
        zooms.insert(PlayerId::first(), first.settings.app.zoom);
        let mut folders = Self {
            data_folder,
            others,
            roster: Roster::new(first.profile, profiles),
            zooms,
            removed: Vec::new(),
            warning,
        };
        folders.identify_the_players();
        folders.removed = folders.list_the_removed();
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
            ..Identity::of_old_folder(id_of(path).as_str())
        })
    }

    fn list_the_removed(&self) -> Vec<RemovedFolder> {
        let mut removed = Vec::new();
        for path in folders_in(&self.data_folder, REMOVED_PLAYERS).unwrap_or_default() {
            let profile =
                settings_file::read(&self.data_folder.for_player_at(path.clone())).profile;
            let id = PlayerId::new(&format!("{REMOVED_PLAYERS}/{}", name_of(&path)));
            let stand_in = self.roster.get_or_stand_in(&id);
            let player = Player {
                identity: self.identity_at(&path),
                name: profile.name.map_or(stand_in.name, |name| {
                    ShownName::Own(name.as_str().to_owned())
                }),
                colour: profile.colour.unwrap_or(stand_in.colour),
                id,
            };
            removed.push(RemovedFolder { player, path });
        }
        removed
    }

    pub(crate) fn list_again(&mut self) {
        let listed: Vec<PlayerId> = self.others.keys().cloned().collect();
        *self = Self::list_after(self.data_folder.clone(), &listed);
    }

    pub(crate) fn removed(&self) -> &[RemovedFolder] {
        &self.removed
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The largest zoom of all players but one.
    pub(crate) fn largest_zoom_without(&self, id: &PlayerId) -> Option<Zoom> {
        let others = self.zooms.iter().filter(|(other, _)| *other != id);
        others.map(|(_, zoom)| *zoom).max()
    }

    /// Gives the `zoom` that an earlier release kept for everybody to each player who has none.
    pub(crate) fn hand_down_zoom(&mut self, zoom: Zoom) {
        if zoom == Zoom::NORMAL {
            return;
        }
        for folder in self.all() {
            // The next start tries again, and the folder's saver says if it cannot be written.
            let _ = settings_file::add_zoom(&folder, zoom);
        }
        self.list_again();
    }

    pub(crate) fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Fails if the player's folder has gone. A removed player has an id of their own for this.
    pub(crate) fn folder_of(&self, id: &PlayerId) -> Result<Folder, Error> {
        let (mut folder, player) =
            match self.removed.iter().find(|removed| removed.player.id == *id) {
                Some(removed) => (
                    self.data_folder.for_player_at(removed.path.clone()),
                    removed.player.clone(),
                ),
                None => (self.locate(id)?, self.roster.get_or_stand_in(id)),
            };
        folder.family = Arc::new(Family {
            roster: self.roster.clone(),
            player,
        });
        Ok(folder)
    }

    /// Like [`Self::all`], and then the removed players.
    pub(super) fn everyone(&self) -> impl Iterator<Item = Folder> {
        let removed = self.removed.iter();
        self.all()
            .chain(removed.filter_map(|removed| self.folder_of(&removed.player.id).ok()))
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

    /// The folder that holds everyone's files, unless the system has none for us.
    pub(crate) fn data_folder(&self) -> Option<&Path> {
        self.data_folder.path()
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
        let identity = Identity::new(PersonId::from_random(random));
        self.add_folder(PLAYERS, identity.id.as_str(), |draft| {
            let text = settings_toml::print(settings, profile);
            draft
                .disk
                .replace(&draft.file(SETTINGS)?, text.as_bytes())?;
            identity_file::write(draft, &identity)
        })?;
        Ok(())
    }

    /// Lets `fill` write a new folder, which enters `parent` under `name` once it is complete.
    pub(super) fn add_folder(
        &mut self,
        parent: &str,
        name: &str,
        fill: impl FnOnce(&Folder) -> Result<(), Error>,
    ) -> Result<PathBuf, Error> {
        self.data_folder.claim()?;
        let parent = self.data_folder.file(parent)?;
        let draft = self.data_folder.for_player_at(parent.join(DRAFT));
        // A kill may have left the files of another player there.
        let path = draft.root()?;
        if path.exists() {
            draft
                .disk
                .step(|| fs::remove_dir_all(path))
                .map_err(Error::writing(path))?;
        }
        draft.claim()?;
        fill(&draft)?;
        self.move_folder(path, &parent, name)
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
        let path = self.move_folder(&came_from, &removed_players, &name_of(&came_from))?;
        Ok(self
            .removed
            .iter()
            .find(|removed| removed.path == path)
            .cloned())
    }

    /// Undoes [`Self::remove`].
    pub(crate) fn restore(&mut self, removed: &RemovedFolder) -> Result<(), Error> {
        let players = self.data_folder.file(PLAYERS)?;
        self.move_folder(&removed.path, &players, &name_of(&removed.path))?;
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
pub(super) fn folders_in(data_folder: &Folder, parent: &str) -> Result<Vec<PathBuf>, Error> {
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

fn id_of(path: &Path) -> PlayerId {
    PlayerId::of_folder(&name_of(path))
}

/// The name of the player in a folder that is not listed, or else that of the folder.
fn name_in(data_folder: &Folder, path: &Path) -> String {
    let profile = settings_file::read(&data_folder.for_player_at(path.to_owned())).profile;
    profile
        .name
        .map_or_else(|| name_of(path), |name| name.as_str().to_owned())
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

//! The data folder: where it is, and who may write to it.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use directories::ProjectDirs;

use super::{
    disk::{self, Disk, Stamp},
    error::{Cause, Error},
};
use crate::player::Family;

pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const HISTORY: &str = "history.jsonl";
pub(super) const STATE: &str = "state.json";
const LOCK: &str = "lock";
const CRASH_REPORT: &str = "crash.txt";

/// The data folder, or the folder of one player. Clones share the right to write.
#[derive(Clone)]
pub(crate) struct Folder {
    path: Option<PathBuf>,
    lock: Arc<Lock>,
    /// Whether the lock is the whole data folder's, and so not this one's to give up.
    borrows_lock: bool,
    /// Held while the settings file is read and written back, which two threads can do.
    settings_turn: Arc<Mutex<()>>,
    /// Held while the history is read or changed, since the other players' games are added to it too.
    history_turn: Arc<Mutex<()>>,
    /// Whose folder this is, and who else is listed, as it was when the folder was looked up.
    pub(crate) family: Arc<Family>,
    pub(super) disk: Disk,
}

/// The right to write to the data folder, and to the folders of all players in it.
struct Lock {
    data_folder: Option<PathBuf>,
    /// The system frees the lock when the process ends, so a crash leaves none behind.
    file: Mutex<Option<File>>,
    /// The turn at the history of each player but the first.
    history_turns: Mutex<HashMap<PathBuf, Arc<Mutex<()>>>>,
}

impl Folder {
    /// The folder at `path`, or else in the platform's config directory. Creates nothing.
    pub(crate) fn locate(path: Option<PathBuf>) -> Self {
        let path = path.or_else(default_path);
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        let lock = Lock {
            data_folder: path.clone(),
            file: Mutex::default(),
            history_turns: Mutex::default(),
        };
        Self {
            path,
            lock: Arc::new(lock),
            borrows_lock: false,
            settings_turn: Arc::default(),
            history_turn: Arc::default(),
            family: Arc::default(),
            disk: Disk::default(),
        }
    }

    /// The data folder as the first player's, who leaves it locked when done with it.
    pub(super) fn for_first_player(&self) -> Self {
        Self {
            borrows_lock: true,
            ..self.clone()
        }
    }

    /// The folder of another player at `path`, under the lock of this one.
    pub(super) fn for_player_at(&self, path: PathBuf) -> Self {
        let turns = self.lock.history_turns.lock();
        let mut turns = turns.unwrap_or_else(PoisonError::into_inner);
        Self {
            history_turn: turns.entry(path.clone()).or_default().clone(),
            path: Some(path),
            ..self.for_first_player()
        }
    }

    /// `None` if no folder was chosen and the system names none.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(super) fn root(&self) -> Result<&Path, Error> {
        self.path().ok_or(Error::NoFolder)
    }

    /// The path of the file `name` in this folder.
    pub(super) fn file(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.root()?.join(name))
    }

    /// Takes the right to write, unless we have it. The folder may have gone or been swapped since
    /// the last time, so every write starts here.
    pub(super) fn claim(&self) -> Result<(), Error> {
        self.take_lock()?;
        self.create_if_missing(self.root()?)
    }

    fn take_lock(&self) -> Result<(), Error> {
        let root = self.lock.data_folder.as_deref().ok_or(Error::NoFolder)?;
        let lock_path = root.join(LOCK);
        let mut lock = self
            .lock
            .file
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if lock
            .as_ref()
            .is_some_and(|held| is_still_at(held, &lock_path))
        {
            return Ok(());
        }
        *lock = None;
        self.create_if_missing(root)?;
        let file = open_lock_file(&lock_path).map_err(Error::writing(root))?;
        // A file system without locks is better used unlocked than not at all.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::AlreadyOpen);
        }
        *lock = Some(file);
        Ok(())
    }

    pub(super) fn create_if_missing(&self, root: &Path) -> Result<(), Error> {
        if disk::has_broken_link(root) {
            return Err(Error::Write(root.to_owned(), Cause::Away));
        }
        if root.is_dir() {
            return Ok(());
        }
        self.disk
            .step(|| fs::create_dir_all(root))
            .map_err(Error::writing(root))?;
        self.disk.sync_folder_of(root).map_err(Error::writing(root))
    }

    /// Gives up the right to write, unless this is the folder of just one player.
    pub(super) fn release(&self) {
        if !self.borrows_lock {
            *self
                .lock
                .file
                .lock()
                .unwrap_or_else(PoisonError::into_inner) = None;
        }
    }

    pub(super) fn take_turn_at_settings(&self) -> MutexGuard<'_, ()> {
        self.settings_turn
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn take_turn_at_history(&self) -> MutexGuard<'_, ()> {
        self.history_turn
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps what the file `name` holds under a free name: `state.json` and `damaged` give
    /// `state-damaged.json`.
    pub(super) fn keep_copy(
        &self,
        name: &str,
        label: &str,
        content: impl Read,
    ) -> Result<PathBuf, Error> {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        let copy = disk::free_name(self.root()?, &format!("{stem}-{label}"), extension);
        self.disk.replace(&copy, content)?;
        // The copy is to be as private as the original, where the file system has permissions.
        if let Ok(original) = fs::metadata(self.file(name)?) {
            let _ = fs::set_permissions(&copy, original.permissions());
        }
        Ok(copy)
    }

    /// Writes down why the app failed: here, or else with the temporary files. Returns where.
    pub(crate) fn write_crash_report(&self, report: &str) -> Option<PathBuf> {
        if let Some(root) = self.path()
            && let Ok(path) = write_crash_report_in(root, report)
        {
            return Some(path);
        }
        write_temporary_crash_report(report).ok()
    }

    #[cfg(test)]
    pub(crate) fn with_faults(mut self, faults: super::faults::Faults) -> Self {
        self.disk.faults = faults;
        self
    }

    #[cfg(test)]
    pub(crate) fn faults(&self) -> super::faults::Faults {
        self.disk.faults.clone()
    }
}

fn default_path() -> Option<PathBuf> {
    let directories = ProjectDirs::from("", "", "pig-tac-toe")?;
    Some(directories.config_dir().to_owned())
}

/// Whether an open file is still the one that `path` names.
fn is_still_at(file: &File, path: &Path) -> bool {
    let Ok(metadata) = file.metadata() else {
        return false;
    };
    disk::stamp(path).is_ok_and(|stamp| stamp == Some(Stamp::from(metadata)))
}

/// Opens or creates the lock file. One that cannot be written can still be locked.
fn open_lock_file(path: &Path) -> io::Result<File> {
    let for_writing = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path);
    match for_writing {
        Ok(file) => Ok(file),
        Err(write_error) => File::open(path).map_err(|_| write_error),
    }
}

fn write_crash_report_in(folder: &Path, report: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = folder.join(CRASH_REPORT);
    fs::write(&path, report)?;
    Ok(path)
}

fn write_temporary_crash_report(report: &str) -> io::Result<PathBuf> {
    let path = disk::free_name(&std::env::temp_dir(), "pig-tac-toe-crash", "txt");
    // Others can write there too, so only a new file will do.
    File::create_new(&path)?.write_all(report.as_bytes())?;
    Ok(path)
}

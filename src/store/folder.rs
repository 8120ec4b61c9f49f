//! The data folder: where it is, and who may write to it.

use std::{
    fs::{self, File, TryLockError},
    io::Write,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;

use super::{Error, disk::Disk};

pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const HISTORY: &str = "history.jsonl";
pub(super) const STATE: &str = "state.json";
const LOCK: &str = "lock";
const CRASH_REPORT: &str = "crash.txt";

pub(crate) struct Folder {
    path: Option<PathBuf>,
    /// The system frees the lock when the process ends, so a crash leaves none behind.
    lock: Option<File>,
    pub(super) disk: Disk,
}

impl Folder {
    /// The folder at `path`, or else in the platform's config directory. Creates nothing.
    pub(crate) fn locate(path: Option<PathBuf>) -> Self {
        let path = path.or_else(|| Some(ProjectDirs::from("", "", "pig-tac-toe")?.config_dir().to_owned()));
        Self {
            path: path.map(|path| std::path::absolute(&path).unwrap_or(path)),
            lock: None,
            disk: Disk::default(),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(super) fn root(&self) -> Result<&Path, Error> {
        self.path().ok_or(Error::NoFolder)
    }

    pub(super) fn file(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.root()?.join(name))
    }

    /// Creates the folder if need be, and takes the right to write to it.
    pub(super) fn lock(&mut self) -> Result<(), Error> {
        let root = self.root()?;
        if !root.is_dir() {
            let created =
                self.disk.step(|| fs::create_dir_all(root)).and_then(|()| self.disk.sync_folder_of(root));
            created.map_err(Error::writing(root))?;
        } else if self.lock.is_some() {
            return Ok(());
        }
        let path = root.join(LOCK);
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file =
            file.or_else(|error| File::open(&path).map_err(|_| error)).map_err(Error::writing(root))?;
        // A file system without locks is better used unlocked than not at all.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::AlreadyOpen);
        }
        self.lock = Some(file);
        Ok(())
    }

    /// Writes down why the app failed: here, or else with the temporary files. Returns where.
    pub(crate) fn write_crash_report(&self, report: &str) -> Option<PathBuf> {
        let here =
            self.path().filter(|root| fs::create_dir_all(root).is_ok()).map(|root| root.join(CRASH_REPORT));
        here.filter(|path| fs::write(path, report).is_ok()).or_else(|| {
            // Others can write there too, so only a new file will do.
            let path = super::disk::free_name(&std::env::temp_dir(), "pig-tac-toe-crash", "txt");
            let written = File::create_new(&path).and_then(|mut file| file.write_all(report.as_bytes()));
            written.ok().map(|()| path)
        })
    }

    #[cfg(test)]
    pub(crate) fn faults(&self) -> super::faults::Faults {
        self.disk.faults.clone()
    }
}

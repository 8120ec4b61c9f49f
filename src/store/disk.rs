//! The few ways in which we read and change files. A crash at any step leaves the old content whole.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// Opens a file of at most `limit` bytes. `None` if there is none.
pub(crate) fn open(path: &Path, limit: u64) -> io::Result<Option<io::Take<File>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(error),
        // Opening a pipe or a device could wait for ever.
        Ok(found) if !found.is_file() => Err(not_a_file()),
        Ok(found) if found.len() > limit => Err(too_large(limit)),
        Ok(found) => Ok(Some(File::open(path)?.take(found.len()))),
    }
}

pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(mut file) = open(path, limit)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn not_a_file() -> io::Error {
    io::Error::other("it is a folder or a device, not a file")
}

pub(crate) fn too_large(limit: u64) -> io::Error {
    let limit = match limit / MEGABYTE {
        megabytes @ ..1024 => format!("{megabytes} MB"),
        megabytes => format!("{} GB", megabytes / 1024),
    };
    io::Error::other(format!("it is over the limit of {limit}"))
}

/// The first of `stem.extension`, `stem-2.extension` and so on that is not in use.
pub(crate) fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        if fs::symlink_metadata(&path).is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// Makes every change to a file, in steps that a test can fail one by one.
#[derive(Clone, Default)]
pub(crate) struct Disk {
    #[cfg(test)]
    pub(crate) faults: super::faults::Faults,
}

impl Disk {
    pub(crate) fn step<T>(&self, step: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        #[cfg(test)]
        self.faults.strike()?;
        step()
    }

    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        // In two halves under test, so that a fault can tear the write.
        let (first, rest) = bytes.split_at(if cfg!(test) { bytes.len() / 2 } else { 0 });
        self.step(|| file.write_all(first))?;
        self.step(|| file.write_all(rest))?;
        self.step(|| file.sync_all())
    }

    /// Replaces a file in one step. A symbolic link stays one, and the permissions carry over.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = follow_links(path);
        let permissions = match fs::metadata(&path) {
            Ok(old) if !old.is_file() => return Err(not_a_file()),
            Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            old => old.ok().map(|old| old.permissions()),
        };
        let draft = path.with_added_extension("pig-tac-toe-draft");
        let replaced = self.step(|| File::create(&draft)).and_then(|mut file| {
            if let Some(permissions) = permissions {
                // Some file systems have no permissions to set.
                file.set_permissions(permissions).ok();
            }
            self.write(&mut file, bytes)?;
            drop(file);
            self.rename(&draft, &path)
        });
        replaced.inspect_err(|_| drop(self.step(|| fs::remove_file(&draft))))
    }

    /// Adds to a file of at most `limit` bytes. `addition` is shown how the file starts and ends.
    pub(crate) fn append(
        &self,
        path: &Path,
        limit: u64,
        addition: impl FnOnce(&[u8], &[u8]) -> Vec<u8>,
    ) -> io::Result<()> {
        open(path, limit)?;
        let mut file =
            self.step(|| File::options().read(true).write(true).create(true).truncate(false).open(path))?;
        let length = file.metadata()?.len();
        let [mut head, mut tail] = [(); 2].map(|()| vec![0; length.min(4) as usize]);
        file.read_exact(&mut head)?;
        file.seek(SeekFrom::Start(length - tail.len() as u64))?;
        file.read_exact(&mut tail)?;

        let bytes = addition(&head, &tail);
        if length + bytes.len() as u64 > limit {
            return Err(too_large(limit));
        }
        self.write(&mut file, &bytes).inspect_err(|_| drop(self.step(|| file.set_len(length))))?;
        if length == 0 { self.sync_folder_of(&follow_links(path)) } else { Ok(()) }
    }

    pub(crate) fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        // On Windows, virus scanners hold a new file for a moment: access denied, or a sharing violation.
        let held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32));
        let mut pauses = [10, 20, 40, 80, 160, 320].into_iter();
        while let Err(error) = self.step(|| fs::rename(from, to)) {
            match pauses.next() {
                Some(pause) if held(&error) => thread::sleep(Duration::from_millis(pause)),
                _ => return Err(error),
            }
        }
        self.sync_folder_of(to)
    }

    /// Makes a file's name survive a power cut. Windows and some network drives cannot sync a
    /// folder, which is no reason to call the save failed.
    pub(crate) fn sync_folder_of(&self, path: &Path) -> io::Result<()> {
        self.step(|| {
            let folder =
                path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
            File::open(folder).and_then(|folder| folder.sync_all()).ok();
            Ok(())
        })
    }
}

/// The file that `path` stands for, which need not exist.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    // The limit ends a loop of links.
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}

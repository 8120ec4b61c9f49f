//! The few ways in which we read and change files. A crash at any step leaves the old content
//! whole, and a symbolic link is followed and stays one.

use std::{
    fs::{self, File, Metadata, Permissions},
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use super::error::{Cause, Error, WINDOWS_ACCESS_DENIED, WINDOWS_SHARING_VIOLATION};

pub(super) const MEGABYTE: u64 = 1 << 20;
/// How many bytes are read or written at a time.
pub(super) const BUFFER_SIZE: usize = 1 << 16;
/// How many symbolic links are followed in a row. The limit ends a loop of links.
const MOST_LINKS: usize = 40;
/// How long to wait, in milliseconds, before each new try at a rename.
const RENAME_PAUSES: [u64; 6] = [10, 20, 40, 80, 160, 320];

/// Tells one version of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    pub(super) length: u64,
    modified: Option<SystemTime>,
    /// A sync tool puts another file in its place, and may set the same time.
    #[cfg(unix)]
    inode: u64,
}

impl From<Metadata> for Stamp {
    fn from(file: Metadata) -> Self {
        Self {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&file),
        }
    }
}

/// The present version of a file, or `None` if there is no such file.
pub(super) fn stamp(path: &Path) -> io::Result<Option<Stamp>> {
    let error = match fs::metadata(path) {
        Ok(metadata) => return stamp_of_plain_file(metadata).map(Some),
        Err(error) => error,
    };
    if is_on_absent_drive(path) {
        return Err(Cause::Away.into());
    }
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(None),
        _ => Err(error),
    }
}

/// Refuses all but a plain file, since opening a pipe or a device could wait for ever.
fn stamp_of_plain_file(metadata: Metadata) -> io::Result<Stamp> {
    if metadata.is_file() {
        Ok(metadata.into())
    } else {
        Err(Cause::NotAFile.into())
    }
}

/// Whether a link leads into a folder that is not there, as it does when a drive is unplugged.
fn is_on_absent_drive(path: &Path) -> bool {
    let target = follow_links(path);
    let folder_is_missing = target.parent().is_some_and(|folder| !folder.exists());
    folder_is_missing && has_broken_link(path)
}

/// Whether a link on the way to `path` leads nowhere.
pub(super) fn has_broken_link(path: &Path) -> bool {
    path.ancestors()
        .any(|ancestor| ancestor.is_symlink() && matches!(ancestor.try_exists(), Ok(false)))
}

/// Opens a file of at most `limit` bytes, as far as it goes now. `None` if there is none.
pub(super) fn open(path: &Path, limit: u64) -> Result<Option<io::Take<File>>, Error> {
    let read_error = Error::reading(path);
    let Some(stamp) = stamp(path).map_err(&read_error)? else {
        return Ok(None);
    };
    if stamp.length > limit {
        return Err(read_error(too_large(limit)));
    }
    let file = File::open(path).map_err(read_error)?;
    Ok(Some(file.take(stamp.length)))
}

/// The bytes of a file that has at most `limit` of them. `None` if there is no such file.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Error> {
    let Some(mut file) = open(path, limit)? else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(Error::reading(path))?;
    Ok(Some(bytes))
}

pub(super) fn too_large(limit: u64) -> io::Error {
    Cause::TooLarge {
        megabytes: limit / MEGABYTE,
    }
    .into()
}

/// The first of `stem.extension`, `stem-2.extension` and so on that is not in use. The extension may
/// be empty.
pub(crate) fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(stem).with_added_extension(extension);
    let mut number = 1;
    while fs::symlink_metadata(&path).is_ok() {
        number += 1;
        path = folder
            .join(format!("{stem}-{number}"))
            .with_added_extension(extension);
    }
    path
}

/// The file that `path` stands for, which need not exist.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Some(folder) = path.parent() else {
            break;
        };
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder.join(target);
    }
    path
}

/// Makes every change to a file, in steps that a test can fail one by one.
#[derive(Clone, Default)]
pub(super) struct Disk {
    #[cfg(test)]
    pub(super) faults: super::faults::Faults,
}

impl Disk {
    /// Does one step of a change, unless a test has planned a fault for it.
    pub(super) fn step<T>(&self, step: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        #[cfg(test)]
        self.faults.before_step()?;
        step()
    }

    /// Lets `write` write to `file`, and syncs it. An error names `path`.
    fn write_and_sync<T>(
        &self,
        path: &Path,
        file: &File,
        write: impl FnOnce(&mut (dyn Write + Send)) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut out = BufWriter::with_capacity(BUFFER_SIZE, StepWriter { disk: self, file });
        let value = write(&mut out)?;
        out.flush().map_err(Error::writing(path))?;
        self.step(|| file.sync_all())
            .map_err(Error::writing(path))?;
        Ok(value)
    }

    /// Replaces a file with `content` in one step.
    pub(super) fn replace(&self, path: &Path, mut content: impl Read) -> Result<(), Error> {
        self.replace_with(path, |out| {
            io::copy(&mut content, out).map_err(Error::writing(path))?;
            Ok(())
        })
    }

    /// Replaces a file in one step, unless `write` fails. The permissions carry over.
    pub(super) fn replace_with<T>(
        &self,
        path: &Path,
        write: impl FnOnce(&mut (dyn Write + Send)) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let write_error = Error::writing(path);
        // This refuses a folder, a device, and a link to a drive that is away.
        stamp(path).map_err(&write_error)?;
        let target = follow_links(path);
        let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(write_error(Cause::ReadOnly.into()));
        }

        let draft = target.with_added_extension("pig-tac-toe-draft");
        let replaced = self
            .write_draft(path, &draft, permissions, write)
            .and_then(|value| {
                self.rename(&draft, &target).map_err(write_error)?;
                Ok(value)
            });
        if replaced.is_err() {
            // A draft that cannot be removed does no harm, and the first error says more.
            let _ = self.step(|| fs::remove_file(&draft));
        }
        replaced
    }

    /// Writes and closes the file `draft`, which is to take the place of `path`.
    fn write_draft<T>(
        &self,
        path: &Path,
        draft: &Path,
        permissions: Option<Permissions>,
        write: impl FnOnce(&mut (dyn Write + Send)) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let file = self
            .step(|| File::create(draft))
            .map_err(Error::writing(path))?;
        if let Some(permissions) = permissions {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(permissions);
        }
        self.write_and_sync(path, &file, write)
    }

    /// Adds whole lines to a file of at most `limit` bytes: all that `write` writes, or nothing.
    /// Returns by how many bytes it has grown.
    pub(super) fn append(
        &self,
        path: &Path,
        limit: u64,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<u64, Error> {
        let write_error = Error::writing(path);
        let is_new = stamp(path).map_err(&write_error)?.is_none();
        let mut file = self.step(|| open_or_create(path)).map_err(&write_error)?;
        let old_end = seek_end(&mut file).map_err(&write_error)?;
        let growth = self.write_at_end(path, &mut file, old_end, limit, write);

        // If undoing the write fails too, the first error still says more.
        if !is_new {
            if growth.is_err() {
                let _ = self.step(|| file.set_len(old_end.length));
            }
        } else if matches!(growth, Ok(0) | Err(_)) {
            // An empty history would look like one that has lost its games.
            let _ = self.remove(path);
        } else {
            self.sync_folder_of(&follow_links(path))
                .map_err(write_error)?;
        }
        growth
    }

    /// Writes on from `old_end`, and returns by how many bytes the file has grown. Growing past
    /// `limit` is an error.
    fn write_at_end(
        &self,
        path: &Path,
        file: &mut File,
        old_end: FileEnd,
        limit: u64,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<u64, Error> {
        let write_error = Error::writing(path);
        self.write_and_sync(path, file, |out| {
            // A torn last line must take no good line with it.
            if old_end.lacks_newline {
                out.write_all(b"\n").map_err(&write_error)?;
            }
            write(out)
        })?;
        let new_length = file.stream_position().map_err(&write_error)?;
        if new_length > limit {
            return Err(write_error(too_large(limit)));
        }
        Ok(new_length - old_end.length)
    }

    /// Removes the file that `path` stands for.
    pub(super) fn remove(&self, path: &Path) -> Result<(), Error> {
        let target = follow_links(path);
        self.step(|| fs::remove_file(&target))
            .map_err(Error::writing(path))?;
        self.sync_folder_of(&target).map_err(Error::writing(path))
    }

    /// On Windows a file that is open cannot be replaced. Virus scanners let go after a moment, so
    /// this tries a few times.
    pub(super) fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut pauses = RENAME_PAUSES.into_iter();
        while let Err(error) = self.step(|| fs::rename(from, to)) {
            if !is_held_open_on_windows(&error) {
                return Err(error);
            }
            let Some(pause) = pauses.next() else {
                return Err(Cause::InUse.into());
            };
            thread::sleep(Duration::from_millis(pause));
        }
        self.sync_folder_of(to)
    }

    /// Makes a file's name survive a power cut.
    pub(super) fn sync_folder_of(&self, path: &Path) -> io::Result<()> {
        let mut folder = path.parent().unwrap_or(Path::new(""));
        if folder.as_os_str().is_empty() {
            folder = Path::new(".");
        }
        self.step(|| {
            // Windows and some network drives cannot sync a folder, which is no reason to call the
            // save failed.
            if let Ok(folder) = File::open(folder) {
                let _ = folder.sync_all();
            }
            Ok(())
        })
    }
}

fn is_held_open_on_windows(error: &io::Error) -> bool {
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(WINDOWS_ACCESS_DENIED | WINDOWS_SHARING_VIOLATION)
        )
}

/// Opens a file for reading and writing, and keeps what it holds.
fn open_or_create(path: &Path) -> io::Result<File> {
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

/// How a file ends.
#[derive(Clone, Copy)]
pub(super) struct FileEnd {
    length: u64,
    /// Whether the file stops in the middle of a line.
    pub(super) lacks_newline: bool,
}

pub(super) fn seek_end(file: &mut File) -> io::Result<FileEnd> {
    let length = file.seek(SeekFrom::End(0))?;
    let mut lacks_newline = false;
    if length > 0 {
        let mut last_byte = [0];
        file.seek_relative(-1)?;
        file.read_exact(&mut last_byte)?;
        lacks_newline = last_byte != *b"\n";
    }
    Ok(FileEnd {
        length,
        lacks_newline,
    })
}

/// A file whose every write is a [`Disk::step`].
struct StepWriter<'a> {
    disk: &'a Disk,
    file: &'a File,
}

impl Write for StepWriter<'_> {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<usize> {
        // Under test only half is written at a time, so that a fault can tear a line.
        const SHORTER_THAN_A_LINE: usize = 100;
        if cfg!(test) && bytes.len() > SHORTER_THAN_A_LINE {
            bytes = &bytes[..bytes.len() / 2];
        }
        self.disk.step(|| self.file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

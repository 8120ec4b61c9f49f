//! The backup: every player's files in a zip archive, laid out as in the data folder.

use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::civil::DateTime;
use zip::{ZipWriter, result::ZipError, write::SimpleFileOptions};

use super::source::Exported;
use crate::{
    player::PlayerId,
    records::{Record, State},
    store::{
        disk,
        error::Error,
        folder::{Folder, HISTORY, SETTINGS, STATE},
        identity_file::{self, IDENTITY},
        lines::{FILE_LIMIT, OnProgress, ProgressReader, Scanner, progress_of_part},
        player_folders::{PLAYERS, PlayerFolders, REMOVED_PLAYERS, folders_in, name_of},
        reset_games::RESET_GAMES,
        settings_file, state_file,
    },
};

/// What a session holds that could not be saved. It takes the place of that player's state file.
pub(crate) struct UnsavedState {
    pub(crate) player: PlayerId,
    pub(crate) state: State,
    /// Finished games that the history may lack.
    pub(crate) games: Vec<Arc<Record>>,
}

/// The folder of one player, and where its files go in the archive.
struct Part {
    folder: Folder,
    prefix: String,
    state: Option<Vec<u8>>,
}

pub(super) fn write(
    folders: &PlayerFolders,
    unsaved: &[UnsavedState],
    now: DateTime,
    to: &Path,
    out: &mut dyn Write,
    on_progress: OnProgress<'_>,
) -> Result<Exported, Error> {
    let parts = parts(folders, unsaved)?;
    let mut archive = Archive {
        zip: ZipWriter::new_stream(out),
        options: SimpleFileOptions::default().last_modified_time(as_zip_time(now)),
        path: to.to_owned(),
    };
    let mut exported = Exported::default();
    for (index, part) in parts.iter().enumerate() {
        exported.add(archive.add(part, &progress_of_part(on_progress, index, parts.len()))?);
    }
    archive.zip.finish().map_err(|error| zip_error(to, error))?;
    Ok(exported)
}

/// All the state files are read before any history. A game goes from a state file into the histories
/// and never back, so none is missed even while another copy of the app plays on.
fn parts(folders: &PlayerFolders, unsaved: &[UnsavedState]) -> Result<Vec<Part>, Error> {
    let data_folder = folders.first_folder();
    let mut places = vec![(data_folder.clone(), String::new())];
    for parent in [PLAYERS, REMOVED_PLAYERS] {
        for path in folders_in(&data_folder, parent)? {
            // A thirteenth player goes in as a removed one, or no computer could import the backup.
            let is_listed = folders.all().any(|listed| listed.path() == Some(&path));
            let prefix = match parent {
                PLAYERS if !is_listed => format!("{REMOVED_PLAYERS}/{}-left-out/", name_of(&path)),
                _ => format!("{parent}/{}/", name_of(&path)),
            };
            places.push((data_folder.for_player_at(path), prefix));
        }
    }

    let mut parts = Vec::new();
    for (folder, prefix) in places {
        let is_theirs = |unsaved: &&UnsavedState| {
            folders
                .folder_of(&unsaved.player)
                .is_ok_and(|own| own.path() == folder.path())
        };
        let state = match unsaved.iter().find(is_theirs) {
            Some(unsaved) => {
                let mut games = state_file::read_once(&folder).unsaved;
                games.extend_from_slice(&unsaved.games);
                Some(state_file::print(&unsaved.state, &games).into_bytes())
            }
            None => disk::read(&folder.file(STATE)?, state_file::FILE_LIMIT)?,
        };
        parts.push(Part {
            folder,
            prefix,
            state,
        });
    }
    Ok(parts)
}

struct Archive<'a> {
    zip: ZipWriter<zip::write::StreamWriter<&'a mut dyn Write>>,
    options: SimpleFileOptions,
    path: PathBuf,
}

impl Archive<'_> {
    /// Each file is taken byte for byte, with whatever this version cannot read in it.
    fn add(&mut self, part: &Part, on_progress: OnProgress<'_>) -> Result<Exported, Error> {
        let small_files = [
            (IDENTITY, identity_file::FILE_LIMIT),
            (SETTINGS, settings_file::LIMIT),
            (RESET_GAMES, FILE_LIMIT),
        ];
        for (name, limit) in small_files {
            self.add_file(
                part,
                name,
                disk::read(&part.folder.file(name)?, limit)?.as_deref(),
            )?;
        }
        self.add_file(part, STATE, part.state.as_deref())?;

        let mut exported = Exported::default();
        let mut scanner = Scanner::default();
        let path = part.folder.file(HISTORY)?;
        if let Some(file) = disk::open(&path, FILE_LIMIT)? {
            self.start_file(part, HISTORY)?;
            let mut history = Copied {
                source: ProgressReader::new(file, on_progress),
                copy: &mut self.zip,
                write_error: None,
            };
            let scanned = scanner.scan(&path, &mut history, &mut |_, record| {
                exported.games += usize::from(record.is_some());
                Ok(())
            });
            if let Some(error) = history.write_error {
                return Err(Error::writing(&self.path)(error));
            }
            exported.bad_lines = scanned?;
        }
        let state = state_file::parse_bytes(part.state.as_deref().unwrap_or_default());
        exported.games += state
            .unsaved
            .iter()
            .filter(|game| scanner.note(game.id))
            .count();
        Ok(exported)
    }

    fn add_file(&mut self, part: &Part, name: &str, bytes: Option<&[u8]>) -> Result<(), Error> {
        let Some(bytes) = bytes else {
            return Ok(());
        };
        self.start_file(part, name)?;
        self.zip
            .write_all(bytes)
            .map_err(Error::writing(&self.path))
    }

    fn start_file(&mut self, part: &Part, name: &str) -> Result<(), Error> {
        let started = self
            .zip
            .start_file(format!("{}{name}", part.prefix), self.options);
        started.map_err(|error| zip_error(&self.path, error))
    }
}

fn zip_error(path: &Path, error: ZipError) -> Error {
    match error {
        ZipError::Io(error) => Error::writing(path)(error),
        other => Error::writing(path)(other.into()),
    }
}

/// A zip archive has no dates before 1980, and takes that year for them.
fn as_zip_time(time: DateTime) -> zip::DateTime {
    let [month, day, hour, minute, second] = [
        time.month(),
        time.day(),
        time.hour(),
        time.minute(),
        time.second(),
    ]
    .map(|part| part as u8);
    zip::DateTime::from_date_and_time(time.year() as u16, month, day, hour, minute, second)
        .unwrap_or_default()
}

/// A reader that writes all that it reads to `copy`, so that one reading both packs and counts.
struct Copied<R, W> {
    source: R,
    copy: W,
    /// It is kept apart, since it is about another file than the one being read.
    write_error: Option<io::Error>,
}

impl<R: Read, W: Write> Read for Copied<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        if let Err(error) = self.copy.write_all(&buffer[..length]) {
            let kind = error.kind();
            self.write_error = Some(error);
            return Err(kind.into());
        }
        Ok(length)
    }
}

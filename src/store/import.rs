//! Merging a backup into the history, a line at a time.

use std::{fmt, io::Read, path::Path, sync::Arc};

use super::{
    disk,
    error::{BadLines, Cause, Error, FileKind, Refusal},
    folder::{Folder, HISTORY},
    game_line, history_file,
    lines::{FILE_LIMIT, OnProgress, Scanner, ignore_progress},
    player_folders::PlayerFolders,
    text,
    upgrade::upgrade,
};
use crate::{
    player::{Family, PersonId, PlayerId},
    records::Record,
};

/// How many bytes at the start of a file are looked at to tell what kind it is.
const HEAD_SIZE: u64 = 1 << 16;
/// The bytes that a zip archive starts with.
const ZIP_SIGNATURE: &str = "PK\x03\x04";

/// How many games of a backup were new, how many the history had already, and which lines gave none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) known: usize,
    pub(crate) bad: BadLines,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { added, known, bad } = self;
        let games = if *added == 1 { "game" } else { "games" };
        write!(
            f,
            "{added} {games} added, {known} known already, {} unreadable",
            bad.count()
        )?;
        if bad.count() > 0 {
            write!(f, ": {bad}.")
        } else {
            f.write_str(".")
        }
    }
}

/// Adds to a player's history the games of a backup that it lacks. Refused while the app has the
/// folder. `random` is for the upgrade, which comes first so that it passes no imported game on.
pub(crate) fn import_for(
    folders: &mut PlayerFolders,
    player: &PlayerId,
    from: &Path,
    random: u64,
) -> Result<Imported, Error> {
    check(from, &ignore_progress)?;
    folders.lock()?;
    upgrade(folders, random);
    let folder = &folders.folder_of(player)?;
    folder.claim()?;
    let mut history = Scanner::default();
    history.scan_file(&folder.file(HISTORY)?, &ignore_progress, &mut |_, _| Ok(()))?;
    merge(folder, from, history.for_next_file(), &ignore_progress)
}

/// Reads the whole backup, so that one that is refused changes nothing.
pub(super) fn check(from: &Path, on_progress: OnProgress<'_>) -> Result<(), Error> {
    let refuse = |refusal| Err(Error::Import(from.to_owned(), refusal));
    let head = read_head(from)?;
    let mut scanner = Scanner::default();
    let mut has_games = false;
    let scanned = scanner.scan_file(from, on_progress, &mut |_, record| {
        has_games |= record.is_some();
        Ok(())
    });

    // That the file is of another kind says more than any error in reading it, so that goes first.
    if !has_games && let Some(kind) = other_kind(&head) {
        return refuse(Refusal::OtherKind(kind));
    }
    if let Some(line) = scanner.long_line {
        return refuse(Refusal::LongLine(line));
    }
    let bad_lines = scanned?;
    if !has_games && bad_lines.count() > 0 {
        return refuse(Refusal::NoGame(bad_lines));
    }
    Ok(())
}

/// The first bytes of a file.
fn read_head(path: &Path) -> Result<Vec<u8>, Error> {
    let Some(file) = disk::open(path, FILE_LIMIT)? else {
        return Err(Error::Read(path.to_owned(), Cause::Missing));
    };
    let mut head = Vec::new();
    file.take(HEAD_SIZE)
        .read_to_end(&mut head)
        .map_err(Error::reading(path))?;
    Ok(head)
}

/// Adds to the history the games that `scanner` has not seen, each line as it stands. Only a line that
/// says `first` is written anew, since that means someone else on each computer.
pub(super) fn merge(
    folder: &Folder,
    from: &Path,
    mut scanner: Scanner,
    on_progress: OnProgress<'_>,
) -> Result<Imported, Error> {
    let history = folder.file(HISTORY)?;
    let mut first_players_games = FirstPlayersGames::default();
    let mut added = 0;
    let mut bad = BadLines::default();
    history_file::prepare(folder)?;
    history_file::append(folder, |out| {
        bad = scanner.scan_file(from, on_progress, &mut |line, record| {
            let Some(mut record) = record else {
                return Ok(());
            };
            added += 1;
            if record
                .line_up
                .other_players()
                .any(|(_, id)| id.is_relative())
            {
                let first = first_players_games.id_if_in(&record, folder)?;
                record.line_up = Arc::new(
                    record
                        .line_up
                        .standing_alone(&with_first(first, &folder.family)),
                );
                write!(out, "{}", game_line::print(&record)).map_err(Error::writing(&history))?;
            } else {
                writeln!(out, "{line}").map_err(Error::writing(&history))?;
            }
            Ok(())
        })?;
        Ok(())
    })?;
    Ok(Imported {
        added,
        known: scanner.repeats,
        bad,
    })
}

/// The ids of the first player's games, once they are needed.
#[derive(Default)]
struct FirstPlayersGames(Option<Scanner>);

impl FirstPlayersGames {
    /// The first player's id, if they have this game and so are the `first` that it names.
    fn id_if_in(&mut self, record: &Record, folder: &Folder) -> Result<Option<PersonId>, Error> {
        if self.0.is_none() {
            let mut scanner = Scanner::default();
            scanner.scan_file(
                &folder.file_of_first_player(HISTORY)?,
                &ignore_progress,
                &mut |_, _| Ok(()),
            )?;
            self.0 = Some(scanner);
        }
        let has_it = self
            .0
            .as_ref()
            .is_some_and(|games| games.has_seen(record.id));
        Ok(has_it.then(|| folder.family.roster.first().identity.id.clone()))
    }
}

/// `family` as it is, but for whom `first` means.
fn with_first(first: Option<PersonId>, family: &Family) -> Family {
    let mut family = family.clone();
    family.player.identity.first = first;
    family
}

/// What a file that starts with these bytes seems to be. `None` if it may be a backup.
fn other_kind(head: &[u8]) -> Option<FileKind> {
    let text = text::decode(head).text;
    let first_line = text.trim_start().lines().next()?.trim_end();
    if first_line.starts_with(ZIP_SIGNATURE) {
        Some(FileKind::Archive)
    } else if first_line == "{" {
        Some(FileKind::Json)
    } else if first_line.starts_with('{') {
        None
    } else if text.contains("[pig]") || text.contains("[app]") {
        Some(FileKind::Settings)
    } else if first_line.starts_with('[') {
        Some(FileKind::Json)
    } else if text.contains('\0') {
        Some(FileKind::Binary)
    } else if first_line.contains([',', ';', '\t']) {
        Some(FileKind::Table)
    } else {
        Some(FileKind::Text)
    }
}

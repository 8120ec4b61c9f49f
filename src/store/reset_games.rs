//! `reset-games.txt`: the ids of the games with other players that a reset has taken away, one a
//! line. Another player's folder may still be passing one on, and it must not come back that way.

use super::{disk, error::Error, folder::Folder, lines::FILE_LIMIT, text};
use crate::records::GameId;

pub(super) const RESET_GAMES: &str = "reset-games.txt";

pub(super) fn read(folder: &Folder) -> Result<Vec<GameId>, Error> {
    let bytes = disk::read(&folder.file(RESET_GAMES)?, FILE_LIMIT)?.unwrap_or_default();
    Ok(parse(&bytes))
}

pub(super) fn parse(bytes: &[u8]) -> Vec<GameId> {
    let id = |line: &str| u64::from_str_radix(line.trim(), 16).ok().map(GameId);
    text::decode(bytes).text.lines().filter_map(id).collect()
}

pub(super) fn add(folder: &Folder, ids: &[GameId]) -> Result<(), Error> {
    if ids.is_empty() {
        return Ok(());
    }
    folder.claim()?;
    let path = folder.file(RESET_GAMES)?;
    folder.disk.append(&path, FILE_LIMIT, |out| {
        for id in ids {
            writeln!(out, "{:016x}", id.0).map_err(Error::writing(&path))?;
        }
        Ok(())
    })?;
    Ok(())
}

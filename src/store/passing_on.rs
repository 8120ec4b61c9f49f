//! Adding a game to the history of each other player who was in it. Doing so twice changes nothing,
//! so after a kill it is simply done again.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use super::{
    error::Error,
    folder::{Folder, HISTORY},
    game_line, history_file,
    lines::{Scanner, ignore_progress},
    player_folders::PlayerFolders,
    reset_games,
    warning::Warning,
};
use crate::{
    player::{Family, PlayerId},
    records::{GameId, Origin, Record, Standing},
};

/// The games that have yet to reach somebody, and the first reason why.
#[derive(Default)]
pub(super) struct Undelivered {
    pub(super) games: HashSet<GameId>,
    pub(super) failure: Option<Error>,
}

/// Gives each listed player their own record of the `games` from the history of `owner`.
pub(super) fn pass_on(
    games: &[Arc<Record>],
    owner: &Family,
    folders: &PlayerFolders,
) -> Undelivered {
    let mut by_player: BTreeMap<&PlayerId, Vec<Record>> = BTreeMap::new();
    for game in games.iter().filter(|game| game.origin == Origin::Settings) {
        let named = Record {
            standing: standing_for_both(game),
            line_up: Arc::new(game.line_up.standing_alone(owner)),
            ..Record::clone(game)
        };
        for (seat, id) in named.line_up.other_players() {
            if let Some(other) = owner.other(id) {
                by_player
                    .entry(&other.id)
                    .or_default()
                    .push(named.seen_from(seat));
            }
        }
    }

    let mut missing = Undelivered::default();
    for (id, records) in by_player {
        let added = folders
            .folder_of(id)
            .and_then(|folder| add_missing(&folder, &records));
        if let Err(error) = added {
            missing.failure.get_or_insert(error);
            missing.games.extend(records.iter().map(|record| record.id));
        }
    }
    // A player who seems to have gone may only be out of reach.
    if matches!(folders.warning(), Some(Warning::PlayersUnread(_))) {
        missing.games.extend(games.iter().map(|game| game.id));
    }
    missing
}

/// An old game has counted in the score between the two just if it counted for its owner. That stays.
fn standing_for_both(game: &Record) -> Standing {
    if !game.line_up.is_from_before_format_3() {
        game.standing
    } else if game.counts() {
        Standing::Counted
    } else {
        Standing::Practice
    }
}

/// Adds the `records` that the history neither has nor has lost to a reset.
fn add_missing(folder: &Folder, records: &[Record]) -> Result<(), Error> {
    let _turn = folder.take_turn_at_history();
    let path = folder.file(HISTORY)?;
    let mut scanner = Scanner::skipping(reset_games::read(folder)?);
    scanner.scan_file(&path, &ignore_progress, &mut |_, _| Ok(()))?;
    let missing: Vec<&Record> = records
        .iter()
        .filter(|record| !scanner.has_seen(record.id))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    history_file::prepare(folder)?;
    history_file::append(folder, |out| {
        for record in missing {
            let line = game_line::print(record);
            out.write_all(line.as_bytes())
                .map_err(Error::writing(&path))?;
        }
        Ok(())
    })?;
    Ok(())
}

//! Adding one player's games from a backup to a history here.

use std::{collections::HashSet, sync::Arc};

use crate::{
    player::PersonId,
    records::{GameId, Record},
    store::{
        error::Error,
        folder::Folder,
        game_line, history_file,
        lines::{OnLine, OnProgress, Scanner},
        state_file,
    },
};

/// A scanner that skips the finished games of `folder`, wherever they are on their way to its history.
pub(super) fn games_in(folder: &Folder, on_progress: OnProgress<'_>) -> Result<Scanner, Error> {
    let mut games = Scanner::after_history_of(folder, on_progress)?;
    for record in state_file::read_once(folder).unsaved {
        games.note(record.id);
    }
    Ok(games)
}

/// Adds the `wanted` games that the history lacks, of those that `read` hands over. Each line is
/// taken as it stands, unless it says `first` and means another than this history does by that.
pub(super) fn merge(
    folder: &Folder,
    wanted: impl Iterator<Item = GameId>,
    first_in: impl Fn(&Record) -> Option<PersonId>,
    read: impl FnOnce(OnLine<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    let _turn = folder.take_turn_at_history();
    let known = games_in(folder, &|_| {})?;
    let mut missing: HashSet<GameId> = wanted.filter(|&id| !known.has_seen(id)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    history_file::extend(folder, |write_line| {
        read(&mut |line, record| {
            let Some(mut record) = record.filter(|record| missing.remove(&record.id)) else {
                return Ok(());
            };
            let says_first = record
                .line_up
                .other_players()
                .any(|(_, id)| id.is_relative());
            let first = first_in(&record);
            if !says_first || (first.is_some() && first == folder.family.player.identity.first) {
                return write_line(line);
            }
            let mut family = (*folder.family).clone();
            family.player.identity.first = first;
            record.line_up = Arc::new(record.line_up.standing_alone(&family));
            write_line(game_line::print(&record).trim_end())
        })
    })
}

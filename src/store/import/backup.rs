//! Importing a `.zip`, which holds everything for every player.

use std::{collections::HashSet, path::Path};

use jiff::Timestamp;

use super::{
    archive::{Archive, BackedUp},
    layout::Home,
    matching::{Local, Match, match_players, shares_an_id},
    merging::{games_in, merge},
    newcomer,
    summary::{Addition, Imported, Recipient},
};
use crate::{
    player::{Identity, PersonId, PlayerId, Roster, ShownName},
    records::{GameId, Record},
    store::{
        error::{Error, Refusal},
        folder::{Folder, HISTORY},
        identity_file,
        lines::{OnProgress, Scanner, ignore_progress, progress_of_part},
        passing_on::pass_on,
        player_folders::PlayerFolders,
        state_file,
        warning::Warning,
    },
};

pub(super) struct Backup {
    archive: Archive,
    players: Vec<(BackedUp, Match)>,
}

/// Finding out what would be added.
impl Backup {
    pub(super) fn plan(
        from: &Path,
        folders: &PlayerFolders,
        now: Timestamp,
        on_progress: OnProgress<'_>,
    ) -> Result<(Self, Imported), Error> {
        let (archive, mut players) =
            Archive::read(from, now, &progress_of_part(on_progress, 0, 2))?;
        if let Some(Warning::PlayersUnread(error)) = folders.warning() {
            return Err(error.clone());
        }
        let locals = locals(folders, &players)?;
        let matches = match_players(&players, &locals);
        let is_newly_listed = |(player, matched): &(&BackedUp, &Match)| {
            **matched == Match::New && !matches!(player.home, Home::Removed(_))
        };
        let newcomers = players.iter().zip(&matches).filter(is_newly_listed).count();
        if folders.roster().all().len() + newcomers > Roster::MOST_PLAYERS {
            return Err(Error::Import(from.to_owned(), Refusal::TooManyPlayers));
        }
        for (player, matched) in players.iter_mut().zip(&matches) {
            leave_out_the_games_of_a_twin(player, matched, &locals, folders)?;
        }

        let backup = Self {
            archive,
            players: players.into_iter().zip(matches).collect(),
        };
        let imported = backup.summary(folders, &progress_of_part(on_progress, 1, 2))?;
        Ok((backup, imported))
    }

    fn summary(
        &self,
        folders: &PlayerFolders,
        on_progress: OnProgress<'_>,
    ) -> Result<Imported, Error> {
        let mut imported = Imported::default();
        let mut places_in_the_list = folders.roster().all().len();
        for (index, (player, matched)) in self.players.iter().enumerate() {
            imported.bad.join(&player.bad);
            imported.has_unreadable_files |= player.has_unreadable_files;
            let own_name = |number| match &player.profile.name {
                Some(name) => ShownName::Own(name.as_str().to_owned()),
                None => ShownName::StandIn(number),
            };
            let (name, recipient, mut history) = match matched {
                Match::Nobody => continue,
                Match::ReplacesFirst => (own_name(1), Recipient::NewPlayer, Scanner::default()),
                Match::New if matches!(player.home, Home::Removed(_)) => (
                    own_name(places_in_the_list + 1),
                    Recipient::RemovedPlayer,
                    Scanner::default(),
                ),
                Match::New => {
                    places_in_the_list += 1;
                    (
                        own_name(places_in_the_list),
                        Recipient::NewPlayer,
                        Scanner::default(),
                    )
                }
                Match::Same(id) => {
                    let folder = folders.folder_of(id)?;
                    let history = games_in(
                        &folder,
                        &progress_of_part(on_progress, index, self.players.len()),
                    )?;
                    let is_listed = folders.roster().get(id).is_some();
                    let recipient = if is_listed {
                        Recipient::Player
                    } else {
                        Recipient::RemovedPlayer
                    };
                    (folder.family.player.name.clone(), recipient, history)
                }
            };
            let known = player.games.iter().filter(|&&id| !history.note(id)).count();
            let passed_on = self
                .games_passed_on_to(player)
                .filter(|&id| history.note(id));
            let passed_on = if recipient == Recipient::RemovedPlayer {
                0
            } else {
                passed_on.count()
            };
            imported.additions.push(Addition {
                name,
                recipient,
                added: player.games.len() - known + passed_on,
                known,
            });
        }
        Ok(imported)
    }

    /// The games with `player` in them that the backup's other players have yet to pass on.
    fn games_passed_on_to<'a>(&'a self, player: &'a BackedUp) -> impl Iterator<Item = GameId> {
        self.players.iter().flat_map(move |(owner, _)| {
            let is_player = move |id: &PersonId| {
                let id = if id.is_relative() {
                    owner.identity.first.as_ref()
                } else {
                    Some(id)
                };
                player.identity.ids().any(|own| Some(own) == id)
            };
            let games = owner.to_pass_on.iter();
            let shared =
                games.filter(move |game| game.line_up.other_players().any(|(_, id)| is_player(id)));
            shared
                .map(|game| game.id)
                .filter(|id| !player.reset_games.contains(id))
        })
    }
}

fn locals(folders: &PlayerFolders, players: &[BackedUp]) -> Result<Vec<Local>, Error> {
    let marking_games: Vec<&Record> = players
        .iter()
        .filter_map(|player| player.marking_game.as_ref())
        .collect();
    let mut locals = Vec::new();
    for folder in folders.everyone() {
        let player = folder.family.player.clone();
        let is_unnamed_first = player.id.is_first() && matches!(player.name, ShownName::StandIn(_));
        locals.push(Local {
            is_removed: folders.roster().get(&player.id).is_none(),
            is_blank: is_unnamed_first && games_in(&folder, &ignore_progress)?.has_seen_nothing(),
            marking_games: played_by(&folder, &marking_games),
            player,
        });
    }
    Ok(locals)
}

/// Those of `games` that this player has, and from the same side. A history that cannot be read has none.
fn played_by(folder: &Folder, games: &[&Record]) -> Vec<GameId> {
    let mut found = Vec::new();
    if let (false, Ok(history)) = (games.is_empty(), folder.file(HISTORY)) {
        let _ = Scanner::default().scan_file(&history, &ignore_progress, &mut |_, record| {
            let is_wanted = |own: &Record| {
                games
                    .iter()
                    .any(|game| game.id == own.id && game.game == own.game)
            };
            found.extend(record.filter(is_wanted).map(|own| own.id));
            Ok(())
        });
    }
    found
}

/// Two players here may be one in the backup. The games that one of them has do not go to the other.
fn leave_out_the_games_of_a_twin(
    player: &mut BackedUp,
    matched: &Match,
    locals: &[Local],
    folders: &PlayerFolders,
) -> Result<(), Error> {
    let Match::Same(id) = matched else {
        return Ok(());
    };
    for twin in locals {
        if twin.player.id != *id && shares_an_id(player, twin) {
            let theirs = games_in(&folders.folder_of(&twin.player.id)?, &ignore_progress)?;
            player.games.retain(|&game| !theirs.has_seen(game));
        }
    }
    Ok(())
}

/// Adding it.
impl Backup {
    /// Everyone is given their place first, so that each game finds the others who were in it.
    pub(super) fn import(
        mut self,
        folders: &mut PlayerFolders,
        random: u64,
        now: Timestamp,
        on_progress: OnProgress<'_>,
    ) -> Result<(), Error> {
        // The first player's unfinished games open at the next start, so those in them come before.
        self.players
            .sort_by_key(|(_, matched)| *matched == Match::ReplacesFirst);
        let mut placed = Vec::new();
        for (player, matched) in &self.players {
            let id = match matched {
                Match::Nobody => continue,
                Match::New => newcomer::add(player, folders, random)?,
                Match::ReplacesFirst => newcomer::replace_first(player, folders, now)?,
                Match::Same(id) => id.clone(),
            };
            remember_ids(player, &id, folders)?;
            placed.push((player, id));
        }

        for (index, (player, id)) in placed.iter().enumerate() {
            let folder = folders.folder_of(id)?;
            let on_progress = progress_of_part(on_progress, index, placed.len());
            let first = |_: &_| player.identity.first.clone();
            merge(&folder, player.games.iter().copied(), first, |on_line| {
                self.archive.read_games(player, &on_progress, on_line)?;
                Ok(())
            })?;
            merge_drills(player, &folder, now)?;
        }
        for (player, id) in &placed {
            let mut family = (*folders.folder_of(id)?.family).clone();
            family
                .player
                .identity
                .first
                .clone_from(&player.identity.first);
            if let Some(failure) = pass_on(&player.to_pass_on, &family, folders).failure {
                return Err(failure);
            }
        }
        Ok(())
    }
}

/// With both ids, old races stay theirs, and a later rename does no harm. An id that another player
/// here has stays with that one.
fn remember_ids(
    player: &BackedUp,
    id: &PlayerId,
    folders: &mut PlayerFolders,
) -> Result<(), Error> {
    let folder = folders.folder_of(id)?;
    let mut known: HashSet<PersonId> = HashSet::new();
    for folder in folders.everyone() {
        known.extend(folder.family.player.identity.ids().cloned());
    }
    let mut identity: Identity = folder.family.player.identity.clone();
    identity.other_ids.extend(
        player
            .identity
            .ids()
            .filter(|id| !known.contains(id))
            .cloned(),
    );
    identity_file::write(&folder, &identity)?;
    folders.list_again();
    Ok(())
}

fn merge_drills(player: &BackedUp, folder: &Folder, now: Timestamp) -> Result<(), Error> {
    let theirs = &player.state.state.learning;
    state_file::change(folder, now, |state| {
        if !state.learning.includes(theirs) {
            state.learning.merge(theirs);
        }
    })
}

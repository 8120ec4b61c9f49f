//! Importing a `.jsonl`, which holds the finished games of one player.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    file_kind::{other_kind, read_head},
    merging::{games_in, merge},
    summary::{Addition, Imported, Recipient},
};
use crate::{
    player::{Player, PlayerId},
    race::Seat,
    records::{GameId, LineUp, Member},
    store::{
        error::{BadLines, Error, Refusal},
        folder::Folder,
        lines::{OnProgress, Scanner, ignore_progress, progress_of_part},
        player_folders::PlayerFolders,
    },
};

pub(super) struct LoneHistory {
    path: PathBuf,
    games: Vec<GameId>,
    /// The player here whose games they are.
    owner: PlayerId,
}

/// What a reading of the whole file has found.
#[derive(Default)]
struct Contents {
    games: Vec<GameId>,
    /// The games that no other player can have.
    solo_games: Vec<GameId>,
    /// The line-ups that say whose games these are.
    line_ups: HashSet<Arc<LineUp>>,
    bad: BadLines,
}

impl LoneHistory {
    /// Finds out whose games the file holds. They are those of `chosen`, unless they show otherwise.
    pub(super) fn plan(
        from: &Path,
        folders: &PlayerFolders,
        chosen: &PlayerId,
        on_progress: OnProgress<'_>,
    ) -> Result<(Self, Imported), Error> {
        let contents = read(from, &progress_of_part(on_progress, 0, 2))?;
        let chosen = folders.folder_of(chosen)?;
        let owner = match owner_by_name(&contents, folders, &chosen.family.player) {
            Ok(Some(owner)) => owner,
            Ok(None) => owner_by_solo_games(&contents, folders, chosen.clone()),
            Err(refusal) => return Err(Error::Import(from.to_owned(), refusal)),
        };
        let player = &owner.family.player;
        let recipient = if player.id != chosen.family.player.id {
            Recipient::AnotherPlayer
        } else if folders.roster().is_shared() {
            Recipient::Player
        } else {
            Recipient::OnlyPlayer
        };
        let history = games_in(&owner, &progress_of_part(on_progress, 1, 2))?;
        let known = count_known(&contents.games, &history);
        let addition = Addition {
            name: player.name.clone(),
            recipient,
            added: contents.games.len() - known,
            known,
        };
        let imported = Imported {
            additions: vec![addition],
            bad: contents.bad,
            has_unreadable_files: false,
        };
        let plan = Self {
            path: from.to_owned(),
            games: contents.games,
            owner: player.id.clone(),
        };
        Ok((plan, imported))
    }

    /// `first` is a guest, unless the first player here has that game.
    pub(super) fn import(
        self,
        folders: &PlayerFolders,
        on_progress: OnProgress<'_>,
    ) -> Result<(), Error> {
        let first_players_games =
            games_in(&folders.first_folder(), &ignore_progress).unwrap_or_default();
        let first = &folders.roster().first().identity.id;
        merge(
            &folders.folder_of(&self.owner)?,
            self.games.into_iter(),
            |record| {
                first_players_games
                    .has_seen(record.id)
                    .then(|| first.clone())
            },
            |on_line| {
                Scanner::default().scan_file(&self.path, on_progress, on_line)?;
                Ok(())
            },
        )
    }
}

fn read(from: &Path, on_progress: OnProgress<'_>) -> Result<Contents, Error> {
    let refuse = |refusal| Err(Error::Import(from.to_owned(), refusal));
    let head = read_head(from)?;
    let mut scanner = Scanner::default();
    let mut contents = Contents::default();
    let scanned = scanner.scan_file(from, on_progress, &mut |_, record| {
        if let Some(record) = record {
            contents.games.push(record.id);
            if !record.line_up.has_other_players() {
                contents.solo_games.push(record.id);
            }
            if record.line_up.at(Seat::PLAYER).id().is_some() {
                contents.line_ups.insert(record.line_up);
            }
        }
        Ok(())
    });

    // That the file is of another kind says more than any error in reading it, so that goes first.
    if contents.games.is_empty()
        && let Some(kind) = other_kind(&head)
    {
        return refuse(Refusal::OtherKind(kind));
    }
    if let Some(line) = scanner.long_line {
        return refuse(Refusal::LongLine(line));
    }
    contents.bad = scanned?;
    if contents.games.is_empty() && contents.bad.count() > 0 {
        return refuse(Refusal::NoGame(contents.bad));
    }
    Ok(contents)
}

/// The player here whom the lines name as their own. Games against `chosen` are never theirs.
fn owner_by_name(
    contents: &Contents,
    folders: &PlayerFolders,
    chosen: &Player,
) -> Result<Option<Folder>, Refusal> {
    let is =
        |player: &Player, member: &Member| player.identity.ids().any(|id| member.id() == Some(id));
    let line_ups = || contents.line_ups.iter();
    let mut owners: Vec<Folder> = folders.everyone().collect();
    owners.retain(|folder| {
        line_ups().any(|line_up| is(&folder.family.player, line_up.at(Seat::PLAYER)))
    });
    if let Some(owner) = owners
        .into_iter()
        .min_by_key(|folder| folder.family.player.id != chosen.id)
    {
        return Ok(Some(owner));
    }
    let against_chosen =
        line_ups().find(|line_up| line_up.others().any(|(_, other)| is(chosen, other)));
    match against_chosen.map(|line_up| line_up.at(Seat::PLAYER)) {
        Some(Member::Player {
            name: Some(name), ..
        }) => Err(Refusal::Strangers(name.as_str().to_owned())),
        _ => Ok(None),
    }
}

/// Whoever has the most of the solo games. A history that cannot be read has none.
fn owner_by_solo_games(contents: &Contents, folders: &PlayerFolders, chosen: Folder) -> Folder {
    let shared_with = |folder: &Folder| match games_in(folder, &ignore_progress) {
        Ok(history) => count_known(&contents.solo_games, &history),
        Err(_) => 0,
    };
    let others = folders
        .everyone()
        .filter(|folder| folder.family.player.id != chosen.family.player.id);
    let likeliest = others
        .map(|folder| (shared_with(&folder), folder))
        .max_by_key(|(shared, _)| *shared);
    match likeliest {
        Some((shared, other)) if shared > 0 && shared > shared_with(&chosen) => other,
        _ => chosen,
    }
}

fn count_known(games: &[GameId], history: &Scanner) -> usize {
    games.iter().filter(|&&id| history.has_seen(id)).count()
}

//! Reading a backup, or a data folder that somebody has zipped by hand.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;
use zip::{ZipArchive, result::ZipError};

use super::layout::{self, Entries, Home};
use crate::{
    player::{Identity, PersonId, PlayerId, Profile},
    records::{GameId, Record},
    store::{
        disk,
        error::{BadLines, Cause, Error, FileKind, Refusal},
        folder::{HISTORY, SETTINGS, STATE},
        game_line,
        identity_file::{self, IDENTITY},
        lines::{self, OnLine, OnProgress, ProgressReader, Scanner, progress_of_part},
        reset_games::{self, RESET_GAMES},
        settings_file, settings_toml,
        state_file::{self, StateContents},
        text,
        warning::SettingsWarning,
    },
};

/// Twelve histories at their limit, with no packing at all.
const FILE_LIMIT: u64 = 12 * lines::FILE_LIMIT;

/// How the id starts that is made up for a first player who has none.
const MADE_UP_ID: &str = "first-";

pub(super) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    path: PathBuf,
}

/// One player of a backup. Of their history it holds only the ids.
pub(super) struct BackedUp {
    pub(super) home: Home,
    pub(super) identity: Identity,
    pub(super) profile: Profile,
    pub(super) settings: Option<String>,
    pub(super) state: StateContents,
    pub(super) reset_games: Vec<GameId>,
    pub(super) games: Vec<GameId>,
    /// If they once had no id, the game by which they are known instead.
    pub(super) marking_game: Option<Record>,
    /// The games with other players that those may not have.
    pub(super) to_pass_on: Vec<Arc<Record>>,
    pub(super) bad: BadLines,
    pub(super) has_unreadable_files: bool,
    /// Whether the folder has no id of its own, so that `identity` has been made up for it.
    pub(super) had_no_id: bool,
    history: Option<usize>,
}

impl Archive {
    /// Reads all of it, and so finds any damage.
    pub(super) fn read(
        path: &Path,
        now: Timestamp,
        on_progress: OnProgress<'_>,
    ) -> Result<(Self, Vec<BackedUp>), Error> {
        let refusal = |refusal| Error::Import(path.to_owned(), refusal);
        let file =
            disk::open(path, FILE_LIMIT)?.ok_or(Error::Read(path.to_owned(), Cause::Missing))?;
        let zip = ZipArchive::new(BufReader::new(file.into_inner()))
            .map_err(|_| refusal(Refusal::DamagedArchive))?;
        let names = zip
            .file_names_raw()
            .map(|name| String::from_utf8_lossy(name).into_owned());
        let homes = layout::players_in(names).map_err(refusal)?;
        let mut archive = Self {
            zip,
            path: path.to_owned(),
        };
        for (file, &index) in homes.values().flatten() {
            archive.check_size(file, index)?;
        }

        let mut players = Vec::new();
        for (index, (home, entries)) in homes.iter().enumerate() {
            let on_progress = progress_of_part(on_progress, index, homes.len());
            players.push(archive.read_player(home, entries, now, &on_progress)?);
        }
        if !players.iter().any(BackedUp::is_of_this_app) {
            return Err(refusal(Refusal::OtherKind(FileKind::Archive)));
        }
        say_who_first_is(&mut players);
        Ok((archive, players))
    }

    /// An entry is never read past the size that it states, so this bounds the work.
    fn check_size(&mut self, file: &str, index: usize) -> Result<(), Error> {
        let limit = match file {
            HISTORY => lines::FILE_LIMIT,
            STATE | RESET_GAMES => state_file::FILE_LIMIT,
            _ => settings_file::LIMIT,
        };
        let entry = self
            .zip
            .by_index(index)
            .map_err(|error| unreadable(&self.path, &error))?;
        if entry.size() > limit {
            return Err(Error::reading(&self.path.join(file))(disk::too_large(
                limit,
            )));
        }
        Ok(())
    }

    fn read_player(
        &mut self,
        home: &Home,
        entries: &Entries,
        now: Timestamp,
        on_progress: OnProgress<'_>,
    ) -> Result<BackedUp, Error> {
        let mut bytes_of = |file| {
            entries
                .get(file)
                .map(|&index| self.bytes(index))
                .transpose()
        };
        let stored_identity = bytes_of(IDENTITY)?.and_then(|bytes| identity_file::parse(&bytes));
        let settings = bytes_of(SETTINGS)?.map(|bytes| text::decode(&bytes).text.into_owned());
        let mut state = bytes_of(STATE)?
            .map(|bytes| state_file::parse_bytes(&bytes))
            .unwrap_or_default();
        let reset_games = reset_games::parse(&bytes_of(RESET_GAMES)?.unwrap_or_default());
        state.record_hidden_results(now);
        let loaded = settings
            .as_deref()
            .map(settings_toml::parse)
            .unwrap_or_default();

        let folder = match home {
            Home::First => PlayerId::first(),
            Home::Listed(name) | Home::Removed(name) => PlayerId::of_folder(name),
        };
        let identity = stored_identity.unwrap_or_else(|| Identity::of_old_folder(folder.as_str()));
        let mut player = BackedUp {
            home: home.clone(),
            had_no_id: identity.id.is_relative(),
            identity,
            has_unreadable_files: state.warning.is_some()
                || loaded.warnings.contains(&SettingsWarning::Damaged),
            profile: loaded.profile,
            settings,
            to_pass_on: std::mem::take(&mut state.state.to_pass_on),
            state,
            reset_games,
            games: Vec::new(),
            marking_game: None,
            bad: BadLines::default(),
            history: entries.get(HISTORY).copied(),
        };

        let marks: Vec<GameId> = player.identity.ids().filter_map(game_named_in).collect();
        let (mut games, mut old_games, mut marking_game) = (Vec::new(), Vec::new(), None);
        player.bad = self.read_games(&player, on_progress, &mut |_, record| {
            if let Some(record) = record {
                let is_marked = marks.contains(&record.id);
                if is_marked || (player.had_no_id && games.is_empty()) {
                    marking_game = Some(record.clone());
                }
                games.push(record.id);
                if !player.identity.is_upgraded && record.line_up.is_from_before_format_3() {
                    old_games.push(Arc::new(record));
                }
            }
            Ok(())
        })?;
        player.games = games;
        player.marking_game = marking_game;
        player.to_pass_on.append(&mut old_games);
        Ok(player)
    }

    /// Hands each of a player's finished games to `on_line`, once.
    pub(super) fn read_games(
        &mut self,
        player: &BackedUp,
        on_progress: OnProgress<'_>,
        on_line: OnLine<'_>,
    ) -> Result<BadLines, Error> {
        let mut scanner = Scanner::default();
        let mut bad = BadLines::default();
        if let Some(index) = player.history {
            let path = self.path.clone();
            bad = self.with_entry(index, on_progress, |entry| {
                scanner.scan(&path, entry, on_line)
            })?;
        }
        if let Some(line) = scanner.long_line {
            return Err(Error::Import(self.path.clone(), Refusal::LongLine(line)));
        }
        for record in player
            .state
            .unsaved
            .iter()
            .filter(|record| scanner.note(record.id))
        {
            on_line(
                game_line::print(record).trim_end(),
                Some(Record::clone(record)),
            )?;
        }
        Ok(bad)
    }

    fn bytes(&mut self, index: usize) -> Result<Vec<u8>, Error> {
        let path = self.path.clone();
        self.with_entry(index, &lines::ignore_progress, |entry| {
            let mut bytes = Vec::new();
            entry
                .read_to_end(&mut bytes)
                .map_err(Error::reading(&path))?;
            Ok(bytes)
        })
    }

    /// Lets `read` read an entry to its end, which has to be where the entry says.
    fn with_entry<T>(
        &mut self,
        index: usize,
        on_progress: OnProgress<'_>,
        read: impl FnOnce(&mut dyn Read) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut entry = self
            .zip
            .by_index(index)
            .map_err(|error| unreadable(&self.path, &error))?;
        let size = entry.size();
        let value = read(&mut ProgressReader::new(
            entry.by_ref().take(size),
            on_progress,
        ));
        match value {
            // The checksum is compared once the end has been read.
            Ok(value) if matches!(entry.read(&mut [0]), Ok(0)) => Ok(value),
            Ok(_) | Err(Error::Read(..)) => {
                Err(Error::Import(self.path.clone(), Refusal::DamagedArchive))
            }
            Err(error) => Err(error),
        }
    }
}

fn unreadable(path: &Path, error: &ZipError) -> Error {
    let refusal = match error {
        ZipError::Io(_) | ZipError::InvalidArchive(_) => Refusal::DamagedArchive,
        _ => Refusal::LockedArchive,
    };
    Error::Import(path.to_owned(), refusal)
}

impl BackedUp {
    /// Other programs have files with the names of ours.
    fn is_of_this_app(&self) -> bool {
        let settings = self.settings.as_deref().unwrap_or_default().to_lowercase();
        let has_our_table = ["[pig]", "[duel]", "[tictactoe]"]
            .iter()
            .any(|table| settings.contains(table));
        has_our_table
            || self.identity.is_upgraded
            || !self.games.is_empty()
            || !self.state.state.games.is_empty()
    }

    /// The id of the oldest game, finished or not.
    fn oldest_game(&self) -> Option<GameId> {
        let begun = self.state.state.games.iter().filter(|live| live.begun);
        self.games
            .iter()
            .copied()
            .chain(begun.map(|live| live.id))
            .next()
    }

    /// Whether this is nobody: a first player who was never named, and has never played.
    pub(super) fn is_blank(&self) -> bool {
        self.home == Home::First && self.profile.name.is_none() && self.oldest_game().is_none()
    }
}

/// The game that a made-up id follows from.
fn game_named_in(id: &PersonId) -> Option<GameId> {
    let mark = id.as_str().strip_prefix(MADE_UP_ID)?;
    u64::from_str_radix(mark, 16).ok().map(GameId)
}

/// The first player of an earlier release has no id. One that follows from their oldest game is the
/// same at each import.
fn say_who_first_is(players: &mut [BackedUp]) {
    let Some((first, others)) = players
        .split_first_mut()
        .filter(|(first, _)| first.home == Home::First)
    else {
        return;
    };
    if first.had_no_id {
        // One without games is known by the name that they have now.
        let name = first.profile.name.as_ref().map_or("", |name| name.as_str());
        let mark = first
            .oldest_game()
            .map_or(name.to_owned(), |game| format!("{:016x}", game.0));
        first.identity.id = PersonId::new(&format!("{MADE_UP_ID}{mark}"));
        let mut games_of_others = others.iter().flat_map(|other| &other.to_pass_on);
        let played_with_another = games_of_others.find_map(|game| {
            let mut players = game.line_up.other_players();
            let (seat, _) = players.find(|(_, id)| id.is_relative())?;
            Some(game.seen_from(seat))
        });
        first.marking_game = first.marking_game.take().or(played_with_another);
    }
    if !first.identity.is_upgraded {
        for other in others
            .iter_mut()
            .filter(|other| !other.identity.is_upgraded)
        {
            other
                .identity
                .first
                .get_or_insert_with(|| first.identity.id.clone());
        }
    }
}

//! Takes the keys out of `state.json` one by one, so that one fault costs only itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::object::{self, RawObject};
use crate::{
    records::{Game, GameId, Help, Learning, Live, MistakeKey, Origin, Record, Standing, Tab},
    store::{
        disk::MEGABYTE,
        error::Damage,
        game_line::{self, Keys, StoredGame},
        warning::StateWarning,
    },
};

/// The most text that we read for one key, or for one unsaved game.
const VALUE_LIMIT: usize = MEGABYTE as usize;

/// A mistake that has been asked as a drill.
#[derive(Serialize, Deserialize)]
pub(super) struct DrillEntry {
    /// The id of the game in which it was made.
    pub(super) game: String,
    #[serde(rename = "move")]
    pub(super) moves_before: usize,
    /// The dates on which it was answered rightly.
    pub(super) right_on: Vec<String>,
}

pub(super) struct Reader<'a> {
    unread: RawObject<'a>,
    /// What is wrong with the keys that have been taken.
    pub(super) warning: Option<StateWarning>,
}

impl<'a> Reader<'a> {
    /// `None` unless `text` is a JSON object.
    pub(super) fn new(text: &'a str) -> Option<Self> {
        Some(Self {
            unread: serde_json::from_str(text).ok()?,
            warning: None,
        })
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.unread.values.contains_key(key)
    }

    pub(super) fn tab(&mut self) -> Tab {
        let name: Option<String> = self.take("tab");
        name.and_then(|name| name.trim().parse().ok())
            .unwrap_or_default()
    }

    /// An entry that cannot be read gives no warning: its mistake is only asked once more.
    pub(super) fn learning(&mut self) -> Learning {
        let mut learning = Learning {
            has_opened: self.take("learn_opened").unwrap_or(false),
            asked: Vec::new(),
        };
        for entry in self.take_list("drills") {
            let Ok(drill) = serde_json::from_str::<DrillEntry>(entry.get()) else {
                continue;
            };
            let Ok(id) = u64::from_str_radix(&drill.game, 16) else {
                continue;
            };
            let mistake = MistakeKey {
                game: GameId(id),
                moves_before: drill.moves_before,
            };
            learning.note(mistake, None);
            for date in &drill.right_on {
                learning.note(mistake, date.parse().ok());
            }
        }
        learning
    }

    /// A list of games on tables. `side_game_flag` is the key that marks the game of a pasted code.
    pub(super) fn games(&mut self, key: &'static str, side_game_flag: &str) -> Vec<Live<Game>> {
        let mut games = Vec::new();
        for slot in self.take_list(key) {
            games.extend(self.unless_damaged(live_game(slot, side_game_flag)));
        }
        games
    }

    /// Only these lists can be long, when the history cannot be written for a long time.
    pub(super) fn unsaved_games(&mut self, key: &'static str) -> Vec<Arc<Record>> {
        let Some(list) = self.unread.values.remove(key) else {
            return Vec::new();
        };
        let mut records = Vec::new();
        for line in self.entries_of(key, list) {
            if let Some(record) = self.unless_damaged(finished_game(line)) {
                records.push(Arc::new(record));
            }
        }
        records
    }

    /// The text of a key's value, unless it is missing or over the limit.
    fn take_raw(&mut self, key: &'static str) -> Option<&'a RawValue> {
        let raw = self.unread.values.remove(key)?;
        if raw.get().len() > VALUE_LIMIT {
            self.note_bad_key(key);
            return None;
        }
        Some(raw)
    }

    pub(super) fn take<T: Deserialize<'a>>(&mut self, key: &'static str) -> Option<T> {
        let raw = self.take_raw(key)?;
        let value = serde_json::from_str(raw.get());
        if value.is_err() {
            self.note_bad_key(key);
        }
        value.ok()
    }

    fn take_list(&mut self, key: &'static str) -> Vec<&'a RawValue> {
        match self.take_raw(key) {
            Some(list) => self.entries_of(key, list),
            None => Vec::new(),
        }
    }

    fn entries_of(&mut self, key: &'static str, list: &'a RawValue) -> Vec<&'a RawValue> {
        let entries = object::entries(list);
        if entries.is_none() {
            self.note_bad_key(key);
        }
        entries.unwrap_or_default()
    }

    /// A key that holds one game, or null.
    pub(super) fn game(&mut self, key: &'static str, side_game_flag: &str) -> Option<Live<Game>> {
        let slot = self.take_raw(key)?;
        if slot.get() == "null" {
            return None;
        }
        self.unless_damaged(live_game(slot, side_game_flag))
    }

    fn note_bad_key(&mut self, key: &'static str) {
        self.warning.get_or_insert(StateWarning::Key(key));
    }

    /// A lost game matters more than a bad key, so its warning replaces any other.
    fn unless_damaged<T>(&mut self, game: Result<T, Damage>) -> Option<T> {
        match game {
            Ok(game) => Some(game),
            Err(damage) => {
                self.warning = Some(StateWarning::Game(damage));
                None
            }
        }
    }
}

fn finished_game(line: &RawValue) -> Result<Record, Damage> {
    if line.get().len() > VALUE_LIMIT {
        return Err(Damage::TooLong);
    }
    game_line::parse(line.get())
}

/// A slot is an object with the `game`, and flags for what its line does not say.
fn live_game(slot: &RawValue, side_game_flag: &str) -> Result<Live<Game>, Damage> {
    let slot: RawObject<'_> = serde_json::from_str(slot.get()).map_err(|_| Damage::NotJson)?;
    let flag = |key: &str| serde_json::from_str::<bool>(slot.values.get(key)?.get()).ok();
    let line = slot.values.get("game").ok_or(Damage::NotJson)?;
    let keys = Keys::parse(line.get())?;
    let StoredGame {
        id,
        standing,
        line_up,
        game,
    } = keys.replay()?;

    let origin = keys.origin();
    let help = match (standing, origin) {
        (Standing::Practice, Origin::Settings) => Help::FromTheStart,
        (Standing::TurnedPractice, _) => Help::Midway,
        _ => Help::Never,
    };
    let mut live = Live {
        id,
        origin,
        help,
        begun: flag("begun").unwrap_or(game.moves() > 0),
        own_hints: flag("hints").unwrap_or(false),
        line_up,
        game,
    };
    if flag(side_game_flag) == Some(true) {
        mark_as_side_game(&mut live);
    }
    Ok(live)
}

/// A game's own keys tell every origin but a pasted code.
pub(super) fn mark_as_side_game(live: &mut Live<Game>) {
    if live.origin == Origin::Settings {
        live.origin = Origin::Code;
        live.help = Help::Never;
    }
}

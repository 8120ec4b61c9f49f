//! `state.json`: the games on the tables, and finished games on their way into the history.
//! It is read key by key, so that one fault costs only itself.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{
    disk::{self, MEGABYTE},
    error::{Damage, Error},
    folder::{Folder, STATE},
    game_line::{self, GameLine, Keys},
    text,
    warning::StateWarning,
};
use crate::{
    history::{Game, Record},
    state::{Live, PigTable, State, Window},
};

const VERSION: u32 = 1;
const LIMIT: u64 = 64 * MEGABYTE;

#[derive(Default)]
pub(super) struct Found {
    pub(super) state: State,
    /// Finished games that may not have reached the history.
    pub(super) unsaved: Vec<Arc<Record>>,
    pub(super) warning: Option<StateWarning>,
    /// The keys that we do not know, which a save has to keep.
    unknown: Map<String, Value>,
}

/// The file as we last read or wrote it. Nothing else is ever written over.
#[derive(Default)]
pub(super) struct StateFile {
    bytes: Option<Vec<u8>>,
    unreadable: Option<Error>,
    fault: Option<StateWarning>,
    unknown: Map<String, Value>,
}

impl StateFile {
    /// What the file holds, if that is news.
    pub(super) fn read(&mut self, folder: &Folder) -> Option<Found> {
        let read = folder.file(STATE).and_then(|path| {
            let bytes = disk::read(&path, LIMIT)?;
            let is_news = bytes.as_ref().filter(|_| bytes != self.bytes);
            let text = is_news
                .map(|bytes| text::decode(bytes))
                .transpose()
                .map_err(|cause| Error::Read(path, cause))?;
            Ok((text.map(|(text, lossy)| parse(&text, lossy)), bytes))
        });
        self.unreadable = read.as_ref().err().cloned();
        let (found, bytes) = read.ok()?;
        if bytes != self.bytes {
            self.fault = found.as_ref().and_then(|found| found.warning.clone());
            self.bytes = bytes;
        }
        found.inspect(|found| self.unknown.clone_from(&found.unknown))
    }

    /// Call [`Self::read`] first. Returns whether the file has the state: that of a newer version stays.
    pub(super) fn write(
        &mut self,
        folder: &Folder,
        state: &State,
        unsaved: &[Arc<Record>],
    ) -> Result<bool, Error> {
        folder.claim()?;
        match (&self.unreadable, &self.fault, &self.bytes) {
            (Some(error), ..) => return Err(error.clone()),
            (_, Some(StateWarning::Newer), _) => return Ok(false),
            (_, Some(_), Some(bytes)) => drop(folder.keep_copy(STATE, "damaged", &bytes[..])?),
            _ => {}
        }
        self.fault = None;
        let bytes = format!("{:#}", print(state, unsaved, self.unknown.clone())).into_bytes();
        if self.bytes.as_ref() != Some(&bytes) {
            folder.disk.replace(&folder.file(STATE)?, &bytes[..])?;
            self.bytes = Some(bytes);
        }
        Ok(true)
    }
}

pub(super) fn unsaved(folder: &Folder) -> Vec<Arc<Record>> {
    StateFile::default().read(folder).unwrap_or_default().unsaved
}

pub(super) fn parse(text: &str, lossy: bool) -> Found {
    let only = |warning| Found { warning: Some(warning), ..Found::default() };
    let Ok(keys) = serde_json::from_str(text) else { return only(StateWarning::Damaged) };
    let mut file = Reader { keys, warning: lossy.then_some(StateWarning::Key("UTF-8")) };
    if file.take::<u64>("v").is_some_and(|version| version > VERSION.into()) {
        return only(StateWarning::Newer);
    }
    let unsaved = file.take::<Vec<Value>>("unsaved").unwrap_or_default();
    let unsaved = unsaved.iter().filter_map(|game| file.game(game_line::parse(&game.to_string())));
    let (unsaved, state) = (unsaved.map(Arc::new).collect(), file.state());
    Found { state, unsaved, warning: file.warning, unknown: file.keys }
}

struct Reader {
    keys: Map<String, Value>,
    warning: Option<StateWarning>,
}

impl Reader {
    fn take<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        let value = serde_json::from_value(self.keys.remove(key)?);
        value.map_err(|_| self.warning.get_or_insert(StateWarning::Key(key))).ok()?
    }

    fn game<T>(&mut self, game: Result<T, Damage>) -> Option<T> {
        game.map_err(|damage| self.warning = Some(StateWarning::Game(damage))).ok()
    }

    fn live(&mut self, slot: &Value) -> Option<Live<Game>> {
        let (id, standing, game) =
            self.game(Keys::parse(&slot["game"].to_string()).and_then(|keys| keys.replay()))?;
        Some(Live { id, standing, begun: slot["begun"].as_bool().unwrap_or(game.moves() > 0), game })
    }

    fn slot<G: TryFrom<Game>>(&mut self, key: &'static str) -> Option<Live<G>> {
        let slot = self.take(key)?;
        let live = self.live(&slot)?;
        self.game(live.narrowed().ok_or(Damage::Key("game")))
    }

    fn state(&mut self) -> State {
        let [detour, detour_hints, map_open] =
            ["pig_detour", "pig_detour_hints", "pig_map_open"].map(|key| self.take(key).unwrap_or(false));
        let pig = match (self.slot("pig"), self.slot("pig_parked")) {
            (Some(live), parked) => Some(PigTable { live, detour, detour_hints, parked, map_open }),
            (None, parked) => parked.map(PigTable::new),
        };
        let (default, waiting) = (Window::default(), self.take::<Vec<Value>>("waiting").unwrap_or_default());
        let size =
            self.take::<[f32; 2]>("window_size").filter(|size| size.iter().all(|side| side.is_finite()));
        State {
            tab: self.take::<String>("tab").and_then(|tab| tab.trim().parse().ok()).unwrap_or_default(),
            window: Window {
                size: size.unwrap_or(default.size),
                maximized: self.take("maximized").unwrap_or(false),
                zoom: self.take::<f32>("zoom").filter(|zoom| zoom.is_finite()).unwrap_or(default.zoom),
            },
            pig,
            tictactoe: self.slot("tictactoe"),
            waiting: waiting.iter().filter_map(|slot| self.live(slot)).collect(),
            known_bad_lines: self.take("known_bad_lines").unwrap_or(0),
        }
    }
}

fn print(state: &State, unsaved: &[Arc<Record>], mut keys: Map<String, Value>) -> Value {
    fn slot<G: Clone + Into<Game>>(live: &Live<G>) -> Value {
        json!({ "begun": live.begun, "game": GameLine::new(live.id, live.standing, &live.game.clone().into()) })
    }
    // As an `f64`, 1.3 would be written 1.2999999523162842.
    let short = |number: f32| number.to_string().parse::<f64>().ok();
    let table = state.pig.as_ref();
    let ours = [
        ("v", json!(VERSION)),
        ("tab", json!(<&str>::from(state.tab))),
        ("window_size", json!(state.window.size)),
        ("maximized", json!(state.window.maximized)),
        ("zoom", json!(short(state.window.zoom))),
        ("pig", json!(table.map(|table| slot(&table.live)))),
        ("pig_detour", json!(table.is_some_and(|table| table.detour))),
        ("pig_detour_hints", json!(table.is_some_and(|table| table.detour_hints))),
        ("pig_parked", json!(table.and_then(|table| table.parked.as_ref()).map(slot))),
        ("pig_map_open", json!(table.is_some_and(|table| table.map_open))),
        ("tictactoe", json!(state.tictactoe.as_ref().map(slot))),
        ("waiting", state.waiting.iter().map(slot).collect()),
        ("unsaved", unsaved.iter().map(|record| json!(GameLine::of(record))).collect()),
        ("known_bad_lines", json!(state.known_bad_lines)),
    ];
    keys.extend(ours.map(|(key, value)| (key.to_owned(), value)));
    keys.into()
}

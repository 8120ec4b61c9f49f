//! `state.json`: the games on the tables, and finished games on their way into the history.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    Error, Folder,
    disk::{self, MEGABYTE},
    folder::STATE,
    game_line::{Fault, GameLine},
    keyword::Keyword,
    text,
};
use crate::{
    history::{Game, Record},
    pig,
    state::{Live, PigTable, State, Tab, Window},
    tictactoe,
};

const VERSION: u32 = 1;
const LIMIT: u64 = 64 * MEGABYTE;

/// The games stay untyped here, so that one bad game costs only itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StateJson {
    v: u32,
    tab: String,
    window_size: Option<[f32; 2]>,
    maximized: bool,
    zoom: Option<f32>,
    pig: Option<LiveJson>,
    pig_detour: bool,
    pig_detour_hints: bool,
    pig_parked: Option<LiveJson>,
    pig_map_open: bool,
    tictactoe: Option<LiveJson>,
    unsaved: Vec<Value>,
    known_bad_lines: usize,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct LiveJson {
    begun: bool,
    game: Value,
}

/// What a save has to respect about the file that it replaces.
pub(crate) enum StateFile {
    /// It is ours to replace, but for these keys that we do not know.
    Ours(Map<String, Value>),
    /// It has to be moved aside first.
    Damaged,
    /// A newer version wrote it, and it stays as it is.
    Newer,
}

pub(crate) struct Found {
    pub(crate) state: State,
    /// Finished games that may not have reached the history.
    pub(crate) unsaved: Vec<Record>,
    pub(crate) file: StateFile,
    pub(crate) warning: Option<String>,
}

impl Found {
    fn nothing(file: StateFile, warning: Option<String>) -> Self {
        Self { state: State::default(), unsaved: Vec::new(), file, warning }
    }
}

pub(crate) fn read(folder: &Folder) -> Found {
    let Ok(path) = folder.file(STATE) else { return Found::nothing(StateFile::Damaged, None) };
    match disk::read(&path, LIMIT).map_err(Error::reading(&path)) {
        Ok(Some(bytes)) => parse(&bytes),
        Ok(None) => Found::nothing(StateFile::Ours(Map::new()), None),
        Err(error) => Found::nothing(
            StateFile::Damaged,
            Some(format!("{error} It is kept aside, and new games start.")),
        ),
    }
}

pub(crate) fn parse(bytes: &[u8]) -> Found {
    let kept = |cause: &str| {
        format!("{STATE} {cause}. It is kept aside as state-damaged.json, and a new game starts.")
    };
    let value: Value = serde_json::from_str(&text::decode(bytes)).unwrap_or_default();
    if value["v"].as_u64().is_some_and(|version| version > VERSION.into()) {
        let warning = "is from a newer version of the app and is left as it is. Finished games are saved, but \
                       unfinished ones are not.";
        return Found::nothing(StateFile::Newer, Some(format!("{STATE} {warning}")));
    }
    let Ok(json) = serde_json::from_value::<StateJson>(value) else {
        return Found::nothing(StateFile::Damaged, Some(kept("could not be read: it is empty or damaged")));
    };

    let mut faults = Vec::new();
    let unsaved = json.unsaved.iter().map(|game| GameLine::deserialize(game)?.record());
    let unsaved = unsaved.filter_map(|record| record.map_err(|fault| faults.push(fault)).ok()).collect();
    let state = json.state(&mut faults);
    let warning = faults.first().map(|fault| match fault {
        Fault::Newer => kept("holds a game from a newer version of the app"),
        Fault::Damaged(cause) => kept(&format!("holds a game that breaks the rules: {cause}")),
    });
    let file = if faults.is_empty() { StateFile::Ours(json.unknown) } else { StateFile::Damaged };
    Found { state, unsaved, file, warning }
}

impl StateJson {
    fn state(&self, faults: &mut Vec<Fault>) -> State {
        let as_pig = |game| if let Game::Pig(game) = game { Some(game) } else { None };
        let as_tictactoe = |game| if let Game::TicTacToe(game) = game { Some(game) } else { None };
        let parked = restore(self.pig_parked.as_ref(), as_pig, faults);
        let pig = match restore(self.pig.as_ref(), as_pig, faults) {
            Some(live) => Some(PigTable {
                live,
                detour: self.pig_detour,
                detour_hints: self.pig_detour_hints,
                parked,
                map_open: self.pig_map_open,
            }),
            None => parked.map(PigTable::new),
        };
        let default = Window::default();
        State {
            tab: Tab::parse(&self.tab).unwrap_or_default(),
            window: Window {
                size: self
                    .window_size
                    .filter(|size| size.iter().all(|side| side.is_finite()))
                    .unwrap_or(default.size),
                maximized: self.maximized,
                zoom: self.zoom.filter(|zoom| zoom.is_finite()).unwrap_or(default.zoom),
            },
            pig,
            tictactoe: restore(self.tictactoe.as_ref(), as_tictactoe, faults),
            known_bad_lines: self.known_bad_lines,
        }
    }
}

fn restore<G>(
    json: Option<&LiveJson>,
    kind: fn(Game) -> Option<G>,
    faults: &mut Vec<Fault>,
) -> Option<Live<G>> {
    let replay = |json: &LiveJson| {
        let (id, standing, game) = GameLine::deserialize(&json.game)?.replay()?;
        Ok(Live { id, standing, begun: json.begun, game: kind(game).ok_or("it is the other game")? })
    };
    replay(json?).map_err(|fault| faults.push(fault)).ok()
}

fn print(state: &State, unsaved: &[Record], unknown: &Map<String, Value>) -> serde_json::Result<Vec<u8>> {
    fn live<G: Clone>(live: Option<&Live<G>>, kind: fn(G) -> Game) -> serde_json::Result<Option<LiveJson>> {
        let Some(live) = live else { return Ok(None) };
        let game = serde_json::to_value(GameLine::new(live.id, live.standing, &kind(live.game.clone())))?;
        Ok(Some(LiveJson { begun: live.begun, game }))
    }
    let table = state.pig.as_ref();
    serde_json::to_vec_pretty(&StateJson {
        v: VERSION,
        tab: state.tab.word().into(),
        window_size: Some(state.window.size),
        maximized: state.window.maximized,
        zoom: Some(state.window.zoom),
        pig: live::<pig::Game>(table.map(|table| &table.live), Game::Pig)?,
        pig_detour: table.is_some_and(|table| table.detour),
        pig_detour_hints: table.is_some_and(|table| table.detour_hints),
        pig_parked: live(table.and_then(|table| table.parked.as_ref()), Game::Pig)?,
        pig_map_open: table.is_some_and(|table| table.map_open),
        tictactoe: live::<tictactoe::Game>(state.tictactoe.as_ref(), Game::TicTacToe)?,
        unsaved: unsaved
            .iter()
            .map(|record| serde_json::to_value(GameLine::of(record)))
            .collect::<Result<_, _>>()?,
        known_bad_lines: state.known_bad_lines,
        unknown: unknown.clone(),
    })
}

impl StateFile {
    pub(crate) fn write(&mut self, folder: &Folder, state: &State, unsaved: &[Record]) -> Result<(), Error> {
        let path = folder.file(STATE)?;
        if let Self::Damaged = self {
            if path.symlink_metadata().is_ok() {
                let aside = disk::free_name(folder.root()?, "state-damaged", "json");
                folder.disk.rename(&path, &aside).map_err(Error::writing(&aside))?;
            }
            *self = Self::Ours(Map::new());
        }
        let Self::Ours(unknown) = self else { return Ok(()) };
        let bytes = print(state, unsaved, unknown).map_err(std::io::Error::from);
        bytes.and_then(|bytes| folder.disk.replace(&path, &bytes)).map_err(Error::writing(&path))
    }
}

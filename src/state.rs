//! What comes back at the next start: the games on the tables, the tab and the window.

use crate::{
    history::{Game, GameId, Standing},
    pig, tictactoe,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) tab: Tab,
    pub(crate) window: Window,
    pub(crate) pig: Option<PigTable>,
    pub(crate) tictactoe: Option<Live<tictactoe::Game>>,
    /// Unfinished games that turned up while their table was in use. Each comes back in turn.
    pub(crate) waiting: Vec<Live<Game>>,
    /// How many unreadable lines of the history the player has been told about.
    pub(crate) known_bad_lines: usize,
}

impl State {
    pub(crate) fn games_under_way(self) -> Vec<Live<Game>> {
        let pig = self.pig.into_iter().flat_map(|table| [Some(table.live), table.parked]).flatten();
        let all = pig.map(Live::widened).chain(self.tictactoe.map(Live::widened)).chain(self.waiting);
        all.filter(|live| live.begun && live.game.outcome().is_none()).collect()
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Tab {
    #[default]
    Pig,
    TicTacToe,
    Stats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    /// In points at 100% zoom, while not maximised.
    pub(crate) size: [f32; 2],
    pub(crate) maximized: bool,
    pub(crate) zoom: f32,
}

impl Default for Window {
    fn default() -> Self {
        Self { size: [1000.0, 680.0], maximized: false, zoom: 1.0 }
    }
}

/// A game on a table, under way or showing its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Live<G> {
    pub(crate) id: GameId,
    pub(crate) standing: Standing,
    /// Whether the player has moved. Undo does not take that back.
    pub(crate) begun: bool,
    pub(crate) game: G,
}

impl<G> Live<G> {
    pub(crate) fn is_practice(&self) -> bool {
        self.standing != Standing::Counted
    }

    pub(crate) fn widened(self) -> Live<Game>
    where
        G: Into<Game>,
    {
        Live { id: self.id, standing: self.standing, begun: self.begun, game: self.game.into() }
    }

    /// The same, if it is a game of the kind wanted.
    pub(crate) fn narrowed<T: TryFrom<G>>(self) -> Option<Live<T>> {
        Some(Live {
            id: self.id,
            standing: self.standing,
            begun: self.begun,
            game: self.game.try_into().ok()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PigTable {
    pub(crate) live: Live<pig::Game>,
    /// Whether `live` came from a dice code or a review, and so owes nothing to the settings.
    pub(crate) detour: bool,
    /// A detour has its own hints switch, so that it leaves the settings alone.
    pub(crate) detour_hints: bool,
    /// The game that was under way when the detour began.
    pub(crate) parked: Option<Live<pig::Game>>,
    pub(crate) map_open: bool,
}

impl PigTable {
    pub(crate) fn new(live: Live<pig::Game>) -> Self {
        Self { live, detour: false, detour_hints: false, parked: None, map_open: false }
    }
}

//! What comes back at the next start: the games on the tables, the tab and the window.

use crate::{
    history::{GameId, Standing},
    pig, tictactoe,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) tab: Tab,
    pub(crate) window: Window,
    pub(crate) pig: Option<PigTable>,
    pub(crate) tictactoe: Option<Live<tictactoe::Game>>,
    /// How many unreadable lines of the history the player has been told about.
    pub(crate) known_bad_lines: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

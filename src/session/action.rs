//! What goes into the session, and what comes out.

use std::path::PathBuf;

use super::Notice;
use crate::{
    pig::{self, Code, Face, Move, Position},
    settings::Settings,
    state::{Tab, Window},
    store::Errand,
    tictactoe::Square,
};

/// Something that the player asks for. One that makes no sense just now does nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Pig(PigAction),
    TicTacToe(TicTacToeAction),
    ShowTab(Tab),
    ChangeSettings(Settings),
    ChangeWindow(Window),
    Start(Errand),
    /// Yes or no to the open [`Question`].
    Answer(bool),
    DismissNotice,
    Notify(Notice),
    /// The player has come back to the window, and the files may have changed meanwhile.
    Return,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PigAction {
    Roll,
    /// The face of the player's own die.
    Enter(Face),
    Hold,
    NewGame,
    /// A new game because the settings have changed, which is free while the first turn lasts.
    ApplySettings,
    ToggleHints,
    ToggleMap,
    PlayCode(Code),
    /// Plays on from after this many moves of a finished game.
    Retry(pig::Game, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TicTacToeAction {
    Mark(Square),
    Undo,
    NewGame,
    ToggleHints,
}

/// What the player has to agree to before an action goes ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    GiveUp {
        counts: bool,
    },
    Practice(Aid),
    Reset,
    Replace(PathBuf),
    /// Closing would lose finished games.
    Close,
}

/// Help that turns a game into practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Hints,
    Map,
    Undo,
}

/// Something that the player should see, hear or be told, once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    PigStarted(Position),
    DieThrown,
    /// A hold, or a roll whose die has landed.
    PigMoved {
        before: Position,
        played: Move,
        after: Position,
    },
    TicTacToeStarted,
    Marked(Square),
    Taken(Square),
    Undone,
    Noticed(Notice),
    Closing,
}

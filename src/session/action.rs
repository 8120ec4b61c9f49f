//! What the player can ask of the session.

use jiff::civil::Date;

use super::{notices::Notice, question::Reply};
use crate::{
    coach::Answer,
    pig::{self, Code, Face, Rules},
    player::PersonId,
    race::{Goal, Seat},
    records::{Opponents, PigMode, Subject, Tab},
    settings::Settings,
    store::HistoryJob,
    tictactoe::{self, Opponent, Square},
    zoom::Zoom,
};

/// Something that the player asks for. An action that makes no sense just now does nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Pig(PigAction),
    TicTacToe(TicTacToeAction),
    Drill(DrillAction),
    ShowTab(Tab),
    ChangeSettings(Settings),
    Zoom(Zoom),
    /// The system says whether its user wants less motion.
    WantLessMotion(bool),
    StartHistoryJob(HistoryJob),
    /// Answers the question that is open.
    Reply(Reply),
    Notify(Notice),
    DismissNotice,
    /// Looks whether the files have changed, as they may have while the player was away.
    CheckFiles,
    /// Closes the window, whatever is unsaved.
    Close,
}

impl Action {
    /// While a question is open, the player can do nothing else. These come from elsewhere, answer
    /// it, or help to read it.
    pub(super) fn works_behind_a_question(&self) -> bool {
        matches!(
            self,
            Self::Reply(_)
                | Self::Notify(_)
                | Self::Zoom(_)
                | Self::WantLessMotion(_)
                | Self::CheckFiles
                | Self::Close
        )
    }
}

/// A press on the Pig tab. It is for the game that is shown, unless it leads to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PigAction {
    /// Rolls, or starts a race that the computer opens.
    Roll,
    /// Enters the face of the player's own die.
    Enter(Face),
    Undo,
    Hold,
    /// Holds if that wins, and otherwise rolls.
    RollOrHoldToWin,
    /// Goes to the next person's turn.
    Skip,
    NewGame,
    /// Ends a first try at a daily game as a loss.
    GiveUpDaily,
    /// Starts a game under changed settings, which is free while the first turn lasts.
    ApplySettings,
    /// These rules become the setting, even if the player then keeps the game under way.
    Choose(Rules),
    /// The same for the goal of the race.
    ChooseGoal(Goal),
    /// These are in the next race, which is the one on the table unless that is under way.
    ChooseRacers(Opponents),
    LeaveRace(Seat),
    ToggleHints,
    Show(PigMode),
    /// Goes to the daily game, or back from it.
    ToggleDaily,
    PlayCode(Code),
    /// Opens the daily game of a date: its first try if that is open, and otherwise as practice.
    PlayDay(Date),
    /// Plays on from after this many moves of a finished game.
    Retry(pig::Game, usize),
    CloseSideGame,
}

impl PigAction {
    /// Only the history knows whether a day has been played.
    pub(super) fn needs_the_history(&self) -> bool {
        matches!(
            self,
            Self::Show(PigMode::Daily) | Self::ToggleDaily | Self::PlayDay(_) | Self::PlayCode(_)
        )
    }

    pub(super) fn may_roll(&self) -> bool {
        matches!(self, Self::Roll | Self::RollOrHoldToWin)
    }

    pub(super) fn is_a_move(&self) -> bool {
        self.may_roll() || *self == Self::Hold
    }

    /// Whether this can be asked for on another tab, and then leads to the Pig tab.
    pub(super) fn opens_a_game(&self) -> bool {
        matches!(
            self,
            Self::Show(_) | Self::PlayCode(_) | Self::PlayDay(_) | Self::Retry(..)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TicTacToeAction {
    Mark(Square),
    Undo,
    NewGame,
    /// This opponent becomes the setting, even if the player then keeps the game under way.
    Choose(Opponent),
    /// Like `Choose`, for a friend who is another player of the computer.
    ChoosePlayer(PersonId),
    ToggleHints,
    /// Plays on from after this many moves of a finished game.
    Retry(tictactoe::Game, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillAction {
    Show(Subject),
    Answer(Answer),
    /// Goes on to the next question, or to another round.
    Next,
}

//! What a screen is given, and what it hands back.

use std::{cell::RefCell, sync::Arc};

use egui::Response;
use jiff::civil::Date;

use super::{commands::Command, motion::Cues, name_form::NameForm, racers_form::RacersForm};
use crate::{
    household::{Household, PlayerChange},
    pig::{CodeError, Rules},
    platform::file_dialog::Purpose,
    player::{Player, PlayerId},
    records::{Game, LineUp, Origin, Record},
    session::{Action, PigAction, Reply, Session, TicTacToeAction},
    zoom::Zoom,
};

/// What a screen may read while it draws, and the list that it puts its intents in.
pub(crate) struct ViewContext<'a> {
    pub(crate) session: &'a Session,
    /// For the players' names, and for the others' games.
    pub(crate) household: &'a Household,
    pub(crate) cues: &'a Cues,
    pub(crate) file_dialog_is_open: bool,
    pub(super) intents: RefCell<Vec<Intent>>,
}

impl ViewContext<'_> {
    /// Asks the app to do something once the screens are drawn.
    pub(crate) fn send(&self, intent: impl Into<Intent>) {
        self.intents.borrow_mut().push(intent.into());
    }

    /// Sends `intent` if the widget was clicked.
    pub(crate) fn on_click(&self, response: Response, intent: impl Into<Intent>) {
        if response.clicked() {
            self.send(intent);
        }
    }
}

/// Whether the widget was clicked with the pointer, and not by a key or a screen reader.
pub(crate) fn by_pointer(response: &Response) -> bool {
    response.clicked_by(egui::PointerButton::Primary) && response.interact_pointer_pos().is_some()
}

/// Something that a screen asks the app to do.
pub(crate) enum Intent {
    /// Performs an action in the session.
    Act(Action),
    /// Does what the command's key would do.
    Command(Command),
    /// Rolls for a click of the pointer, which unlike a key can be half of a double-click.
    ClickedRoll(PigAction),
    /// Opens the review of a finished game.
    Review(Reviewed),
    CloseReview,
    Open(Dialog),
    CloseDialog,
    OpenSettings,
    /// Sets the size, and makes room for it.
    Zoom(Zoom),
    PlayAs(PlayerId),
    /// Switches to a player, at today's game.
    HandOver(PlayerId),
    ChangePlayers(PlayerChange),
    ReplyToImport(Reply),
    /// Opens a file dialog, and then exports to or imports from the chosen file.
    PickFile(Purpose),
    /// Makes a backup in a place that the player chooses, and then closes the window.
    BackUpAndClose,
    OpenDataFolder,
    /// Has a screen reader say these words.
    Say(String),
}

/// A finished game to review.
pub(crate) struct Reviewed {
    pub(crate) game: Game,
    pub(crate) origin: Origin,
    pub(crate) line_up: Arc<LineUp>,
}

pub(crate) enum Dialog {
    /// Asks the session's open question.
    Question,
    /// Shows how far a backup or an import has come, or asks whether to import.
    Transfer,
    Help(HelpPage),
    About,
    /// Takes a dice code to play.
    Code(CodeEntry),
    /// Tells about the dice of the games under these rules.
    Dice(Rules),
    /// Shows the whole text of the current notice.
    Notice,
    /// Lists the players, to be renamed or removed.
    Players,
    /// Takes the name of a new player, or another name for a player.
    Name(NameForm),
    RemovePlayer(Player),
    /// Asks who is racing.
    Racers(RacersForm),
    /// Lists how everyone did in the daily game of this date.
    DailyResults(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpPage {
    Solo,
    Daily,
    Race,
    TicTacToe,
    Keys,
    /// Tells of the coach, and of which games count.
    More,
}

/// What has been typed or pasted into the dialog for dice codes.
#[derive(Default)]
pub(crate) struct CodeEntry {
    pub(crate) text: String,
    /// Why the text is no code. It is set only by a paste or an attempt to play, since it would
    /// nag while a code is still being typed.
    pub(crate) refusal: Option<CodeError>,
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<PigAction> for Intent {
    fn from(action: PigAction) -> Self {
        Self::Act(Action::Pig(action))
    }
}

impl From<TicTacToeAction> for Intent {
    fn from(action: TicTacToeAction) -> Self {
        Self::Act(Action::TicTacToe(action))
    }
}

impl From<PlayerChange> for Intent {
    fn from(change: PlayerChange) -> Self {
        Self::ChangePlayers(change)
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Dialog> for Intent {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

impl From<&Record> for Intent {
    /// The intent to review a game from the history.
    fn from(record: &Record) -> Self {
        let origin = if record.was_retried() {
            Origin::Retry(0)
        } else {
            record.origin
        };
        Self::Review(Reviewed {
            game: record.game.clone(),
            origin,
            line_up: record.line_up.clone(),
        })
    }
}

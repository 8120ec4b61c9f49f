//! What a screen is given, and what it hands back.

use super::{commands::Command, dialogs::Dialog, file_dialog::Purpose, motion::Cues};
use crate::{
    history::Game,
    session::{Action, PigAction, Session, TicTacToeAction},
};

pub(crate) struct Scene<'a> {
    pub(crate) session: &'a Session,
    pub(crate) cues: &'a Cues,
    pub(crate) intents: Vec<Intent>,
}

impl Scene<'_> {
    pub(crate) fn send(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }
}

pub(crate) enum Intent {
    Act(Action),
    Command(Command),
    /// A roll by the pointer, which unlike a key can double-click.
    ClickedRoll(PigAction),
    Review(Game),
    Dialog(Option<Dialog>),
    PickFile(Purpose),
    OpenDataFolder,
    /// Words for a screen reader.
    Say(String),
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

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

//! Everything that has a key. The shortcuts, the labels of buttons and the help all come from here.

use egui::{Context, Key, Modifiers};

use crate::state::Tab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Roll,
    Hold,
    Digit(u8),
    NewGame,
    Hints,
    Undo,
    Previous,
    Next,
    Show(Tab),
    Settings,
    Help,
    Back,
    ZoomIn,
    ZoomOut,
    ZoomReset,
}

struct Entry {
    label: &'static str,
    help: &'static str,
    /// Ctrl, or Cmd on macOS.
    ctrl: bool,
    keys: &'static [Key],
}

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

impl Command {
    /// In the order of the help. `Digit(1)` stands for all nine.
    pub(crate) const ALL: [Self; 17] = [
        Self::Roll,
        Self::Hold,
        Self::Digit(1),
        Self::NewGame,
        Self::Hints,
        Self::Undo,
        Self::Previous,
        Self::Next,
        Self::Show(Tab::Pig),
        Self::Show(Tab::TicTacToe),
        Self::Show(Tab::Stats),
        Self::Settings,
        Self::Help,
        Self::Back,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::ZoomReset,
    ];

    fn entry(self) -> Entry {
        let plain = |label, help, keys| Entry { label, help, ctrl: false, keys };
        let ctrl = |label, keys| Entry { label, help: label, ctrl: true, keys };
        match self {
            Self::Roll => plain("Roll", "Roll", &[Key::Enter, Key::Space, Key::R]),
            Self::Hold => plain("Hold", "Hold", &[Key::H]),
            Self::Digit(_) => plain("Digit", "A square, or a die’s face", &DIGITS),
            Self::NewGame => plain("New game", "New game", &[Key::N]),
            Self::Hints => plain("Hints", "Hints on or off", &[Key::I]),
            Self::Undo => Entry { help: "Undo, in tic-tac-toe", ..ctrl("Undo", &[Key::Z]) },
            Self::Previous => plain("Previous move", "Step back in a review", &[Key::ArrowLeft]),
            Self::Next => plain("Next move", "Step on in a review", &[Key::ArrowRight]),
            Self::Show(Tab::Pig) => ctrl("Pig Solitaire", &[Key::Num1]),
            Self::Show(Tab::TicTacToe) => ctrl("Tic-tac-toe", &[Key::Num2]),
            Self::Show(Tab::Stats) => ctrl("Stats", &[Key::Num3]),
            Self::Settings => ctrl("Settings", &[Key::Comma]),
            Self::Help => plain("Help", "Rules and keys", &[Key::F1]),
            Self::Back => plain("Back", "Close, or go back", &[Key::Escape]),
            Self::ZoomIn => ctrl("Zoom in", &[Key::Plus, Key::Equals]),
            Self::ZoomOut => ctrl("Zoom out", &[Key::Minus]),
            Self::ZoomReset => ctrl("Normal size", &[Key::Num0]),
        }
    }

    /// Shift is ignored, since some layouts need it for digits and for the plus.
    pub(crate) fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let ctrl = modifiers.command;
        if modifiers.alt || modifiers.ctrl && !ctrl {
            return None;
        }
        match Self::ALL
            .into_iter()
            .find(|command| command.entry().ctrl == ctrl && command.entry().keys.contains(&key))?
        {
            Self::Digit(_) => digit(key).map(Self::Digit),
            Self::Undo if modifiers.shift => None,
            command => Some(command),
        }
    }

    pub(crate) fn label(self) -> &'static str {
        self.entry().label
    }

    pub(crate) fn help(self) -> &'static str {
        self.entry().help
    }

    /// The main key, as a button shows it.
    pub(crate) fn key(self, ctx: &Context) -> String {
        let entry = self.entry();
        let prefix = match (entry.ctrl, ctx.os().is_mac()) {
            (false, _) => "",
            (true, false) => "Ctrl+",
            (true, true) => "Cmd+",
        };
        format!("{prefix}{}", key_name(entry.keys[0]))
    }

    /// The keys, as the help lists them.
    pub(crate) fn keys(self, ctx: &Context) -> String {
        match self.entry() {
            Entry { keys: &[first, .., last], .. } if matches!(self, Self::Digit(_)) => {
                format!("{} to {}", key_name(first), key_name(last))
            }
            Entry { ctrl: false, keys, .. } => {
                keys.iter().copied().map(key_name).collect::<Vec<_>>().join(", ")
            }
            _ => self.key(ctx),
        }
    }

    /// Whether this rests while a text field has the focus.
    pub(crate) fn is_game_key(self) -> bool {
        !matches!(self, Self::Show(_) | Self::Settings | Self::Help | Self::Back) && !self.is_zoom()
    }

    pub(crate) fn is_zoom(self) -> bool {
        matches!(self, Self::ZoomIn | Self::ZoomOut | Self::ZoomReset)
    }

    /// Whether holding the key down acts again and again.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::Previous | Self::Next)
    }
}

pub(crate) fn digit(key: Key) -> Option<u8> {
    (1..).zip(DIGITS).find(|&(_, candidate)| candidate == key).map(|(digit, _)| digit)
}

fn key_name(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::Comma => ",",
        Key::Plus => "plus",
        Key::Minus => "minus",
        _ => key.name(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reaches_its_own_command() {
        for command in Command::ALL {
            let Entry { ctrl, keys, .. } = command.entry();
            for (number, &key) in (1..).zip(keys) {
                let expected = if command == Command::Digit(1) { Command::Digit(number) } else { command };
                let modifiers = if ctrl { Modifiers::COMMAND } else { Modifiers::NONE };
                assert_eq!(Command::for_key(key, modifiers), Some(expected));
                assert_eq!(Command::for_key(key, modifiers | Modifiers::ALT), None);
            }
        }
    }

    #[test]
    fn macos_has_cmd_for_ctrl() {
        let ctx = Context::default();
        ctx.set_os(egui::os::OperatingSystem::Mac);
        assert_eq!(Command::Undo.key(&ctx), "Cmd+Z");
        assert_eq!(Command::for_key(Key::Z, Modifiers::MAC_CMD | Modifiers::COMMAND), Some(Command::Undo));
        assert_eq!(Command::for_key(Key::N, Modifiers::CTRL), None);
    }
}

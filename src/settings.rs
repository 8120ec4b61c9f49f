//! What the player has chosen. Every value of these types is a valid one.

use crate::{
    language::Language,
    pig::Rules,
    race::Goal,
    tictactoe::{Mark, Opponent},
    zoom::Zoom,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) pig: PigSettings,
    pub(crate) duel: DuelSettings,
    pub(crate) tictactoe: TicTacToeSettings,
    pub(crate) app: AppSettings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PigSettings {
    pub(crate) rules: Rules,
    /// Whether the player rolls a real die and enters its face.
    pub(crate) own_die: bool,
    pub(crate) hints: bool,
    /// Whether a result comes with its grade.
    pub(crate) coach: bool,
}

impl Default for PigSettings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            own_die: false,
            hints: false,
            coach: true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DuelSettings {
    pub(crate) goal: Goal,
    pub(crate) opponent: Opponent,
    pub(crate) hints: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TicTacToeSettings {
    /// The player's mark.
    pub(crate) mark: Mark,
    pub(crate) first: First,
    pub(crate) opponent: Opponent,
    pub(crate) hints: bool,
}

/// The settings that belong to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AppSettings {
    pub(crate) theme: Theme,
    pub(crate) motion: Motion,
    pub(crate) zoom: Zoom,
    pub(crate) sound: bool,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
}

impl Default for AppSettings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            motion: Motion::System,
            zoom: Zoom::NORMAL,
            sound: true,
            language: None,
        }
    }
}

/// Who opens a game of tic-tac-toe.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum First {
    #[default]
    Random,
    You,
    Opponent,
    Alternate,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

/// How much the app animates.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Motion {
    System,
    Full,
    Reduced,
}

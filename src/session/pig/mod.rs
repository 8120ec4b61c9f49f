//! The Pig tab. `tab` takes the presses, and hands each to the table that `tables` says is shown.

mod daily;
mod deal;
mod die;
mod duel_notes;
mod race;
mod shown;
mod solitaire;
mod solitaire_notes;
mod tab;
mod tables;

pub(super) use die::SaveProgress;
pub(crate) use die::TUMBLE_SECONDS;
pub(crate) use duel_notes::DuelHint;
pub(crate) use shown::{Place, ShownGame, ShownRace, ShownSolitaire};
pub(crate) use solitaire_notes::Hint;
pub(crate) use tab::PigTab;

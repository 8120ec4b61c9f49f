//! Messages, numbers and dates in the player's language. The messages are in `assets/languages`.

pub(crate) mod coach;
pub(crate) mod daily;
pub(crate) mod direction;
pub(crate) mod drills;
pub(crate) mod duel_review;
pub(crate) mod files;
pub(crate) mod format;
mod locale;
mod messages;
pub(crate) mod pig;
pub(crate) mod players;
pub(crate) mod race;
pub(crate) mod race_review;
pub(crate) mod review;
pub(crate) mod standings;
pub(crate) mod tictactoe;
pub(crate) mod transfer;
pub(crate) mod typed_number;

pub(crate) use locale::{language, set_language, set_regions};
#[cfg(test)]
pub(crate) use messages::first_sentence;
pub(crate) use messages::{message, sentences, t};

#[cfg(test)]
mod tests;

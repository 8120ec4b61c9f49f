//! What a player is called.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// A character can be made of any number of marks. This leaves room for the longest emoji.
const MOST_BYTES_PER_CHARACTER: usize = 40;

/// A name that a player can have. It is only ever text: no file or message is named after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name(String);

/// Why some text cannot be a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    TooLong,
    /// It has a control character, or bytes that were no text.
    Unprintable,
    /// Another player has it.
    Taken,
}

impl Name {
    /// Characters are counted as a reader would, so a letter with its accents is one.
    pub(crate) const MOST_CHARACTERS: usize = 20;

    pub(crate) fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.len() > Self::MOST_CHARACTERS * MOST_BYTES_PER_CHARACTER {
            return Err(NameError::TooLong);
        }
        if text.chars().any(is_unprintable) {
            return Err(NameError::Unprintable);
        }
        if comparable(text).is_empty() {
            return Err(NameError::Empty);
        }
        if text.graphemes(true).count() > Self::MOST_CHARACTERS {
            return Err(NameError::TooLong);
        }
        Ok(Self(text.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether `text` is this name, however it is [spelled](comparable).
    pub(crate) fn matches(&self, text: &str) -> bool {
        comparable(&self.0) == comparable(text)
    }
}

/// Control characters, those that break a line or turn the text around them, and the mark that
/// stands for bytes that were no text.
fn is_unprintable(character: char) -> bool {
    character.is_control()
        || character == char::REPLACEMENT_CHARACTER
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Some scripts and emoji need these between their characters, but they show nothing themselves.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

/// What is left of a name without its letter case, its invisible characters, its kinds of space and
/// the way that its accents are encoded.
pub(super) fn comparable(name: &str) -> String {
    let visible = name.replace(is_invisible, "");
    let plainly_spaced = visible.trim().replace(char::is_whitespace, " ");
    let decomposed: String = plainly_spaced.nfd().collect();
    // By way of small letters and then capitals, ẞ, ß and ss all become the same.
    decomposed.to_lowercase().to_uppercase()
}

/// What a player goes by, which differs from what every other player goes by. `Display` words it
/// for the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ShownName {
    /// The player's own name, with a number after it if it is repeated.
    Own(String),
    /// The number in "Player 1", for a player without a name.
    StandIn(usize),
}

impl ShownName {
    /// Whether `text` is this name, however it is [spelled](comparable).
    pub(crate) fn matches(&self, text: &str) -> bool {
        comparable(&self.to_string()) == comparable(text)
    }

    /// The first `count` characters of the name, or `None` for a stand-in.
    pub(super) fn start(&self, count: usize) -> Option<String> {
        let Self::Own(name) = self else {
            return None;
        };
        let visible = name.trim_start_matches(is_invisible);
        Some(visible.graphemes(true).take(count).collect())
    }
}

impl fmt::Display for ShownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(name) => f.write_str(name),
            Self::StandIn(number) => write!(f, "Player {number}"),
        }
    }
}

//! How choices are spelled in files. The spellings are part of the formats.

use crate::{
    history::Standing,
    settings::{First, Motion, Theme},
    state::Tab,
    tictactoe::{Mark, Opponent},
};

pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    /// Reads a word in any letter case. The error lists the words allowed.
    fn parse(text: &str) -> Result<Self, String> {
        let found = Self::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(value, _)| value).ok_or_else(|| {
            let words: Vec<String> = Self::WORDS.iter().map(|(_, word)| format!("\"{word}\"")).collect();
            format!("one of {}", words.join(", "))
        })
    }
}

impl Keyword for Mark {
    const WORDS: &[(Self, &str)] = &[(Self::X, "x"), (Self::O, "o")];
}

impl Keyword for First {
    const WORDS: &[(Self, &str)] =
        &[(Self::Random, "random"), (Self::You, "you"), (Self::Opponent, "opponent")];
}

impl Keyword for Opponent {
    const WORDS: &[(Self, &str)] = &[
        (Self::Classic, "classic"),
        (Self::Easy, "easy"),
        (Self::Perfect, "perfect"),
        (Self::Friend, "friend"),
    ];
}

impl Keyword for Theme {
    const WORDS: &[(Self, &str)] = &[(Self::System, "system"), (Self::Light, "light"), (Self::Dark, "dark")];
}

impl Keyword for Motion {
    const WORDS: &[(Self, &str)] = &[(Self::Full, "full"), (Self::Reduced, "reduced")];
}

impl Keyword for Tab {
    const WORDS: &[(Self, &str)] =
        &[(Self::Pig, "pig"), (Self::TicTacToe, "tictactoe"), (Self::Stats, "stats")];
}

impl Keyword for Standing {
    const WORDS: &[(Self, &str)] = &[
        (Self::Counted, "counted"),
        (Self::Practice, "practice"),
        (Self::TurnedPractice, "turned-practice"),
    ];
}

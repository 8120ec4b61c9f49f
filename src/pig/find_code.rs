//! Finding a dice code in a message.

use super::code::{Code, CodeError, GROUP_LENGTH, LENGTH, is_separator};
use crate::typed::narrow;

/// About 1 in 3,000 runs of twelve characters passes for a code. In a text of more bytes than this,
/// a code therefore has to be written just as the app writes it.
const LONGEST_LOOSE_TEXT: usize = 4000;
/// A text with more characters than this is taken for a message rather than a mistyped code.
const LONGEST_TYPO: usize = 20;
/// The number of groups of characters in a code.
const GROUPS: usize = LENGTH / GROUP_LENGTH;

/// A run of ASCII letters and digits.
struct Word {
    text: String,
    gap_before: Gap,
}

/// What stands between two words. A mix of characters counts as the greatest of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Dash,
    Other,
}

impl Gap {
    fn of(character: char) -> Self {
        if character.is_whitespace() {
            Self::Space
        } else if is_separator(character) {
            Self::Dash
        } else {
            Self::Other
        }
    }
}

impl Code {
    /// The code in `text`, whatever a chat program has put around it or done to it.
    pub(crate) fn find(text: &str) -> Result<Self, CodeError> {
        let candidates = candidates(text);
        for candidate in &candidates {
            if let Ok(code) = candidate.parse() {
                return Ok(code);
            }
        }
        if may_be_a_code_alone(text) {
            // Parsing the whole text either finds the code or tells what is wrong with it.
            text.parse()
        } else if candidates.is_empty() {
            Err(CodeError::NoneInText)
        } else {
            Err(CodeError::Mistyped)
        }
    }
}

/// Each run of twelve characters in `text` that has the shape of a code, the likeliest first.
fn candidates(text: &str) -> Vec<String> {
    let words = split_into_words(text);
    let mut candidates: Vec<String> = words.windows(GROUPS).filter_map(strict_candidate).collect();
    if text.len() <= LONGEST_LOOSE_TEXT {
        for word_count in 1..=GROUPS {
            candidates.extend(words.windows(word_count).filter_map(loose_candidate));
        }
    }
    candidates
}

/// Joins three words if they are written as the app writes a code: in capitals, with dashes.
fn strict_candidate(words: &[Word]) -> Option<String> {
    let [first, second, third] = words else {
        return None;
    };
    let has_dashes = second.gap_before == Gap::Dash && third.gap_before == Gap::Dash;
    if !has_dashes || second.text.len() != GROUP_LENGTH {
        return None;
    }
    // Where a line break was dropped, a code touches the words beside it.
    let code_start = first.text.len().checked_sub(GROUP_LENGTH)?;
    let first_group = first.text.get(code_start..)?;
    let third_group = third.text.get(..GROUP_LENGTH)?;
    let joined = [first_group, &second.text, third_group].concat();
    if joined.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return None;
    }
    Some(joined)
}

/// Joins words that could be a retyped code: in any case, and with spaces or nothing for dashes.
fn loose_candidate(words: &[Word]) -> Option<String> {
    let are_whole_groups = words.iter().all(|word| word.text.len() % GROUP_LENGTH == 0);
    let are_adjacent = words[1..].iter().all(|word| word.gap_before != Gap::Other);
    if !are_whole_groups || !are_adjacent {
        return None;
    }
    let joined: String = words.iter().map(|word| word.text.as_str()).collect();
    let has_digit = joined.bytes().any(|byte| byte.is_ascii_digit());
    if joined.len() != LENGTH || !has_digit {
        return None;
    }
    Some(joined)
}

/// Whether `text` is short and has a digit, as a code that was typed by itself would.
fn may_be_a_code_alone(text: &str) -> bool {
    let length = text.chars().filter(|&c| !is_separator(c)).count();
    length <= LONGEST_TYPO && text.contains(char::is_numeric)
}

fn split_into_words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    // This is what has come since the last letter or digit, and `None` inside a word.
    let mut gap = Some(Gap::Other);
    for character in text.chars().map(narrow) {
        if is_ignored(character) {
            continue;
        }
        if !character.is_ascii_alphanumeric() {
            gap = gap.max(Some(Gap::of(character)));
        } else if let Some(gap_before) = gap.take() {
            words.push(Word {
                text: character.to_string(),
                gap_before,
            });
        } else if let Some(word) = words.last_mut() {
            word.text.push(character);
        }
    }
    words
}

/// Whether `character` is invisible, or is the backslash with which Markdown escapes a dash.
fn is_ignored(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\\'
    )
}

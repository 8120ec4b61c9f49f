//! The keys of `settings.toml`.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::keyword::Keyword;
use crate::{
    pig::Rules,
    settings::{Settings, whole_number},
};

pub(crate) struct Key {
    pub(crate) table: &'static str,
    pub(crate) name: &'static str,
    pub(crate) get: fn(&Settings) -> Value,
    /// The error says what is allowed.
    pub(crate) set: fn(&mut Settings, &str) -> Result<(), String>,
}

/// A key whose table and name are those of its field in [`Settings`].
macro_rules! key {
    ($table:ident.$name:ident, $write:expr, $read:expr) => {
        Key {
            table: stringify!($table),
            name: stringify!($name),
            get: |settings| $write(settings.$table.$name).into(),
            set: |settings, text| $read(text).map(|value| settings.$table.$name = value),
        }
    };
}

pub(crate) const KEYS: [Key; 11] = [
    Key {
        table: "pig",
        name: "goal",
        get: |settings| i64::from(settings.pig.rules.goal()).into(),
        set: |settings, text| set_rules(settings, text, Rules::GOALS, Rules::with_goal),
    },
    Key {
        table: "pig",
        name: "turns",
        get: |settings| i64::from(settings.pig.rules.turns()).into(),
        set: |settings, text| set_rules(settings, text, Rules::TURNS, Rules::with_turns),
    },
    key!(pig.own_die, bool::from, switch),
    key!(pig.hints, bool::from, switch),
    key!(tictactoe.mark, Keyword::word, Keyword::parse),
    key!(tictactoe.first, Keyword::word, Keyword::parse),
    key!(tictactoe.opponent, Keyword::word, Keyword::parse),
    key!(tictactoe.hints, bool::from, switch),
    key!(app.theme, Keyword::word, Keyword::parse),
    key!(app.motion, Keyword::word, Keyword::parse),
    key!(app.sound, bool::from, switch),
];

fn set_rules(
    settings: &mut Settings,
    text: &str,
    range: RangeInclusive<u32>,
    with: fn(Rules, u32) -> Option<Rules>,
) -> Result<(), String> {
    let rules = whole_number(text).and_then(|number| with(settings.pig.rules, number));
    settings.pig.rules =
        rules.ok_or_else(|| format!("a whole number from {} to {}", range.start(), range.end()))?;
    Ok(())
}

fn switch(text: &str) -> Result<bool, String> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("true or false".into()),
    }
}

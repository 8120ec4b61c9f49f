//! The keys of `settings.toml`.

use std::str::FromStr;

use strum::VariantNames;
use toml_edit::Value;

use super::{number::parse_whole_number, warning::Allowed};
use crate::{
    language::{self, Language},
    pig::Rules,
    race::Goal,
    settings::Settings,
    zoom::Zoom,
};

/// One setting: where it stands in the file, and how to write and read its value.
pub(super) struct Key {
    pub(super) table: &'static str,
    pub(super) name: &'static str,
    pub(super) get: fn(&Settings) -> Value,
    /// Sets it from the text of a value without quotes, or says which values are allowed.
    pub(super) set: fn(&mut Settings, &str) -> Result<(), Allowed>,
}

/// A key whose table and name are those of its field in [`Settings`]. The first function turns the
/// field into something that TOML can hold, and the second reads it from text.
macro_rules! key {
    ($table:ident.$name:ident, $write:expr, $read:expr) => {
        Key {
            table: stringify!($table),
            name: stringify!($name),
            get: |settings| $write(settings.$table.$name).into(),
            set: |settings, text| {
                settings.$table.$name = $read(text)?;
                Ok(())
            },
        }
    };
}

pub(super) const ZOOM: Key = key!(app.zoom, Zoom::factor, parse_zoom);

/// Every key, in the order of a new file.
pub(super) const KEYS: [Key; 17] = [
    Key {
        table: "pig",
        name: "goal",
        get: |settings| i64::from(settings.pig.rules.goal()).into(),
        set: set_goal,
    },
    Key {
        table: "pig",
        name: "turns",
        get: |settings| i64::from(settings.pig.rules.turns()).into(),
        set: set_turns,
    },
    key!(pig.own_die, bool::from, parse_switch),
    key!(pig.hints, bool::from, parse_switch),
    key!(pig.coach, bool::from, parse_switch),
    key!(duel.goal, duel_goal_number, parse_duel_goal),
    key!(duel.opponent, <&str>::from, parse_keyword),
    key!(duel.hints, bool::from, parse_switch),
    key!(tictactoe.mark, <&str>::from, parse_keyword),
    key!(tictactoe.first, <&str>::from, parse_keyword),
    key!(tictactoe.opponent, <&str>::from, parse_keyword),
    key!(tictactoe.hints, bool::from, parse_switch),
    key!(app.theme, <&str>::from, parse_keyword),
    key!(app.motion, <&str>::from, parse_keyword),
    ZOOM,
    key!(app.sound, bool::from, parse_switch),
    key!(app.language, language_tag, parse_language),
];

fn set_goal(settings: &mut Settings, text: &str) -> Result<(), Allowed> {
    let rules = parse_whole_number(text).and_then(|goal| settings.pig.rules.with_goal(goal));
    settings.pig.rules = rules.ok_or(Allowed::Number(Rules::GOALS))?;
    Ok(())
}

fn set_turns(settings: &mut Settings, text: &str) -> Result<(), Allowed> {
    let rules = parse_whole_number(text).and_then(|turns| settings.pig.rules.with_turns(turns));
    settings.pig.rules = rules.ok_or(Allowed::Number(Rules::TURNS))?;
    Ok(())
}

fn duel_goal_number(goal: Goal) -> i64 {
    goal.points().into()
}

fn parse_duel_goal(text: &str) -> Result<Goal, Allowed> {
    let goal = parse_whole_number(text).and_then(Goal::new);
    goal.ok_or(Allowed::Number(Goal::RANGE))
}

/// Reads `1.5`, `1,5` or `150%`.
fn parse_zoom(text: &str) -> Result<Zoom, Allowed> {
    let text = text.trim().replace(',', ".");
    let factor = match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse().map(|percent: f64| percent / 100.0),
        None => text.parse(),
    };
    factor.ok().and_then(Zoom::new).ok_or(Allowed::Zoom)
}

fn parse_switch(text: &str) -> Result<bool, Allowed> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Allowed::Switch),
    }
}

/// Reads the name of one of the variants of `K`.
fn parse_keyword<K: FromStr + VariantNames>(text: &str) -> Result<K, Allowed> {
    text.trim().parse().map_err(|_| Allowed::Words(K::VARIANTS))
}

fn language_tag(language: Option<Language>) -> &'static str {
    language.map_or(language::SYSTEM, |language| language.entry().tag)
}

/// `None` stands for the system's language.
fn parse_language(text: &str) -> Result<Option<Language>, Allowed> {
    let tag = text.trim();
    if tag.eq_ignore_ascii_case(language::SYSTEM) {
        return Ok(None);
    }
    let language = Language::closest(tag).ok_or(Allowed::Words(language::KEYWORDS))?;
    Ok(Some(language))
}

impl Key {
    /// This key's value in `settings`, as TOML writes it.
    pub(super) fn toml_value(&self, settings: &Settings) -> String {
        (self.get)(settings).to_string()
    }

    pub(super) fn differs(&self, old: &Settings, new: &Settings) -> bool {
        self.toml_value(old) != self.toml_value(new)
    }
}

/// Makes in `settings` the changes that lead from `old` to `new`.
pub(crate) fn carry_over(mut settings: Settings, old: &Settings, new: &Settings) -> Settings {
    for key in &KEYS {
        if key.differs(old, new) {
            let value = key.toml_value(new);
            // The value comes from valid settings, so it is allowed.
            let _ = (key.set)(&mut settings, value.trim_matches('"'));
        }
    }
    settings
}

//! `settings.toml`. People edit it, so reading forgives and writing changes as little as it can.

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    Error, Folder,
    disk::{self, MEGABYTE},
    folder::SETTINGS,
    settings_keys::{KEYS, Key},
    text,
};
use crate::settings::Settings;

const LIMIT: u64 = MEGABYTE;
/// A file that needs more repairs than this is not a settings file with a few slips in it.
const MOST_REPAIRS: usize = 40;

impl Folder {
    /// The settings in force, and a warning for each thing in the file that could not be used.
    pub(crate) fn read_settings(&self) -> (Settings, Vec<String>) {
        let bytes =
            self.file(SETTINGS).and_then(|path| disk::read(&path, LIMIT).map_err(Error::reading(&path)));
        match bytes {
            Ok(Some(bytes)) => parse(&bytes),
            Ok(None) => (Settings::default(), Vec::new()),
            Err(error) => (Settings::default(), vec![format!("{error} The default settings apply.")]),
        }
    }

    /// Writes the keys that differ between `old` and `new` into the file as it is now, so that
    /// comments, unknown keys and edits made since the start all stay.
    pub(super) fn write_settings(&self, old: &Settings, new: &Settings) -> Result<(), Error> {
        let path = self.file(SETTINGS)?;
        let bytes = disk::read(&path, LIMIT).map_err(Error::reading(&path))?.unwrap_or_default();
        let found = Document::parse(&bytes).filter(|document| !document.blank);
        let blank = bytes.iter().all(u8::is_ascii_whitespace);
        if !blank && found.as_ref().is_none_or(|document| !document.dropped.is_empty()) {
            let copy = disk::free_name(self.root()?, "settings-damaged", "toml");
            self.disk.replace(&copy, &bytes).map_err(Error::writing(&copy))?;
        }
        let text = found.map_or_else(|| print(new), |document| document.updated(old, new));
        self.disk.replace(&path, text.as_bytes()).map_err(Error::writing(&path))
    }
}

/// All the settings, as TOML.
pub(crate) fn print(settings: &Settings) -> String {
    let mut toml = DocumentMut::new();
    KEYS.iter().for_each(|key| put(&mut toml, key, (key.get)(settings)));
    toml.to_string()
}

pub(super) fn parse(bytes: &[u8]) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let document = match Document::parse(bytes) {
        Some(document) if !document.blank => document,
        Some(_) => return (settings, vec![format!("{SETTINGS} is empty, so the default settings apply.")]),
        None => {
            let warning =
                "could not be read: it is damaged, or not TOML. It is kept, and the default settings apply.";
            return (settings, vec![format!("{SETTINGS} {warning}")]);
        }
    };
    let skipped =
        |(number, cause): &(usize, String)| format!("Line {number} of {SETTINGS} is skipped: {cause}.");
    let mut warnings: Vec<String> = document.dropped.iter().map(skipped).collect();
    for key in &KEYS {
        let Key { table, name, .. } = key;
        let root = document.toml.as_table();
        let found = find(root, table).and_then(Item::as_table_like).and_then(|keys| find(keys, name));
        let Some(text) = found.map(value_text) else {
            let hint = format!("Is it meant to be {name}, below [{table}]?");
            warnings.extend(
                stray_key(root, key).map(|stray| format!("In {SETTINGS}, {stray} is skipped. {hint}")),
            );
            continue;
        };
        if let Err(allowed) = (key.set)(&mut settings, &text) {
            let (shown, default) = (text.chars().take(24).collect::<String>(), (key.get)(&settings));
            warnings.push(format!(
                "In {SETTINGS}, {table}.{name} must be {allowed}, not “{shown}”. Using {default}."
            ));
        }
    }
    (settings, warnings)
}

/// A key that looks meant for `missing`, but is misspelt or misplaced. Other unknown keys pass without a
/// word, since they may be those of a newer version.
fn stray_key(root: &dyn TableLike, missing: &Key) -> Option<String> {
    let alike = |name: &str| strsim::osa_distance(&name.to_lowercase(), missing.name) <= 1;
    let in_place = |table: &str, name: &str| {
        KEYS.iter().any(|key| spelling(root, key.table) == table && key.name.eq_ignore_ascii_case(name))
    };
    root.iter().find_map(|(table, item)| match item.as_table_like() {
        Some(keys) => keys
            .iter()
            .find(|(name, _)| alike(name) && !in_place(table, name))
            .map(|(name, _)| format!("{table}.{name}")),
        None => alike(table).then(|| table.to_owned()),
    })
}

pub(super) struct Document {
    toml: DocumentMut,
    blank: bool,
    crlf: bool,
    /// The lines that had to become comments, each with its number and what was wrong.
    dropped: Vec<(usize, String)>,
}

impl Document {
    /// Parses TOML, mending it a line at a time so that one slip costs one line. `None` if it is
    /// past mending.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let text = text::decode(bytes);
        let mut lines: Vec<String> =
            text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect();
        let (mut quoted, mut dropped) = (Vec::new(), Vec::new());
        while quoted.len() + dropped.len() <= MOST_REPAIRS {
            let joined = lines.join("\n");
            let error = match joined.parse::<DocumentMut>() {
                Ok(toml) if toml.is_empty() && !dropped.is_empty() => return None,
                Ok(toml) => {
                    return Some(Self {
                        toml,
                        blank: text.trim().is_empty(),
                        crlf: text.contains("\r\n"),
                        dropped,
                    });
                }
                Err(error) => error,
            };
            let index = joined.bytes().take(error.span()?.start).filter(|&byte| byte == b'\n').count();
            let line = lines.get_mut(index)?;
            if let Some(mended) = quote_value(line).filter(|_| !quoted.contains(&index)) {
                *line = mended;
                quoted.push(index);
            } else {
                *line = format!("# {}", line.replace(char::is_control, " "));
                dropped.push((index + 1, error.message().replace('\n', ", ")));
            }
        }
        None
    }

    pub(super) fn updated(mut self, old: &Settings, new: &Settings) -> String {
        for key in KEYS.iter().filter(|key| (key.get)(old).to_string() != (key.get)(new).to_string()) {
            put(&mut self.toml, key, (key.get)(new));
        }
        let text = self.toml.to_string();
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }
}

/// Puts a value in proper quotes: `theme = dark` and `theme = “dark”` both mean `"dark"`.
fn quote_value(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let (value, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let space = &value[value.trim_end().len()..];
    let value = Value::from(value.trim().trim_matches(['"', '\'', '“', '”', '„', '‘', '’']));
    Some(format!("{}= {value}{space}{comment}", key.replace('\u{a0}', " ")))
}

/// How `table` spells `name`. Letter case, dashes and spaces do not matter, but an exact match wins.
fn spelling<'a>(table: &'a dyn TableLike, name: &'a str) -> &'a str {
    let letters = |word: &str| word.replace(['_', '-', ' '], "").to_lowercase();
    let alike = table.iter().map(|(key, _)| key).find(|key| letters(key) == letters(name));
    alike.filter(|_| !table.contains_key(name)).unwrap_or(name)
}

fn find<'a>(table: &'a dyn TableLike, name: &'a str) -> Option<&'a Item> {
    table.get(spelling(table, name))
}

fn value_text(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(text)) => text.value().clone(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(other) => other.clone().decorated("", "").to_string(),
        None => item.type_name().to_owned(),
    }
}

fn put(toml: &mut DocumentMut, key: &Key, mut value: Value) {
    let table_name = spelling(toml.as_table(), key.table).to_owned();
    let table = toml.entry(&table_name).or_insert_with(toml_edit::table);
    if !table.is_table_like() {
        *table = toml_edit::table();
    }
    let Some(table) = table.as_table_like_mut() else { return };
    let name = spelling(table, key.name).to_owned();
    let item = table.entry(&name).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        value.decor_mut().clone_from(old.decor());
    }
    *item = Item::Value(value);
}

//! Settings as TOML. People edit it, so reading forgives and writing changes as little as it can.

use toml_edit::{DocumentMut, TableLike};

use super::{
    profile_keys,
    settings_keys::{KEYS, Key, ZOOM},
    toml_keys::{self, spelling},
    toml_repair::RepairedToml,
    warning::SettingsWarning,
};
use crate::{player::Profile, settings::Settings, zoom::Zoom};

/// All the settings as TOML, for a new file or for scripts.
pub(crate) fn print(settings: &Settings, profile: &Profile) -> String {
    let mut toml = new_document(settings);
    profile_keys::write(&mut toml, profile);
    toml.to_string()
}

fn new_document(settings: &Settings) -> DocumentMut {
    let mut toml = DocumentMut::new();
    for key in &KEYS {
        write_key(&mut toml, key, settings);
    }
    toml
}

/// What came of reading a settings file.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct LoadedSettings {
    /// The settings in force.
    pub(crate) settings: Settings,
    pub(crate) profile: Profile,
    /// One for each thing in the file that could not be used.
    pub(crate) warnings: Vec<SettingsWarning>,
}

impl LoadedSettings {
    /// The default settings, for a file of which nothing could be used.
    pub(super) fn defaults_because(warning: SettingsWarning) -> Self {
        Self {
            warnings: vec![warning],
            ..Self::default()
        }
    }
}

pub(super) fn parse(text: &str) -> LoadedSettings {
    if text.trim().is_empty() {
        return LoadedSettings::defaults_because(SettingsWarning::Empty);
    }
    let Some(document) = RepairedToml::parse(text) else {
        return LoadedSettings::defaults_because(SettingsWarning::Damaged);
    };
    let mut settings = Settings::default();
    let mut warnings = Vec::new();
    for &line in &document.dropped_lines {
        warnings.push(SettingsWarning::Line(line));
    }
    for key in &KEYS {
        if let Some(warning) = read_key(document.toml.as_table(), key, &mut settings) {
            warnings.push(warning);
        }
    }
    let profile = profile_keys::read(document.toml.as_table(), &mut warnings);
    LoadedSettings {
        settings,
        profile,
        warnings,
    }
}

/// Reads one key into `settings`. Returns a warning if its value is bad, or if it seems misspelt.
fn read_key(root: &dyn TableLike, key: &Key, settings: &mut Settings) -> Option<SettingsWarning> {
    let Some(text) = toml_keys::get(root, key.table, key.name) else {
        let found = stray_key(root, key)?;
        return Some(SettingsWarning::Stray {
            found,
            table: key.table,
            name: key.name,
        });
    };
    match (key.set)(settings, &text) {
        Ok(()) => None,
        Err(allowed) => Some(SettingsWarning::Value {
            key: format!("{}.{}", key.table, key.name),
            allowed,
            found: toml_keys::excerpt(&text),
            default: key.toml_value(settings),
        }),
    }
}

pub(super) struct UpdatedFile {
    pub(super) text: String,
    /// Whether some of the old file could not be carried over.
    pub(super) loses_lines: bool,
}

/// Changes the settings in `text` to `new`. Comments and unknown keys stay.
pub(super) fn update(text: &str, new: &Settings) -> UpdatedFile {
    let old = parse(text).settings;
    edit(text, |toml| {
        for key in &KEYS {
            if key.differs(&old, new) {
                write_key(toml, key, new);
            }
        }
    })
}

/// Changes the profile in `text` to `new`. All else stays.
pub(super) fn update_profile(text: &str, new: &Profile) -> UpdatedFile {
    edit(text, |toml| profile_keys::write(toml, new))
}

/// Gives `text` this zoom. `None` if it has one.
pub(super) fn add_zoom(text: &str, zoom: Zoom) -> Option<UpdatedFile> {
    let has_zoom = RepairedToml::parse(text)
        .is_some_and(|old| toml_keys::get(old.toml.as_table(), ZOOM.table, ZOOM.name).is_some());
    let mut settings = Settings::default();
    settings.app.zoom = zoom;
    (!has_zoom).then(|| edit(text, |toml| write_key(toml, &ZOOM, &settings)))
}

/// Lets `change` edit `text`. If that is empty or past repair, the default settings take its place.
fn edit(text: &str, change: impl FnOnce(&mut DocumentMut)) -> UpdatedFile {
    let is_empty = text.trim().is_empty();
    let (mut toml, loses_lines) = match RepairedToml::parse(text) {
        Some(document) if !is_empty => (document.toml, !document.dropped_lines.is_empty()),
        _ => (new_document(&Settings::default()), !is_empty),
    };
    change(&mut toml);
    let mut updated = toml.to_string();
    if text.contains("\r\n") {
        updated = updated.replace('\n', "\r\n");
    }
    UpdatedFile {
        text: updated,
        loses_lines,
    }
}

/// A key that looks meant for `missing`, but is misspelt or misplaced. Other unknown keys get no
/// warning, since they may be those of a newer version.
fn stray_key(root: &dyn TableLike, missing: &Key) -> Option<String> {
    let is_one_typo_away =
        |name: &str| strsim::osa_distance(&name.to_lowercase(), missing.name) <= 1;
    for (outer_name, item) in root.iter() {
        if let Some(table) = item.as_table_like() {
            for (name, _) in table.iter() {
                if is_one_typo_away(name)
                    && !is_known_key(root, outer_name, name)
                    && likeliest_table(root, outer_name, missing) == missing.table
                {
                    return Some(format!("{outer_name}.{name}"));
                }
            }
        } else if is_one_typo_away(outer_name)
            && likeliest_table(root, "", missing) == missing.table
        {
            return Some(outer_name.to_owned());
        }
    }
    None
}

/// Several tables can have a key with the name of `missing`, and a stray one is pointed out only once.
/// It is meant for the table that it is `found_in`, or else for the first that lacks it.
fn likeliest_table(root: &dyn TableLike, found_in: &str, missing: &Key) -> &'static str {
    let lacking = || {
        KEYS.iter().filter(|key| {
            key.name == missing.name && toml_keys::get(root, key.table, key.name).is_none()
        })
    };
    let in_place = lacking().find(|key| spelling(root, key.table) == found_in);
    in_place
        .or_else(|| lacking().next())
        .unwrap_or(missing)
        .table
}

/// Whether `name` in `table` is one of our settings, in its right place.
fn is_known_key(root: &dyn TableLike, table: &str, name: &str) -> bool {
    KEYS.iter()
        .any(|key| spelling(root, key.table) == table && key.name.eq_ignore_ascii_case(name))
}

fn write_key(toml: &mut DocumentMut, key: &Key, settings: &Settings) {
    toml_keys::set(toml, key.table, key.name, Some((key.get)(settings)));
}

//! `settings.toml`, which the player may edit while the app is open.

use super::{
    disk::{self, MEGABYTE},
    error::Error,
    folder::{Folder, SETTINGS},
    report::{Report, Reporter},
    settings_keys::carry_over,
    settings_toml::{self, LoadedSettings, UpdatedFile},
    text,
    warning::{SettingsWarning, Warning},
};
use crate::{player::Profile, settings::Settings, zoom::Zoom};

pub(super) const LIMIT: u64 = MEGABYTE;

/// What the file holds.
#[derive(Clone, Default, PartialEq)]
struct Content {
    bytes: Vec<u8>,
    text: String,
    /// Whether some of the bytes are no text, so that `text` lacks them.
    has_bad_bytes: bool,
}

/// `None` if there is no file.
fn load(folder: &Folder) -> Result<Option<Content>, Error> {
    let path = folder.file(SETTINGS)?;
    let Some(bytes) = disk::read(&path, LIMIT)? else {
        return Ok(None);
    };
    let text::Decoded {
        text,
        has_bad_bytes,
    } = text::decode(&bytes);
    Ok(Some(Content {
        text: text.into_owned(),
        has_bad_bytes,
        bytes,
    }))
}

/// Without a file, the defaults apply.
fn parse(content: Option<&Content>) -> LoadedSettings {
    match content {
        Some(content) => settings_toml::parse(&content.text),
        None => LoadedSettings::default(),
    }
}

pub(crate) fn read(folder: &Folder) -> LoadedSettings {
    SettingsFile::default().read_at_start(folder)
}

/// Keeps the file and the app's settings in step.
#[derive(Default)]
pub(super) struct SettingsFile {
    /// The file as we last read or wrote it.
    seen: Option<Content>,
    /// The app's settings when they were last saved. Only what has changed since then is written.
    saved: Settings,
}

impl SettingsFile {
    pub(super) fn read_at_start(&mut self, folder: &Folder) -> LoadedSettings {
        let content = match load(folder) {
            Ok(content) => content,
            Err(error) => return LoadedSettings::defaults_because(SettingsWarning::Unread(error)),
        };
        let loaded = parse(content.as_ref());
        self.seen = content;
        self.saved = loaded.settings;
        loaded
    }

    /// Merges key by key: the app's changes go into the file, and the file's are reported.
    pub(super) fn sync(
        &mut self,
        folder: &Folder,
        in_app: &Settings,
        reporter: &Reporter,
    ) -> Result<(), Error> {
        let _turn = folder.take_turn_at_settings();
        let app_has_changed = *in_app != self.saved;
        let loaded = load(folder);
        if loaded.is_err() && !app_has_changed {
            // With nothing to save, a file that cannot be read is no trouble.
            return Ok(());
        }
        let content = loaded?;
        let file_has_changed = content != self.seen;
        if !file_has_changed && !app_has_changed {
            return Ok(());
        }

        let LoadedSettings {
            settings: in_file,
            mut warnings,
            ..
        } = parse(content.as_ref());
        let says_nothing = matches!(
            warnings[..],
            [SettingsWarning::Empty | SettingsWarning::Damaged]
        );
        let merged = if content.is_none() || says_nothing {
            // A file that has gone, or that says nothing, takes no setting with it.
            warnings.clear();
            *in_app
        } else {
            carry_over(in_file, &self.saved, in_app)
        };
        if file_has_changed {
            reporter.send(Report::Settings {
                old: *in_app,
                new: merged,
                warnings,
            });
            self.seen.clone_from(&content);
        }
        if merged != in_file {
            self.write(folder, &content.unwrap_or_default(), &merged, reporter)?;
        }
        self.saved = *in_app;
        Ok(())
    }

    /// Writes the `new` settings into the `old` file.
    fn write(
        &mut self,
        folder: &Folder,
        old: &Content,
        new: &Settings,
        reporter: &Reporter,
    ) -> Result<(), Error> {
        let updated = settings_toml::update(&old.text, new);
        if let Some(warning) = replace(folder, old, &updated)? {
            reporter.warn(warning);
        }
        self.seen = Some(Content {
            bytes: updated.text.clone().into_bytes(),
            text: updated.text,
            has_bad_bytes: false,
        });
        Ok(())
    }
}

/// Writes a player's name and colour into their file. Their saver takes that for an edit by hand.
pub(super) fn write_profile(folder: &Folder, profile: &Profile) -> Result<Option<Warning>, Error> {
    let _turn = folder.take_turn_at_settings();
    let old = load(folder)?.unwrap_or_default();
    replace(
        folder,
        &old,
        &settings_toml::update_profile(&old.text, profile),
    )
}

/// Writes `zoom` into a file that has none. A damaged file stays as it is, for its owner to be told.
pub(super) fn add_zoom(folder: &Folder, zoom: Zoom) -> Result<(), Error> {
    let _turn = folder.take_turn_at_settings();
    let old = load(folder)?.unwrap_or_default();
    if let Some(new) = settings_toml::add_zoom(&old.text, zoom)
        && !new.loses_lines
        && !old.has_bad_bytes
    {
        replace(folder, &old, &new)?;
    }
    Ok(())
}

/// Replaces the `old` file. If that loses anything, a copy is kept first, and the warning says where.
fn replace(folder: &Folder, old: &Content, new: &UpdatedFile) -> Result<Option<Warning>, Error> {
    folder.claim()?;
    let path = folder.file(SETTINGS)?;
    let mut copy = None;
    if new.loses_lines || old.has_bad_bytes {
        copy = Some(folder.keep_copy(SETTINGS, "damaged", &old.bytes[..])?);
    }

    if let Err(error) = folder.disk.replace(&path, new.text.as_bytes()) {
        if let Some(copy) = copy {
            // Each new try would leave another copy. If this one stays, it does no harm.
            let _ = folder.disk.remove(&copy);
        }
        return Err(error);
    }
    Ok(copy.map(|copy| Warning::Rewritten {
        file: SETTINGS,
        copy,
    }))
}

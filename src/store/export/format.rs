//! The kinds of file that the app writes.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Format {
    /// The backup of everything, for everyone.
    Zip,
    /// Everyone's games on one sheet.
    Xlsx,
    /// One player's finished games, which can be imported.
    Jsonl,
    /// One player's games, for scripts.
    Csv,
}

impl Format {
    /// The format that the ending of a file's name asks for.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    pub(crate) fn extension(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_for_everyone(self) -> bool {
        matches!(self, Self::Zip | Self::Xlsx)
    }
}

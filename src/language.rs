//! The languages that the app is translated into. `docs/languages.md` says how to add one.

/// The text of these Fluent files of one language, one after another.
macro_rules! message_files {
    ($tag:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../assets/languages/", $tag, "/", $file, ".ftl"))),*)
    };
}

/// Defines [`Language`], [`KEYWORDS`] and [`ENTRIES`] from one list, so that they always agree.
macro_rules! languages {
    ($($variant:ident: $tag:literal, $home_region:literal, $name:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
        pub(crate) enum Language {
            $($variant),*
        }

        /// What `language` in the settings may be.
        pub(crate) const KEYWORDS: &[&str] = &[SYSTEM, $($tag),*];
        const ENTRIES: &[Entry] = &[$(Entry {
            tag: $tag,
            home_region: $home_region,
            name: $name,
            messages: message_files!(
                $tag: "common", "pig", "race", "duel-coach", "coach", "learn", "tictactoe", "stats", "dialogs", "files",
                "players", "standings"
            ),
        }),*];
    };
}

// Each line gives the tag, the home region and the name of an `Entry`.
languages! {
    English: "en", "en-GB", "English";
    German: "de", "de-DE", "Deutsch";
    Spanish: "es", "es-ES", "Español";
    French: "fr", "fr-FR", "Français";
    Portuguese: "pt-BR", "pt-BR", "Português (Brasil)";
    Russian: "ru", "ru-RU", "Русский";
    Chinese: "zh-Hans", "zh-Hans-CN", "简体中文";
}

/// The word in the settings file for following the system's language.
pub(crate) const SYSTEM: &str = "system";

/// What the app knows about one language.
pub(crate) struct Entry {
    /// The language tag, which also names the file of messages.
    pub(crate) tag: &'static str,
    /// The region whose formats apply if the system names none.
    pub(crate) home_region: &'static str,
    /// What the language calls itself.
    pub(crate) name: &'static str,
    /// The text of its Fluent file.
    pub(crate) messages: &'static str,
}

impl Language {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub(crate) fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    /// The language with this tag or name, or else one that differs only in region or script.
    pub(crate) fn closest(wanted: &str) -> Option<Self> {
        let wanted = wanted.to_lowercase().replace('_', "-");
        for &language in Self::ALL {
            let entry = language.entry();
            if entry.tag.to_lowercase() == wanted || entry.name.to_lowercase() == wanted {
                return Some(language);
            }
        }
        Self::ALL
            .iter()
            .copied()
            .find(|language| primary_subtag(language.entry().tag) == primary_subtag(&wanted))
    }

    /// The first of the player's languages that the app has, or else English.
    pub(crate) fn for_preferences(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter()
            .find_map(|tag| Self::closest(tag.as_ref()))
            .unwrap_or(Self::English)
    }
}

/// The part of a tag that names the language alone, such as `pt` in `pt-BR.UTF-8`.
fn primary_subtag(tag: &str) -> &str {
    match tag.split_once(['-', '.', '@']) {
        Some((primary, _)) => primary,
        None => tag,
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_first_language_that_the_app_has_is_taken_whatever_its_region() {
        for (tags, language) in [
            (&["de-AT"][..], German),
            (&["pt_PT.UTF-8"], Portuguese),
            (&["zh-Hans-CN"], Chinese),
            (&["es-419", "de"], Spanish),
            (&["ca-ES", "fr-CA"], French),
            (&["en-US", "ru"], English),
            (&["ja-JP", "C", "", "den"], English),
            (&[], English),
        ] {
            assert_eq!(Language::for_preferences(tags), language, "{tags:?}");
        }
    }
}

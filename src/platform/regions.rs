//! The regions whose formats the system uses. They need not speak its display language.

use icu_locale_core::{LanguageIdentifier, subtags::Region};

/// Each is a language with its country, such as `es-MX`, or `None` if the system names no country.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Regions {
    pub(crate) numbers: Option<LanguageIdentifier>,
    /// The region for dates, the clock and the first day of the week.
    pub(crate) dates: Option<LanguageIdentifier>,
}

impl Regions {
    pub(crate) fn of_system() -> Self {
        match regional_format() {
            Some(name) => Self::named(&name),
            None => Self::from_variables(|name| std::env::var(name).ok()),
        }
    }

    /// One region for everything, from a name such as `de-CH`, `de_CH.UTF-8` or `de_DE@rg=chzzzz`.
    pub(crate) fn named(name: &str) -> Self {
        Self {
            numbers: parse_region(name),
            dates: parse_region(name),
        }
    }

    /// `variable` gives the value of an environment variable.
    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let region_for = |category| {
            let mut values = ["LC_ALL", category, "LANG"]
                .into_iter()
                .filter_map(&variable);
            let name = values.find(|value| !value.is_empty())?;
            parse_region(&name)
        };
        Self {
            numbers: region_for("LC_NUMERIC"),
            dates: region_for("LC_TIME"),
        }
    }
}

/// What Windows calls "Regional format".
#[cfg(windows)]
fn regional_format() -> Option<String> {
    use winsafe::{HKEY, RegistryValue, co::RRF};

    let key = Some(r"Control Panel\International");
    match HKEY::CURRENT_USER.RegGetValue(key, Some("LocaleName"), RRF::RT_REG_SZ) {
        Ok(RegistryValue::Sz(name)) => Some(name),
        _ => None,
    }
}

/// The language with what macOS calls "Region". Asking for the region alone would need macOS 14.
#[cfg(target_os = "macos")]
fn regional_format() -> Option<String> {
    let locale = objc2_foundation::NSLocale::currentLocale();
    Some(locale.localeIdentifier().to_string())
}

/// Other systems have no such setting, but only environment variables.
#[cfg(not(any(windows, target_os = "macos")))]
fn regional_format() -> Option<String> {
    None
}

fn parse_region(name: &str) -> Option<LanguageIdentifier> {
    let (locale, keywords) = name.split_once('@').unwrap_or((name, ""));
    let without_encoding = locale.split('.').next()?;
    let mut identifier: LanguageIdentifier = without_encoding.replace('_', "-").parse().ok()?;
    // Windows may add an order of sorting, as in `es-ES_tradnl`.
    identifier.variants.clear();
    identifier.region = overriding_region(keywords).or(identifier.region);
    identifier.region.is_some().then_some(identifier)
}

/// The region in keywords such as `calendar=iso8601;rg=gbzzzz`, which macOS adds if the region is not
/// that of the language. The region is two letters or three digits, and a part of it follows.
fn overriding_region(keywords: &str) -> Option<Region> {
    let mut keywords = keywords.split(';');
    let value = keywords.find_map(|keyword| keyword.strip_prefix("rg="))?;
    let starting_region = |length| value.get(..length)?.parse().ok();
    starting_region(2).or_else(|| starting_region(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variables` are written as for a shell: `LANG=C LC_TIME=de_DE`.
    fn regions_with(variables: &str) -> Regions {
        Regions::from_variables(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            let (_, value) = pairs.find(|(key, _)| *key == name)?;
            Some(value.to_owned())
        })
    }

    #[test]
    fn numbers_and_dates_each_follow_the_first_of_their_variables_that_is_set() {
        let mixed = regions_with("LC_ALL= LANG=en_US.UTF-8 LC_NUMERIC=de_DE@euro");
        assert_eq!(mixed.numbers, "de-DE".parse().ok());
        assert_eq!(mixed.dates, "en-US".parse().ok());

        let overruled = regions_with("LC_ALL=es_MX.UTF-8 LC_TIME=de_DE LANG=en_US");
        assert_eq!(overruled, Regions::named("es-MX"));
    }

    #[test]
    fn the_names_that_windows_and_macos_give_are_read() {
        for (name, region) in [
            ("de-CH", "de-CH"),
            ("sr-Latn-RS", "sr-Latn-RS"),
            ("es-ES_tradnl", "es-ES"),
            ("en_DE", "en-DE"),
            ("zh-Hans_SG", "zh-Hans-SG"),
            ("en_US@rg=gbzzzz", "en-GB"),
            ("en@rg=gbsct", "en-GB"),
            ("es_ES@rg=419zzzz", "es-419"),
            ("de_DE@calendar=iso8601;rg=chzzzz;fw=mon", "de-CH"),
            ("th_TH@calendar=buddhist", "th-TH"),
            ("en_US@rg=", "en-US"),
            ("en_US@rg=€", "en-US"),
        ] {
            let expected: LanguageIdentifier = region.parse().unwrap();
            assert_eq!(parse_region(name), Some(expected), "{name}");
        }
    }

    #[test]
    fn a_name_without_a_country_is_no_region() {
        for variables in [
            "",
            "LANG=C.UTF-8",
            "LANG=de",
            "LANG=?_!",
            "LC_ALL=POSIX LANG=en_US",
        ] {
            assert_eq!(regions_with(variables), Regions::default(), "{variables}");
        }
    }
}

//! Looking messages up in the Fluent files.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{
    direction::isolated,
    locale::{PerLanguage, format_whole_number, language},
};
use crate::language::Language;

/// The message with this id: `t!("turn-of", turn = 2, turns = 10)`.
/// A test checks the id and the arguments of each use against the English file.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

/// The parsed messages of one language.
type Bundle = FluentBundle<FluentResource>;

const SENTENCE_ENDINGS: [char; 7] = ['.', '!', '?', '…', '。', '！', '？'];

thread_local! {
    static BUNDLES: PerLanguage<Bundle> = Default::default();
}

/// Parses `source`, the text of a Fluent file.
fn parse_bundle(language: Language, source: &str) -> Bundle {
    let language_id = language.entry().tag.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new(vec![language_id]);
    // Fluent would put invisible marks around every argument. Only right-to-left text needs them.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format_whole_number(number.value as u64)),
        FluentValue::String(text) => Some(isolated(text)),
        _ => None,
    }));
    let resource = match FluentResource::try_new(source.into()) {
        Ok(resource) => resource,
        Err((readable_part, _errors)) => readable_part,
    };
    bundle.add_resource_overriding(resource);
    bundle
}

/// The function behind [`t!`]. A message that the current language lacks comes in English.
pub(crate) fn message<'a>(
    id: &str,
    arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    let arguments = FluentArgs::from_iter(arguments);
    message_in(language(), id, &arguments)
        .or_else(|| message_in(Language::English, id, &arguments))
        .unwrap_or_else(|| id.into())
}

fn message_in(language: Language, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    BUNDLES.with(|bundles| {
        let bundle = bundles[language as usize]
            .get_or_init(|| parse_bundle(language, language.entry().messages));
        let pattern = bundle.get_message(id)?.value()?;
        let mut ignored_errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut ignored_errors);
        Some(text.into_owned())
    })
}

/// Joins messages into running text. A part that is `None` or empty is left out, and one without
/// a full stop gets one.
pub(crate) fn sentences(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    let mut joined = String::new();
    for part in parts {
        let text: String = part.into().unwrap_or_default();
        if text.is_empty() {
            continue;
        }
        let sentence = with_full_stop(text);
        joined = if joined.is_empty() {
            sentence
        } else {
            t!("join-sentences", first = joined, second = sentence)
        };
    }
    joined
}

/// The start of `text`, up to the end of its first sentence.
pub(crate) fn first_sentence(text: &str) -> &str {
    // The dot in a name such as settings.toml has no space after it.
    let endings = [". ", "。"].into_iter();
    let ends = endings.filter_map(|ending| Some(text.find(ending)? + ending.trim_end().len()));
    &text[..ends.min().unwrap_or(text.len())]
}

fn with_full_stop(text: String) -> String {
    if text.ends_with(SENTENCE_ENDINGS) {
        text
    } else {
        t!("sentence", text = text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_message_comes_in_english() {
        let partial = parse_bundle(Language::German, "roll = Würfeln");
        BUNDLES.with(|bundles| assert!(bundles[Language::German as usize].set(partial).is_ok()));
        crate::text::set_language(Language::German);
        assert_eq!(message("roll", []), "Würfeln");
        assert_eq!(message("hold", []), "Hold");
    }
}

//! Looking messages up in the Fluent file.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub(super) const ENGLISH: &str = include_str!("../../assets/languages/en.ftl");

/// The message with this id: `t!("turn-of", turn = 2, turns = 10)`. A test holds each use against the file.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle(ENGLISH);
}

fn bundle(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    // The marks that would set each argument apart are for right-to-left text, and our fonts lack them.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as usize)),
        _ => None,
    }));
    bundle.add_resource_overriding(
        FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable),
    );
    bundle
}

pub(super) fn grouped(value: usize) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

/// Use [`t!`] instead.
pub(crate) fn message<'a>(
    id: &str,
    arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    BUNDLE.with(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
    })
}

/// Messages one after another. A label among them gets its full stop.
pub(crate) fn sentences(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    let close = |text: String| {
        if text.ends_with(['.', '!', '?', '…', '。', '！', '？']) {
            text
        } else {
            t!("sentence", text = text)
        }
    };
    parts
        .into_iter()
        .filter_map(Into::into)
        .filter(|text| !text.is_empty())
        .map(close)
        .collect::<Vec<_>>()
        .join(" ")
}

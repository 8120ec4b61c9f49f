//! Files that the app itself wrote, in each format version. They must open whole for ever.

pub(crate) const V1: [(&str, &[u8]); 3] = [
    ("settings.toml", include_bytes!("../../../tests/fixtures/v1/settings.toml")),
    ("history.jsonl", include_bytes!("../../../tests/fixtures/v1/history.jsonl")),
    ("state.json", include_bytes!("../../../tests/fixtures/v1/state.json")),
];

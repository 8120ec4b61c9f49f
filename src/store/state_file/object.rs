//! JSON that is split up without being parsed. A tree of values can take thirty times the memory of
//! its text, so the parts stay slices of the text, and their number is limited.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny, MapAccess, Visitor},
};
use serde_json::value::RawValue;

/// No version has had more than twenty.
const MOST_KEYS: usize = 10_000;
/// A state file at its size limit holds fewer games than this.
const MOST_ENTRIES: usize = 500_000;

/// A JSON object whose values are still text. Of a repeated key, the last counts.
pub(super) struct RawObject<'a> {
    pub(super) values: BTreeMap<String, &'a RawValue>,
}

impl<'a> Deserialize<'a> for RawObject<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor)
    }
}

struct ObjectVisitor;

impl<'a> Visitor<'a> for ObjectVisitor {
    type Value = RawObject<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut values = BTreeMap::new();
        while let Some((key, value)) = map.next_entry()? {
            values.insert(key, value);
            if values.len() > MOST_KEYS {
                return Err(de::Error::custom("too many keys"));
            }
        }
        Ok(RawObject { values })
    }
}

/// The entries of a JSON array, as text. `None` if `value` is no array, or has too many entries.
pub(super) fn entries(value: &RawValue) -> Option<Vec<&RawValue>> {
    // Ignored entries take no memory, so this only counts them.
    let ignored: Vec<IgnoredAny> = serde_json::from_str(value.get()).ok()?;
    if ignored.len() > MOST_ENTRIES {
        return None;
    }
    serde_json::from_str(value.get()).ok()
}

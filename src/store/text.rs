//! Bytes as text: UTF-8, unless a byte-order mark says UTF-16.

use std::borrow::Cow;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    /// Whether some bytes were no text, and had to be replaced.
    pub(super) has_bad_bytes: bool,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    Decoded {
        text,
        has_bad_bytes,
    }
}

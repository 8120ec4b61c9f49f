//! Text in the encodings that editors save it in.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding of a file that starts with `head`, and the length of its byte-order mark.
pub(crate) fn sniff(head: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(head).unwrap_or(match head {
        [1..0x80, 0, 1..0x80, 0, ..] => (UTF_16LE, 0),
        [0, 1..0x80, 0, 1..0x80, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = sniff(bytes);
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if malformed && encoding == UTF_8 {
        WINDOWS_1252.decode_without_bom_handling(&bytes[mark..]).0
    } else {
        text
    }
}

/// The bytes that add whole `lines` to a file that starts with `head` and ends with `tail`. A torn
/// last line is closed first, so that it takes no good line with it.
pub(crate) fn continuation(head: &[u8], tail: &[u8], lines: &str) -> Vec<u8> {
    let encode = |text: &str| -> Vec<u8> {
        match sniff(head).0 {
            wide if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    };
    let closed = tail.is_empty() || tail.ends_with(&encode("\n"));
    encode(&if closed { lines.to_owned() } else { format!("\n{lines}") })
}

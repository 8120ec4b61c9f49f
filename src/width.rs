//! The full-width letters, digits and signs that East Asian input methods type.

/// The ordinary form of a full-width sign. Any other stays as it is.
pub(crate) fn narrow(sign: char) -> char {
    match sign {
        '！'..='～' => char::from_u32(sign as u32 - '！' as u32 + '!' as u32).unwrap_or(sign),
        _ => sign,
    }
}

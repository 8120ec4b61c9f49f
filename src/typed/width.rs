//! The full-width letters, digits and signs that East Asian input methods type.

/// The full-width forms repeat ASCII's printable characters in order, this much higher in Unicode.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The ordinary form of a full-width character. Any other character stays as it is.
pub(crate) fn narrow(character: char) -> char {
    if !('！'..='～').contains(&character) {
        return character;
    }
    char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character)
}

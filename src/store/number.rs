//! Whole numbers in files that people and their tools have edited.

use crate::typed::parse_grouped;

/// Reads `1000`, `1,000`, `1 000` or `1000.0`. A file is read alike in every region, so `1.000`,
/// which is a thousand in some and one in others, is refused.
pub(super) fn parse_whole_number(text: &str) -> Option<u32> {
    // Nearly every number in a long history is plain, and needs no copy.
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = text.trim();
    let before_the_point = match text.split_once('.') {
        Some((whole, "0" | "00")) => whole,
        Some(_) => return None,
        None => text,
    };
    parse_grouped(before_the_point, ',')
}

#[cfg(test)]
mod tests {
    use super::parse_whole_number;

    #[test]
    fn numbers_are_read_as_people_write_them_and_never_guessed() {
        for text in [
            "1000",
            " 1,000 ",
            "1 000",
            "+1000",
            "1000.0",
            "01000",
            "１０００",
            "\u{3000}１，０００",
        ] {
            assert_eq!(parse_whole_number(text), Some(1000), "{text}");
        }
        for text in ["", "abc", "-5", "1e9", "1.000", "1,5", "2.5", "99999999999"] {
            assert_eq!(parse_whole_number(text), None, "{text}");
        }
    }
}

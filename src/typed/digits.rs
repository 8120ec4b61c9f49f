//! Whole numbers whose digits may stand in groups of three.

use super::width::narrow;

/// Signs between groups of digits that nobody uses as a decimal sign.
const UNMISTAKABLE_SEPARATORS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\'', '’', '_'];

/// Reads `1000`, or `1,000` if `separator` is a comma. Full-width digits and the
/// [`UNMISTAKABLE_SEPARATORS`] are taken too.
pub(crate) fn parse_grouped(text: &str, separator: char) -> Option<u32> {
    let text: String = text.trim().chars().map(narrow).collect();
    let is_separator = |sign| sign == separator || UNMISTAKABLE_SEPARATORS.contains(&sign);
    let groups: Vec<&str> = text.split(is_separator).collect();
    let (first, others) = groups.split_first()?;
    let is_well_grouped = !first.is_empty() && others.iter().all(|group| group.len() == 3);
    if !is_well_grouped {
        return None;
    }
    groups.concat().parse().ok()
}

//! Reads a whole number that the player types, in the form in which the app prints it.

use super::locale::format_whole_number;
use crate::typed::parse_grouped;

/// Why a text is not taken as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// More digits would make it a number, as with `1,0` in English.
    Unfinished,
    /// It is a fraction here and a large number elsewhere, as `1.000` is in English.
    Ambiguous,
    NoWholeNumber,
}

pub(crate) fn parse(text: &str) -> Result<u32, Unreadable> {
    let separator = thousands_separator();
    if let Some(number) = parse_grouped(text, separator) {
        return Ok(number);
    }
    let is_number_elsewhere = |other_separator| parse_grouped(text, other_separator).is_some();
    let is_completed_by = |zeros| parse_grouped(&format!("{text}{zeros}"), separator).is_some();
    if ['.', ','].into_iter().any(is_number_elsewhere) {
        Err(Unreadable::Ambiguous)
    } else if ["0", "00", "000"].into_iter().any(is_completed_by) {
        Err(Unreadable::Unfinished)
    } else {
        Err(Unreadable::NoWholeNumber)
    }
}

/// This is read from a million, since some regions write a thousand without it.
fn thousands_separator() -> char {
    let million = format_whole_number(1_000_000);
    let separator = million.chars().find(|sign| !sign.is_ascii_digit());
    separator.unwrap_or(' ')
}

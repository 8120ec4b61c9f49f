//! Text that is written from right to left, as a name in Arabic or Hebrew is.

/// Unicode's marks around text that finds its own direction. No name can contain them.
const ISOLATE_START: char = '\u{2068}';
const ISOLATE_END: char = '\u{2069}';

/// Whether `character` is in one of the blocks that Unicode keeps for such scripts.
pub(crate) fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

pub(crate) fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_right_to_left)
}

/// `text`, ready to stand beside other text. If it runs from right to left, it is put between
/// invisible marks, or it would draw a number or another name next to it into its own order.
pub(super) fn isolated(text: &str) -> String {
    // Text with marks in it is another message, whose names have them already.
    if has_right_to_left(text) && !text.contains(ISOLATE_START) {
        format!("{ISOLATE_START}{text}{ISOLATE_END}")
    } else {
        text.to_owned()
    }
}

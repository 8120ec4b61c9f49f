//! Names, cut down to the room that there is for them.

use egui::Ui;
use unicode_segmentation::UnicodeSegmentation;

use crate::{text::format, ui::theme::Type};

/// The numbers of characters to try, of which the last still tells most names apart.
const LENGTHS: [usize; 6] = [usize::MAX, 16, 12, 9, 7, 5];
/// One letter, and the dots.
const LEAST_LENGTH_OF_ONE_NAME: usize = 2;

/// A list of `names` that fits on one line. All are cut alike, so that a long one hides no other.
/// If that is not enough, the last ones give way to their number, as in "Alex…, +3".
pub(crate) fn names(ui: &Ui, style: Type, names: &[String], width: f32) -> String {
    let mut list = String::new();
    for shown in (1..=names.len()).rev() {
        let left_out = (shown < names.len()).then(|| format!("+{}", names.len() - shown));
        for length in LENGTHS {
            let cut_names = names[..shown].iter().map(|name| cut(name, length));
            list = format::list(cut_names.chain(left_out.clone()));
            if style.on_one_line(ui, &list).size().x <= width {
                return list;
            }
        }
    }
    list
}

/// As much of one `name` as fits on a line.
pub(crate) fn name(ui: &Ui, style: Type, name: &str, width: f32) -> String {
    let lengths = LEAST_LENGTH_OF_ONE_NAME..=name.graphemes(true).count();
    let mut longest_first = lengths.rev().map(|length| cut(name, length));
    let fitting = longest_first.find(|cut_name| style.on_one_line(ui, cut_name).size().x <= width);
    fitting.unwrap_or_else(|| cut(name, LEAST_LENGTH_OF_ONE_NAME))
}

fn cut(name: &str, length: usize) -> String {
    if name.graphemes(true).count() <= length {
        return name.to_owned();
    }
    let start: String = name.graphemes(true).take(length - 1).collect();
    format!("{}…", start.trim_end())
}

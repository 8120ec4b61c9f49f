//! Right-to-left text in egui's text field.
//!
//! The field expects one glyph for each character, in the order of the text. For such a word egui
//! lays out nearly twice as many, which sends the caret past the end and repeats letters to a
//! screen reader.

use std::sync::Arc;

use egui::{Galley, epaint::text::Row};

use super::reorder::{Directed, reorder};
use crate::text::direction::has_right_to_left;

/// Where the caret stands before and after a letter.
struct Edges {
    character: char,
    before: f32,
    after: f32,
}

/// Puts a single line in reading order, and gives it the glyphs that the field expects.
pub(crate) fn make_editable(line: &mut Arc<Galley>) {
    if !has_right_to_left(line.text()) {
        return;
    }
    let line = Arc::make_mut(line);
    let directed_rows = reorder(line);
    if let ([placed], [directed]) = (&mut line.rows[..], &directed_rows[..]) {
        let row = Arc::make_mut(&mut placed.row);
        let letters = edges_of_letters(row, directed);
        replace_glyphs(row, &line.job.text, letters);
    }
}

fn edges_of_letters(row: &Row, directed: &[Directed]) -> Vec<Edges> {
    let mut letters = Vec::new();
    for &Directed { index, level } in directed {
        let glyph = &row.glyphs[index];
        let (before, after) = if level.is_rtl() {
            (glyph.max_x(), glyph.pos.x)
        } else {
            (glyph.pos.x, glyph.max_x())
        };
        if glyph.advance_width > 0.0 {
            letters.push(Edges {
                character: glyph.chr,
                before,
                after,
            });
        }
    }
    letters
}

/// The row's mesh is what gets painted. Its new glyphs only tell the field where the caret goes.
fn replace_glyphs(row: &mut Row, text: &str, letters: Vec<Edges>) {
    let Some(mut stop) = row.glyphs.first().copied() else {
        return;
    };
    stop.advance_width = 0.0;
    stop.uv_rect = Default::default();
    row.glyphs.clear();

    let mut caret = letters.first().map_or(0.0, |letter| letter.before);
    let mut letters = letters.into_iter().peekable();
    for character in text.chars() {
        stop.chr = character;
        stop.pos.x = caret;
        // An accent, or the second letter of a ligature, has no edges of its own.
        if let Some(letter) = letters.next_if(|letter| letter.character == character) {
            stop.pos.x = letter.before;
            caret = letter.after;
        }
        row.glyphs.push(stop);
    }
    // The field takes this for the place of the caret at the end of the text.
    row.size.x = caret;
}

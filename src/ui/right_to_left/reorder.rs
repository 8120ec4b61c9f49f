//! Moves the glyphs of text that egui has laid out to where Unicode's bidirectional algorithm puts them.

use std::sync::Arc;

use egui::{
    Galley, Rect,
    emath::GuiRounding,
    epaint::text::{Glyph, Row},
};
use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};

use crate::text::direction::is_right_to_left;

/// These face the other way in text that runs from right to left.
const MIRRORED: &str = "()[]{}<>«»";
const VERTICES_PER_GLYPH: usize = 4;

/// One of a row's glyphs, and the direction of the text there.
#[derive(Clone, Copy)]
pub(super) struct Directed {
    /// Its index among the row's glyphs.
    pub(super) index: usize,
    pub(super) level: Level,
}

/// Moves the glyphs of `galley`. Returns those of each row in the order in which they are read.
pub(super) fn reorder(galley: &mut Galley) -> Vec<Vec<Directed>> {
    let rows = directed_rows(galley);
    galley.mesh_bounds = Rect::NOTHING;
    let row_count = rows.len();
    for (number, (placed, glyphs)) in galley.rows.iter_mut().zip(&rows).enumerate() {
        let row = Arc::make_mut(&mut placed.row);
        let mut glyphs = &glyphs[..];
        // The space at which a line was broken has to stay beyond the row's end.
        if number + 1 < row_count
            && let [before @ .., last] = glyphs
            && row.glyphs[last.index].chr.is_whitespace()
        {
            glyphs = before;
        }
        reorder_row(row, glyphs, galley.pixels_per_point);
        galley.mesh_bounds |= row.visuals.mesh_bounds.translate(placed.pos.to_vec2());
    }
    rows
}

/// The directions come from the whole text, since a name may go on in the next row.
fn directed_rows(galley: &Galley) -> Vec<Vec<Directed>> {
    let mut text = String::new();
    let mut rows = Vec::new();
    for row in &galley.rows {
        let mut indices_and_bytes = Vec::new();
        for index in reading_order(&row.glyphs) {
            indices_and_bytes.push((index, text.len()));
            text.push(row.glyphs[index].chr);
        }
        if row.ends_with_newline {
            text.push('\n');
        }
        rows.push(indices_and_bytes);
    }
    let levels = BidiInfo::new(&text, None).levels;
    let directed = |(index, byte)| Directed {
        index,
        level: levels[byte],
    };
    rows.into_iter()
        .map(|row| row.into_iter().map(directed).collect())
        .collect()
}

/// The indices of `glyphs`, with each word that egui has shaped from right to left turned back.
/// Spaces and punctuation come from our own font, so they always end such a word.
fn reading_order(glyphs: &[Glyph]) -> Vec<usize> {
    let is_in_word = |glyph: &Glyph| {
        is_right_to_left(glyph.chr)
            || matches!(bidi_class(glyph.chr), BidiClass::NSM | BidiClass::BN)
    };
    let mut order = Vec::new();
    while let Some(first) = glyphs.get(order.len()) {
        let start = order.len();
        if is_right_to_left(first.chr) {
            let word = glyphs[start..].iter().take_while(|glyph| is_in_word(glyph));
            order.extend((start..start + word.count()).rev());
        } else {
            order.push(start);
        }
    }
    order
}

fn reorder_row(row: &mut Row, glyphs: &[Directed], pixels_per_point: f32) {
    // These sums are exact in `f64`, so joined letters all move by the same whole number of pixels.
    let mut old_lefts = Vec::new();
    let mut left = 0.0;
    for glyph in &row.glyphs {
        old_lefts.push(left);
        left += f64::from(glyph.advance_width);
    }

    let levels: Vec<Level> = glyphs.iter().map(|glyph| glyph.level).collect();
    let mut new_left = 0.0;
    for place in BidiInfo::reorder_visual(&levels) {
        let Directed { index, level } = glyphs[place];
        let glyph = &mut row.glyphs[index];
        let shift = ((new_left - old_lefts[index]) as f32).round_to_pixels(pixels_per_point);
        new_left += f64::from(glyph.advance_width);
        glyph.pos.x += shift;
        if glyph.uv_rect.is_nothing() {
            continue;
        }

        let is_mirrored = level.is_rtl() && MIRRORED.contains(glyph.chr);
        let both_edges = (glyph.pos.x + glyph.max_x()).round_to_pixels(pixels_per_point);
        let vertices = row.visuals.mesh.vertices.iter_mut();
        for vertex in vertices
            .skip(glyph.first_vertex as usize)
            .take(VERTICES_PER_GLYPH)
        {
            vertex.pos.x += shift;
            if is_mirrored {
                vertex.pos.x = both_edges - vertex.pos.x;
            }
        }
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}

//! Names in Arabic, Hebrew and other scripts that are written from right to left.
//!
//! egui shapes each word of such a name rightly, but sets the words from left to right. So their
//! glyphs are moved once a frame is complete. Widgets and screen readers keep the text as it is.

mod ellipsis;
mod field;
mod reorder;

use std::sync::Arc;

use egui::{Context, FullOutput, Plugin, Shape, Ui};

pub(super) use self::field::make_editable;
use crate::text::direction::has_right_to_left;

/// The egui plugin that puts all painted text in the order in which it is read.
pub(super) struct ReadingOrder;

impl Plugin for ReadingOrder {
    fn debug_name(&self) -> &'static str {
        "reading order"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        ellipsis::keep_the_starts(ui.ctx());
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            reorder_text_in(&mut clipped.shape);
        }
    }
}

fn reorder_text_in(shape: &mut Shape) {
    match shape {
        Shape::Text(text) if has_right_to_left(text.galley.text()) => {
            reorder::reorder(Arc::make_mut(&mut text.galley));
        }
        Shape::Vec(shapes) => {
            for shape in shapes {
                reorder_text_in(shape);
            }
        }
        _ => {}
    }
}

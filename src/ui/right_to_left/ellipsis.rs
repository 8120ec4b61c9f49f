//! Right-to-left text that does not fit.
//!
//! egui cuts a word off on its right, which is where such a word begins.

use std::sync::Arc;

use egui::{
    Context, Galley, LayerId, Shape,
    epaint::text::{ByteRange, ByteRangeExt},
    layers::ShapeIdx,
};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::direction::has_right_to_left;

/// Replaces each such text that this pass has painted by one that has lost its end instead.
pub(super) fn keep_the_starts(ctx: &Context) {
    let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    for layer in layers {
        for (index, cut) in wrongly_cut(ctx, layer) {
            let Some(start) = longest_start(ctx, &cut) else {
                continue;
            };
            ctx.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(index, |clipped| {
                    if let Shape::Text(text) = &mut clipped.shape {
                        text.galley = start;
                    }
                });
            });
        }
    }
}

fn wrongly_cut(ctx: &Context, layer: LayerId) -> Vec<(ShapeIdx, Arc<Galley>)> {
    let mut found = Vec::new();
    ctx.graphics(|graphics| {
        let shapes = graphics.get(layer).into_iter();
        for (index, clipped) in shapes.flat_map(|list| list.all_entries()).enumerate() {
            if let Shape::Text(text) = &clipped.shape
                && text.galley.elided
                && has_right_to_left(text.galley.text())
            {
                found.push((ShapeIdx(index), Arc::clone(&text.galley)));
            }
        }
    });
    found
}

/// As much of the text of `cut` as fits in its room with an ellipsis. `None` if it has several styles.
fn longest_start(ctx: &Context, cut: &Galley) -> Option<Arc<Galley>> {
    let text = cut.text();
    for (end, _) in text.grapheme_indices(true).rev() {
        let mut job = (*cut.job).clone();
        job.text = format!("{}…", text[..end].trim_end());
        let [section] = &mut job.sections[..] else {
            return None;
        };
        section.byte_range = ByteRange::full(&job.text);
        let start = ctx.fonts_mut(|fonts| fonts.layout_job(job));
        if !start.elided {
            return Some(start);
        }
    }
    None
}

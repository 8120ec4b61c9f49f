//! Finds text and controls that are cut off or covered.

use egui::{
    LayerId, Order, Rect, Role, Shape, accesskit,
    epaint::{ClippedShape, TextShape},
};

use super::*;
use crate::ui::theme::size;

/// Chinese begins here. It has no spaces, and breaks anywhere.
const FIRST_CHINESE_SIGN: char = '\u{2e80}';
/// How near to the end of a scroll bar something may be cut off.
const SCROLL_MARGIN: f32 = 8.0;

/// The layers of the settings and notices, and of dialogs and menus.
const FLOATING: [Order; 2] = [Order::Middle, Order::Foreground];

/// A row of painted text, or a control.
struct Element {
    name: String,
    rect: Rect,
    /// The part of the window that it may paint in.
    clip: Rect,
}

impl Element {
    fn visible_part(&self) -> Rect {
        self.rect.intersect(self.clip)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let common = self.visible_part().intersect(other.visible_part());
        common.is_positive()
    }

    /// Scrolling may hide the top or the bottom of an element, but never a side.
    fn is_cut_off(&self, screen: Rect, scroll_bars: &[Rect]) -> bool {
        let shown = self.visible_part().intersect(screen);
        let lost_a_side = shown.is_positive() && shown.x_range() != self.rect.x_range();
        let is_scrolled_away = scroll_bars.iter().any(|bar| {
            let bar_span = bar.y_range().shrink(SCROLL_MARGIN);
            let passes_an_end = self.rect.top() < bar_span.min || self.rect.bottom() > bar_span.max;
            bar.right() >= self.rect.right() && passes_an_end
        });
        lost_a_side || (shown != self.rect && !is_scrolled_away)
    }
}

impl Window {
    /// A sentence for each fault. What lies under an open dialog or menu is meant to be covered.
    pub(super) fn layout_faults(&self) -> Vec<String> {
        let texts = self.text_rows();
        let controls = self.controls();
        let mut faults = self.cut_off_or_covered(&texts);
        faults.extend(self.cut_off_or_covered(&controls));
        faults.extend(self.split_words());

        let cards = self.cards();
        for text in &texts {
            let shown = text.visible_part();
            let crosses =
                |card: &Rect| card.intersect(shown).is_positive() && !card.contains_rect(shown);
            if cards.iter().any(crosses) {
                faults.push(format!("{:?} crosses the edge of a card", text.name));
            }
            for control in &controls {
                let is_inside = control.rect.expand(2.0).contains_rect(text.rect);
                if text.overlaps(control) && !is_inside {
                    faults.push(format!(
                        "{:?} crosses the edge of {:?}",
                        text.name, control.name
                    ));
                }
            }
        }
        faults
    }

    /// Each text in front as it is painted, whether or not a screen reader gets it.
    pub(super) fn painted_texts(&self) -> Vec<&str> {
        let texts = self.front_texts().into_iter();
        texts.map(|(text, _clip)| text.galley.text()).collect()
    }

    pub(super) fn scroll_bars(&self) -> Vec<Rect> {
        let bars = self.harness.query_all_by_role(Role::ScrollBar);
        bars.map(|bar| bar.rect())
            .filter(|bar| bar.width() > 1.0)
            .collect()
    }

    fn cut_off_or_covered(&self, elements: &[Element]) -> Vec<String> {
        let screen = self.harness.ctx.content_rect();
        let scroll_bars = self.scroll_bars();
        let mut faults = Vec::new();
        for (index, element) in elements.iter().enumerate() {
            if element.is_cut_off(screen, &scroll_bars) {
                faults.push(format!("{:?} is cut off", element.name));
            }
            for earlier in &elements[..index] {
                if element.overlaps(earlier) {
                    faults.push(format!("{:?} lies over {:?}", element.name, earlier.name));
                }
            }
        }
        faults
    }

    fn split_words(&self) -> Vec<String> {
        let is_letter = |sign: char| sign.is_alphabetic() && sign < FIRST_CHINESE_SIGN;
        let mut faults = Vec::new();
        for (text, _clip) in self.front_texts() {
            for [row, next_row] in text.galley.rows.array_windows() {
                let is_split =
                    row.text().ends_with(is_letter) && next_row.text().starts_with(is_letter);
                if is_split && !row.ends_with_newline {
                    faults.push(format!("{:?} ends in the middle of a word", row.text()));
                }
            }
        }
        faults
    }

    /// Text is checked row by row, since a label that wraps can begin in the middle of a line.
    fn text_rows(&self) -> Vec<Element> {
        let mut rows = Vec::new();
        for (text, clip) in self.front_texts() {
            assert!(!text.galley.elided, "{}", text.galley.text());
            for row in &text.galley.rows {
                if row.text().trim().is_empty() {
                    continue;
                }
                let offset = text.pos.to_vec2() + row.pos.to_vec2();
                rows.push(Element {
                    name: row.text(),
                    rect: row.visuals.mesh_bounds.translate(offset).shrink(1.0),
                    clip,
                });
            }
        }
        rows
    }

    /// The shapes from the frontmost dialog or menu on.
    fn front_shapes(&self) -> &[ClippedShape] {
        let shapes = &self.harness.output().shapes;
        &shapes[shapes.iter().rposition(has_shadow).unwrap_or(0)..]
    }

    /// The part of each card that is in view.
    fn cards(&self) -> Vec<Rect> {
        let card = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Rect(frame) if frame.corner_radius == size::CARD_RADIUS.into() => {
                Some(frame.rect.intersect(clipped.clip_rect))
            }
            _ => None,
        };
        self.front_shapes().iter().filter_map(card).collect()
    }

    /// The height in pixels of the tallest painted text that reads `words`.
    #[track_caller]
    pub(super) fn height_of_text(&self, words: &str) -> f32 {
        let texts = self.front_texts().into_iter();
        let matching = texts.filter(|(text, _)| text.galley.text() == words);
        let height = matching
            .map(|(text, _)| text.galley.size().y)
            .reduce(f32::max);
        height.expect(words) * self.harness.ctx.pixels_per_point()
    }

    /// The texts from the frontmost dialog or menu on, each with its clip rectangle.
    fn front_texts(&self) -> Vec<(&TextShape, Rect)> {
        let mut texts = Vec::new();
        for clipped in self.front_shapes() {
            for text in texts_in(&clipped.shape) {
                texts.push((text, clipped.clip_rect));
            }
        }
        texts
    }

    /// The controls of the frontmost dialog or menu, or else of the screen.
    fn controls(&self) -> Vec<Element> {
        let layer = self.front_layer();
        let widgets: Vec<egui::WidgetRect> = self.harness.ctx.viewport(|viewport| {
            viewport
                .prev_pass
                .widgets
                .get_layer(layer)
                .copied()
                .collect()
        });
        let mut controls = Vec::new();
        for node in self.nodes() {
            let (id, _) = node.accesskit_node().locate();
            let Some(widget) = widgets.iter().find(|widget| widget.id.accesskit_id() == id) else {
                continue;
            };
            let name = name_of(&node);
            let is_clickable = node
                .accesskit_node()
                .data()
                .supports_action(accesskit::Action::Click);
            if is_clickable && !name.is_empty() {
                controls.push(Element {
                    name,
                    rect: widget.rect.shrink(1.0),
                    clip: widget.interact_rect,
                });
            }
        }
        controls
    }

    fn front_layer(&self) -> LayerId {
        self.harness.ctx.memory(|memory| {
            let visible = memory.areas().visible_layer_ids();
            let is_open =
                |layer: &LayerId| FLOATING.contains(&layer.order) && visible.contains(layer);
            let front = memory.layer_ids().filter(is_open).last();
            front.unwrap_or(LayerId::background())
        })
    }
}

/// Only what lies over the screen has a shadow.
fn has_shadow(clipped: &ClippedShape) -> bool {
    let Shape::Vec(parts) = &clipped.shape else {
        return false;
    };
    matches!(parts.first(), Some(Shape::Rect(shadow)) if shadow.blur_width > 0.0)
}

fn texts_in(shape: &Shape) -> Vec<&TextShape> {
    match shape {
        Shape::Text(text) => vec![text],
        Shape::Vec(parts) => parts.iter().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

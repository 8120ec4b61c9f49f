//! Laying out by cutting up rectangles, so that each thing keeps its place whatever its neighbours show.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

/// Each method takes a strip off one side and returns it.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let (strip, rest) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        *self = rest;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let (rest, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        *self = rest;
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let (strip, rest) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        *self = rest;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let (rest, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        *self = rest;
        strip
    }
}

/// Equal columns, `gap` apart.
pub(crate) fn columns<const N: usize>(mut area: Rect, gap: f32) -> [Rect; N] {
    let width = (area.width() + gap) / N as f32 - gap;
    std::array::from_fn(|_| {
        let column = area.cut_left(width);
        area.cut_left(gap);
        column
    })
}

/// The next `height` points of a top-down flow.
pub(crate) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(egui::vec2(ui.available_width(), height)).1
}

/// A top-down flow inside `area`. `name` keeps the ids of its widgets steady.
pub(crate) fn flow(ui: &mut Ui, name: &str, area: Rect) -> Ui {
    let scope = ui.scope_id().with(name);
    ui.new_child(UiBuilder::new().scope_id(scope).max_rect(area).layout(Layout::top_down(Align::Min)))
}

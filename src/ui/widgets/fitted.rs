//! A line that has a name in it, and so may be of any width.

use std::sync::Arc;

use egui::{Galley, TextWrapMode, Ui, WidgetText};

use crate::ui::theme::Type;

/// Shrinking in steps keeps the number of fonts small.
const STEP: f32 = 2.0;

impl Type {
    /// `text` on one line within `width`, in this size or else a smaller one down to `least_size`.
    pub(crate) fn shrunk_to_fit(
        mut self,
        ui: &Ui,
        text: &str,
        width: f32,
        least_size: f32,
    ) -> Option<Arc<Galley>> {
        loop {
            let line = self.on_one_line(ui, text);
            if line.size().x <= width {
                return Some(line);
            }
            if self.size <= least_size {
                return None;
            }
            self.size = (self.size - STEP).max(least_size);
        }
    }

    /// `text` on one line within `width`. It shrinks to the size of a caption, and only then is cut short.
    pub(crate) fn fitted(mut self, ui: &Ui, text: &str, width: f32) -> Arc<Galley> {
        if let Some(line) = self.shrunk_to_fit(ui, text, width, Self::SMALL.size) {
            return line;
        }
        self.size = Self::SMALL.size;
        let words = WidgetText::from(self.rich(ui, text));
        words.into_galley(ui, Some(TextWrapMode::Truncate), width, self.font())
    }
}

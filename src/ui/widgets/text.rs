//! Labels and badges, and what a screen reader gets of them.

use std::sync::Arc;

use egui::{
    Align2, Color32, Frame, Galley, Label, Pos2, Rect, Response, RichText, Role, Ui, UiBuilder,
    Vec2, WidgetAtom, WidgetInfo, vec2,
};

use crate::ui::theme::{Tone, Type, palette, size};

/// The height of a line of running text, as a multiple of the size of its font.
const LINE_SPACING: f32 = 1.3;
const BADGE_PADDING: Vec2 = vec2(10.0, 3.0);

impl Type {
    /// `text` in this style, to put in a widget.
    pub(crate) fn rich(self, ui: &Ui, text: impl Into<String>) -> RichText {
        let text = RichText::new(text).font(self.font());
        match self.own_color(ui) {
            Some(color) => text.color(color),
            None => text,
        }
    }

    /// Adds `text` as a label in this style.
    pub(crate) fn label(self, ui: &mut Ui, text: impl Into<String>) -> Response {
        let mut text = self.rich(ui, text);
        // Small text in a column may wrap, and then reads better with more room between its lines.
        if ui.layout().is_vertical() && self.size <= Self::LEAD.size {
            text = text.line_height(Some((LINE_SPACING * self.size).round()));
        }
        ui.add(Label::new(text).wrap_mode(ui.wrap_mode()))
    }

    /// Has egui lay `text` out without wrapping, for a widget that shows it only if it fits.
    pub(crate) fn on_one_line(self, ui: &Ui, text: &str) -> Arc<Galley> {
        let color = self.own_color(ui).unwrap_or(Color32::PLACEHOLDER);
        ui.painter().layout_no_wrap(text.into(), self.font(), color)
    }

    /// Paints `text` inside a painted widget, and returns its area. A screen reader does not get
    /// it, so the widget has to describe itself.
    pub(crate) fn paint(self, ui: &Ui, at: Pos2, anchor: Align2, text: impl ToString) -> Rect {
        let color = palette(ui).ink(self.tone);
        ui.painter().text(at, anchor, text, self.font(), color)
    }

    /// Plain text has no colour of its own, and takes that of the widget that it is in.
    fn own_color(self, ui: &Ui) -> Option<Color32> {
        match self.tone {
            Tone::Plain => None,
            tone => Some(palette(ui).ink(tone)),
        }
    }
}

pub(crate) trait Spoken {
    /// Gives a screen reader `name` instead of the painted text.
    fn spoken_as(self, name: impl Into<String>) -> Self;

    /// Says more about a control, in a tooltip and to a screen reader.
    fn described_as(self, description: String) -> Self;
}

impl Spoken for Response {
    fn spoken_as(self, name: impl Into<String>) -> Self {
        self.ctx.accesskit_node_builder(self.id, |node| {
            // AccessKit takes the name of a label from its value.
            if node.role() == Role::Label {
                node.set_value(name.into());
            } else {
                node.set_label(name.into());
            }
        });
        self
    }

    fn described_as(self, description: String) -> Self {
        self.ctx
            .accesskit_node_builder(self.id, |node| node.set_description(description.as_str()));
        self.on_hover_text(description)
    }
}

/// Hides `contents` from a screen reader, for when something else describes them.
pub(crate) fn unspoken<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.scope_builder(UiBuilder::new(), |ui| {
        ui.ctx()
            .accesskit_node_builder(ui.unique_id(), |node| node.set_hidden());
        contents(ui)
    });
    shown.inner
}

/// Adds a word or two on a tinted background with round ends.
pub(crate) fn badge(ui: &mut Ui, text: impl Into<String>, tone: Tone) -> Response {
    let text = text.into();
    let frame = Frame::new()
        .fill(palette(ui).tint(tone))
        .corner_radius(size::LINE / 2.0)
        .inner_margin(BADGE_PADDING);
    let words = Type::SMALL_STRONG.tone(tone).rich(ui, &text);
    let response = WidgetAtom::new(words).frame(frame).show(ui).response;
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    response
}

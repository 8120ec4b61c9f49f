//! Text that fits its place, and a field to type in.

use std::sync::Arc;

use egui::{
    Align2, Frame, Galley, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, Widget,
    WidgetInfo, text::LayoutJob, vec2,
};

use super::focus_ring;
use crate::ui::theme::{Tone, Type, palette, size, space};

#[must_use]
pub(crate) struct Text {
    text: String,
    style: Type,
    tone: Tone,
    name: Option<String>,
    wraps: bool,
}

impl Text {
    pub(crate) fn new(text: impl Into<String>, style: Type) -> Self {
        Self { text: text.into(), style, tone: Tone::Plain, name: None, wraps: false }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn muted(self) -> Self {
        self.tone(Tone::Muted)
    }

    /// What a screen reader gets instead of the painted text.
    pub(crate) fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub(crate) fn wrap(self) -> Self {
        Self { wraps: true, ..self }
    }

    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        self.layout(ui, Vec2::INFINITY, Align2::LEFT_TOP).size().x
    }

    /// Paints the text inside `area`, smaller if it has to be, and describes it. Returns what it covers.
    pub(crate) fn put(self, ui: &mut Ui, area: Rect, align: Align2) -> Rect {
        let rect = self.paint(ui, area, align);
        let label = ui.interact(rect, ui.next_auto_id(), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        self.describe(&label);
        rect
    }

    /// Like [`Self::put`], for text that something else already describes.
    pub(crate) fn paint(&self, ui: &Ui, area: Rect, align: Align2) -> Rect {
        let galley = self.layout(ui, area.size(), align);
        let rect = align.align_size_within_rect(galley.size(), area);
        ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, palette(ui).text);
        rect
    }

    fn describe(&self, response: &Response) {
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, self.name.as_ref().unwrap_or(&self.text)));
    }

    fn layout(&self, ui: &Ui, room: Vec2, align: Align2) -> Arc<Galley> {
        let (mut style, color) = (self.style, palette(ui).ink(self.tone));
        loop {
            let wrap_width = if self.wraps { room.x } else { f32::INFINITY };
            let mut job = LayoutJob::simple(self.text.clone(), style.font(), color, wrap_width);
            for section in job.sections.iter_mut().filter(|_| self.wraps) {
                section.format.line_height = Some((Type::LEADING * style.size).round());
            }
            let galley = ui.painter().layout_job(LayoutJob { halign: align.x(), ..job });
            let excess = (galley.size() / (room + Vec2::splat(1.0))).max_elem();
            if excess <= 1.0 || style.size <= Type::LEAST_SIZE {
                return galley;
            }
            // Whole sizes only, since each size has its own glyphs to draw.
            let smaller = if self.wraps { style.size - 1.0 } else { style.size / excess };
            style.size = smaller.floor().max(Type::LEAST_SIZE);
        }
    }
}

/// In a flow, text wraps and takes the height that it needs.
impl Widget for Text {
    fn ui(self, ui: &mut Ui) -> Response {
        let text = self.wrap();
        let galley = text.layout(ui, vec2(ui.available_width(), f32::INFINITY), Align2::LEFT_TOP);
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        text.describe(&response);
        ui.painter().galley(rect.min, galley, palette(ui).text);
        response
    }
}

/// One line to type in. All of it is selected on arrival, so that typing replaces it.
pub(crate) fn text_field(ui: &mut Ui, rect: Rect, name: &str, text: &mut String, refused: bool) -> Response {
    const LONGEST: usize = 64;
    let colors = palette(ui);
    let outline = if refused {
        Stroke::new(size::STROKE, colors.risk)
    } else {
        Stroke::new(size::HAIRLINE, colors.outline)
    };
    ui.painter().rect(rect, size::CONTROL_RADIUS, colors.page, outline, StrokeKind::Inside);

    let id = Id::unique(("field", name));
    let field = TextEdit::singleline(text)
        .id(id)
        .frame(Frame::new().inner_margin(vec2(space::S, 0.0)))
        .font(Type::BODY.font())
        .text_color(colors.text)
        .align(Align2::CENTER_CENTER)
        .char_limit(LONGEST)
        .desired_width(rect.width());
    let response = ui.place(rect, field).accessible_name(name);
    if response.gained_focus()
        && let Some(mut state) = TextEdit::load_state(ui.ctx(), id)
    {
        let ends = [0, text.chars().count()].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(ends[0], ends[1])));
        state.store(ui.ctx(), id);
    }
    focus_ring(ui, &response, rect, size::CONTROL_RADIUS);
    response
}

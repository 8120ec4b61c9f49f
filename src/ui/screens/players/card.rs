//! One card of "Who is playing?", which is a large button.

use egui::{
    Align, Id, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, TextWrapMode, Ui,
    UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::card_marks::CardMarks;
use crate::ui::{
    theme::{Palette, Type, metrics, palette, size, space},
    widgets::{PlayerBadge, Spoken, grown, growth, middle, shortened, unspoken},
};

/// The length of each arm of the plus sign, as a share of a badge's width.
const PLUS_ARM: f32 = 0.24;
const PLUS_STROKE: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) struct CardSize {
    pub(super) card: Vec2,
    badge: f32,
    label: Type,
}

impl CardSize {
    const LARGE: Self = Self {
        card: vec2(180.0, 200.0),
        badge: 88.0,
        label: Type::TITLE,
    };
    const MEDIUM: Self = Self {
        card: vec2(144.0, 136.0),
        badge: 60.0,
        label: Type::STRONG,
    };
    const SMALL: Self = Self {
        card: vec2(144.0, 96.0),
        badge: 36.0,
        label: Type::STRONG,
    };

    /// The largest size at which `count` cards fit the window.
    pub(super) fn for_count(ui: &Ui, count: usize) -> Self {
        // A small window has room for two rows of medium cards, and a low one for only one.
        let most_medium_cards = if metrics(ui).low { 4 } else { 8 };
        let plain = match (metrics(ui).compact, count) {
            (false, ..=4) => Self::LARGE,
            (false, _) => Self::MEDIUM,
            (true, _) if count <= most_medium_cards => Self::MEDIUM,
            (true, _) => Self::SMALL,
        };
        Self {
            card: plain.card * growth(ui),
            badge: plain.badge * growth(ui),
            label: grown(ui, plain.label),
        }
    }
}

pub(super) struct Card {
    pub(super) id: Id,
    /// The card without a badge adds a player. It is only an outline, with a plus sign.
    pub(super) badge: Option<PlayerBadge>,
    pub(super) label: String,
    pub(super) spoken_name: String,
    pub(super) marks: Option<CardMarks>,
}

impl Card {
    pub(super) fn show(&self, ui: &mut Ui, size: CardSize) -> Response {
        let (_, area) = ui.allocate_space(size.card);
        let response = ui.interact(area, self.id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.spoken_name));

        let colors = palette(ui);
        let (fill, outline) = match self.badge {
            Some(_) => (colors.card, colors.line),
            None => (colors.page, colors.outline),
        };
        ui.painter().rect(
            area,
            size::CARD_RADIUS,
            colors.touched(fill, Palette::touch(&response)),
            Stroke::new(size::HAIRLINE, outline),
            StrokeKind::Inside,
        );

        let inside = UiBuilder::new()
            .scope_id(self.id.with("contents"))
            .max_rect(area.shrink2(vec2(space::S, space::XS)))
            .layout(Layout::top_down(Align::Center));
        let contents = unspoken(&mut ui.new_child(inside), |ui| {
            middle(ui, "contents", |ui| {
                ui.vertical_centered(|ui| self.show_contents(ui, size))
            })
        });
        let Some(marks) = self.marks else {
            return response;
        };
        let top = contents.response.rect.top();
        let badge = Rect::from_center_size(
            pos2(area.center().x, top + size.badge / 2.0),
            Vec2::splat(size.badge),
        );
        marks.paint(ui, area, badge);
        response.described_as(marks.in_words())
    }

    fn show_contents(&self, ui: &mut Ui, size: CardSize) {
        ui.spacing_mut().item_spacing.y = size.badge / 6.0;
        if let Some(badge) = &self.badge {
            badge.show(ui, size.badge);
            let name = shortened::name(ui, size.label, &self.label, ui.available_width());
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            size.label.label(ui, name);
        } else {
            plus_sign(ui, size.badge);
            ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
            size.label.muted().label(ui, &self.label);
        }
    }
}

fn plus_sign(ui: &mut Ui, width: f32) {
    let (_, area) = ui.allocate_space(Vec2::splat(width));
    let stroke = Stroke::new(PLUS_STROKE, palette(ui).muted);
    for direction in [Vec2::X, Vec2::Y] {
        let arm = direction * PLUS_ARM * width;
        ui.painter()
            .line_segment([area.center() - arm, area.center() + arm], stroke);
    }
}

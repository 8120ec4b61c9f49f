//! Dice, large and small.

use std::f32::consts::FRAC_PI_2;

use egui::{
    Color32, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, emath::Rot2,
    vec2,
};

use super::{Icon, Text, focus_ring, touch};
use crate::{
    pig::Face,
    ui::theme::{Palette, Tone, Type, palette, size, space},
};

/// As shares of the die's side.
const CORNER: f32 = 0.23;
const PIP_RADIUS: f32 = 0.088;
const PIP_SPREAD: f32 = 0.24;
const THICKNESS: f32 = 0.06;

pub(crate) struct Die {
    pub(crate) centre: Pos2,
    pub(crate) side: f32,
    pub(crate) angle: f32,
    /// Before its first roll the die shows a snout.
    pub(crate) face: Option<Face>,
    pub(crate) fill: Color32,
    pub(crate) pips: Color32,
}

impl Die {
    /// Paints it with a side, as a thing with weight.
    pub(crate) fn paint_solid(&self, painter: &Painter) {
        self.paint_body(painter, Vec2::DOWN * THICKNESS * self.side, Palette::edge(self.fill));
        self.paint(painter);
    }

    fn paint(&self, painter: &Painter) {
        self.paint_body(painter, Vec2::ZERO, self.fill);
        let Some(face) = self.face else {
            let snout = Rect::from_center_size(self.centre, vec2(0.58, 0.42) * self.side);
            return Icon::snout(painter, snout, self.pips, self.fill);
        };
        let pairs =
            [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(face.pips() as usize / 2);
        for pip in pairs.flat_map(|pip| [pip, -pip]).chain((face.pips() % 2 == 1).then_some(Vec2::ZERO)) {
            let centre = self.centre + Rot2::from_angle(self.angle) * pip * PIP_SPREAD * self.side;
            painter.circle_filled(centre, PIP_RADIUS * self.side, self.pips);
        }
    }

    fn paint_body(&self, painter: &Painter, offset: Vec2, fill: Color32) {
        const ARC_STEPS: u8 = 10;
        let outline = (0..4u8).flat_map(|corner| {
            let turn = Rot2::from_angle(self.angle + f32::from(corner) * FRAC_PI_2);
            (0..=ARC_STEPS).map(move |step| {
                let on_arc = Vec2::angled(FRAC_PI_2 * f32::from(step) / f32::from(ARC_STEPS)) * CORNER;
                self.centre + offset + turn * (Vec2::splat(0.5 - CORNER) + on_arc) * self.side
            })
        });
        painter.add(Shape::convex_polygon(outline.collect(), fill, Stroke::NONE));
    }
}

/// The rolls of a turn, centred in `area`. If they do not all fit, the earliest give way to dots.
pub(crate) fn row(ui: &Ui, area: Rect, faces: &[Face], tone: Tone) {
    let (colors, side) = (palette(ui), area.height());
    let pitch = side + space::XS;
    let places =
        (((area.width() + space::XS) / pitch) as usize).clamp(2, faces.len().max(2)).min(faces.len());
    let hidden = if places < faces.len() { faces.len() - places + 1 } else { 0 };
    let mut centre = area.center() - Vec2::X * pitch * (places as f32 - 1.0) / 2.0;
    if hidden > 0 {
        let count = Text::new("…", Type::STRONG).muted();
        count.paint(ui, Rect::from_center_size(centre, Vec2::splat(side)), egui::Align2::CENTER_CENTER);
        centre.x += pitch;
    }
    for &face in &faces[hidden..] {
        let (fill, pips) = if face == Face::ONE {
            (colors.text, colors.on_solid)
        } else {
            (colors.tint(tone), colors.ink(tone))
        };
        Die { centre, side, angle: 0.0, face: Some(face), fill, pips }.paint(ui.painter());
        centre.x += pitch;
    }
}

/// A face to press, for a player with their own die.
pub(crate) fn button(ui: &Ui, area: Rect, face: Face) -> Response {
    let response = ui.interact(area, ui.scope_id().with(face), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Face {}", face.pips())));
    let (colors, side) = (palette(ui), area.size().min_elem() - size::HAIRLINE);
    let fill = colors.touched(colors.risk, touch(&response));
    Die { centre: area.center(), side, angle: 0.0, face: Some(face), fill, pips: colors.on_solid }
        .paint(ui.painter());
    focus_ring(ui, &response, Rect::from_center_size(area.center(), Vec2::splat(side)), CORNER * side);
    response
}

//! An on-off switch with its label.

use egui::{Align2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, lerp, pos2, vec2};

use super::{Text, focus_ring, touch};
use crate::ui::theme::{Type, palette, size, space};

const TRACK: Vec2 = vec2(36.0, 20.0);

pub(crate) fn switch_width(ui: &Ui, label: &str) -> f32 {
    Text::new(label, Type::BODY).width(ui) + space::S + TRACK.x
}

/// The label is on the left of `rect` and the switch on the right. All of it can be clicked.
pub(crate) fn switch(ui: &Ui, rect: Rect, label: &str, on: bool) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(("switch", label)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, on, label));

    let colors = palette(ui);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(TRACK, rect);
    let radius = TRACK.y / 2.0;
    let (fill, rim, knob) = if on {
        (colors.safe, colors.safe, colors.on_solid)
    } else {
        (colors.track, colors.outline, colors.outline)
    };
    let rim = Stroke::new(size::HAIRLINE, rim);
    ui.painter().rect(track, radius, colors.touched(fill, touch(&response)), rim, StrokeKind::Inside);
    let x = lerp(track.x_range().shrink(radius), ui.ctx().animate_bool(response.id, on));
    ui.painter().circle_filled(pos2(x, track.center().y), radius - space::XS, knob);
    Text::new(label, Type::BODY).paint(ui, rect, Align2::LEFT_CENTER);
    focus_ring(ui, &response, track, radius);
    response
}

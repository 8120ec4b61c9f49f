//! A slider for whole numbers, with more room for the small ones.

use std::ops::RangeInclusive;

use egui::{
    Key, Rect, Response, Sense, Ui, Vec2, WidgetInfo,
    accesskit::{Action, ActionData},
    lerp, pos2, remap_clamp,
};

use super::{focus_ring, touch};
use crate::ui::{keyboard, theme::palette};

const KNOB_RADIUS: f32 = 9.0;
const RAIL: f32 = 6.0;
/// The value grows as this power of the distance along the rail.
const CURVE: f32 = 2.5;

pub(crate) fn slider(
    ui: &Ui,
    rect: Rect,
    name: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(("slider", name)), Sense::click_and_drag());
    let (low, high) = (*range.start(), *range.end());
    let (travel, span) = (rect.x_range().shrink(KNOB_RADIUS), (high - low) as f32);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = rounded(low as f32 + span * remap_clamp(pointer.x, travel, 0.0..=1.0).powf(CURVE));
    }
    *value = adjusted(ui, &response, *value).clamp(low, high);

    response.widget_info(|| WidgetInfo::slider(true, f64::from(*value), name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(low.into());
        node.set_max_numeric_value(high.into());
        node.set_numeric_value_step(1.0);
        [Action::SetValue, Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|action| node.add_action(action));
    });

    let colors = palette(ui);
    let knob = pos2(lerp(travel, ((*value - low) as f32 / span).powf(CURVE.recip())), rect.center().y);
    let rail = Rect::from_center_size(rect.center(), Vec2::new(rect.width(), RAIL));
    ui.painter().rect_filled(rail, RAIL / 2.0, colors.track);
    ui.painter().rect_filled(rail.with_max_x(knob.x), RAIL / 2.0, colors.risk);
    ui.painter().circle_filled(
        knob,
        KNOB_RADIUS * (1.0 + touch(&response)),
        colors.touched(colors.risk, touch(&response)),
    );
    focus_ring(ui, &response, Rect::from_center_size(knob, Vec2::splat(2.0 * KNOB_RADIUS)), KNOB_RADIUS);
    response
}

/// Dragging lands on round numbers. The keys and the field beside it reach the rest.
fn rounded(value: f32) -> u32 {
    let step = match value {
        ..30.0 => 1.0,
        ..150.0 => 5.0,
        _ => 25.0,
    };
    ((value / step).round() * step) as u32
}

/// The value once the keys and a screen reader have had their say.
fn adjusted(ui: &Ui, response: &Response, value: u32) -> u32 {
    let mut change = 0;
    if response.has_focus() {
        change = keyboard::steps_and_leaps(ui, Key::ArrowLeft, Key::ArrowRight, -10)
            + keyboard::steps(ui, Key::ArrowDown, Key::ArrowUp);
    }
    ui.input(|input| {
        let asked = |action| input.num_accesskit_action_requests(response.id, action) as isize;
        change += asked(Action::Increment) - asked(Action::Decrement);
        match input
            .accesskit_action_requests(response.id, Action::SetValue)
            .last()
            .map(|request| &request.data)
        {
            Some(Some(ActionData::NumericValue(wanted))) => wanted.round() as u32,
            _ => value.saturating_add_signed(change as i32),
        }
    })
}

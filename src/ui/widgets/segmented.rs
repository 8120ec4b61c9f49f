//! A choice of one from a few, side by side.

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo};

use super::{Text, focus_ring, touch};
use crate::ui::{
    layout::Cut,
    theme::{Tone, Type, palette, size},
};

/// The rim of the track around the chosen segment.
const RIM: f32 = 3.0;

#[must_use]
pub(crate) struct Segmented<'a, T> {
    name: &'a str,
    options: Vec<(T, String)>,
    are_tabs: bool,
    option_name: fn(&str) -> String,
}

impl<'a, T: Copy + PartialEq> Segmented<'a, T> {
    pub(crate) fn new(name: &'a str, options: impl IntoIterator<Item = (T, impl ToString)>) -> Self {
        Self {
            name,
            options: options.into_iter().map(|(value, label)| (value, label.to_string())).collect(),
            are_tabs: false,
            option_name: str::to_owned,
        }
    }

    /// Gives a screen reader more than the labels.
    pub(crate) fn named(self, option_name: fn(&str) -> String) -> Self {
        Self { option_name, ..self }
    }

    pub(crate) fn tabs(self) -> Self {
        Self { are_tabs: true, ..self }
    }

    /// Returns the option that was pressed, unless it is `chosen` already.
    pub(crate) fn put(self, ui: &mut Ui, rect: Rect, chosen: T) -> Option<T> {
        let (group, role, style, radius) = if self.are_tabs {
            (Role::TabList, Role::Tab, Type::STRONG, rect.height() / 2.0)
        } else {
            (Role::RadioGroup, Role::RadioButton, Type::SMALL_STRONG, size::CONTROL_RADIUS)
        };
        let scope = UiBuilder::new().scope_id(ui.scope_id().with(self.name)).max_rect(rect);
        let ui = ui.new_child(scope.accessibility_role(group).accessibility_label(self.name));
        let colors = palette(&ui);
        ui.painter().rect_filled(rect, radius, colors.track);

        // Each segment gets the width of its label and an equal share of the rest.
        let mut rest = rect.shrink(RIM);
        let widths: Vec<f32> =
            self.options.iter().map(|(_, label)| Text::new(label, style).width(&ui)).collect();
        let spare = (rest.width() - widths.iter().sum::<f32>()) / widths.len() as f32;
        let mut pressed = None;
        for ((value, label), width) in self.options.into_iter().zip(widths) {
            let (rect, selected) = (rest.cut_left(width + spare), value == chosen);
            let response = ui.interact(rect, ui.scope_id().with(&label), Sense::click());
            response.widget_info(|| WidgetInfo {
                selected: (!self.are_tabs).then_some(selected),
                ..WidgetInfo::labeled(role, true, (self.option_name)(&label))
            });
            if self.are_tabs {
                ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(selected));
            }
            if selected {
                let outline = Stroke::new(size::HAIRLINE, colors.outline);
                ui.painter().rect(rect, radius - RIM, colors.card, outline, StrokeKind::Inside);
            } else if touch(&response) > 0.0 {
                ui.painter().rect_filled(rect, radius - RIM, colors.touched(colors.track, touch(&response)));
            }
            let tone = if selected || touch(&response) > 0.0 { Tone::Plain } else { Tone::Muted };
            Text::new(label, style).tone(tone).paint(&ui, rect, Align2::CENTER_CENTER);
            focus_ring(&ui, &response, rect, radius - RIM);
            pressed = pressed.or((response.clicked() && !selected).then_some(value));
        }
        pressed
    }
}

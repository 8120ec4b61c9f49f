//! A list of any length. It draws only the rows in view, and is one stop for the Tab key.

use egui::{Align2, Id, Key, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::{Icon, Text, focus_ring, touch};
use crate::ui::{
    keyboard,
    layout::{self, Cut},
    theme::{Tone, Type, palette, size, space},
};

const ROW_HEIGHT: f32 = 56.0;

pub(crate) struct ListRow {
    pub(crate) title: String,
    pub(crate) tone: Tone,
    pub(crate) detail: String,
}

/// The row that takes the focus, and how far the list is scrolled.
#[derive(Clone, Copy, Default)]
struct Place {
    cursor: usize,
    offset: f32,
}

/// Fills the rest of `ui`. Returns the row that was pressed.
pub(crate) fn list(ui: &mut Ui, id: Id, len: usize, row: impl Fn(usize) -> ListRow) -> Option<usize> {
    let mut place: Place = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (height, last) = (ui.available_height(), len.checked_sub(1)?);
    let mut area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    let mut moved = false;
    // In a dialog of its own, the list is what the player came for.
    if ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer() == Some(ui.layer_id())) {
        ui.memory_mut(|memory| memory.request_focus(id.with(place.cursor)));
    }
    if ui.memory(|memory| memory.has_focus(id.with(place.cursor))) {
        let change =
            keyboard::steps_and_leaps(ui, Key::ArrowUp, Key::ArrowDown, (height / ROW_HEIGHT) as isize);
        moved = change != 0;
        if moved {
            place.cursor = place.cursor.saturating_add_signed(change).min(last);
            let top = place.cursor as f32 * ROW_HEIGHT;
            area = area.vertical_scroll_offset(place.offset.max(top + ROW_HEIGHT - height).min(top));
            ui.memory_mut(|memory| memory.request_focus(id.with(place.cursor)));
        }
    }

    let mut pressed = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let scrolled = area.show_rows(ui, ROW_HEIGHT, len, |ui, in_view| {
        if !moved && !in_view.contains(&place.cursor) {
            place.cursor = in_view.start;
        }
        for index in in_view {
            let sense = if index == place.cursor { Sense::click() } else { Sense::CLICK };
            if show_row(ui, id.with(index), sense, &row(index)).clicked() {
                pressed = Some(index);
            }
        }
    });
    place.offset = scrolled.state.clamped_offset().y;
    ui.data_mut(|data| data.insert_temp(id, place));
    pressed
}

fn show_row(ui: &mut Ui, id: Id, sense: Sense, row: &ListRow) -> Response {
    let rect = layout::row(ui, ROW_HEIGHT).shrink(space::XS);
    let response = ui.interact(rect, id, sense);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{}, {}", row.title, row.detail)));

    let colors = palette(ui);
    let fill = if touch(&response) > 0.0 { colors.track } else { colors.page };
    let pressed = if response.is_pointer_button_down_on() { size::HAIRLINE } else { 0.0 };
    ui.painter().rect_filled(rect.shrink(pressed), size::CONTROL_RADIUS, fill);
    focus_ring(ui, &response, rect, size::CONTROL_RADIUS);
    let mut inner = rect.shrink2(vec2(space::M, space::S - size::HAIRLINE));
    Icon::Right.paint(ui.painter(), inner.cut_right(size::ICON).center(), colors.outline);
    let tone = if touch(&response) > 0.0 { Tone::Plain } else { row.tone };
    Text::new(&row.title, Type::STRONG).tone(tone).paint(ui, inner, Align2::LEFT_TOP);
    Text::new(&row.detail, Type::SMALL).muted().paint(ui, inner, Align2::LEFT_BOTTOM);
    response
}

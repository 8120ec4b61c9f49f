//! One line to type in.

use std::sync::Arc;

use egui::{
    Align, Align2, Galley, Id, Key, Response, Stroke, TextBuffer, TextEdit, Ui,
    text::{CCursor, CCursorRange, LayoutJob},
    vec2,
};

use crate::ui::{
    right_to_left,
    theme::{Type, palette, size, space},
};

const MOST_CHARACTERS: usize = 200;

/// Adds a field whose text is selected when it gains the focus, so that typing replaces it. If the
/// text was refused, the field is outlined in the colour of a mistake.
pub(crate) fn text_field(
    ui: &mut Ui,
    id: Id,
    text: &mut String,
    width: f32,
    is_refused: bool,
) -> Response {
    let colors = palette(ui);
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| lay_out(ui, text.as_str());
    let field = TextEdit::singleline(text)
        .id(id)
        .char_limit(MOST_CHARACTERS)
        .text_color(colors.text)
        .layouter(&mut layouter)
        .align(Align2::CENTER_CENTER)
        .desired_width(width)
        .min_size(vec2(width, size::CONTROL))
        .margin(vec2(space::S, space::XS));
    let shown = ui.scope(|ui| {
        if is_refused {
            // egui outlines a field with the first of these while it has the focus.
            let outline = Stroke::new(size::STROKE, colors.mistake);
            ui.visuals_mut().selection.stroke = outline;
            ui.visuals_mut().widgets.inactive.bg_stroke = outline;
        }
        ui.add(field)
    });
    let response = shown.inner;
    // A field that is given the focus after it is drawn never sees itself gain it.
    if response.gained_focus() || !response.has_focus() {
        select_all(ui, id, text);
    }
    response
}

/// Lays the line out as egui would, but so that right-to-left text can be edited too.
fn lay_out(ui: &Ui, text: &str) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), Type::BODY.font(), palette(ui).text);
    job.halign = Align::Center;
    job.keep_trailing_whitespace = true;
    let mut line = ui.painter().layout_job(job);
    right_to_left::make_editable(&mut line);
    line
}

/// Gives `field` the focus while nothing has it, unless the Tab key is just passing it on.
pub(crate) fn focus_by_default(ui: &Ui, field: &Response) {
    let nothing_has_focus = ui.memory(|memory| memory.focused().is_none());
    let tab_pressed = ui.input(|input| input.key_pressed(Key::Tab));
    if nothing_has_focus && !tab_pressed {
        field.request_focus();
    }
}

fn select_all(ui: &Ui, field: Id, text: &str) {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), field) else {
        return;
    };
    let start = CCursor::new(0);
    let end = CCursor::new(text.chars().count());
    let everything = CCursorRange::two(start, end);
    state.cursor.set_char_range(Some(everything));
    state.store(ui.ctx(), field);
}

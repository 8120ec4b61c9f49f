//! Cards, and the small things that stand on them.

use egui::{Align2, Frame, Key, Margin, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Button, Text};
use crate::{
    pig::Code,
    ui::{
        keyboard,
        layout::Cut,
        theme::{Tone, Type, metrics, palette, size, space},
        words,
    },
};

/// Paints a card, and returns the room on it.
pub(crate) fn card(ui: &Ui, rect: Rect) -> Rect {
    let frame = card_frame(ui);
    ui.painter().rect(rect, frame.corner_radius, frame.fill, frame.stroke, StrokeKind::Inside);
    rect.shrink(metrics(ui).padding)
}

/// A card that is as tall as what flows into it.
pub(crate) fn card_frame(ui: &Ui) -> Frame {
    let colors = palette(ui);
    let frame = Frame::new().fill(colors.card).stroke(Stroke::new(size::HAIRLINE, colors.line));
    frame.corner_radius(size::CARD_RADIUS).inner_margin(metrics(ui).padding)
}

/// A card that lies above the others.
pub(crate) fn floating_frame(ui: &Ui) -> Frame {
    card_frame(ui).shadow(ui.visuals().popup_shadow)
}

/// A word or two on a pill.
pub(crate) fn badge(ui: &mut Ui, area: Rect, align: Align2, text: &str, tone: Tone) -> Rect {
    let text = Text::new(text, Type::SMALL_STRONG).tone(tone);
    let rect = align.align_size_within_rect(vec2(text.width(ui) + 2.0 * space::M, size::LINE), area);
    ui.painter().rect_filled(rect, size::LINE / 2.0, palette(ui).tint(tone));
    text.put(ui, rect, Align2::CENTER_CENTER);
    rect
}

/// A large value under a small label. Its name is `label: value`.
pub(crate) fn figure(ui: &mut Ui, mut area: Rect, label: &str, value: &str, tone: Tone) {
    Text::new(label, Type::SMALL).muted().paint(ui, area.cut_top(space::L), Align2::LEFT_TOP);
    let painted = Text::new(words::true_minus(value), Type::FIGURE).tone(tone);
    painted.name(format!("{label}: {value}")).put(ui, area.cut_top(size::CONTROL), Align2::LEFT_CENTER);
}

/// A dice code, with a button that copies it.
pub(crate) fn dice_code(ui: &mut Ui, mut row: Rect, code: Code) {
    let (id, text) = (ui.scope_id().with("copied"), code.to_string());
    let copied = ui.data(|data| data.get_temp::<Code>(id)) == Some(code);
    let button = row.cut_right(Button::new("Copied").bare().width(ui));
    row.cut_right(space::XS);
    Text::new(format!("Dice code {text}"), Type::SMALL).muted().put(ui, row, Align2::LEFT_CENTER);
    if Button::new(if copied { "Copied" } else { "Copy" })
        .name("Copy the dice code")
        .bare()
        .put(ui, button)
        .clicked()
    {
        ui.ctx().copy_text(text);
        ui.data_mut(|data| data.insert_temp(id, code));
    }
}

/// A column that scrolls when it has to, by Page Up and Page Down too. It leaves room for focus rings.
pub(crate) fn scroll(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let page = 0.8 * ui.available_height();
    let area = ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink([false, true])
        .content_margin(Margin::from(space::XS));
    area.show(ui, |ui| {
        contents(ui);
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let is_ours = focused.is_none_or(|focused| ui.max_rect().x_range().contains(focused.rect.center().x));
        if is_ours && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            let pages = keyboard::steps(ui, Key::PageUp, Key::PageDown);
            if pages != 0 {
                ui.scroll_with_delta(Vec2::UP * page * pages as f32);
            }
        }
    });
}

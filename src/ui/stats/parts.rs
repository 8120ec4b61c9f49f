//! The cards and rows that the figures of both games are set in.

use egui::{Align2, Id, Role, Sense, Ui, WidgetInfo};

use super::Source;
use crate::ui::{
    layout::{self, Cut, columns},
    scene::{Intent, Scene},
    theme::{Tone, Type, size, space},
    widgets::{Button, Icon, Text, card_frame, figure},
    words,
};

const DATE_WIDTH: f32 = 136.0;

/// A card with a title. The title is left out if it is empty.
pub(crate) fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    card_frame(ui).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = space::S;
        if !title.is_empty() {
            ui.add(Text::new(title, Type::TITLE));
        }
        contents(ui);
    });
}

pub(crate) fn figures<const N: usize>(ui: &mut Ui, figures: [(&str, String, Tone); N]) {
    let row = layout::row(ui, space::L + size::CONTROL);
    for (place, (label, value, tone)) in columns::<N>(row, space::S).into_iter().zip(figures) {
        figure(ui, place, label, &value, tone);
    }
}

pub(crate) fn sentence(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Text::new(text, Type::BODY).muted());
}

/// A label and a value on one line. With a game, its date follows, on a button that opens it.
pub(crate) fn line(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    source: Source<'_>,
    label: &str,
    value: &str,
    game: Option<usize>,
) {
    let mut row = layout::row(ui, size::CONTROL - space::XS);
    let record = game.and_then(|index| source.stats.records().get(index));
    let button = row.cut_right(DATE_WIDTH);
    let painted = Text::new(value, Type::STRONG).paint(ui, row, Align2::RIGHT_CENTER);
    Text::new(label, Type::BODY).paint(ui, row.with_max_x(painted.left() - space::S), Align2::LEFT_CENTER);
    let described = ui.interact(row, Id::unique(("stat", label)), Sense::hover());
    described.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{label}: {value}")));

    let Some(record) = record else { return };
    let date = words::date(record.time, source.zone);
    let open = Button::new(&date)
        .name(format!("Open the game of {date}, {}", label.to_lowercase()))
        .bare()
        .icon(Icon::Right);
    if open.put(ui, button.translate(egui::Vec2::X * space::S)).clicked() {
        scene.send(Intent::Review(record.game.clone()));
    }
}

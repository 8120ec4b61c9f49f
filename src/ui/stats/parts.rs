//! The cards and rows that the figures of both games are set in.

use egui::Ui;

use super::Source;
use crate::ui::{
    layout::{self, Cut},
    scene::{Intent, Scene},
    theme::{Tone, Type, size, space},
    widgets::{Button, Text, card_frame, figure},
    words,
};

const LEAST_COLUMN: f32 = 104.0;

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

pub(crate) struct Figure {
    label: &'static str,
    value: String,
    tone: Tone,
    game: Option<usize>,
}

impl Figure {
    /// Without a value, it shows a dash.
    pub(crate) fn new(label: &'static str, value: impl Into<Option<String>>) -> Self {
        Self { label, value: value.into().unwrap_or_else(|| "–".into()), tone: Tone::Plain, game: None }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The game that it comes from, whose date goes under it on a button that opens that game.
    pub(crate) fn set_in(self, game: Option<usize>) -> Self {
        Self { game, ..self }
    }
}

/// Figures in up to `columns` columns, and in more rows where there is no room for so many.
pub(super) fn figures(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    source: Source<'_>,
    columns: usize,
    figures: &[Figure],
) {
    let fitting = (ui.available_width() / LEAST_COLUMN).max(1.0) as usize;
    let columns =
        if fitting >= columns { columns } else { figures.len().div_ceil(figures.len().div_ceil(fitting)) };
    let width = ui.available_width() / columns as f32;
    for figures in figures.chunks(columns) {
        ui.add_space(space::XS);
        let dated = figures.iter().any(|figure| figure.game.is_some());
        let mut row = layout::row(ui, space::L + size::CONTROL + if dated { space::XL } else { 0.0 });
        for Figure { label, value, tone, game } in figures {
            let mut place = row.cut_left(width);
            figure(ui, place.with_max_x(place.right() - space::M), label, value, *tone);
            let Some(record) = game.and_then(|index| source.stats.records().get(index)) else { continue };
            let date = words::date(record.clock, source.zone);
            let open =
                Button::new(&date).name(format!("Open the game of {date}, {}", label.to_lowercase())).link();
            if open
                .put_left(ui, &mut place.cut_bottom(space::XL).translate(egui::Vec2::LEFT * space::S))
                .clicked()
            {
                scene.send(Intent::Review(record.game.clone()));
            }
        }
    }
}

/// The answer to a section's question, and the reason for it.
pub(crate) fn answer(ui: &mut Ui, answer: &str, reason: &str) {
    ui.add(Text::new(answer, Type::LEAD));
    sentence(ui, reason);
}

pub(crate) fn sentence(ui: &mut Ui, text: &str) {
    ui.add(Text::new(text, Type::BODY).muted());
}

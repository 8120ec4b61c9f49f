//! A number that can be slid or typed.

use std::ops::RangeInclusive;

use egui::{Align2, Key, Ui};

use super::Note;
use crate::{
    settings::whole_number,
    ui::{
        layout::{Cut, row},
        scene::{Intent, Scene},
        theme::{Tone, Type, size, space},
        widgets::{Text, slider, text_field},
        words,
    },
};

const NAME_WIDTH: f32 = 44.0;
const FIELD_WIDTH: f32 = 60.0;

#[derive(Default)]
pub(crate) struct NumberEntry {
    /// While the field has the focus: what is typed, and the value from before.
    typing: Option<(String, u32)>,
    pub(crate) refusal: Option<Note>,
}

impl NumberEntry {
    /// A good number applies as it is typed. A bad one brings back the value from before, so that
    /// `1e9` does not leave a 1 behind.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        name: &str,
        saved: u32,
        range: RangeInclusive<u32>,
    ) -> u32 {
        let (mut place, mut value) = (row(ui, size::CONTROL), saved);
        Text::new(name, Type::SMALL).paint(ui, place.cut_left(NAME_WIDTH), Align2::LEFT_CENTER);
        let field = place.cut_right(FIELD_WIDTH);
        place.cut_right(space::M);
        let slider = slider(ui, place, name, &mut value, range.clone());
        if value != saved {
            *self = Self::default();
        }

        let (mut text, before) = self.typing.take().unwrap_or_else(|| (value.to_string(), value));
        let field = text_field(ui, field, &format!("{name}, as a number"), &mut text, self.refusal.is_some());
        if field.changed() {
            let typed = whole_number(&text).filter(|number| range.contains(number));
            value = typed.unwrap_or(before);
            let allowed = format!(
                "Use {} to {}, in whole numbers",
                range.start(),
                words::number(*range.end() as usize)
            );
            self.refusal = (typed.is_none() && !text.is_empty())
                .then(|| (format!("{name} stays {before}"), allowed, Tone::Risk));
        }
        self.typing = field.has_focus().then_some((text, before));
        if field.lost_focus() {
            self.refusal
                .iter()
                .for_each(|(heading, detail, _)| scene.send(Intent::Say(format!("{heading}. {detail}."))));
            // After Enter the focus stays near, but out of the field, so that the game keys work again.
            if ui.input(|input| input.key_pressed(Key::Enter)) {
                slider.request_focus();
            }
        }
        value
    }
}

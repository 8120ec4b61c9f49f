//! One end of the scoreboard: a mark, who plays it, and their wins.

use egui::{Align, Layout, TextWrapMode, Ui, UiBuilder, vec2};

use super::arrangement::is_side_by_side;
use crate::{
    text::t,
    tictactoe::Mark,
    ui::{
        theme::{Tone, Type, metrics, palette, size, space},
        widgets::{Spoken, mark_picture, with_min_height},
    },
};

const MARK_SIDE: f32 = 44.0;
const COMPACT_MARK_SIDE: f32 = 28.0;
/// The height of the name with the wins under it.
const WORDS_HEIGHT: f32 = size::CONTROL + size::LINE;

pub(super) struct Side {
    pub(super) mark: Mark,
    pub(super) name: String,
    /// `None` while they are being counted.
    pub(super) wins: Option<usize>,
    /// Whether the side has the tint of its mark.
    pub(super) is_lit: bool,
}

impl Side {
    /// Fills `ui`, with the mark at its `outer_end`. `show_name` adds the name, which may be a menu.
    pub(super) fn show(&self, ui: &mut Ui, outer_end: Align, show_name: impl FnOnce(&mut Ui)) {
        let area = ui.max_rect();
        if self.is_lit {
            let tint = palette(ui).tint(Tone::of_mark(self.mark));
            ui.painter().rect_filled(area, size::CONTROL_RADIUS, tint);
        }

        let compact = metrics(ui).compact || is_side_by_side(ui);
        let padding = if compact { space::S } else { space::L };
        let mark_side = if compact {
            COMPACT_MARK_SIDE
        } else {
            MARK_SIDE
        };
        let inwards = if outer_end == Align::Min {
            Layout::left_to_right(Align::Center)
        } else {
            Layout::right_to_left(Align::Center)
        };
        let inside = area.shrink2(vec2(padding, (area.height() - WORDS_HEIGHT) / 2.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(inwards));
        ui.spacing_mut().item_spacing = vec2(padding, space::XXS);

        mark_picture(ui, self.mark, mark_side);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        ui.with_layout(Layout::top_down(outer_end), |ui| {
            with_min_height(ui, size::CONTROL, inwards, show_name);
            self.show_wins(ui);
        });
    }

    fn show_wins(&self, ui: &mut Ui) {
        let Some(wins) = self.wins else {
            return;
        };
        let wins = t!("side-wins", wins = wins);
        let spoken_name = t!(
            "side-name",
            name = &self.name,
            mark = self.mark.to_string(),
            wins = &wins
        );
        Type::BODY.muted().label(ui, &wins).spoken_as(spoken_name);
    }
}

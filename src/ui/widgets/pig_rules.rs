//! The three rules of Pig, each as a picture beside its words.

use egui::{Align, Label, Layout, Ui, vec2};

use super::{badge, die, inset_if, unspoken};
use crate::{
    pig::Face,
    text::t,
    ui::theme::{Tone, Type, space},
};

pub(crate) struct PigRules {
    /// The words beside the faces 2 to 6, beside a 1, and beside Hold.
    pub(crate) lines: [String; 3],
    pub(crate) style: Type,
    pub(crate) die_side: f32,
    /// The pictures end this far from the left, so that the words start in line.
    pub(crate) picture_width: f32,
    /// Whether each rule has a tinted box around it.
    pub(crate) has_boxes: bool,
}

impl PigRules {
    /// The width of the widest picture, which is the five faces that score.
    pub(crate) fn least_picture_width(die_side: f32) -> f32 {
        Face::ALL[1..].len() as f32 * (die_side + space::XS)
    }

    pub(crate) fn show(&self, ui: &mut Ui) {
        let [roll, one, hold] = &self.lines;
        self.show_rule(ui, roll, |ui| {
            for &face in Face::ALL[1..].iter().rev() {
                die::small(ui, face, self.die_side);
            }
        });
        self.show_rule(ui, one, |ui| die::small(ui, Face::ONE, self.die_side));
        self.show_rule(ui, hold, |ui| {
            badge(ui, t!("hold"), Tone::Safe);
        });
    }

    fn show_rule(&self, ui: &mut Ui, words: &str, picture: impl FnOnce(&mut Ui)) {
        inset_if(ui, self.has_boxes, |ui| self.show_row(ui, words, picture));
    }

    /// `picture` is added from right to left.
    fn show_row(&self, ui: &mut Ui, words: &str, picture: impl FnOnce(&mut Ui)) {
        ui.horizontal_top(|ui| {
            let room = vec2(self.picture_width, self.die_side);
            ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
                ui.set_min_size(room);
                ui.spacing_mut().item_spacing.x = space::XS;
                unspoken(ui, picture);
            });
            let rest = vec2(ui.available_width(), self.die_side);
            ui.allocate_ui_with_layout(rest, Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(self.style.rich(ui, words)).wrap());
            });
        });
    }
}

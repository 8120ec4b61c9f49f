//! Before the first roll: the pig, and the rules as a picture.

use egui::{Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::stage::{self, Stage};
use crate::{
    pig::Dice,
    text::t,
    ui::{
        motion::Cue,
        theme::{Type, size, space},
        widgets::{Expression, PigRules, grown, growth, pig_face, unspoken},
    },
};

const GREATEST_PIG: f32 = 150.0;
const DIE_SIDE: f32 = 26.0;
/// The share of a rule's row that its dice get.
const DICE_SHARE: f32 = 0.45;

pub(super) struct StartView {
    /// What the player has to do to win.
    pub(super) aim: String,
    /// A line under the rules, on how to begin.
    pub(super) prompt: Option<String>,
    pub(super) dice: Dice,
    pub(super) blink: Cue,
}

impl StartView {
    /// Returns the pig, which stands in for the die and takes a click as that does.
    pub(super) fn show(self, ui: &mut Ui) -> Response {
        let is_low = stage::is_low(ui);
        let aim_style = if is_low { Type::TITLE } else { Type::FIGURE };
        let die_side = if is_low { size::LINE } else { DIE_SIDE } * growth(ui);
        let gap = if is_low { space::XS } else { space::M } * growth(ui);

        let mut stage = Stage::new(ui, "start", GREATEST_PIG);
        let pig = self.show_pig(&mut stage.picture);
        stage.show_words(|ui| {
            ui.spacing_mut().item_spacing.y = gap;
            grown(ui, aim_style).label(ui, self.aim);
            speak_empty_turn_total(ui);
            show_rules(ui, die_side);
            if let Some(prompt) = self.prompt {
                grown(ui, Type::STRONG).label(ui, prompt);
            }
        });
        pig
    }

    fn show_pig(&self, ui: &mut Ui) -> Response {
        let expression = if self.blink.is_running(ui) {
            Expression::Blinking
        } else {
            Expression::Calm
        };
        let pig = pig_face(ui, ui.available_height(), expression);
        let sense = match self.dice {
            Dice::Own => Sense::hover(),
            Dice::Seeded(_) => Sense::CLICK,
        };
        let response = ui.interact(pig.rect, pig.id.with("die"), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("die-unrolled-name")));
        response
    }
}

/// A screen reader finds the turn total at any time, though there is none to paint yet.
fn speak_empty_turn_total(ui: &Ui) {
    let no_area = Rect::from_min_size(ui.next_widget_position(), Vec2::ZERO);
    let total = ui.interact(no_area, ui.unique_id().with("total"), Sense::hover());
    total.widget_info(|| WidgetInfo::labeled(Role::Label, true, t!("total-name", total = 0)));
}

/// A screen reader gets the three rules as sentences.
fn show_rules(ui: &mut Ui, die_side: f32) {
    let rules = PigRules {
        lines: [t!("brief-add-up"), t!("brief-one"), t!("brief-hold")],
        style: grown(ui, Type::BODY),
        die_side,
        picture_width: DICE_SHARE * ui.available_width(),
        has_boxes: false,
    };
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = space::M * growth(ui);
        unspoken(ui, |ui| rules.show(ui));
    });
    let info = || WidgetInfo::labeled(Role::Label, true, t!("brief-name"));
    shown.response.widget_info(info);
}

//! The end of a game: the pig, who won, and what the coach says.

use egui::{Align, Atom, Layout, Rect, Role, Ui, UiBuilder, Vec2, WidgetAtom, WidgetInfo, vec2};
use strum::VariantArray;

use super::stage::{self, Stage};
use crate::{
    coach::Grade,
    game::Outcome,
    text::{coach::Verdict, t},
    ui::{
        theme::{Tone, Type, metrics, palette, size, space},
        widgets::{Expression, badge, die::BigDie, grown, growth, pig_face},
    },
};

/// The share of a low table that the pig gets, if it stands beside the words.
const PIG_SHARE: f32 = 0.24;
const GREATEST_PIG: f32 = 160.0;
/// The room for the die beside the pig, as a share of the pig's side.
const DIE_SHARE: f32 = 0.7;
/// The distance between the centres of a grade's dots.
const DOT_PITCH: f32 = 14.0;
/// As a share of that distance.
const DOT_RADIUS_SHARE: f32 = 0.34;

pub(super) struct ResultView {
    pub(super) outcome: Outcome,
    /// Says who won.
    pub(super) headline: String,
    /// The die that ended a lost game.
    pub(super) die: Option<BigDie>,
    /// A sentence on how the game ended.
    pub(super) ending: String,
    pub(super) is_best: bool,
    pub(super) coach: Option<CoachLines>,
    /// Whether the words need the whole width of a low table, for what goes under them.
    pub(super) has_more_below: bool,
}

pub(super) struct CoachLines {
    pub(super) play: Verdict,
    /// It is there only if it says something.
    pub(super) dice: Option<String>,
}

impl ResultView {
    /// `below` adds whatever else belongs under the words.
    pub(super) fn show(self, ui: &mut Ui, below: impl FnOnce(&mut Ui)) {
        let is_low = stage::is_low(ui);
        let headline_style = if is_low { Type::HEADLINE } else { Type::RESULT };
        let gap = if is_low { space::XS } else { space::M } * growth(ui);

        let mut stage = if metrics(ui).low && !self.has_more_below {
            Stage::side_by_side(ui, "result", PIG_SHARE)
        } else {
            Stage::new(ui, "result", GREATEST_PIG)
        };
        self.show_pig_and_die(&mut stage.picture);
        stage.show_words(|ui| {
            show_headline(
                ui,
                self.headline,
                Tone::of_outcome(self.outcome),
                headline_style,
            );
            grown(ui, Type::BODY).label(ui, self.ending);
            if self.is_best {
                ui.add_space(space::XS);
                badge(ui, t!("best-new"), Tone::Safe);
            }
            if let Some(coach) = self.coach {
                coach.show(ui, gap);
            }
            below(ui);
        });
    }

    fn show_pig_and_die(&self, ui: &mut Ui) {
        let expression = match self.outcome {
            Outcome::Won => Expression::Happy,
            Outcome::Lost | Outcome::Drawn => Expression::Rueful,
        };
        let widths = if self.die.is_some() {
            1.0 + DIE_SHARE
        } else {
            1.0
        };
        let side = ui.available_height().min(ui.available_width() / widths);
        let Some(die) = &self.die else {
            pig_face(ui, side, expression);
            return;
        };
        let pair =
            Rect::from_center_size(ui.max_rect().center(), side * vec2(1.0 + DIE_SHARE, 1.0));
        let row = UiBuilder::new()
            .max_rect(pair)
            .layout(Layout::left_to_right(Align::Max));
        ui.scope_builder(row, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            pig_face(ui, side, expression);
            die.show(ui, Vec2::splat(DIE_SHARE * side));
        });
    }
}

/// Words that are too long for one line in `style` are set smaller.
fn show_headline(ui: &mut Ui, words: String, tone: Tone, style: Type) {
    let large = grown(ui, style).tone(tone).on_one_line(ui, &words);
    if large.size().x < ui.available_width() {
        ui.label(large);
    } else {
        Type::FIGURE.tone(tone).label(ui, words);
    }
}

impl CoachLines {
    fn show(self, ui: &mut Ui, gap: f32) {
        ui.add_space(gap);
        match self.play.grade {
            Some(grade) => show_grade(ui, &self.play.heading, grade),
            None => {
                grown(ui, Type::STRONG).label(ui, self.play.heading);
            }
        }
        // The review has the rest.
        if metrics(ui).low {
            return;
        }
        if !self.play.detail.is_empty() {
            grown(ui, Type::BODY).label(ui, self.play.detail);
        }
        if let Some(dice) = self.dice {
            ui.add_space(gap);
            grown(ui, Type::BODY).label(ui, dice);
        }
    }
}

fn show_grade(ui: &mut Ui, heading: &str, grade: Grade) {
    let pitch = DOT_PITCH * growth(ui);
    let dots_size = vec2(Grade::VARIANTS.len() as f32, 1.0) * pitch;
    let dots = Atom::paint(dots_size, move |ui, atom| paint_dots(ui, atom.rect, grade));
    let words = grown(ui, Type::STRONG).rich(ui, heading);
    let row = WidgetAtom::new((words, dots)).gap(space::S).show(ui);
    let info = || WidgetInfo::labeled(Role::Label, true, heading);
    row.response.widget_info(info);
}

/// Paints a dot for each grade. One is filled for the worst grade, and all for the best.
fn paint_dots(ui: &Ui, area: Rect, grade: Grade) {
    let pitch = area.height();
    let radius = DOT_RADIUS_SHARE * pitch;
    let colors = palette(ui);
    let painter = ui.painter();
    for (index, &grade_of_dot) in Grade::VARIANTS.iter().enumerate() {
        let centre = area.left_center() + Vec2::X * pitch * (index as f32 + 0.5);
        if grade_of_dot <= grade {
            painter.circle_filled(centre, radius, colors.safe);
        } else {
            let outline = (size::HAIRLINE, colors.outline);
            painter.circle_stroke(centre, radius - size::HAIRLINE, outline);
        }
    }
}

//! The bar that shows how near the goal is.

use egui::{Rect, Response, Role, Sense, Stroke, Ui, Widget, WidgetInfo, lerp, pos2, vec2};

use super::chart::paint_stripes;
use crate::{
    pig::Position,
    text::t,
    ui::theme::{Tone, palette, size, space},
};

const GOAL_BAR_HEIGHT: f32 = 14.0;
/// The width of the gap between two pieces of the bar.
const DIVIDER_WIDTH: f32 = 3.0;

/// A bar from 0 to the goal, filled with the held points and then with those at risk.
pub(crate) struct GoalBar {
    /// What a screen reader is told. The painted points trail it in an animation.
    pub(crate) name: String,
    pub(crate) goal: u32,
    pub(crate) held_tone: Tone,
    /// The score at which the held part ends.
    pub(crate) held_up_to: f32,
    /// The score at which the part at risk ends.
    pub(crate) at_risk_up_to: f32,
    /// A score to point out with a line.
    pub(crate) marked_score: Option<u32>,
}

impl Widget for GoalBar {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = vec2(ui.available_width(), GOAL_BAR_HEIGHT);
        let (bar, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.name));
        self.paint(ui, bar, &[]);
        response
    }
}

impl GoalBar {
    /// The bar of a solitaire game at rest. `hold_at` is a turn total to point out.
    pub(crate) fn of_solitaire(position: Position, hold_at: Option<u32>) -> Self {
        let score = position.score();
        let total = position.turn_total();
        let goal = position.rules().goal();
        Self {
            name: t!("goal-bar-name", score = score, total = total, goal = goal),
            goal,
            held_tone: Tone::Safe,
            held_up_to: score as f32,
            at_risk_up_to: (score + total) as f32,
            marked_score: hold_at.map(|total| score + total),
        }
    }

    /// How much of the way to the goal `score` is, from 0 to 1.
    pub(super) fn share_of(&self, score: f32) -> f32 {
        (score / self.goal as f32).min(1.0)
    }

    fn x_of(&self, bar: Rect, score: f32) -> f32 {
        lerp(bar.x_range(), self.share_of(score))
    }

    /// The part of `bar` between two scores.
    fn part(&self, bar: Rect, from: f32, to: f32) -> Rect {
        let one_corner = pos2(self.x_of(bar, from), bar.top());
        Rect::from_two_pos(one_corner, pos2(self.x_of(bar, to), bar.bottom()))
    }

    /// Paints the bar into `bar`, with its held part cut into pieces at each score in `cuts`.
    pub(super) fn paint(&self, ui: &Ui, bar: Rect, cuts: &[u32]) {
        self.paint_points(ui, bar);
        for &cut in cuts {
            if (cut as f32) < self.held_up_to.min(self.goal as f32) {
                self.paint_divider(ui, bar, cut as f32);
            }
        }
        if let Some(score) = self.marked_score {
            let x = self.x_of(bar, score as f32);
            let stroke = Stroke::new(size::STROKE, palette(ui).text);
            let a_little_taller = bar.y_range().expand(space::XXS);
            ui.painter().vline(x, a_little_taller, stroke);
        }
    }

    fn paint_divider(&self, ui: &Ui, bar: Rect, score: f32) {
        let divider = Stroke::new(DIVIDER_WIDTH, palette(ui).card);
        ui.painter()
            .vline(self.x_of(bar, score), bar.y_range(), divider);
    }

    fn paint_points(&self, ui: &Ui, bar: Rect) {
        let colors = palette(ui);
        let painter = ui.painter();
        let radius = bar.height() / 2.0;
        painter.rect_filled(bar, radius, colors.track);

        let held = self.part(bar, 0.0, self.held_up_to);
        let at_risk = self.part(bar, self.held_up_to, self.at_risk_up_to);
        // Both parts are cut from one rounded shape, so that only their outer ends are round.
        let least_round_score = self.goal as f32 * bar.height() / bar.width();
        let both = self.part(bar, 0.0, self.at_risk_up_to.max(least_round_score));
        let held_painter = painter.with_clip_rect(held);
        held_painter.rect_filled(both, radius, colors.ink(self.held_tone));
        if at_risk.width() <= 0.0 {
            return;
        }

        let risk_painter = painter.with_clip_rect(at_risk);
        risk_painter.rect_filled(both, radius, colors.risk);
        paint_stripes(ui, at_risk);
        if held.width() > 0.0 {
            self.paint_divider(ui, bar, self.held_up_to);
        }
    }
}

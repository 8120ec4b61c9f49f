//! A position of a duel at a glance: what each side needs, and both bars to the goal.

use egui::{Response, Ui, Widget};

use super::{
    figures::{CaptionedFigure, captioned_figures},
    growth::growth,
    meter::GoalBar,
    text::unspoken,
};
use crate::{
    race::{Goal, Seat, Standoff},
    text::{format, t},
    ui::theme::{Tone, Type, metrics, space},
};

pub(crate) struct RaceFigures {
    pub(crate) standoff: Standoff,
    pub(crate) goal: Goal,
    pub(crate) to_move: Seat,
    /// Stands under the points that the other side needs.
    pub(crate) rival_caption: String,
    /// The style of the numbers.
    pub(crate) style: Type,
    /// A turn total to point out on the bar of the side to move.
    pub(crate) hold_at: Option<u32>,
    /// What a screen reader gets instead of the numbers and the bars.
    pub(crate) spoken_name: String,
}

impl Widget for RaceFigures {
    fn ui(self, ui: &mut Ui) -> Response {
        let figures = self.figures();
        let bars = self.bars();
        captioned_figures(ui, self.style, &figures, &[], self.spoken_name);
        if !metrics(ui).compact {
            ui.add_space(growth(ui) * space::S);
        }
        unspoken(ui, |ui| {
            ui.spacing_mut().item_spacing.y = growth(ui) * space::XS;
            let [own_bar, rivals_bar] = bars;
            ui.add(own_bar) | ui.add(rivals_bar)
        })
    }
}

impl RaceFigures {
    fn figures(&self) -> [CaptionedFigure; 3] {
        let standoff = self.standoff;
        [
            CaptionedFigure {
                value: format::number(standoff.needed),
                caption: t!("learn-needed", points = standoff.needed),
                tone: Tone::of_side(self.to_move),
            },
            CaptionedFigure {
                value: format::number(standoff.rival_needs),
                caption: self.rival_caption.clone(),
                tone: Tone::of_side(self.to_move.other()),
            },
            CaptionedFigure {
                value: format!("+{}", format::number(standoff.turn_total)),
                caption: t!("drill-at-risk"),
                tone: Tone::Risk,
            },
        ]
    }

    /// The bar of the side to move comes first.
    fn bars(&self) -> [GoalBar; 2] {
        let standoff = self.standoff;
        [
            self.bar(
                self.to_move,
                standoff.needed,
                standoff.turn_total,
                self.hold_at,
            ),
            self.bar(self.to_move.other(), standoff.rival_needs, 0, None),
        ]
    }

    fn bar(&self, side: Seat, needed: u32, at_risk: u32, hold_at: Option<u32>) -> GoalBar {
        let goal = self.goal.points();
        let score = goal.saturating_sub(needed);
        GoalBar {
            name: t!("goal-bar-name", score = score, total = at_risk, goal = goal),
            goal,
            held_tone: Tone::of_side(side),
            held_up_to: score as f32,
            at_risk_up_to: (score + at_risk) as f32,
            marked_score: hold_at.map(|total| score + total),
        }
    }
}

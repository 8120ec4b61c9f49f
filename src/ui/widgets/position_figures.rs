//! A position of Pig at a glance: what the rule of thumb asks for, and the bar to the goal.

use egui::{Response, Ui, Widget};

use super::{
    figures::{CaptionedFigure, captioned_figures},
    growth::growth,
    meter::GoalBar,
};
use crate::{
    pig::Position,
    text::{format, t},
    ui::theme::{Tone, Type, metrics, space},
};

pub(crate) struct PositionFigures {
    pub(crate) position: Position,
    /// The style of the numbers.
    pub(crate) style: Type,
    /// A turn total to point out on the bar.
    pub(crate) hold_at: Option<u32>,
    /// What a screen reader gets instead of the numbers.
    pub(crate) spoken_name: String,
}

impl Widget for PositionFigures {
    fn ui(self, ui: &mut Ui) -> Response {
        let position = self.position;
        let bar = GoalBar::of_solitaire(position, self.hold_at);
        captioned_figures(ui, self.style, &figures(position), &[], self.spoken_name);
        if !metrics(ui).compact {
            ui.add_space(growth(ui) * space::S);
        }
        ui.add(bar)
    }
}

fn figures(position: Position) -> [CaptionedFigure; 3] {
    let needed = position.needed();
    let turns_left = position.turns_left();
    [
        CaptionedFigure {
            value: format::number(needed),
            caption: t!("learn-needed", points = needed),
            tone: Tone::Plain,
        },
        CaptionedFigure {
            value: format::number(turns_left),
            caption: t!("learn-turns-left", turns = turns_left),
            tone: Tone::Plain,
        },
        CaptionedFigure {
            value: format!("+{}", format::number(position.turn_total())),
            caption: t!("drill-at-risk"),
            tone: Tone::Risk,
        },
    ]
}

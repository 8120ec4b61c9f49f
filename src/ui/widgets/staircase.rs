//! What the charts of turns share: a bar for each turn, stepping up to the goal's line.

use egui::{Align2, Color32, Key, PopupAnchor, Rect, Stroke, Tooltip, Ui, pos2};
use egui_plot::{Line, LineStyle};

use super::{
    chart::{self, Canvas},
    die,
    text::Spoken,
};
use crate::{
    pig::{Turn, TurnEnd},
    text::{self, sentences, t},
    ui::theme::{Type, palette, size, space},
};

/// A lower chart needs all its room for the bars.
pub(super) const LEAST_HEIGHT_WITH_LEGEND: f32 = 170.0;
pub(super) const LINE_WIDTH: f32 = 1.5;
/// A bar that reaches the goal this near the left edge moves the goal's label to the right.
const GOAL_LABEL_REACH: f32 = 56.0;
const GOAL_DASH_LENGTH: f32 = 6.0;
const HIGHLIGHT_OPACITY: f32 = 0.06;
const TOOLTIP_WIDTH: f32 = 220.0;
const TOOLTIP_ROWS_OF_DICE: usize = 4;

pub(crate) struct StaircaseResponse {
    /// The plotted area, without the axes and the legend.
    pub(crate) plot: Rect,
    /// What to tell a screen reader, if the keyboard has just moved to a turn.
    pub(crate) announcement: Option<String>,
}

pub(super) fn describe_turn(turn: &Turn<'_>) -> String {
    let rolls = t!("turn-rolls-name", faces = text::pig::faces(turn));
    sentences([text::pig::turn(turn), rolls])
}

/// The score that a turn reached, whether or not its points were then held.
pub(super) fn peak_score(turn: &Turn<'_>) -> u32 {
    turn.score_before + turn.points
}

pub(super) fn goal_line(ui: &Ui, goal: u32, last_column: u32) -> Line<'static> {
    let left_end = [0.5, f64::from(goal)];
    let right_end = [f64::from(last_column) + 0.5, f64::from(goal)];
    Line::new("goal", vec![left_end, right_end])
        .stroke(Stroke::new(LINE_WIDTH, palette(ui).outline))
        .style(LineStyle::Dashed {
            length: GOAL_DASH_LENGTH,
        })
}

/// The steps that join the bars, which stand `shift` columns to the right of their numbers.
pub(super) fn score_line(
    name: &str,
    turns: &[Turn<'_>],
    shift: f64,
    color: Color32,
) -> Line<'static> {
    let mut corners = Vec::new();
    for turn in turns {
        let x = f64::from(turn.number) + shift;
        corners.push([x, f64::from(turn.score_before)]);
        corners.push([x, f64::from(turn.score_after())]);
    }
    Line::new(name, corners).stroke(Stroke::new(LINE_WIDTH, color))
}

/// The label goes on the left, which a staircase leaves free unless it reaches the goal at once.
/// Returns its place.
pub(super) fn paint_goal_label<'a>(
    ui: &Ui,
    canvas: &Canvas,
    goal: u32,
    mut turns: impl Iterator<Item = &'a Turn<'a>>,
) -> Rect {
    let plot = canvas.frame().shrink(space::XS);
    let y = canvas.at(0, goal).y - size::STROKE;
    let left_is_taken = turns.any(|turn| {
        let top = canvas.at(turn.number, peak_score(turn));
        top.x < plot.left() + GOAL_LABEL_REACH && top.y < y + size::LINE
    });

    let style = Type::SMALL_STRONG.muted();
    let label = t!("chart-goal");
    if left_is_taken {
        style.paint(ui, pos2(plot.right(), y), Align2::RIGHT_BOTTOM, label)
    } else {
        style.paint(ui, pos2(plot.left(), y), Align2::LEFT_BOTTOM, label)
    }
}

pub(super) fn bar_of(canvas: &Canvas, turn: &Turn<'_>) -> Rect {
    let bottom = f64::from(turn.score_before);
    let top = f64::from(peak_score(turn));
    canvas.bar(turn.number.into(), bottom, top)
}

pub(super) fn paint_turn(ui: &Ui, bar: Rect, end: TurnEnd, held_color: Color32) {
    match end {
        TurnEnd::Held => chart::paint_bar(ui, bar, held_color),
        TurnEnd::Open => {
            chart::paint_bar(ui, bar, palette(ui).risk);
            chart::paint_stripes(ui, bar);
        }
        TurnEnd::Bust => chart::paint_hollow_bar(ui, bar),
        TurnEnd::GivenUp => chart::paint_given_up_bar(ui, bar),
    }
}

/// Shows a `tooltip` for the column under the pointer, or else for the one that the arrow keys
/// chose. Columns count from 1 to `last`. Returns the column if an arrow key was just pressed.
pub(super) fn explain_pointed_column(
    ui: &Ui,
    canvas: &Canvas,
    last: u32,
    tooltip: impl FnOnce(&mut Ui, u32),
) -> Option<u32> {
    let cursor = canvas.keyboard_cursor(ui, Key::ArrowLeft, Key::ArrowRight, 1..=last, last);
    let number = match canvas.hovered() {
        Some(point) => point.x.round() as u32,
        None => cursor?.value,
    };
    if !(1..=last).contains(&number) {
        return None;
    }
    highlight_column(ui, canvas, number);

    // A staircase leaves the top left free.
    let anchor = PopupAnchor::Position(canvas.frame().left_top());
    let mut popup =
        Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), canvas.response.id, anchor);
    popup.popup = popup.popup.interactable(false);
    popup.show(|ui| {
        ui.set_width(TOOLTIP_WIDTH);
        tooltip(ui, number);
    });
    cursor?.was_moved.then_some(number)
}

fn highlight_column(ui: &Ui, canvas: &Canvas, number: u32) {
    let around_bar = canvas.bar(number.into(), 0.0, 1.0).expand(space::XS);
    let area = Rect::from_x_y_ranges(around_bar.x_range(), canvas.frame().y_range());
    let color = palette(ui).text.gamma_multiply(HIGHLIGHT_OPACITY);
    ui.painter().rect_filled(area, space::XS, color);
}

/// How a turn went, and its dice, for a tooltip.
pub(super) fn show_turn(ui: &mut Ui, turn: &Turn<'_>) {
    let title = Type::STRONG.label(ui, text::pig::turn(turn));
    title.spoken_as(describe_turn(turn));
    die::rolls(ui, turn, size::LINE, TOOLTIP_ROWS_OF_DICE);
}

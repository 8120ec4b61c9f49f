//! A race of two as two staircases to the goal. A round has a column, with the opener's bar on the left.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::{
    chart::{self, Axis, Canvas, Chart, Swatch},
    layout::footer,
    staircase::{self, LEAST_HEIGHT_WITH_LEGEND, StaircaseResponse, peak_score},
};
use crate::{
    pig::Turn,
    race::{Game, Seat},
    text::{race::Names, sentences, t},
    ui::theme::{Tone, Type, palette, size, space},
};

/// The chart widens by this many rounds at a time.
const ROUNDS_AT_A_TIME: u32 = 4;
/// The columns that stay free at the right, for the names.
const SPARE_ROUNDS: u32 = 2;
const LEAST_ROUNDS: u32 = 8;
/// How far each side's steps stand from the middle of their column, in columns.
const SHIFT: f64 = 0.1;
/// The two bars of a round together are this many times as wide as a single one.
const PAIR_WIDTH: f32 = 1.2;

/// One side's turns.
struct Staircase<'a> {
    side: Seat,
    name: &'a str,
    turns: Vec<Turn<'a>>,
}

/// Fills `ui` with a chart of `game`.
pub(crate) fn show(ui: &mut Ui, game: &Game, names: &Names) -> StaircaseResponse {
    if ui.available_height() >= LEAST_HEIGHT_WITH_LEGEND {
        footer(ui, "legend", |ui| {
            chart::legend(ui, &swatches(names), None);
        });
    }

    let setup = game.setup();
    let stairs = [setup.opener(), setup.opener().other()].map(|side| Staircase {
        side,
        name: names.get(side),
        turns: game.turns_of(side).collect(),
    });
    let rounds = stairs[0].turns.len() as u32;
    let size = ui.available_size();
    let chart = axes_and_lines(ui, size, game, &stairs);
    let canvas = chart.show(ui, size, || describe_all(&stairs, rounds));

    let all_turns = stairs.iter().flat_map(|stair| &stair.turns);
    let goal_label = staircase::paint_goal_label(ui, &canvas, setup.goal.points(), all_turns);
    for (half, stair) in stairs.iter().enumerate() {
        let color = palette(ui).ink(Tone::of_side(stair.side));
        for turn in &stair.turns {
            staircase::paint_turn(ui, half_bar(&canvas, turn, half), turn.end, color);
        }
    }
    paint_names(ui, &canvas, &stairs, rounds, goal_label);

    let chosen = staircase::explain_pointed_column(ui, &canvas, rounds, |ui, round| {
        for (stair, turn) in turns_in(&stairs, round) {
            Type::SMALL_STRONG
                .tone(Tone::of_side(stair.side))
                .label(ui, stair.name);
            staircase::show_turn(ui, turn);
        }
    });
    StaircaseResponse {
        plot: canvas.frame(),
        announcement: chosen.map(|round| describe_round(&stairs, round)),
    }
}

fn swatches(names: &Names) -> [Swatch; 3] {
    let [player, opponent] = Seat::BOTH.map(|side| Swatch::HeldBy {
        name: names.get(side).to_owned(),
        tone: Tone::of_side(side),
    });
    [player, opponent, Swatch::Lost]
}

fn axes_and_lines(ui: &Ui, size: Vec2, game: &Game, stairs: &[Staircase<'_>; 2]) -> Chart {
    let goal = game.setup().goal.points();
    let columns = (game.position().round() + SPARE_ROUNDS).next_multiple_of(ROUNDS_AT_A_TIME);
    let columns = columns.max(LEAST_ROUNDS);
    let peaks = stairs.iter().flat_map(|stair| &stair.turns).map(peak_score);

    let mut lines = vec![staircase::goal_line(ui, goal, columns)];
    for (stair, shift) in stairs.iter().zip([-SHIFT, SHIFT]) {
        let color = palette(ui).ink(Tone::of_side(stair.side));
        lines.push(staircase::score_line(
            if stair.side == Seat::PLAYER {
                "you"
            } else {
                "opponent"
            },
            &stair.turns,
            shift,
            color,
        ));
    }
    Chart {
        id: "duel",
        x: Axis::columns(1, columns as usize, size.x),
        y: Axis::amounts(peaks.fold(goal, u32::max).into(), size.y),
        lines,
    }
}

/// The left `half`, 0, or the right one of a turn's column.
fn half_bar(canvas: &Canvas, turn: &Turn<'_>, half: usize) -> Rect {
    let whole = staircase::bar_of(canvas, turn).scale_from_center2(vec2(PAIR_WIDTH, 1.0));
    let (left, right) = whole.split_left_right_at_fraction(0.5);
    let gap = size::HAIRLINE.min(whole.width() / 8.0);
    [
        left.with_max_x(left.right() - gap),
        right.with_min_x(right.left() + gap),
    ][half]
}

/// Puts each name at the head of its staircase, so that colour is not all that tells them apart.
fn paint_names(
    ui: &Ui,
    canvas: &Canvas,
    stairs: &[Staircase<'_>; 2],
    rounds: u32,
    goal_label: Rect,
) {
    let (Some(first), Some(second)) = (stairs[0].turns.last(), stairs[1].turns.last()) else {
        return;
    };
    let mut heights =
        [first, second].map(|turn| canvas.at(rounds, turn.score_after()).y - space::S);
    // The higher name moves up, out of the way of the other.
    let higher = usize::from(heights[1] < heights[0]);
    heights[higher] = heights[higher].min(heights[1 - higher] - space::L);

    let x = half_bar(canvas, first, 1).right() + space::XS;
    for (stair, y) in stairs.iter().zip(heights) {
        let style = Type::SMALL_STRONG.tone(Tone::of_side(stair.side));
        let line = style.on_one_line(ui, stair.name);
        let place = Align2::LEFT_CENTER.anchor_size(pos2(x, y), line.size());
        if canvas.frame().contains_rect(place) && !place.intersects(goal_label) {
            ui.painter().rect_filled(place, 0.0, palette(ui).card);
            ui.painter().galley(place.min, line, palette(ui).text);
        }
    }
}

fn turns_in<'a>(
    stairs: &'a [Staircase<'a>; 2],
    round: u32,
) -> impl Iterator<Item = (&'a Staircase<'a>, &'a Turn<'a>)> {
    let index = round as usize - 1;
    stairs
        .iter()
        .filter_map(move |stair| Some((stair, stair.turns.get(index)?)))
}

fn describe_round(stairs: &[Staircase<'_>; 2], round: u32) -> String {
    let turns = turns_in(stairs, round);
    sentences(
        turns.flat_map(|(stair, turn)| [stair.name.to_owned(), staircase::describe_turn(turn)]),
    )
}

fn describe_all(stairs: &[Staircase<'_>; 2], rounds: u32) -> String {
    let mut parts = vec![t!("chart-turns-name")];
    if rounds == 0 {
        parts.push(t!("chart-empty-name"));
    }
    parts.extend((1..=rounds).map(|round| describe_round(stairs, round)));
    sentences(parts)
}

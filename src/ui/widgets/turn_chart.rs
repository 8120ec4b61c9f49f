//! A game of Pig as a staircase to the goal.

use egui::{Align2, Key, PopupAnchor, Rect, Stroke, Tooltip, Ui, Vec2, vec2};
use egui_plot::{Line, LineStyle};

use super::{
    Text,
    chart::{self, Axis, Canvas, Chart, Swatch},
    die,
};
use crate::{
    pig::{Face, Game, Turn, TurnEnd},
    ui::{
        layout::{self, Cut},
        scene::{Intent, Scene},
        theme::{Tone, Type, palette, size, space},
        words,
    },
};

/// The chart widens by this many turns at a time, so that a short game with a long limit has room.
const TURNS_AT_A_TIME: u32 = 10;
/// In narrower columns, the points of each turn are left to the tooltip.
const LABELLED_COLUMN: f32 = 18.0;
const GOAL_LABEL_REACH: f32 = 56.0;
const TOOLTIP_WIDTH: f32 = 220.0;

/// Draws `game`, and over it what a `rival` made of the same dice. Returns the plotted area.
pub(crate) fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    mut area: Rect,
    game: &Game,
    rival: Option<&Game>,
) -> Rect {
    let third = if rival.is_some() {
        (Swatch::Ring(Tone::Plain), "Perfect play")
    } else {
        (Swatch::AtRisk, "At risk")
    };
    chart::legend(
        ui,
        area.cut_bottom(size::LINE),
        &[(Swatch::Held, "Held"), (Swatch::Hollow, "Lost to a 1"), third],
    );

    let (turns, rivals): (Vec<Turn<'_>>, Vec<Turn<'_>>) =
        (game.turns().collect(), rival.iter().flat_map(|game| game.turns()).collect());
    let in_words = |number: usize| describe(turns.get(number - 1), rivals.get(number - 1));
    let played = turns.len().max(rivals.len());
    let canvas = frame(ui, area, game, &turns, &rivals).put(ui, area, || match played {
        0 => "No turn has been played yet.".into(),
        _ => (1..=played).map(in_words).collect::<Vec<_>>().join(" "),
    });
    let goal = canvas.at(0, game.rules().goal()).y;
    let above_goal = Rect::from_x_y_ranges(
        canvas.frame().x_range().shrink(space::XS),
        goal - size::LINE..=goal - size::STROKE,
    );
    // The staircase reaches the goal on the right, unless it gets there at once.
    let in_the_way = |turn: &Turn<'_>| {
        let top = canvas.at(turn.number, turn.score_before + turn.points);
        top.x < above_goal.left() + GOAL_LABEL_REACH && top.y < above_goal.bottom() + size::LINE
    };
    let side = if turns.iter().any(in_the_way) { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
    Text::new("Goal", Type::SMALL_STRONG).muted().paint(ui, above_goal, side);

    let labelled = rival.is_none() && canvas.column_width() >= LABELLED_COLUMN;
    turns.iter().for_each(|turn| paint_turn(ui, &canvas, turn, labelled));
    if canvas.column_width() >= space::M {
        rivals
            .iter()
            .for_each(|turn| chart::paint_ring(ui, canvas.at(turn.number, turn.score_after()), Tone::Plain));
    }

    let cursor = canvas.cursor(ui, [Key::ArrowLeft, Key::ArrowRight], 1..=played as u32, played as u32);
    let hovered = canvas.hovered().map(|point| point.x.round() as u32);
    if let Some(number) =
        hovered.or(cursor.map(|(number, _)| number)).filter(|number| (1..=played as u32).contains(number))
    {
        let index = number as usize - 1;
        tooltip(ui, &canvas, number, [turns.get(index), rivals.get(index)]);
        if cursor.is_some_and(|(_, moved)| moved) {
            scene.send(Intent::Say(in_words(index + 1)));
        }
    }
    canvas.frame()
}

fn frame(ui: &Ui, area: Rect, game: &Game, turns: &[Turn<'_>], rivals: &[Turn<'_>]) -> Chart {
    let (colors, rules) = (palette(ui), game.rules());
    let last =
        game.position().turn().max(rivals.len() as u32).next_multiple_of(TURNS_AT_A_TIME).min(rules.turns());
    let tops =
        turns.iter().map(|turn| turn.score_before + turn.points).chain(rivals.iter().map(Turn::score_after));
    let goal = f64::from(rules.goal());

    let steps = |turn: &Turn<'_>| {
        [turn.score_before, turn.score_after()].map(|score| [f64::from(turn.number), f64::from(score)])
    };
    let rival: Vec<[f64; 2]> = rivals.iter().map(|turn| steps(turn)[1]).collect();
    let lines = vec![
        Line::new("Goal", vec![[0.5, goal], [f64::from(last) + 0.5, goal]])
            .stroke(Stroke::new(1.5, colors.outline))
            .style(LineStyle::Dashed { length: 6.0 }),
        Line::new("Score", turns.iter().flat_map(steps).collect::<Vec<_>>())
            .stroke(Stroke::new(1.5, colors.safe)),
        Line::new("Perfect play", rival).stroke(Stroke::new(1.5, colors.text)),
    ];
    let y = Axis::amounts(tops.map(f64::from).fold(goal, f64::max), area.height());
    Chart { name: "Chart of the turns", x: Axis::columns(1, last as usize, area.width()), y, lines }
}

fn paint_turn(ui: &Ui, canvas: &Canvas, turn: &Turn<'_>, labelled: bool) {
    let bar =
        canvas.bar(turn.number.into(), turn.score_before.into(), (turn.score_before + turn.points).into());
    let tone = turn_tone(turn);
    if tone == Tone::Muted {
        chart::paint_hollow_bar(ui, bar);
    } else {
        chart::paint_bar(ui, bar, palette(ui).ink(tone));
    }
    if tone == Tone::Risk {
        chart::paint_stripes(ui, bar);
    }
    if labelled {
        let label = Text::new(turn.points.to_string(), Type::SMALL_STRONG).tone(tone);
        let place = Align2::CENTER_BOTTOM.anchor_size(
            bar.center_top() - Vec2::Y * size::STROKE,
            vec2(label.width(ui) + space::XS, space::L),
        );
        // Keeps a grid line from striking the number through.
        ui.painter().rect_filled(place.shrink2(vec2(0.0, size::STROKE)), 0.0, palette(ui).card);
        label.paint(ui, place, Align2::CENTER_CENTER);
    }
}

pub(crate) fn turn_tone(turn: &Turn<'_>) -> Tone {
    match turn.end {
        TurnEnd::Open => Tone::Risk,
        TurnEnd::Held => Tone::Safe,
        TurnEnd::Bust | TurnEnd::GivenUp => Tone::Muted,
    }
}

fn heading(turn: &Turn<'_>, is_rival: bool) -> String {
    let who = if is_rival { "Perfect play".into() } else { format!("Turn {}", turn.number) };
    format!("{who}: {}", words::turn_ending(turn))
}

fn describe(own: Option<&Turn<'_>>, rival: Option<&Turn<'_>>) -> String {
    let own = own.map(|turn| format!("{}, after rolling {}.", heading(turn, false), words::faces(turn)));
    own.into_iter().chain(rival.map(|turn| heading(turn, true) + ".")).collect::<Vec<_>>().join(" ")
}

fn tooltip(ui: &Ui, canvas: &Canvas, number: u32, turns: [Option<&Turn<'_>>; 2]) {
    let column = Rect::from_x_y_ranges(
        canvas.bar(number.into(), 0.0, 1.0).expand(space::XS).x_range(),
        canvas.frame().y_range(),
    );
    ui.painter().rect_filled(column, space::XS, palette(ui).text.gamma_multiply(0.06));
    // A staircase leaves the top left free.
    let anchor = PopupAnchor::Position(canvas.frame().left_top());
    let mut tooltip = Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), canvas.response.id, anchor);
    tooltip.popup = tooltip.popup.interactable(false);
    tooltip.show(|ui| {
        ui.set_width(TOOLTIP_WIDTH);
        for (turn, is_rival) in
            turns.into_iter().zip([false, true]).filter_map(|(turn, is_rival)| Some((turn?, is_rival)))
        {
            ui.add(Text::new(heading(turn, is_rival), Type::STRONG).name(format!(
                "{}. Rolls: {}",
                heading(turn, is_rival),
                words::faces(turn)
            )));
            let per_row = (TOOLTIP_WIDTH / (size::LINE + space::XS)) as usize;
            let faces: Vec<Face> = turn.faces().collect();
            // However long the turn, four rows hold it: the last one leaves out what it cannot show.
            let (full, rest) = faces.split_at(faces.len().min(3 * per_row));
            for faces in full.chunks(per_row).chain((!rest.is_empty()).then_some(rest)) {
                let width = faces.len().min(per_row) as f32 * (size::LINE + space::XS);
                let row = layout::row(ui, size::LINE).cut_left(width);
                die::row(ui, row, faces, turn_tone(turn));
            }
        }
    });
}

//! The strategy map: the turn total to hold at, for every turn and score.

use egui::{
    Align2, Color32, ColorImage, Key, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, pos2, vec2,
};

use crate::{
    pig::{Rules, Solver},
    ui::{
        layout::{Cut, columns},
        scene::{Intent, Scene},
        theme::{Palette, Tone, Type, palette, size, space},
        widgets::{
            Text,
            chart::{self, Axis, Canvas, Chart},
        },
    },
};

/// The lowest turn total of each shade.
const BANDS: [u32; 7] = [0, 10, 15, 20, 25, 35, 50];
const SWATCH_HEIGHT: f32 = 8.0;

#[derive(Clone, Copy)]
struct Map {
    solver: &'static Solver,
    rules: Rules,
}

impl Map {
    fn hold_at(self, turn: u32, score: u32) -> u32 {
        self.solver.hold_at(self.rules.turns() + 1 - turn, self.rules.goal() - score)
    }

    fn cell_in_words(self, turn: u32, score: u32) -> String {
        let total = self.hold_at(turn, score);
        let wins = if score + total >= self.rules.goal() { ", and win" } else { "" };
        format!("In turn {turn} with a score of {score}, hold at {total}{wins}")
    }

    /// A pixel a cell, made once for each rules and theme: there can be 100,000 cells.
    fn texture(self, ui: &Ui) -> TextureHandle {
        let (id, key) = (ui.scope_id().with("map"), (self.rules, ui.visuals().dark_mode));
        if let Some((_, texture)) =
            ui.data(|data| data.get_temp::<((Rules, bool), TextureHandle)>(id)).filter(|kept| kept.0 == key)
        {
            return texture;
        }
        let shades: [Color32; BANDS.len()] = std::array::from_fn(|band| shade(palette(ui), band));
        let (turns, goal) = (self.rules.turns(), self.rules.goal());
        let cells = (0..goal).rev().flat_map(|score| (1..=turns).map(move |turn| self.hold_at(turn, score)));
        let pixels = cells.map(|total| shades[BANDS.partition_point(|&least| least <= total) - 1]).collect();
        let texture = ui.ctx().load_texture(
            "map",
            ColorImage::new([turns as usize, goal as usize], pixels),
            TextureOptions::NEAREST,
        );
        ui.data_mut(|data| data.insert_temp(id, (key, texture.clone())));
        texture
    }
}

fn shade(colors: &Palette, band: usize) -> Color32 {
    colors.risk_scale(band as f32 / (BANDS.len() - 1) as f32)
}

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene<'_>, mut area: Rect) {
    let Some(solver) = Solver::if_ready() else { return };
    let position = scene.session.pig_game().position();
    let (rules, readout) = (position.rules(), area.cut_top(size::LINE + space::XS));
    let (map, last_score) = (Map { solver, rules }, rules.goal() - 1);
    // Once the game is over, the ring stays where its last turn began.
    let last_turn = scene.session.pig_game().turns().last().filter(|_| position.outcome().is_some());
    let here = (position.turn(), last_turn.map_or(position.score(), |turn| turn.score_before));
    legend(ui, area.cut_bottom(space::XL));
    let axes = Text::new("Turns run across and scores up. Hold at:", Type::SMALL).muted();
    axes.paint(ui, area.cut_bottom(size::LINE), Align2::LEFT_TOP);

    let step = chart::round_step(rules.goal().into(), area.height() / chart::TICK_SPACING);
    let scores = (0..rules.goal()).step_by(step).map(|score| (f64::from(score), score.to_string()));
    let x = Axis::columns(1, rules.turns() as usize, area.width());
    let chart = Chart {
        name: "Strategy map",
        x,
        y: Axis::new(-0.5..=f64::from(last_score) + 0.5, scores),
        lines: Vec::new(),
    };
    let canvas = chart.put(ui, area, || {
        let totals: Vec<String> =
            (1..=rules.turns()).map(|turn| format!("{} in turn {turn}", map.hold_at(turn, here.1))).collect();
        format!(
            "With a score of {}, hold at {}. The arrow keys explore other scores.",
            here.1,
            totals.join(", ")
        )
    });
    ui.painter().image(
        map.texture(ui).id(),
        canvas.frame(),
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
    chart::paint_ring(ui, canvas.at(here.0, here.1), Tone::Plain);

    let across = canvas.cursor(ui, [Key::ArrowLeft, Key::ArrowRight], 1..=rules.turns(), here.0);
    let cursor = across.zip(canvas.cursor(ui, [Key::ArrowDown, Key::ArrowUp], 0..=last_score, here.1));
    if let Some(((turn, _), (score, _))) = cursor.filter(|(across, up)| across.1 || up.1) {
        scene.send(Intent::Say(map.cell_in_words(turn, score)));
    }
    let hovered = canvas
        .hovered()
        .map(|at| ((at.x.round() as u32).clamp(1, rules.turns()), (at.y.round() as u32).min(last_score)));
    let picked = hovered.or(cursor.map(|(across, up)| (across.0, up.0)));
    picked.into_iter().for_each(|(turn, score)| outline_cell(ui, &canvas, turn, score));
    let (turn, score) = picked.unwrap_or(here);
    Text::new(map.cell_in_words(turn, score), Type::STRONG).put(ui, readout, Align2::LEFT_TOP);
}

/// In two colours, since one of them is lost on some shade.
fn outline_cell(ui: &Ui, canvas: &Canvas, turn: u32, score: u32) {
    let size = (canvas.at(1, 0) - canvas.at(0, 1)).max(vec2(space::XS, space::XS));
    let cell = Rect::from_center_size(canvas.at(turn, score), size);
    ui.painter().rect_stroke(
        cell,
        0.0,
        Stroke::new(2.0 * size::STROKE, palette(ui).card),
        StrokeKind::Outside,
    );
    ui.painter().rect_stroke(cell, 0.0, Stroke::new(size::STROKE, palette(ui).text), StrokeKind::Outside);
}

fn legend(ui: &Ui, row: Rect) {
    for (band, mut place) in columns::<{ BANDS.len() }>(row, size::STROKE).into_iter().enumerate() {
        ui.painter().rect_filled(place.cut_top(SWATCH_HEIGHT), size::STROKE, shade(palette(ui), band));
        let label = match BANDS.get(band + 1) {
            Some(next) => format!("{}–{}", BANDS[band].max(2), next - 1),
            None => format!("{}+", BANDS[band]),
        };
        Text::new(label, Type::SMALL).muted().paint(ui, place, Align2::CENTER_BOTTOM);
    }
}

//! The tic-tac-toe board, laid out like a numeric keypad.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{
    Align2, Color32, Key, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, emath::easing, vec2,
};

use super::{Text, focus_ring, touch};
use crate::{
    outcome::Outcome,
    tictactoe::{Board, Mark, Square, value_of},
    ui::{
        motion::{Cues, wobble},
        theme::{Tone, Type, palette, size, space},
        words,
    },
};

/// As shares of a square's side.
const GAP: f32 = 0.08;
const CORNER: f32 = 0.14;
const MARK_RADIUS: f32 = 0.24;
const MARK_WIDTH: f32 = 0.095;
const LINE_WIDTH: f32 = 0.04;
const SHAKE: f32 = 0.05;
/// How strong the mark under the pointer is, before its hover or press.
const PREVIEW: f32 = 0.14;

pub(crate) struct BoardView<'a> {
    pub(crate) board: Board,
    pub(crate) cues: &'a Cues,
    /// Whether the squares are buttons.
    pub(crate) playable: bool,
    /// Whether a mark would be taken now, which the pointer then previews.
    pub(crate) open: bool,
    pub(crate) hints: bool,
    /// A square to set off with a heavier outline.
    pub(crate) latest: Option<Square>,
    /// A free square that would have been a better move.
    pub(crate) better: Option<Square>,
}

impl BoardView<'_> {
    /// Fills the largest square in `area`. Returns the square that was pressed.
    pub(crate) fn put(&self, ui: &Ui, area: Rect) -> Option<Square> {
        let side = area.size().min_elem() / (3.0 + 2.0 * GAP);
        let centre = |square: Square| {
            area.center()
                + (vec2(square.column().into(), square.row().into()) - Vec2::splat(1.0)) * side * (1.0 + GAP)
        };
        let mut pressed = None;
        for square in Square::ALL {
            let response = self.square(ui, Rect::from_center_size(centre(square), Vec2::splat(side)), square);
            pressed = pressed.or(response.clicked().then_some(square));
            if self.playable && square == Square::CENTRE && arrow_without_focus(ui) {
                response.request_focus();
                crate::ui::keyboard::keep_focus(ui.ctx());
            }
        }
        for [first, _, last] in self.board.winning_lines() {
            let overshoot = (centre(last) - centre(first)) * 0.16;
            let (from, to) = (centre(first) - overshoot, centre(last) + overshoot);
            let swept = easing::cubic_out(self.cues.sweep.progress(ui));
            if swept > 0.0 {
                stroke(ui.painter(), vec![from, from.lerp(to, swept)], LINE_WIDTH * side, palette(ui).text);
            }
        }
        pressed
    }

    fn square(&self, ui: &Ui, rect: Rect, square: Square) -> Response {
        let (sense, role) =
            if self.playable { (Sense::click(), Role::Button) } else { (Sense::hover(), Role::Label) };
        let response = ui.interact(rect, ui.scope_id().with(square), sense);
        let (mark, hint) =
            (self.board.mark(square), self.hints.then(|| value_of(self.board, square)).flatten());
        response.widget_info(|| {
            let content = mark.map_or("empty".into(), |mark| mark.to_string());
            let hint = hint.map(|outcome| format!(", {}", words::prospect(outcome))).unwrap_or_default();
            WidgetInfo::labeled(
                role,
                true,
                format!("Square {square}, {}: {content}{hint}", words::place(square)),
            )
        });

        let (colors, side) = (palette(ui), rect.width());
        let refusal = self.cues.refusal.filter(|&(refused, _)| refused == square);
        let rect = rect.translate(
            Vec2::X * SHAKE * side * refusal.map_or(0.0, |(_, cue)| wobble(cue.progress(ui), 2.5)),
        );
        let inviting =
            self.open && mark.is_none() && (response.hovered() || response.is_pointer_button_down_on());
        let winner = mark.filter(|_| self.board.winning_lines().flatten().any(|in_line| in_line == square));
        let fill = winner.map_or(colors.card, |mark| colors.tint(words::mark_tone(mark)));
        let width = if inviting || self.latest == Some(square) { size::STROKE } else { size::HAIRLINE };
        ui.painter().rect(rect, CORNER * side, fill, Stroke::new(width, colors.outline), StrokeKind::Inside);
        focus_ring(ui, &response, rect, CORNER * side);
        // The winning line may run through the corner that the digit is in.
        if winner.is_none() {
            Text::new(square.to_string(), Type::SMALL).muted().paint(
                ui,
                rect.shrink(GAP * side),
                Align2::LEFT_TOP,
            );
        }

        if let Some(mark) = mark {
            let newest = self.cues.stroke.filter(|&(newest, _)| newest == square);
            let drawn = newest.map_or(1.0, |(_, cue)| cue.progress(ui));
            paint_mark(ui.painter(), rect, mark, drawn, colors.ink(words::mark_tone(mark)));
        } else if inviting {
            let ink = colors.ink(words::mark_tone(self.board.to_move()));
            paint_mark(
                ui.painter(),
                rect,
                self.board.to_move(),
                1.0,
                fill.lerp_to_gamma(ink, PREVIEW + touch(&response)),
            );
        }
        let better = (self.better == Some(square)).then_some(("Better", Tone::Safe));
        hint.map(hint_label).or(better).into_iter().for_each(|label| paint_label(ui, rect, label));
        response
    }
}

fn paint_label(ui: &Ui, square: Rect, (text, tone): (&str, Tone)) {
    let pill = Rect::from_center_size(
        square.center(),
        vec2((0.5 * square.width()).max(2.0 * space::XL), size::LINE),
    );
    ui.painter().rect_filled(pill, size::LINE / 2.0, palette(ui).tint(tone));
    Text::new(text, Type::SMALL_STRONG).tone(tone).paint(ui, pill, Align2::CENTER_CENTER);
}

fn hint_label(outcome: Outcome) -> (&'static str, Tone) {
    match outcome {
        Outcome::Won => ("Win", Tone::Safe),
        Outcome::Drawn => ("Draw", Tone::Muted),
        Outcome::Lost => ("Loss", Tone::Risk),
    }
}

/// egui moves the focus by arrow only once something has it.
fn arrow_without_focus(ui: &Ui) -> bool {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    ui.memory(|memory| memory.focused().is_none())
        && ui.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)))
}

/// Paints a mark as a pen would, `drawn` of the way from 0 to 1.
fn paint_mark(painter: &Painter, square: Rect, mark: Mark, drawn: f32, color: Color32) {
    let (centre, radius, width) =
        (square.center(), MARK_RADIUS * square.width(), MARK_WIDTH * square.width());
    match mark {
        Mark::X => {
            for (corner, drawn) in [(vec2(-0.9, -0.9), 2.0 * drawn), (vec2(0.9, -0.9), 2.0 * drawn - 1.0)] {
                let (from, to) = (centre + corner * radius, centre - corner * radius);
                if drawn > 0.0 {
                    stroke(painter, vec![from, from.lerp(to, drawn.min(1.0))], width, color);
                }
            }
        }
        Mark::O if drawn >= 1.0 => {
            painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(width, color));
        }
        Mark::O if drawn > 0.0 => {
            let arc = (0..=48u8).map(|step| {
                centre + Vec2::angled(-FRAC_PI_2 - TAU * drawn * f32::from(step) / 48.0) * radius
            });
            stroke(painter, arc.collect(), width, color);
        }
        Mark::O => {}
    }
}

/// A line with round ends.
fn stroke(painter: &Painter, points: Vec<Pos2>, width: f32, color: Color32) {
    for &end in points.first().into_iter().chain(points.last()) {
        painter.circle_filled(end, width / 2.0, color);
    }
    painter.line(points, Stroke::new(width, color));
}

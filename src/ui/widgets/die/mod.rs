//! Dice: the large one on a table, the small ones that list a turn's rolls, and faces to press.

mod big;
mod picture;

use egui::{Align2, Pos2, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

pub(crate) use self::big::BigDie;
use self::picture::{DieColors, DiePicture};
use crate::{
    pig::{Face, Turn},
    text::{self, t},
    ui::theme::{Palette, Tone, Type, palette, space},
};

/// The room between two small dice.
const GAP: f32 = space::XS;

/// Shows the rolls of a turn as small dice, in up to `most_rows` rows. If they do not all fit, an
/// ellipsis stands for the earliest.
pub(crate) fn rolls(ui: &mut Ui, turn: &Turn<'_>, side: f32, most_rows: usize) -> Response {
    let faces: Vec<Face> = turn.faces().collect();
    let pitch = side + GAP;
    let fit_in_row = ((ui.available_width() + GAP) / pitch) as usize;
    // Even the narrowest row has the ellipsis and the latest roll.
    let per_row = fit_in_row.max(2);
    let shown_count = faces.len().min(per_row.saturating_mul(most_rows));
    let hidden_count = faces.len() - shown_count;

    let columns = shown_count.min(per_row);
    let rows = shown_count.div_ceil(per_row);
    let size = vec2(columns as f32, rows as f32) * pitch - Vec2::splat(GAP);
    let (area, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::hover());
    response.widget_info(|| {
        let faces = text::pig::faces(turn);
        let name = t!("faces-name", turn = turn.number, faces = faces);
        WidgetInfo::labeled(Role::Image, true, name)
    });

    let first_centre = area.min + Vec2::splat(side / 2.0);
    for (index, &face) in faces[hidden_count..].iter().enumerate() {
        let column = index % per_row;
        let row = index / per_row;
        let centre = first_centre + vec2(column as f32, row as f32) * pitch;
        if index == 0 && hidden_count > 0 {
            let style = Type::STRONG.muted();
            style.paint(ui, centre, Align2::CENTER_CENTER, "…");
        } else {
            paint_small_die(ui, centre, side, face, Tone::of_turn(turn.end));
        }
    }
    response
}

/// The greatest side with which `count` small dice fit in one row of this `width`.
pub(crate) fn side_to_fit(count: usize, width: f32) -> f32 {
    ((width + GAP) / count.max(1) as f32 - GAP).floor()
}

/// Adds one small die as an illustration, which a screen reader does not get.
pub(crate) fn small(ui: &mut Ui, face: Face, side: f32) {
    let (_, area) = ui.allocate_space(Vec2::splat(side));
    paint_small_die(ui, area.center(), side, face, Tone::Risk);
}

/// A 1 is dark, and the other faces take the `tone` of their turn.
fn paint_small_die(ui: &Ui, centre: Pos2, side: f32, face: Face, tone: Tone) {
    let colors = palette(ui);
    let mut picture = DiePicture {
        centre,
        side,
        angle: 0.0,
        face: Some(face),
        colors: DieColors::new(colors.tint(tone), colors.ink(tone)),
    };
    if face == Face::ONE {
        picture.colors = DieColors::of_a_one(ui);
    }
    picture.paint(ui.painter());
}

/// A face to press, for a player with a die of their own.
pub(crate) fn button(ui: &mut Ui, face: Face, side: f32) -> Response {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, t!("face-name", face = face.pips()))
    });
    let colors = palette(ui);
    let fill = colors.touched(colors.risk, Palette::touch(&response));
    let picture = DiePicture {
        centre: area.center(),
        side,
        angle: 0.0,
        face: Some(face),
        colors: DieColors::new(fill, colors.on_solid),
    };
    picture.paint(ui.painter());
    response
}

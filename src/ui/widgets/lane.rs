//! One racer's lane: who they are and their score, over a track on which their pig runs to the line.

use egui::{
    Align2, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, lerp, pos2, vec2,
};

use super::{
    growth::{grown, growth},
    meter::GoalBar,
    pig_face::{Expression, paint_pig_face},
    player_badge::PlayerBadge,
};
use crate::{
    text::format,
    ui::theme::{Type, palette, size, space},
};

/// The squares of the finishing line, across and down.
const LINE_COLUMNS: u8 = 2;
const LINE_ROWS: u8 = 4;
/// How much is left to see of the track of someone who has left the race.
const FADED_OPACITY: f32 = 0.35;
/// The room for the score, as a multiple of the size of its font. It is enough for three digits.
const SCORE_WIDTH: f32 = 2.0;

pub(crate) struct Lane<'a> {
    pub(crate) badge: PlayerBadge,
    pub(crate) name: &'a str,
    /// A few words on what the racer did last. They give way to a long name.
    pub(crate) status: Option<String>,
    pub(crate) score: u32,
    /// The points along the track. Its name is all that a screen reader gets of the lane.
    pub(crate) bar: GoalBar,
    /// The score after each hold, which is where one piece ends and the next begins.
    pub(crate) holds: Vec<u32>,
    pub(crate) expression: Expression,
    /// How far the pig has crossed the line, from 0 to 1.
    pub(crate) crossing: f32,
    /// Whether the racer has the die, or has won.
    pub(crate) is_outlined: bool,
    pub(crate) has_left: bool,
}

/// The sizes in a lane, before any [`growth`].
struct Sizes {
    /// A lane that is narrower or lower gets the next smaller sizes.
    least_lane: Vec2,
    padding: f32,
    /// The height of the row of words, which is also the width of the badge.
    words: f32,
    pig: f32,
    bar: f32,
    name: Type,
    status: Type,
    score: Type,
}

const LOW: Sizes = Sizes {
    least_lane: Vec2::ZERO,
    padding: 6.0,
    words: 17.0,
    pig: 17.0,
    bar: 8.0,
    name: Type::LABEL,
    status: Type::SMALL,
    score: Type::TITLE,
};

const LOW_WITH_LARGE_SCORE: Sizes = Sizes {
    least_lane: vec2(0.0, Lane::LEAST_HEIGHT_WITH_LARGE_SCORE),
    words: 23.0,
    score: Type::FIGURE,
    ..LOW
};

const MEDIUM: Sizes = Sizes {
    least_lane: vec2(248.0, 56.0),
    padding: space::S,
    words: 23.0,
    pig: 24.0,
    bar: 12.0,
    name: Type::SUBTITLE,
    status: Type::SMALL,
    score: Type::FIGURE,
};

const TALL: Sizes = Sizes {
    least_lane: vec2(320.0, 76.0),
    padding: space::M,
    words: 28.0,
    pig: 32.0,
    bar: 16.0,
    name: Type::TITLE,
    status: Type::BODY,
    score: Type::HEADLINE,
};

impl Lane<'_> {
    /// These are heights before any [`growth`].
    pub(crate) const LEAST_HEIGHT: f32 = 39.0;
    pub(crate) const LEAST_HEIGHT_WITH_LARGE_SCORE: f32 = 43.0;
    pub(crate) const GREATEST_HEIGHT: f32 = 88.0;

    /// Returns the centre of the score, which held points fly to.
    pub(crate) fn show(&self, ui: &mut Ui, height: f32) -> Pos2 {
        let size = vec2(ui.available_width(), height);
        let (area, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.bar.name));
        if self.is_outlined {
            let colors = palette(ui);
            let outline = Stroke::new(size::STROKE, colors.text);
            let radius = size::CONTROL_RADIUS;
            ui.painter()
                .rect(area, radius, colors.page, outline, StrokeKind::Inside);
        }

        let growth = growth(ui);
        let fits = |sizes: &&Sizes| (size - sizes.least_lane * growth).min_elem() >= 0.0;
        let sizes = [&TALL, &MEDIUM, &LOW_WITH_LARGE_SCORE]
            .into_iter()
            .find(fits)
            .unwrap_or(&LOW);
        let inner_size = vec2(
            area.width() - 2.0 * sizes.padding * growth,
            (sizes.words + sizes.pig) * growth,
        );
        let inside = Rect::from_center_size(area.center(), inner_size);
        let (words, track) = inside.split_top_bottom_at_y(inside.top() + sizes.words * growth);
        self.paint_track(ui, track, sizes.bar * growth);
        self.paint_words(ui, words, sizes)
    }

    /// Returns the centre of the score.
    fn paint_words(&self, ui: &Ui, row: Rect, sizes: &Sizes) -> Pos2 {
        let colors = palette(ui);
        let color = if self.has_left {
            colors.muted
        } else {
            colors.text
        };
        let gap = space::S * growth(ui);
        let badge = Rect::from_min_size(row.min, Vec2::splat(row.height()));
        self.badge.paint(ui.painter(), badge.shrink(size::HAIRLINE));

        let score_style = grown(ui, sizes.score);
        let score = score_style.on_one_line(ui, &format::number(self.score));
        let score_place = Align2::RIGHT_CENTER.align_size_within_rect(score.size(), row);
        ui.painter().galley(score_place.min, score, color);

        let between = row
            .with_min_x(badge.right() + gap)
            .with_max_x(row.right() - SCORE_WIDTH * score_style.size - gap);
        let name = grown(ui, sizes.name).fitted(ui, self.name, between.width());
        let name_place = Align2::LEFT_CENTER.align_size_within_rect(name.size(), between);
        ui.painter().galley(name_place.min, name, color);

        if let Some(status) = &self.status {
            let status = grown(ui, sizes.status).on_one_line(ui, status);
            let place = Align2::RIGHT_CENTER.align_size_within_rect(status.size(), between);
            if place.left() >= name_place.right() + gap {
                ui.painter().galley(place.min, status, colors.muted);
            }
        }
        score_place.center()
    }

    /// The row is as high as the pig, and ends with room for it behind the line.
    fn paint_track(&self, ui: &mut Ui, row: Rect, bar_height: f32) {
        let ui = &mut ui.new_child(Default::default());
        if self.has_left {
            ui.multiply_opacity(FADED_OPACITY);
        }
        let pig_side = row.height();
        let square = (pig_side / f32::from(LINE_ROWS + 1)).round();
        let line_size = square * vec2(LINE_COLUMNS.into(), LINE_ROWS.into());
        let line_end = pos2(row.right() - pig_side - space::XXS, row.center().y).round();
        let line = Align2::RIGHT_CENTER.anchor_size(line_end, line_size);
        paint_finishing_line(ui, line, square);

        let track = row.with_max_x(line.left() - space::XXS);
        let bar = Rect::from_center_size(track.center(), vec2(track.width(), bar_height));
        self.bar.paint(ui, bar, &self.holds);
        if self.has_left {
            return;
        }

        // The pig starts inside the track and stops short of the line, since only a hold crosses that.
        let run = track.x_range().shrink(pig_side / 2.0);
        let on_the_track = lerp(run, self.bar.share_of(self.bar.at_risk_up_to));
        let x = lerp(on_the_track..=row.right() - pig_side / 2.0, self.crossing);
        let pig = Rect::from_center_size(pos2(x, row.center().y), Vec2::splat(pig_side));
        paint_pig_face(ui.painter(), pig, self.expression);
    }
}

fn paint_finishing_line(ui: &Ui, line: Rect, square: f32) {
    let colors = palette(ui);
    for row in 0..LINE_ROWS {
        for column in 0..LINE_COLUMNS {
            let corner = line.min + square * vec2(column.into(), row.into());
            let is_dark = (row + column).is_multiple_of(2);
            let fill = if is_dark { colors.text } else { colors.track };
            let area = Rect::from_min_size(corner, Vec2::splat(square));
            ui.painter().rect_filled(area, 0.0, fill);
        }
    }
}

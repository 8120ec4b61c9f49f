//! The pig. `assets/icon/icon.svg` has the same shapes.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

/// The shapes are given on a square of this side.
const GRID: f32 = 256.0;
const ARC_STEPS: u8 = 16;

// The pig has its own colours, which are the same in both themes.
const SKIN: Color32 = Color32::from_rgb(0xF9, 0xB3, 0xCB);
const EAR: Color32 = Color32::from_rgb(0xE8, 0x62, 0x92);
const SNOUT: Color32 = Color32::from_rgb(0xC4, 0x2A, 0x60);
const EYE: Color32 = Color32::from_rgb(0x2A, 0x22, 0x30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    Calm,
    Blinking,
    Happy,
    Rueful,
}

/// Adds the pig's face as a square of `side`. It is decoration, so a screen reader does not get it.
pub(crate) fn pig_face(ui: &mut Ui, side: f32, expression: Expression) -> Response {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_pig_face(ui.painter(), area, expression);
    response
}

pub(super) fn paint_pig_face(painter: &Painter, area: Rect, expression: Expression) {
    let face = Face { painter, area };
    for side in [Side::Left, Side::Right] {
        face.ear(side);
    }
    face.ellipse(pos2(128.0, 142.0), vec2(114.0, 104.0), SKIN);
    for side in [Side::Left, Side::Right] {
        face.eye(side, expression);
    }
    face.snout();
    face.mouth(expression);
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Side {
    /// A point that is given for the left half of the face, on this side.
    fn point(self, x: f32, y: f32) -> Pos2 {
        match self {
            Self::Left => pos2(x, y),
            Self::Right => pos2(GRID - x, y),
        }
    }
}

/// Paints shapes that are given on the [`GRID`] into `area`.
struct Face<'a> {
    painter: &'a Painter,
    area: Rect,
}

impl Face<'_> {
    fn ear(&self, side: Side) {
        let corners = [
            side.point(44.0, 28.0),
            side.point(94.0, 54.0),
            side.point(38.0, 88.0),
        ];
        let corners = corners.map(|corner| self.on_screen(corner));
        // Discs on the corners, and thick lines between them, round the triangle off.
        let rounding = self.scaled(14.0);
        for (index, &corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % corners.len()];
            self.painter.circle_filled(corner, rounding, EAR);
            self.painter
                .line_segment([corner, next], Stroke::new(2.0 * rounding, EAR));
        }
        self.painter
            .add(Shape::convex_polygon(corners.to_vec(), EAR, Stroke::NONE));
    }

    fn eye(&self, side: Side, expression: Expression) {
        let centre = side.point(86.0, 116.0);
        match expression {
            Expression::Calm => self.ellipse(centre, Vec2::splat(11.0), EYE),
            Expression::Blinking => self.arc(centre, 14.0, 4.0, EYE),
            Expression::Happy => self.arc(centre + vec2(0.0, 6.0), 17.0, -16.0, EYE),
            Expression::Rueful => {
                self.ellipse(centre + vec2(0.0, 3.0), Vec2::splat(10.0), EYE);
                self.line(&[side.point(66.0, 100.0), side.point(96.0, 88.0)], EYE);
            }
        }
    }

    fn snout(&self) {
        self.pill(pos2(128.0, 168.0), vec2(92.0, 62.0), SNOUT);
        for side in [Side::Left, Side::Right] {
            self.pill(side.point(112.0, 168.0), vec2(13.0, 27.0), SKIN);
        }
    }

    fn mouth(&self, expression: Expression) {
        match expression {
            Expression::Calm | Expression::Blinking => {}
            Expression::Happy => self.arc(pos2(128.0, 213.0), 22.0, 11.0, SNOUT),
            Expression::Rueful => self.arc(pos2(128.0, 223.0), 17.0, -6.0, SNOUT),
        }
    }

    fn ellipse(&self, centre: Pos2, radius: Vec2, color: Color32) {
        let radius = radius * self.scaled(1.0);
        self.painter
            .add(Shape::ellipse_filled(self.on_screen(centre), radius, color));
    }

    fn pill(&self, centre: Pos2, size: Vec2, color: Color32) {
        let rect = Rect::from_center_size(self.on_screen(centre), size * self.scaled(1.0));
        self.painter
            .rect_filled(rect, rect.size().min_elem() / 2.0, color);
    }

    /// A curve between two level points, whose middle hangs `sag` lower, or arches if that is negative.
    fn arc(&self, centre: Pos2, half_width: f32, sag: f32, color: Color32) {
        let mut points = Vec::new();
        for step in 0..=ARC_STEPS {
            let share = f32::from(step) / f32::from(ARC_STEPS);
            points.push(centre + vec2(half_width * (2.0 * share - 1.0), sag * (PI * share).sin()));
        }
        self.line(&points, color);
    }

    /// A line with round ends.
    fn line(&self, points: &[Pos2], color: Color32) {
        let width = self.scaled(8.0);
        let points: Vec<Pos2> = points.iter().map(|&point| self.on_screen(point)).collect();
        for &end in [points.first(), points.last()].into_iter().flatten() {
            self.painter.circle_filled(end, width / 2.0, color);
        }
        self.painter.line(points, Stroke::new(width, color));
    }

    fn on_screen(&self, point: Pos2) -> Pos2 {
        self.area.min + point.to_vec2() * self.scaled(1.0)
    }

    fn scaled(&self, length: f32) -> f32 {
        length * self.area.width() / GRID
    }
}

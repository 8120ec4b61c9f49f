//! Small pictures, painted as shapes so that they are sharp at any size.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::ui::theme::size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Check,
    Close,
    Left,
    Right,
    Down,
    Sound,
    Muted,
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        // Points are given on a grid that runs from -1 to 1.
        let place = |points: &[(f32, f32)]| {
            points.iter().map(|&(x, y)| centre + vec2(x, y) * size::ICON / 2.0).collect()
        };
        let line = |points: &[(f32, f32)]| {
            painter.line(place(points), Stroke::new(0.85 * size::STROKE, color));
        };
        let solid = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(place(points), color, Stroke::NONE));
        };
        match self {
            Self::Check => line(&[(-0.8, 0.0), (-0.25, 0.6), (0.85, -0.65)]),
            Self::Close => {
                line(&[(-0.75, -0.75), (0.75, 0.75)]);
                line(&[(0.75, -0.75), (-0.75, 0.75)]);
            }
            Self::Left => line(&[(0.35, -0.8), (-0.45, 0.0), (0.35, 0.8)]),
            Self::Right => line(&[(-0.35, -0.8), (0.45, 0.0), (-0.35, 0.8)]),
            Self::Down => line(&[(-0.75, -0.35), (0.0, 0.4), (0.75, -0.35)]),
            Self::Sound | Self::Muted => {
                solid(&[(-1.4, -0.5), (-0.5, -0.5), (-0.5, 0.5), (-1.4, 0.5)]);
                solid(&[(-0.8, -0.45), (0.05, -1.15), (0.05, 1.15), (-0.8, 0.45)]);
                if self == Self::Sound {
                    line(&[(0.45, -0.45), (0.6, -0.15), (0.6, 0.15), (0.45, 0.45)]);
                    line(&[(0.9, -0.95), (1.2, -0.35), (1.2, 0.35), (0.9, 0.95)]);
                } else {
                    line(&[(0.5, -0.5), (1.5, 0.5)]);
                    line(&[(1.5, -0.5), (0.5, 0.5)]);
                }
            }
        }
    }

    /// The app's sign: a pig's snout that fills `rect`.
    pub(crate) fn snout(painter: &Painter, rect: Rect, fill: Color32, nostrils: Color32) {
        painter.rect_filled(rect, rect.height() / 2.0, fill);
        for side in [-1.0, 1.0] {
            let centre = rect.center() + vec2(side * 0.16 * rect.width(), 0.0);
            let nostril = Rect::from_center_size(centre, rect.size() * vec2(0.16, 0.44));
            painter.rect_filled(nostril, nostril.width() / 2.0, nostrils);
        }
    }
}

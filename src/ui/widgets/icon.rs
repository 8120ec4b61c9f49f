//! Small pictures, painted as shapes so that they are sharp at any size.

use egui::{Atom, Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::ui::theme::size;

/// The x and y of a point of an icon, on a grid that runs from about -1 to 1.
type Point = (f32, f32);

const LINE_WIDTH: f32 = 1.7;

/// The box and the cone of a loudspeaker.
const SPEAKER: [[Point; 4]; 2] = [
    [(-1.4, -0.5), (-0.5, -0.5), (-0.5, 0.5), (-1.4, 0.5)],
    [(-0.8, -0.45), (0.05, -1.15), (0.05, 1.15), (-0.8, 0.45)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Check,
    Close,
    Undo,
    Help,
    Settings,
    Left,
    Right,
    Down,
    Sound,
    Muted,
}

impl Icon {
    /// The icon as a part of a button or a label, whose colour it takes.
    pub(crate) fn atom(self) -> Atom<'static> {
        Atom::paint(Vec2::splat(size::ICON), move |ui, atom| {
            self.paint(ui.painter(), atom.rect.center(), atom.fallback_text_color);
        })
    }

    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        let on_screen = |&(x, y): &Point| centre + vec2(x, y) * size::ICON / 2.0;
        for line in self.lines() {
            let points = line.iter().map(on_screen).collect();
            painter.line(points, Stroke::new(LINE_WIDTH, color));
        }
        for polygon in self.filled_polygons() {
            let corners = polygon.iter().map(on_screen).collect();
            painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
        }
    }

    fn filled_polygons(self) -> &'static [[Point; 4]] {
        match self {
            Self::Sound | Self::Muted => &SPEAKER,
            _ => &[],
        }
    }

    /// The lines of the icon, each as the points that it runs through.
    #[rustfmt::skip]
    fn lines(self) -> &'static [&'static [Point]] {
        match self {
            Self::Check => &[&[(-0.8, 0.0), (-0.25, 0.6), (0.85, -0.65)]],
            Self::Close => &[&[(-0.75, -0.75), (0.75, 0.75)], &[(0.75, -0.75), (-0.75, 0.75)]],
            Self::Left => &[&[(0.35, -0.8), (-0.45, 0.0), (0.35, 0.8)]],
            Self::Right => &[&[(-0.35, -0.8), (0.45, 0.0), (-0.35, 0.8)]],
            Self::Down => &[&[(-0.75, -0.35), (0.0, 0.4), (0.75, -0.35)]],
            Self::Undo => &[
                &[(-0.4, -1.1), (-1.0, -0.5), (-0.4, 0.1)],
                &[(-1.0, -0.5), (0.3, -0.5), (0.8, -0.3), (1.0, 0.2), (0.8, 0.7), (0.3, 0.9), (-0.4, 0.9)],
            ],
            Self::Help => &[
                &[(-0.6, -0.55), (-0.4, -0.95), (0.0, -1.1), (0.45, -0.95), (0.6, -0.55), (0.0, 0.1), (0.0, 0.45)],
                &[(0.0, 0.8), (0.0, 1.15)],
            ],
            Self::Settings => &[
                &[(-1.2, -0.6), (1.2, -0.6)], &[(-0.45, -1.1), (-0.45, -0.1)],
                &[(-1.2, 0.6), (1.2, 0.6)], &[(0.45, 0.1), (0.45, 1.1)],
            ],
            Self::Sound => &[
                &[(0.45, -0.45), (0.6, -0.15), (0.6, 0.15), (0.45, 0.45)],
                &[(0.9, -0.95), (1.2, -0.35), (1.2, 0.35), (0.9, 0.95)],
            ],
            Self::Muted => &[&[(0.5, -0.5), (1.5, 0.5)], &[(1.5, -0.5), (0.5, 0.5)]],
        }
    }
}

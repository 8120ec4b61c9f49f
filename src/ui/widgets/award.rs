//! The star, the crown and the tick of the standings.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::icon::Icon;
use crate::ui::theme::palette;

const STAR_TIPS: u8 = 5;
/// How far the notches of a star are from its middle, as a share of how far the tips are.
const STAR_NOTCH: f32 = 0.47;
/// A star has two tips below and one above, so its middle lies this share of its height too low.
const STAR_DROP: f32 = 0.05;
/// The tips of a crown, as shares of its width and height.
const CROWN_TIPS: [Vec2; 3] = [vec2(0.0, 0.2), vec2(0.5, 0.0), vec2(1.0, 0.2)];
const CROWN_BASE: [Vec2; 2] = [vec2(0.88, 1.0), vec2(0.12, 1.0)];

#[derive(Clone, Copy)]
pub(crate) enum Award {
    Star,
    Crown,
    /// Says that today's game has been played.
    Tick,
}

impl Award {
    /// egui fills only convex shapes, so a star or a crown is one of those for each tip.
    pub(crate) fn paint(self, ui: &Ui, area: Rect) {
        let (painter, colors) = (ui.painter(), palette(ui));
        let fill = |corners| painter.add(Shape::convex_polygon(corners, colors.safe, Stroke::NONE));
        match self {
            Self::Star => {
                for tip in 0..STAR_TIPS {
                    fill(tip_of_star(area, tip));
                }
            }
            Self::Crown => {
                for tip in CROWN_TIPS {
                    let corners = [tip].into_iter().chain(CROWN_BASE);
                    fill(corners.map(|corner| area.lerp_inside(corner)).collect());
                }
            }
            Self::Tick => {
                painter.circle_filled(area.center(), area.height() / 2.0, colors.safe_tint);
                Icon::Check.paint(painter, area.center(), colors.safe);
            }
        }
    }
}

/// One tip with the two notches on either side, so that the five shapes overlap and leave no seam.
fn tip_of_star(area: Rect, tip: u8) -> Vec<Pos2> {
    let middle = area.center() + Vec2::DOWN * STAR_DROP * area.height();
    let corner = |steps_from_tip: f32| {
        let turns = (f32::from(tip) + steps_from_tip) / f32::from(STAR_TIPS) - 0.25;
        let reach = if steps_from_tip == 0.0 {
            1.0
        } else {
            STAR_NOTCH
        };
        middle + Vec2::angled(TAU * turns) * reach * area.width() / 2.0
    };
    [-1.5, -0.5, 0.0, 0.5, 1.5].map(corner).to_vec()
}

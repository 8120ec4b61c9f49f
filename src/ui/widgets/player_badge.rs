//! The round badge that stands for a player, a guest or a computer.

use egui::{Align2, Atom, Button, Color32, FontId, Painter, Rect, Sense, Shape, Stroke, Ui, Vec2};

use super::button::button;
use crate::{
    game::Opponent,
    household::Household,
    player::{Player, Roster},
    race::Seat,
    records::{LineUp, Member},
    text::{self, format},
    ui::{
        style::Look,
        theme::{NO_PLAYER_COLOUR, ON_PLAYER_COLOUR, Type, player_colour, size},
    },
};

// The sizes of what is on the badge, as shares of its width.
const ONE_LETTER: f32 = 0.5;
const TWO_LETTERS: f32 = 0.4;
const HEAD_RADIUS: f32 = 0.14;
const HEAD_RISE: f32 = 0.12;
const SHOULDERS_RADIUS: f32 = 0.24;
const SHOULDERS_DROP: f32 = 0.29;
const POINTS_ON_SHOULDERS: u8 = 16;

#[derive(Clone)]
pub(crate) struct PlayerBadge {
    /// A player without a name gets a head and shoulders instead.
    initials: Option<String>,
    colour: Color32,
}

impl PlayerBadge {
    pub(crate) fn of(player: &Player, roster: &Roster) -> Self {
        Self {
            initials: roster.initials(player),
            colour: player_colour(player.colour),
        }
    }

    /// `number` tells one of several guests from the others.
    pub(crate) fn of_guest(number: Option<usize>) -> Self {
        Self {
            initials: number.map(format::number),
            colour: NO_PLAYER_COLOUR,
        }
    }

    pub(crate) fn of_computer(level: Opponent) -> Self {
        let name = text::players::opponent(level);
        Self {
            initials: name.chars().next().map(String::from),
            colour: NO_PLAYER_COLOUR,
        }
    }

    /// The badge of whoever has `seat`. Someone who is no player here looks like a guest.
    pub(crate) fn of_racer(seat: Seat, line_up: &LineUp, household: &Household) -> Self {
        match (
            text::players::player_in(seat, line_up, household),
            line_up.at(seat),
        ) {
            (Some(player), _) => Self::of(player, household.roster()),
            (None, Member::Computer(level)) => Self::of_computer(*level),
            (None, _) => Self::of_guest(line_up.number_of(seat)),
        }
    }

    /// The badge as a part of a button.
    pub(super) fn atom(self, width: f32) -> Atom<'static> {
        Atom::paint(Vec2::splat(width), move |ui, atom| {
            self.paint(ui.painter(), atom.rect);
        })
    }

    /// Adds the badge as a picture. A screen reader does not get it, since a name stands beside it.
    pub(crate) fn show(&self, ui: &mut Ui, width: f32) {
        let (area, _) = ui.allocate_exact_size(Vec2::splat(width), Sense::hover());
        self.paint(ui.painter(), area);
    }

    /// A quiet button with nothing on it but the badge.
    pub(crate) fn button(self) -> Button<'static> {
        // The badge reaches into the padding, so the button is no wider than one with an icon.
        let picture = Atom::paint(Vec2::splat(size::ICON), move |ui, atom| {
            let width = size::CONTROL - 2.0 * size::STROKE;
            let area = Rect::from_center_size(atom.rect.center(), Vec2::splat(width));
            self.paint(ui.painter(), area);
        });
        button(Look::Quiet, picture)
            .min_size(Vec2::splat(size::CONTROL))
            .corner_radius(size::CONTROL / 2.0)
    }

    pub(super) fn paint(&self, painter: &Painter, area: Rect) {
        let width = area.width();
        painter.circle_filled(area.center(), width / 2.0, self.colour);
        let Some(initials) = &self.initials else {
            paint_head_and_shoulders(painter, area);
            return;
        };
        let is_one_letter = initials.chars().count() == 1;
        let share = if is_one_letter {
            ONE_LETTER
        } else {
            TWO_LETTERS
        };
        let font = FontId::new((share * width).round(), Type::TITLE.font().family);
        painter.text(
            area.center(),
            Align2::CENTER_CENTER,
            initials,
            font,
            ON_PLAYER_COLOUR,
        );
    }
}

fn paint_head_and_shoulders(painter: &Painter, area: Rect) {
    let width = area.width();
    let head = area.center() + Vec2::UP * HEAD_RISE * width;
    painter.circle_filled(head, HEAD_RADIUS * width, ON_PLAYER_COLOUR);

    let chest = area.center() + Vec2::DOWN * SHOULDERS_DROP * width;
    let half_circle = (0..=POINTS_ON_SHOULDERS).map(|point| {
        let angle = std::f32::consts::PI * f32::from(point) / f32::from(POINTS_ON_SHOULDERS);
        chest - Vec2::angled(angle) * SHOULDERS_RADIUS * width
    });
    painter.add(Shape::convex_polygon(
        half_circle.collect(),
        ON_PLAYER_COLOUR,
        Stroke::NONE,
    ));
}

//! A row of the standings. Its parts are painted from either end, and a screen reader gets it whole.

use egui::{Align2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{
    award::Award,
    growth::{grown, growth},
    player_badge::PlayerBadge,
    shortened,
};
use crate::{
    player::{Player, Roster},
    text,
    ui::theme::{Type, space},
};

const GREATEST_BADGE: f32 = 28.0;
const STAR: f32 = 16.0;

/// The part of a row that is still free.
pub(crate) struct StandingRow<'a> {
    ui: &'a Ui,
    pub(crate) free: Rect,
}

impl<'a> StandingRow<'a> {
    /// Adds a row across the whole width, which a screen reader calls `spoken`.
    pub(crate) fn add(ui: &'a mut Ui, height: f32, spoken: &str) -> (Self, Response) {
        let size = vec2(ui.available_width(), height);
        let (area, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
        (Self::within(ui, area), response)
    }

    pub(crate) fn within(ui: &'a Ui, area: Rect) -> Self {
        Self { ui, free: area }
    }

    pub(crate) fn take_left(&mut self, width: f32) -> Rect {
        let (taken, rest) = self.free.split_left_right_at_x(self.free.left() + width);
        self.free = rest;
        taken
    }

    pub(crate) fn take_right(&mut self, width: f32) -> Rect {
        let (rest, taken) = self.free.split_left_right_at_x(self.free.right() - width);
        self.free = rest;
        taken
    }

    pub(crate) fn words_at_right(&mut self, style: Type, words: &str) {
        let (style, end) = (grown(self.ui, style), self.free.right_center());
        let painted = style.paint(self.ui, end, Align2::RIGHT_CENTER, words);
        self.take_right(painted.width() + space::S);
    }

    /// Paints `count` stars in the middle of `area`.
    pub(crate) fn stars_in(&self, area: Rect, count: usize) {
        let side = STAR * growth(self.ui);
        for index in 0..count {
            let steps_from_middle = index as f32 - (count - 1) as f32 / 2.0;
            let centre = area.center() + Vec2::X * steps_from_middle * (side + space::XXS);
            Award::Star.paint(self.ui, Rect::from_center_size(centre, Vec2::splat(side)));
        }
    }

    pub(crate) fn badge(&mut self, player: &Player, roster: &Roster) {
        let side = (self.free.height() - space::XS).min(GREATEST_BADGE * growth(self.ui));
        let area = Rect::from_center_size(self.take_left(side).center(), Vec2::splat(side));
        PlayerBadge::of(player, roster).paint(self.ui.painter(), area);
        self.take_left(space::S);
    }

    /// The name gets the room that is left, so it comes last.
    pub(crate) fn name(self, player: &Player) {
        let style = grown(self.ui, Type::STRONG);
        let name = text::players::name(&player.name);
        let name = shortened::name(self.ui, style, &name, self.free.width());
        style.paint(self.ui, self.free.left_center(), Align2::LEFT_CENTER, name);
    }
}

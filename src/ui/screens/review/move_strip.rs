//! The moves of a game of tic-tac-toe, as a row of small boards to pick from.

use egui::{
    Align, Align2, Layout, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::reviewed_move::ReviewedMove;
use crate::{
    text::{players::Rivals, t},
    tictactoe::Setup,
    ui::{
        style::{ButtonState, Look},
        theme::{Tone, Type, metrics, palette, size, space},
        widgets::{board::BoardMode, unspoken},
    },
};

/// The most that a move is wide, as a share of the height that is left.
const GREATEST_SHARE_OF_HEIGHT: f32 = 0.26;

pub(super) struct MoveStrip<'a> {
    pub(super) moves: &'a [ReviewedMove],
    pub(super) setup: Setup,
    pub(super) rivals: Option<&'a Rivals>,
    pub(super) selected: usize,
}

impl MoveStrip<'_> {
    /// Returns the index of the move that the player picked in this frame.
    pub(super) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let count = self.moves.len() as f32;
        let greatest_width = GREATEST_SHARE_OF_HEIGHT * ui.available_height();
        let width = (ui.available_width() / count).min(greatest_width).floor();
        let move_size = vec2(width, width + size::LINE - space::XS).max(Vec2::ZERO);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), move_size.y));
        let first_corner = row.center_top() - vec2(count * width / 2.0, 0.0);

        let mut picked = None;
        for (index, reviewed) in self.moves.iter().enumerate() {
            let corner = first_corner + vec2(index as f32 * width, 0.0);
            let area = Rect::from_min_size(corner, move_size);
            let response = self.show_button(ui, area, index);
            let name = || reviewed.spoken_name(self.setup, self.rivals);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            if response.clicked() {
                picked = Some(index);
            }
        }
        picked
    }

    fn show_button(&self, ui: &mut Ui, area: Rect, index: usize) -> Response {
        let response = ui.interact(area, ui.make_persistent_id(index), Sense::click());
        let state = ButtonState {
            pointer: response.widget_state(),
            is_selected: index == self.selected,
        };
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_selected(state.is_selected));
        let frame = Look::Line.frame(palette(ui), state);
        ui.painter().rect(
            area,
            frame.corner_radius,
            frame.fill,
            frame.stroke,
            StrokeKind::Inside,
        );

        let padding = if metrics(ui).compact { 6.0 } else { space::M };
        let inside = UiBuilder::new()
            .max_rect(area.shrink2(vec2(0.0, padding)))
            .layout(Layout::top_down(Align::Center));
        unspoken(&mut ui.new_child(inside), |ui| {
            self.show_move(ui, &self.moves[index], area.width() - 2.0 * padding);
        });
        response
    }

    /// Only a person's moves are counted, so the computer's have no caption.
    fn show_move(&self, ui: &mut Ui, reviewed: &ReviewedMove, board_side: f32) {
        ui.spacing_mut().item_spacing.y = space::XS;
        let board = reviewed.board_view(self.setup, BoardMode::Thumbnail);
        let board_area = board.show(ui, board_side).response.rect;
        if reviewed.fault.is_some() {
            paint_mistake_sign(ui, board_area.right_top());
        }
        if self.setup.is_human(reviewed.mover()) {
            let tone = match reviewed.fault {
                Some(_) => Tone::Mistake,
                None => Tone::Plain,
            };
            let caption = t!("move-number", number = reviewed.number);
            Type::SMALL_STRONG.tone(tone).label(ui, caption);
        }
    }
}

/// An exclamation mark on a disc, so that not only its colour shows a mistake.
fn paint_mistake_sign(ui: &Ui, corner: Pos2) {
    const RADIUS: f32 = 8.0;
    let colors = palette(ui);
    let centre = corner + vec2(-space::XS, space::XS);
    let font = Type::SMALL_STRONG.font();
    let painter = ui.painter();
    painter.circle_filled(centre, RADIUS, colors.mistake);
    painter.text(centre, Align2::CENTER_CENTER, "!", font, colors.on_solid);
}

//! The room above the large buttons, where a picture stands over some words, or beside them.

use egui::{Align, Id, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::ui::{
    theme::{metrics, space},
    widgets::growth,
};

/// A stage that is lower than this sets its largest words smaller.
const LEAST_TALL_STAGE: f32 = 290.0;
/// A lower picture could not be made out, and is left away.
const LEAST_PICTURE: f32 = 20.0;

/// Whether a stage in the room that is left has to save height.
pub(super) fn is_low(ui: &Ui) -> bool {
    ui.available_height() < LEAST_TALL_STAGE
}

/// The words get the height that they need, and the picture the rest. Once the picture can grow no
/// more, both are centred.
#[must_use = "fill `picture`, and then call `show_words`"]
pub(super) struct Stage {
    pub(super) picture: Ui,
    words: Ui,
    /// Where egui keeps the measured height of the words.
    height_id: Id,
    reserved_height: f32,
}

impl Stage {
    /// `greatest_picture` is a height before any [`growth`].
    pub(super) fn new(ui: &mut Ui, name: &str, greatest_picture: f32) -> Self {
        let (height_id, reserved_height) = measured_height(ui, name);
        let clear_of_buttons = if metrics(ui).low {
            space::XS
        } else if is_low(ui) {
            0.0
        } else {
            space::M * growth(ui)
        };
        let (_, room) = ui.allocate_space(ui.available_size());
        let area = room.with_max_y(room.bottom() - clear_of_buttons);
        let gap = space::S * growth(ui);
        let room_for_picture = (area.height() - reserved_height - gap).max(0.0);
        let picture_height = if room_for_picture < LEAST_PICTURE {
            0.0
        } else {
            room_for_picture.min(greatest_picture * growth(ui))
        };
        let top = area.top() + (room_for_picture - picture_height) / 2.0;
        let gap = gap.min(picture_height);
        let picture = Rect::from_min_size(
            [area.left(), top].into(),
            vec2(area.width(), picture_height),
        );
        Self {
            picture: centred_column(ui, picture),
            words: centred_column(ui, area.with_min_y((picture.bottom() + gap).round())),
            height_id,
            reserved_height,
        }
    }

    /// The picture is a square on the left. It takes no more than `greatest_share` of the width.
    pub(super) fn side_by_side(ui: &mut Ui, name: &str, greatest_share: f32) -> Self {
        let (height_id, reserved_height) = measured_height(ui, name);
        let (_, area) = ui.allocate_space(ui.available_size());
        let (left, right) = area.split_left_right_at_fraction(greatest_share);
        // The die has room of its own around it, which may lie on the card's padding.
        let left = left.with_min_y(left.top() - space::S);
        let right = right.with_min_x(right.left() + space::XS);
        let side = left.size().min_elem();
        let picture = Rect::from_center_size(left.center(), Vec2::splat(side));
        let top = (area.center().y - reserved_height / 2.0).max(area.top());
        Self {
            picture: centred_column(ui, picture),
            words: centred_column(ui, right.with_min_y(top.round())),
            height_id,
            reserved_height,
        }
    }

    pub(super) fn show_words<R>(mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.words.spacing_mut().item_spacing.y = 0.0;
        let result = contents(&mut self.words);
        let height = self.words.min_rect().height().round();
        if height != self.reserved_height {
            let ctx = self.words.ctx();
            ctx.data_mut(|data| data.insert_temp(self.height_id, height));
            ctx.request_discard("the words under a picture changed their height");
            // egui refuses the discard if it has drawn this frame twice already.
            ctx.request_repaint();
        }
        result
    }
}

/// Where egui keeps the height of the words, and what that was when they were last drawn.
fn measured_height(ui: &Ui, name: &str) -> (Id, f32) {
    let id = Id::unique(("height of the words", name));
    (id, ui.data(|data| data.get_temp(id)).unwrap_or(0.0))
}

fn centred_column(ui: &mut Ui, area: Rect) -> Ui {
    let layout = Layout::top_down(Align::Center);
    ui.new_child(UiBuilder::new().max_rect(area).layout(layout))
}

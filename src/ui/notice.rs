//! News about the files. It floats above the screen, so nothing moves to make room for it.

use egui::{Align2, Area, Id, Order, Rect, Stroke, Ui, vec2};

use super::{
    scene::Scene,
    theme::{Tone, Type, palette, size, space},
    widgets::{Button, Icon, Text, floating_frame},
    words,
};
use crate::{session::Action, state::Tab};

const WIDTH: egui::Rangef = egui::Rangef { min: 240.0, max: 520.0 };

pub(crate) fn show(ui: &Ui, scene: &mut Scene<'_>, area: Rect) {
    let all = scene.session.notices().all();
    let Some((notice, more)) = all.front().map(|first| (first, all.len() - 1)) else { return };
    let (colors, tone) = (palette(ui), if notice.is_good() { Tone::Safe } else { Tone::Risk });
    let frame =
        floating_frame(ui).fill(colors.tint(tone)).stroke(Stroke::new(size::HAIRLINE, colors.ink(tone)));
    let frame = frame.inner_margin(vec2(space::L, space::M)).corner_radius(size::CONTROL_RADIUS);
    let floating =
        Area::new(Id::unique("notice")).order(Order::Middle).movable(false).sense(egui::Sense::hover());
    // Each tab has its own place where a notice covers the least.
    let (corner, share) = match scene.session.tab() {
        Tab::Pig => (Align2::RIGHT_BOTTOM, 0.53),
        Tab::TicTacToe => (Align2::RIGHT_TOP, 0.26),
        Tab::Stats => (Align2::RIGHT_TOP, 0.45),
    };
    let text_width = WIDTH.clamp(share * area.width()).round() - frame.total_margin().sum().x - size::CONTROL;
    let shown = floating.accessible_name("Notice").pivot(corner).fixed_pos(corner.pos_in_rect(&area)).show(
        ui.ctx(),
        |ui| {
            frame.show(ui, |ui| {
                ui.set_width(text_width);
                let text = ui.add(Text::new(notice.to_string(), Type::BODY)).rect;
                if more > 0 {
                    ui.add(
                        Text::new(format!("{} after this one", words::count(more, "notice")), Type::SMALL)
                            .muted(),
                    );
                }
                let button = Rect::from_min_size(
                    text.min + vec2(text_width + space::S, -space::S),
                    egui::Vec2::splat(size::CONTROL),
                );
                ui.expand_to_include_x(button.right() - space::S);
                if Button::new("Dismiss the notice").icon_only(Icon::Close).put(ui, button).clicked() {
                    scene.send(Action::DismissNotice);
                }
            });
        },
    );
    // egui places it by the size that it had a frame ago.
    if corner.pos_in_rect(&shown.response.rect).distance(corner.pos_in_rect(&area)) > space::XS
        && area.height() > shown.response.rect.height()
    {
        ui.ctx().request_repaint();
    }
}

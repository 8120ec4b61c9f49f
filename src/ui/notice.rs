//! News about the files. It floats above the screen, so nothing moves to make room for it.

use egui::{Align2, Area, Id, Order, Rect, Stroke, Ui, vec2};

use super::{
    scene::Scene,
    theme::{Tone, Type, palette, size, space},
    widgets::{Button, Icon, Text, floating_frame},
    words,
};
use crate::{
    session::{Action, NoticeKind},
    state::Tab,
};

const WIDTH: f32 = 432.0;

pub(crate) fn show(ui: &Ui, scene: &mut Scene<'_>, area: Rect) {
    let Some((notice, more)) = scene.session.notice() else { return };
    let (colors, tone) = (palette(ui), if notice.kind == NoticeKind::Done { Tone::Safe } else { Tone::Risk });
    let frame =
        floating_frame(ui).fill(colors.tint(tone)).stroke(Stroke::new(size::HAIRLINE, colors.ink(tone)));
    let frame = frame.inner_margin(vec2(space::L, space::M)).corner_radius(size::CONTROL_RADIUS);
    let floating =
        Area::new(Id::unique("notice")).order(Order::Middle).movable(false).sense(egui::Sense::hover());
    // Each tab has its own place where a notice covers the least.
    let corner = if scene.session.tab() == Tab::Stats { Align2::RIGHT_TOP } else { Align2::CENTER_TOP };
    floating
        .accessible_name("Notice")
        .pivot(corner)
        .fixed_pos(corner.pos_in_rect(&area) - vec2(0.0, space::XS))
        .show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width(WIDTH - size::CONTROL);
                let text = ui.add(Text::new(&notice.text, Type::BODY)).rect;
                if more > 0 {
                    ui.add(
                        Text::new(format!("{} after this one", words::count(more, "notice")), Type::SMALL)
                            .muted(),
                    );
                }
                let button = Rect::from_min_size(
                    text.min + vec2(WIDTH - size::CONTROL + space::S, -space::S),
                    egui::Vec2::splat(size::CONTROL),
                );
                ui.expand_to_include_x(button.right() - space::S);
                if Button::new("Dismiss the notice").icon_only(Icon::Close).put(ui, button).clicked() {
                    scene.send(Action::DismissNotice);
                }
            });
        });
}

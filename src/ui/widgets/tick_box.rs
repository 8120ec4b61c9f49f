//! A tick box with somebody's badge and name.

use egui::{
    Atom, Atoms, Frame, Rect, Response, Role, Stroke, StrokeKind, TextWrapMode, Ui, Vec2,
    WidgetAtom, WidgetInfo,
};

use super::{button::button, icon::Icon, player_badge::PlayerBadge};
use crate::ui::{
    style::Look,
    theme::{Type, palette, size, space},
};

const BOX_SIDE: f32 = 18.0;

/// All of it can be clicked. It is as wide as its words, so that several share a row.
pub(crate) struct TickBox {
    pub(crate) is_ticked: bool,
    pub(crate) is_enabled: bool,
    pub(crate) badge: PlayerBadge,
    pub(crate) name: String,
    /// A few words after the name.
    pub(crate) description: Option<String>,
    /// What a screen reader gets instead of the name.
    pub(crate) spoken: String,
}

impl TickBox {
    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let contents = self.contents(ui);
        let whole = button(Look::Plain, contents).wrap_mode(TextWrapMode::Extend);
        let response = ui.add_enabled(self.is_enabled, whole);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(Role::CheckBox);
            node.set_toggled(self.is_ticked.into());
            node.set_label(self.spoken);
            if let Some(description) = self.description {
                node.set_description(description);
            }
        });
        response
    }

    /// Shows a tick that can never change, as a label in the shape of the others.
    pub(crate) fn show_fixed(self, ui: &mut Ui) {
        let shown = WidgetAtom::new(self.contents(ui))
            .gap(space::S)
            .frame(Frame::new().inner_margin(Look::Plain.padding()))
            .min_size(Vec2::Y * size::CONTROL)
            .wrap_mode(TextWrapMode::Extend)
            .show(ui);
        let info = || WidgetInfo::labeled(Role::Label, true, &self.spoken);
        shown.response.widget_info(info);
    }

    fn contents(&self, ui: &Ui) -> Atoms<'static> {
        let is_ticked = self.is_ticked;
        let picture = Atom::paint(Vec2::splat(BOX_SIDE), move |ui, atom| {
            paint_box(ui, atom.rect, is_ticked);
        });
        let badge = self.badge.clone().atom(size::LINE);
        let mut contents = Atoms::new((picture, badge, Type::LABEL.rich(ui, &self.name)));
        if let Some(description) = &self.description {
            contents.push_right(Type::SMALL.muted().rich(ui, description));
        }
        contents
    }
}

fn paint_box(ui: &Ui, area: Rect, is_ticked: bool) {
    let colors = palette(ui);
    let painter = ui.painter();
    if is_ticked {
        painter.rect_filled(area, space::XS, colors.safe);
        Icon::Check.paint(painter, area.center(), colors.on_solid);
    } else {
        let outline = Stroke::new(size::STROKE, colors.outline);
        painter.rect(area, space::XS, colors.card, outline, StrokeKind::Inside);
    }
}

//! The strip over a side game, which says what that is and closes it.

use egui::{Frame, Sides, Ui, vec2};

use super::solitaire_view::SolitaireView;
use crate::{
    records::Origin,
    session::PigAction,
    text::{format, t},
    ui::{
        style::Look,
        theme::{Type, palette, size, space},
        widgets::{button, named},
    },
};

/// Shows nothing over the solo game or a first try.
pub(super) fn show(ui: &mut Ui, view: &SolitaireView<'_>) {
    let Some(description) = description(view.table.origin()) else {
        return;
    };
    let strip = Frame::new()
        .fill(palette(ui).track)
        .corner_radius(size::CONTROL_RADIUS)
        .inner_margin(vec2(space::M, 0.0));
    strip.show(ui, |ui| {
        Sides::new()
            .height(size::CONTROL)
            .shrink_left()
            .wrap()
            .show(
                ui,
                |ui| Type::BODY.label(ui, description),
                |ui| named(ui, "side strip", |ui| close_button(ui, view)),
            );
    });
}

/// `None` for what is no side game.
pub(super) fn description(origin: Origin) -> Option<String> {
    match origin {
        Origin::Settings | Origin::Daily(_) => None,
        Origin::Code => Some(t!("side-code")),
        Origin::Retry(_) => Some(t!("side-retry")),
        Origin::Replay(date) => Some(t!("side-day", date = format::date(date))),
    }
}

pub(super) fn close_button(ui: &mut Ui, view: &SolitaireView<'_>) {
    let close = ui.add(button(Look::Quiet, t!("close")));
    view.on_click(close, PigAction::CloseSideGame);
}

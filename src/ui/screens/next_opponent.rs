//! The button on a result that offers the next opponent, after some wins in a row.

use egui::Ui;

use crate::{
    records::Promotion,
    text::{self, t},
    ui::{
        style::Look,
        theme::{Type, space},
        widgets::{Spoken, button, named},
    },
};

/// Returns whether the offer was taken. A narrow button leaves the wins to its tooltip.
pub(super) fn offer(ui: &mut Ui, promotion: Promotion) -> bool {
    let offer = t!(
        "next-opponent",
        opponent = text::players::opponent(promotion.next)
    );
    let wins = t!("next-opponent-wins", wins = promotion.wins_in_a_row);
    let both = t!("join-sentences", first = &wins, second = &offer);
    let room = ui.available_width() - 2.0 * (Look::Safe.padding().x + space::XS);
    let has_room = Type::LABEL.on_one_line(ui, &both).size().x < room;
    named(ui, "next opponent", |ui| {
        let label = if has_room { &both } else { &offer };
        let response = ui.add(button(Look::Safe, label));
        response.spoken_as(&offer).described_as(wins).clicked()
    })
}

//! The duel: two sides that race to the goal, over the table and the chart.

mod chart;
mod context;
mod menus;
mod scoreboard;
mod table;

use egui::Ui;

use self::context::RaceView;
use super::cards;
use crate::{
    race::Seat,
    session::ShownRace,
    ui::{theme::Tone, view_context::ViewContext},
};

pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>, table: ShownRace<'_>) {
    let duel = &RaceView::new(view, table);
    let centres = cards::show(
        ui,
        view.cues.cheer,
        |ui| scoreboard::show(ui, duel),
        |ui| table::show(ui, duel),
        |ui| chart::show(ui, duel),
    );
    if let Some((total_centre, score_centres)) = centres {
        for (side, score_centre) in Seat::BOTH.into_iter().zip(score_centres) {
            let points = duel.points(side);
            points.paint_in_flight(ui, total_centre, score_centre, Tone::of_side(side));
        }
    }
}

//! The race: whose turn it is, over the table and a lane for each racer.

mod context;
mod course;
mod goal_menu;
mod lanes;
mod scoreboard;
mod table;

use egui::Ui;

use self::context::RaceView;
use super::cards;
use crate::{session::ShownRace, ui::view_context::ViewContext};

pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>, table: ShownRace<'_>) {
    let race = &RaceView::new(view, table);
    let ((), total_centre, score_centre) = cards::show(
        ui,
        view.cues.cheer,
        |ui| scoreboard::show(ui, race),
        |ui| table::show(ui, race),
        |ui| course::show(ui, race),
    );
    if let Some(total_centre) = total_centre
        && let Some(score_centre) = score_centre
        && let Some((seat, _)) = race.latest_turn()
    {
        race.points(seat)
            .paint_in_flight(ui, total_centre, score_centre);
    }
}

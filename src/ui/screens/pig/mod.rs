//! The Pig tab: the scoreboard, and under it the table and the chart of turns.
//!
//! `scoreboard`, `table`, `chart` and the files for their controls read the session. The parts that
//! they are made of, such as `start`, `turn`, `result` and `controls`, take only what they draw, and
//! `race` makes its own screen of them.

mod cards;
mod chart;
mod controls;
mod header;
mod hint;
mod mode_switch;
mod points;
mod race;
mod ranking;
mod result;
mod rules_menu;
mod scoreboard;
mod side_strip;
mod solitaire_view;
mod stage;
mod start;
mod table;
mod turn;

use egui::Ui;

use self::{points::Points, solitaire_view::SolitaireView};
use crate::{
    session::ShownGame,
    ui::{theme::metrics, view_context::ViewContext},
};

pub(crate) fn show(ui: &mut Ui, view: &ViewContext<'_>) {
    match view.session.pig_tab().shown() {
        ShownGame::Race(table) => race::show(ui, view, table),
        ShownGame::Solitaire(table) => show_solitaire(
            ui,
            &SolitaireView {
                context: view,
                table,
            },
        ),
    }
}

fn show_solitaire(ui: &mut Ui, view: &SolitaireView<'_>) {
    // In a low window the die needs the height, and the card beside it has what the strip would.
    if !metrics(ui).low {
        side_strip::show(ui, view);
    }
    let game = view.table.game();
    let points = Points {
        score: game.position().score(),
        latest_turn: game.turns().last(),
        cues: view.cues,
    };
    let hint = view.table.hint(view.session.settings());
    let (score_centre, total_centre, ()) = cards::show(
        ui,
        view.cues.cheer,
        |ui| scoreboard::show(ui, view, points, hint.as_ref()),
        |ui| table::show(ui, view, hint.as_ref()),
        |ui| {
            header::show(ui, view);
            chart::show(ui, view, hint.as_ref());
        },
    );
    if let Some(total_centre) = total_centre {
        points.paint_in_flight(ui, total_centre, score_centre);
    }
}

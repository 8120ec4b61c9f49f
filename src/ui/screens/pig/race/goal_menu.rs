//! The menu of goals, which opens from the goal on the scoreboard.

use egui::Ui;

use super::context::RaceView;
use crate::{
    race::Goal,
    session::PigAction,
    text::t,
    ui::{
        style::Look,
        theme::Type,
        view_context::Intent,
        widgets::{Spoken, button, grown, menu, menu_line},
    },
};

pub(super) fn show(ui: &mut Ui, race: &RaceView<'_>) {
    let view = race.view;
    let chosen = race.game.setup().goal;
    let words = t!("race-first-to", goal = chosen.points());
    let label = grown(ui, Type::LEAD).muted().rich(ui, words);
    let response = menu(ui, Look::Quiet, label, |ui| {
        for goal in Goal::PRESETS {
            let words = t!("race-goal-line", goal = goal.points());
            let line = ui.add(button(Look::Line, words).selected(goal == chosen));
            view.on_click(menu_line(ui, line), PigAction::ChooseGoal(goal));
        }
        ui.separator();
        let custom = ui.add(button(Look::Line, t!("race-goal-custom")));
        view.on_click(menu_line(ui, custom), Intent::OpenSettings);
    });
    response.spoken_as(t!("race-goal-menu-name", goal = chosen.points()));
}

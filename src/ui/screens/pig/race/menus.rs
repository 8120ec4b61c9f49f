//! The menus that open from the opponent's name and from the goal.

use egui::{TextWrapMode, Ui};

use super::context::RaceView;
use crate::{
    game::Opponent,
    race::{Goal, Seat},
    records::Opponents,
    session::PigAction,
    text::{self, format, t},
    ui::{
        screens::players,
        style::Look,
        theme::{Type, palette},
        view_context::Intent,
        widgets::{Spoken, button, described_menu_line, grown, menu, menu_line},
    },
};

pub(super) fn show_opponents(ui: &mut Ui, duel: &RaceView<'_>, style: Type) {
    let name = duel.names.get(Seat::RIVAL);
    let label = style.rich(ui, name).color(palette(ui).text);
    // Unlike the name of a level, that of a player may be too wide for the scoreboard.
    if duel.table.line_up().has_other_players() {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    }
    let response = menu(ui, Look::Quiet, label, |ui| show_opponent_lines(ui, duel));
    response.spoken_as(t!("duel-opponent-menu-name", opponent = name));
}

fn show_opponent_lines(ui: &mut Ui, duel: &RaceView<'_>) {
    let view = duel.view;
    let line_up = duel.table.line_up();
    for opponent in Opponent::ALL {
        let name = text::tictactoe::opponent(opponent);
        let is_chosen = line_up.opponents() == Opponents::one(opponent);
        let line = described_menu_line(ui, name, text::duel::style_of(opponent), is_chosen);
        view.on_click(line, PigAction::ChooseRacers(Opponents::one(opponent)));
    }
    if let Some(other) = players::lines_for_others(ui, view.household, line_up) {
        view.send(PigAction::ChooseRacers(Opponents::one_player(other)));
    }
}

pub(super) fn show_goals(ui: &mut Ui, duel: &RaceView<'_>) {
    let chosen = duel.game.setup().goal;
    let points = format::number(chosen.points());
    let label = grown(ui, Type::STRONG)
        .rich(ui, points)
        .color(palette(ui).text);
    let response = menu(ui, Look::Quiet, label, |ui| {
        for goal in Goal::PRESETS {
            let words = t!("duel-goal-line", goal = goal.points());
            let line = ui.add(button(Look::Line, words).selected(goal == chosen));
            duel.view
                .on_click(menu_line(ui, line), PigAction::ChooseGoal(goal));
        }
        ui.separator();
        let custom = ui.add(button(Look::Line, t!("duel-goal-custom")));
        duel.view
            .on_click(menu_line(ui, custom), Intent::OpenSettings);
    });
    response.spoken_as(t!("duel-goal-menu-name", goal = chosen.points()));
}

//! The menus that open from the opponent's name and from the goal.

use egui::{TextWrapMode, Ui};

use super::context::DuelView;
use crate::{
    duel::{Goal, Side},
    game::Opponent,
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

pub(super) fn show_opponents(ui: &mut Ui, duel: &DuelView<'_>, style: Type) {
    let name = duel.names.get(Side::Opponent);
    let label = style.rich(ui, name).color(palette(ui).text);
    // Unlike the name of a level, that of a player may be too wide for the scoreboard.
    if duel.table.friend().is_some() {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    }
    let response = menu(ui, Look::Quiet, label, |ui| show_opponent_lines(ui, duel));
    response.spoken_as(t!("duel-opponent-menu-name", opponent = name));
}

fn show_opponent_lines(ui: &mut Ui, duel: &DuelView<'_>) {
    let view = duel.view;
    let friend = view.household.friend(duel.table.friend());
    for opponent in Opponent::ALL {
        let name = text::tictactoe::opponent(opponent);
        let is_chosen = opponent == duel.game.setup().opponent && friend.is_none();
        let line = described_menu_line(ui, name, text::duel::style_of(opponent), is_chosen);
        view.on_click(line, PigAction::ChooseOpponent(opponent));
    }
    if let Some(other) = players::lines_for_others(ui, view.household, friend) {
        view.send(PigAction::ChoosePlayer(other));
    }
}

pub(super) fn show_goals(ui: &mut Ui, duel: &DuelView<'_>) {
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

//! The menu of goals and turn limits, which opens from the goal on the scoreboard.

use egui::{Atom, RichText, Ui};

use super::solitaire_view::SolitaireView;
use crate::{
    pig::Rules,
    records::{Game, Origin, Record},
    session::PigAction,
    text::{self, t},
    ui::{
        style::Look,
        theme::Type,
        view_context::{CodeEntry, Dialog, Intent, ViewContext},
        widgets::{Spoken, button, menu, menu_line},
    },
};

const MOST_OWN_RULES: usize = 3;
/// Rules are recent if one of this many latest games had them.
const RECENT_GAMES: usize = 500;

pub(super) fn show(ui: &mut Ui, view: &SolitaireView<'_>, label: RichText) {
    let response = menu(ui, Look::Quiet, label, |ui| {
        for preset in Rules::PRESETS {
            rules_line(ui, view, preset);
        }
        ui.separator();

        for own in recent_own_rules(view) {
            rules_line(ui, view, own);
        }
        let custom = ui.add(button(Look::Line, t!("rules-custom")));
        view.on_click(menu_line(ui, custom), Intent::OpenSettings);

        let code = ui.add(button(Look::Line, t!("rules-code")));
        view.on_click(menu_line(ui, code), Dialog::Code(CodeEntry::default()));
    });
    let rules = text::pig::rules(view.table.game().rules());
    response.spoken_as(t!("rules-name", rules = rules));
}

/// The rules that the player has made up, newest first.
fn recent_own_rules(view: &SolitaireView<'_>) -> Vec<Rules> {
    let session = view.session;
    let in_force = [session.settings().pig.rules, view.table.game().rules()];
    let records = session
        .stats()
        .map(|stats| stats.records())
        .unwrap_or_default();
    let recent_games = records.iter().rev().take(RECENT_GAMES);
    let played = recent_games.filter_map(|record| rules_chosen_for(record));

    let mut own = Vec::new();
    for rules in in_force.into_iter().chain(played) {
        if !Rules::PRESETS.contains(&rules) && !own.contains(&rules) {
            own.push(rules);
        }
    }
    own.truncate(MOST_OWN_RULES);
    own
}

/// The rules of a daily game or a pasted code were somebody else's choice.
fn rules_chosen_for(record: &Record) -> Option<Rules> {
    match &record.game {
        Game::Pig(game) if record.origin == Origin::Settings => Some(game.rules()),
        _ => None,
    }
}

/// A line with the goal and the turns, and how hard they are.
fn rules_line(ui: &mut Ui, view: &ViewContext<'_>, rules: Rules) {
    let chance = view.session.environment().solver.chance(rules);
    let difficulty = text::pig::difficulty(chance);
    let is_chosen = rules == view.session.settings().pig.rules;

    let least_gap = "  ";
    let muted_difficulty = Type::BODY.muted().rich(ui, &difficulty);
    let contents = (
        text::pig::rules_in_full(rules),
        Atom::grow(),
        least_gap,
        muted_difficulty,
    );
    let name = t!(
        "preset-name",
        rules = text::pig::rules(rules),
        difficulty = difficulty
    );
    let line = ui.add(button(Look::Line, contents).selected(is_chosen));
    view.on_click(
        menu_line(ui, line.spoken_as(name)),
        PigAction::Choose(rules),
    );
}

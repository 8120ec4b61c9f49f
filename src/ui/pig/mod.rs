//! The Pig Solitaire screen.

mod controls;
mod map;
mod scoreboard;
mod table;

use egui::{Align2, Pos2, Rect, Ui, emath::easing};

use super::{
    commands::Command,
    layout::Cut,
    scene::Scene,
    theme::{Type, metrics, palette, size, space},
    widgets::{Button, Segmented, Text, card, turn_chart},
    words,
};
use crate::{pig::Rules, session::PigAction};

/// The share of the width that the die and its buttons get.
const TABLE_SHARE: f32 = 0.45;
const VIEW_SWITCH_WIDTH: f32 = 168.0;
const RULES_BOX: egui::Vec2 = egui::vec2(320.0, 132.0);

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene<'_>, mut area: Rect) {
    let metrics = metrics(ui);
    let score = scoreboard::show(ui, scene, area.cut_top(metrics.banner));
    area.cut_top(metrics.gap);
    let total = table::show(ui, scene, area.cut_left((TABLE_SHARE * area.width()).round()));
    area.cut_left(metrics.gap);
    chart_card(ui, scene, area);
    held_points_in_flight(ui, scene, total, score);
}

fn chart_card(ui: &mut Ui, scene: &mut Scene<'_>, area: Rect) {
    let (session, mut area) = (scene.session, card(ui, area));
    let (game, mut header) = (session.pig_game(), area.cut_top(size::CONTROL));
    let views = Segmented::new("Chart", [(false, "Turns"), (true, "Strategy map")]);
    if views.put(ui, header.cut_left(VIEW_SWITCH_WIDTH), session.map_is_open()).is_some() {
        scene.send(PigAction::ToggleMap);
    }
    if game.outcome().is_none() {
        let button = Button::new_game(session).bare();
        let place = button.cut_right(ui, &mut header);
        if button.put(ui, place).clicked() {
            scene.send(Command::NewGame);
        }
    }
    area.cut_top(space::S);

    if session.map_is_open() {
        map::show(ui, scene, area);
    } else {
        let plotted = turn_chart::show(ui, scene, area, game, None);
        if game.moves().is_empty() {
            rules_in_brief(ui, plotted, game.rules());
        }
    }
}

/// Fills the empty chart with all that a first game needs.
fn rules_in_brief(ui: &mut Ui, plotted: Rect, rules: Rules) {
    let size = RULES_BOX.min(plotted.shrink(space::XS).size());
    let place = Rect::from_center_size(plotted.center() + egui::Vec2::Y * space::M, size);
    ui.painter().rect_filled(place, size::CONTROL_RADIUS, palette(ui).page);
    let mut place = place.shrink(space::M);
    let aim =
        format!("Reach {} in {}", words::number(rules.goal() as usize), words::count(rules.turns(), "turn"));
    Text::new(aim, Type::TITLE).put(ui, place.cut_top(size::LINE + space::XS), Align2::CENTER_CENTER);
    let how = "Roll as often as you dare: 2 to 6 add up, but a 1 wipes out the turn. Hold to keep your points, and they \
               climb this chart.";
    Text::new(how, Type::BODY).muted().wrap().put(ui, place, Align2::CENTER_CENTER);
}

fn held_points_in_flight(ui: &Ui, scene: &Scene<'_>, from: Pos2, to: Pos2) {
    let flown = scene.cues.bank.progress(ui);
    if let Some(turn) = scene.session.pig_game().turns().filter(|turn| flown < 1.0 && turn.held() > 0).last()
    {
        let (at, color) = (
            from.lerp(to, easing::cubic_in_out(flown)),
            palette(ui).safe.gamma_multiply(1.0 - flown.powi(4)),
        );
        ui.painter().text(
            at,
            Align2::CENTER_CENTER,
            format!("+{}", turn.points),
            Type::HEADLINE.font(),
            color,
        );
    }
}

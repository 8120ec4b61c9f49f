//! The two cards under the week: the races together, and each player's best at Solo.

use egui::{Align2, Rect, Sides, Ui, Vec2, vec2};

use crate::{
    pig::Rules,
    player::Player,
    records::{Results, SoloResults, Standings},
    text::{self, t},
    ui::{
        style::Look,
        theme::{Type, metrics, palette, size, space},
        view_context::ViewContext,
        widgets::{Spoken, StandingRow, button, filling_card, grown, growth, menu, menu_line},
    },
};

const ROW_HEIGHT: f32 = 44.0;
/// Rows spread out over a tall card, up to this height.
const GREATEST_ROW_HEIGHT: f32 = 58.0;
const BAR_HEIGHT: f32 = 10.0;
/// In a narrower row, the count of wins goes under the best score.
const LEAST_WIDTH_FOR_ONE_LINE: f32 = 400.0;
const WINS_SHARE_OF_WIDTH: f32 = 0.42;
/// The menu has the player's own rules and these many others, though there can be thousands.
const MOST_OTHER_RULES: usize = 20;

/// The least height of either card.
pub(super) fn card_height(ui: &Ui, view: &ViewContext<'_>) -> f32 {
    let rows = view.household.roster().all().len() as f32 * ROW_HEIGHT * growth(ui);
    (size::CONTROL + rows + 2.0 * (metrics(ui).padding + size::HAIRLINE)).ceil()
}

/// Shows the title with a `control` beside it. Returns the height for each row under them.
fn show_title(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    title: &str,
    control: impl FnOnce(&mut Ui),
) -> f32 {
    ui.spacing_mut().item_spacing.y = 0.0;
    let title = |ui: &mut Ui| {
        let line = grown(ui, Type::TITLE).fitted(ui, title, ui.available_width());
        ui.label(line);
    };
    let sides = Sides::new().height(size::CONTROL).shrink_left();
    sides.show(ui, title, control);
    let even_share = ui.available_height() / view.household.roster().all().len() as f32;
    even_share.min(GREATEST_ROW_HEIGHT * growth(ui)).floor()
}

pub(super) fn show_races(ui: &mut Ui, view: &ViewContext<'_>, standings: &Standings) {
    filling_card(ui, "races together", |ui| {
        let height = show_title(ui, view, &t!("races-together"), |_| {});
        for (player, races) in standings.races_together() {
            show_races_of(ui, view, height, player, Some(races));
        }
        for player in &standings.unknown {
            show_races_of(ui, view, height, player, None);
        }
    });
}

/// `races` is `None` if the player's games cannot be read.
fn show_races_of(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    height: f32,
    player: &Player,
    races: Option<Results>,
) {
    let result = races.map_or_else(|| t!("standing-unknown"), text::standings::wins);
    let name = text::players::name(&player.name);
    let spoken = t!("races-name", name = name, result = &result);
    let (mut row, _) = StandingRow::add(ui, height, &spoken);
    row.badge(player, view.household.roster());
    let area = row.free;

    let (upper, lower) = two_lines(ui, area);
    let mut words = StandingRow::within(ui, if races.is_some() { upper } else { area });
    words.words_at_right(detail_style(ui), &result);
    words.name(player);
    if let Some(races) = races {
        paint_bar(ui, lower, races.won as f32 / races.played().max(1) as f32);
    }
}

fn detail_style(ui: &Ui) -> Type {
    let compact = metrics(ui).compact;
    if compact { Type::SMALL } else { Type::BODY }.muted()
}

/// A line of text and a lower one, together in the middle of `area`.
fn two_lines(ui: &Ui, area: Rect) -> (Rect, Rect) {
    let (upper, lower) = (size::LINE * growth(ui), space::L * growth(ui));
    let both = Rect::from_center_size(area.center(), vec2(area.width(), upper + lower));
    both.split_top_bottom_at_y(both.top() + upper)
}

fn paint_bar(ui: &Ui, line: Rect, share: f32) {
    let size = vec2(line.width(), BAR_HEIGHT * growth(ui));
    let bar = Align2::LEFT_CENTER.align_size_within_rect(size, line);
    let (colors, radius) = (palette(ui), size.y / 2.0);
    ui.painter().rect_filled(bar, radius, colors.track);
    if share > 0.0 {
        let filled = Vec2::new((share * size.x).max(size.y), size.y);
        let filled = Rect::from_min_size(bar.min, filled);
        ui.painter().rect_filled(filled, radius, colors.safe);
    }
}

/// Returns the rules that the player picked in place of `rules`.
pub(super) fn show_bests(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    standings: &Standings,
    rules: Rules,
) -> Option<Rules> {
    let mut picked = None;
    filling_card(ui, "bests", |ui| {
        let height = show_title(ui, view, &t!("bests-title"), |ui| {
            picked = rules_menu(ui, view, standings, rules);
        });
        for (player, solo) in standings.solo_bests(rules) {
            show_best_of(ui, view, height, player, best_in_words(solo));
        }
        for player in &standings.unknown {
            show_best_of(ui, view, height, player, (None, t!("standing-unknown")));
        }
    });
    picked
}

fn rules_menu(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    standings: &Standings,
    shown: Rules,
) -> Option<Rules> {
    let mut picked = None;
    let label = text::pig::rules(shown);
    let opener = menu(ui, Look::Quiet, label.clone(), |ui| {
        let own = view.session.settings().pig.rules;
        let played = standings.rules_played().into_iter();
        let others = played.filter(|&rules| rules != own).take(MOST_OTHER_RULES);
        for rules in [own].into_iter().chain(others) {
            let line = ui.add(button(Look::Line, text::pig::rules(rules)).selected(rules == shown));
            if menu_line(ui, line).clicked() {
                picked = Some(rules);
            }
        }
    });
    opener.spoken_as(t!("rules-name", rules = label));
    picked
}

/// The fastest win of a player who has played, and the count of their games.
fn best_in_words(solo: SoloResults) -> (Option<String>, String) {
    match (solo.fewest_turns, solo.results.played()) {
        (_, 0) => (None, t!("standing-no-solo")),
        (None, played) => (Some(t!("best-no-win")), t!("bests-played", played = played)),
        (Some(turns), _) => {
            let best = t!("record-turns", turns = turns);
            (Some(best), text::standings::wins(solo.results))
        }
    }
}

fn show_best_of(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    height: f32,
    player: &Player,
    (best, detail): (Option<String>, String),
) {
    let name = text::players::name(&player.name);
    let result = text::format::list(best.iter().chain([&detail]));
    let spoken = t!("bests-name", name = name, result = result);
    let is_one_line = ui.available_width() >= LEAST_WIDTH_FOR_ONE_LINE * growth(ui);
    let (mut row, _) = StandingRow::add(ui, height, &spoken);
    row.badge(player, view.household.roster());
    let area = row.free;

    let Some(best) = best else {
        let mut row = StandingRow::within(ui, area);
        row.words_at_right(detail_style(ui), &detail);
        row.name(player);
        return;
    };
    let (main, side) = if is_one_line {
        area.split_left_right_at_fraction(1.0 - WINS_SHARE_OF_WIDTH)
    } else {
        two_lines(ui, area)
    };
    StandingRow::within(ui, side).words_at_right(detail_style(ui), &detail);
    let mut main = StandingRow::within(ui, main);
    main.words_at_right(Type::STRONG, &best);
    main.name(player);
}

//! The three cards of the Pig tab: the scoreboard, and under it the table and the chart.

use egui::Ui;

use crate::ui::{
    motion::Cue,
    theme::metrics,
    widgets::{card, confetti_within, filling_card, is_crowded_by_zoom, two_columns},
};

/// The share of the width that the table gets. It is the card with the die and its buttons.
const TABLE_SHARE: f32 = 0.44;
const LEAST_TABLE_WIDTH: f32 = 320.0;
/// With large text, the chart gives way to the table.
const WIDE_TABLE_SHARE: f32 = 0.585;
/// What the card beside a wide table keeps, for its controls.
const LEAST_SIDE_WIDTH: f32 = 288.0;

/// Hands back what each card returns, such as the places between which held points fly.
pub(super) fn show<Top, Left, Right>(
    ui: &mut Ui,
    cheer: Cue,
    scoreboard: impl FnOnce(&mut Ui) -> Top,
    table: impl FnOnce(&mut Ui) -> Left,
    chart: impl FnOnce(&mut Ui) -> Right,
) -> (Top, Left, Right) {
    // Each card paints the confetti again, so that it flies over the cards and behind their words.
    let all_cards = ui.available_rect_before_wrap();
    let confetti = |ui: &Ui, area| confetti_within(ui, area, all_cards.center(), cheer);
    let from_scoreboard = card(ui, |ui| {
        confetti(ui, ui.ctx().content_rect().with_min_y(all_cards.top()));
        scoreboard(ui)
    });

    let (mut left, mut right) = two_columns(ui, table_width(ui));
    let (table_card, chart_card) = (left.max_rect(), right.max_rect());
    let from_table = filling_card(&mut left, "table", |ui| {
        confetti(ui, table_card);
        table(ui)
    });
    let from_chart = filling_card(&mut right, "chart", |ui| {
        confetti(ui, chart_card);
        chart(ui)
    });
    (from_scoreboard, from_table, from_chart)
}

/// Whether the table takes most of the width, and has the die beside the turn total.
pub(super) fn table_is_wide(ui: &Ui) -> bool {
    metrics(ui).low || is_crowded_by_zoom(ui)
}

fn table_width(ui: &Ui) -> f32 {
    let width = ui.available_width();
    let wanted = if table_is_wide(ui) {
        (WIDE_TABLE_SHARE * width).min(width - LEAST_SIDE_WIDTH - metrics(ui).gap)
    } else {
        TABLE_SHARE * width
    };
    wanted.max(LEAST_TABLE_WIDTH)
}

//! The three cards of the Pig tab: the scoreboard, and under it the table and the chart.

use egui::Ui;

use crate::ui::{
    motion::Cue,
    widgets::{card, confetti_within, filling_card, two_columns},
};

/// The share of the width that the table gets. It is the card with the die and its buttons.
const TABLE_SHARE: f32 = 0.44;
const LEAST_TABLE_WIDTH: f32 = 320.0;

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

    let table_width = (TABLE_SHARE * ui.available_width()).max(LEAST_TABLE_WIDTH);
    let (mut left, mut right) = two_columns(ui, table_width);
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

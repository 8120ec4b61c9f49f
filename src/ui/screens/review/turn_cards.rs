//! The layout that the reviews of Pig share: a card with the list of turns, a card with the
//! selected turn, and the chart of chances in one of them.

use egui::{Ui, Vec2, vec2};

use super::{
    chance_chart::ChanceChart,
    turn_list::{self, TurnList, TurnRow},
};
use crate::ui::widgets::{Gaps, centred_up_to, filling_card, growth, spread, two_columns};

/// Past this, the review stops growing and is centred.
const GREATEST_SIZE: Vec2 = vec2(1520.0, 920.0);
/// A narrow review is no taller than this many times its width, since its cards would not fill.
const GREATEST_HEIGHT_PER_WIDTH: f32 = 1.0;
/// The share of the width that the list of turns gets, if that makes it wide enough for a table.
const TABLE_SHARE: f32 = 0.63;
/// The share of its card's height that the chart gets under the selected turn.
const CHART_SHARE: f32 = 0.34;
/// Where the rows of a short game leave this much height, the chart fills it.
const LEAST_ROOM_UNDER_ROWS: f32 = 108.0;

/// The chart goes wherever it keeps a card from being half empty.
#[derive(Clone, Copy, PartialEq)]
enum ChartPlace {
    UnderList,
    UnderSelectedTurn,
}

/// The room for the banner and the cards.
pub(super) fn page(ui: &mut Ui) -> Ui {
    centred_up_to(ui, GREATEST_SIZE, GREATEST_HEIGHT_PER_WIDTH)
}

/// Splits the rest of `ui` into the room for the list of turns, and that for the card beside it.
pub(super) fn list_and_side(ui: &mut Ui) -> (Ui, Ui) {
    two_columns(ui, list_width(ui.available_width()))
}

pub(super) struct TurnCards {
    pub(super) list: TurnList,
    pub(super) chart: ChanceChart,
}

impl TurnCards {
    /// Fills the rest of `ui`. Returns the index of the selected turn, which may have been picked
    /// in this frame.
    pub(super) fn show<'a>(
        mut self,
        ui: &mut Ui,
        row_at: impl Fn(usize) -> TurnRow<'a>,
        show_selected: impl FnOnce(&mut Ui, &SelectedTurn),
    ) -> usize {
        let (mut left, mut right) = list_and_side(ui);
        let chart_place = filling_card(&mut left, "turns", |ui| self.show_turns(ui, row_at));
        let selected = SelectedTurn {
            index: self.list.selected,
            chart: (chart_place == ChartPlace::UnderSelectedTurn).then_some(self.chart),
        };
        filling_card(&mut right, "selected turn", |ui| {
            show_selected(ui, &selected);
        });
        selected.index
    }

    /// Shows the list, and the chart too if there is room for it.
    fn show_turns<'a>(&mut self, ui: &mut Ui, row_at: impl Fn(usize) -> TurnRow<'a>) -> ChartPlace {
        if let Some(index) = self.list.show(ui, row_at) {
            self.list.selected = index;
            self.chart.selected = index;
        }
        if ui.available_height() < growth(ui) * LEAST_ROOM_UNDER_ROWS {
            return ChartPlace::UnderSelectedTurn;
        }
        ui.separator();
        self.chart.show(ui, ui.available_height());
        ChartPlace::UnderList
    }
}

/// The contents of the card beside the list.
pub(super) struct SelectedTurn {
    pub(super) index: usize,
    /// It is `None` if the chart is under the list.
    chart: Option<ChanceChart>,
}

impl SelectedTurn {
    pub(super) fn has_chart(&self) -> bool {
        self.chart.is_some()
    }

    /// Fills the rest of `ui` with what `explain` adds, over the chart.
    pub(super) fn show(&self, ui: &mut Ui, explain: impl FnOnce(&mut Ui, &mut Gaps)) {
        let card_height = ui.available_height();
        spread(ui, "turn", |ui, gaps| {
            explain(ui, gaps);
            if let Some(chart) = &self.chart {
                ui.separator();
                let free_height = card_height - gaps.height_of_parts(ui);
                let height = free_height.min(CHART_SHARE * card_height);
                chart.show(ui, height.floor());
            }
        });
    }
}

fn list_width(screen_width: f32) -> f32 {
    let table_width = TABLE_SHARE * screen_width;
    if table_width >= turn_list::LEAST_TABLE_WIDTH {
        table_width
    } else {
        screen_width / 2.0
    }
}

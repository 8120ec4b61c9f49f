//! The layout of every page: a row of records, a picture over a table, and a tall list of games.

use egui::{Ui, vec2};

use super::{context::PageContext, games::GamesList, table::Table};
use crate::ui::{
    theme::{metrics, space},
    widgets::{RecordCard, filling_card, record_cards, scroll, scroll_if_low, two_columns},
};

/// Where it can, the list is as wide as the record above it.
const LIST_SHARE_OF_WIDTH: f32 = 0.25;
/// Without the card's padding.
const LEAST_LIST_WIDTH: f32 = 204.0;
const TABLE_SHARE_OF_HEIGHT: f32 = 0.42;
/// With less height than this, the whole page scrolls.
const LEAST_HEIGHT: f32 = 368.0;

pub(super) struct Page<'a> {
    pub(super) records: [RecordCard; 4],
    /// The rules or the opponents to choose from.
    pub(super) table: Option<Table<'a>>,
    pub(super) games: GamesList<'a>,
    /// Until a game of this kind has been played, the picture has all the room under the records.
    pub(super) is_empty: bool,
}

impl Page<'_> {
    /// Fills the rest of `ui`. Returns the row of the table that the player picked.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        context: &PageContext<'_>,
        picture: impl FnOnce(&mut Ui),
    ) -> Option<usize> {
        let height = if self.is_empty { 0.0 } else { LEAST_HEIGHT };
        scroll_if_low(ui, "stats page", height, |ui| {
            self.show_cards(ui, context, picture)
        })
    }

    fn show_cards(
        self,
        ui: &mut Ui,
        context: &PageContext<'_>,
        picture: impl FnOnce(&mut Ui),
    ) -> Option<usize> {
        if let Some(game) = record_cards(ui, &self.records) {
            context.open_review(game);
        }
        if self.is_empty {
            return show_picture_over_table(ui, picture, None);
        }
        let (mut main, mut side) = two_columns(ui, main_width(ui));
        let picked_row = show_picture_over_table(&mut main, picture, self.table);
        filling_card(&mut side, "games", |ui| self.games.show(ui, context));
        picked_row
    }
}

fn main_width(ui: &Ui) -> f32 {
    let metrics = metrics(ui);
    let width = ui.available_width();
    let record_width = LIST_SHARE_OF_WIDTH * (width + metrics.gap) - metrics.gap;
    let list_width = record_width.max(LEAST_LIST_WIDTH + 2.0 * metrics.padding.max(space::M));
    width - list_width - metrics.gap
}

/// The picture gets the height that the table leaves. If it needs more, the two scroll.
fn show_picture_over_table(
    ui: &mut Ui,
    picture: impl FnOnce(&mut Ui),
    table: Option<Table<'_>>,
) -> Option<usize> {
    let height = ui.available_height().floor();
    scroll(ui, "picture and table", |ui| {
        let Some(table) = table else {
            card_of_height(ui, "picture", height, picture);
            return None;
        };
        let table_height = table.card_height(ui, TABLE_SHARE_OF_HEIGHT * height);
        let picture_height = height - table_height - ui.spacing().item_spacing.y;
        card_of_height(ui, "picture", picture_height, picture);
        card_of_height(ui, "table", table_height, |ui| table.show(ui))
    })
}

fn card_of_height<R>(
    ui: &mut Ui,
    name: &str,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let least_height = 3.0 * metrics(ui).padding;
    let size = vec2(ui.available_width(), height.max(least_height));
    ui.allocate_ui(size, |ui| filling_card(ui, name, contents))
        .inner
}

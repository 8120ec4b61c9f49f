//! The table of rules or opponents. The rest of the page is about its chosen row.

use egui::{Align, Id, Layout, Response, Ui, Vec2, vec2};

use crate::{
    text::{format, sentences, t},
    ui::{
        style::Look,
        theme::{Type, metrics, size, space},
        widgets::{List, min_height_row, shortened, unspoken, widened_for_rows},
    },
};

const LEAST_COLUMN_WIDTH: f32 = 52.0;
/// In a window of this height or more, the rows are taller.
const TALL_WINDOW: f32 = 860.0;
const TALL_ROW: f32 = 44.0;
const SCROLL_BAR_ROOM: f32 = 10.0;

pub(super) struct Table<'a> {
    /// Gives the table's widgets their ids.
    pub(super) name: &'static str,
    pub(super) title_heading: String,
    /// The least width of the column of titles.
    pub(super) title_width: f32,
    /// How much the titles get of the width that no column needs.
    pub(super) title_share_of_spare_width: f32,
    /// The headings of the figures. A narrow table leaves out the last ones.
    pub(super) headings: Vec<String>,
    pub(super) row_count: usize,
    /// This many rows are in view however low the window is.
    pub(super) least_rows: usize,
    /// `None` while the page is about opponents who have not played, and so have no row.
    pub(super) chosen_row: Option<usize>,
    /// This is asked only for the rows in view.
    pub(super) row_at: &'a dyn Fn(usize) -> Row,
}

pub(super) struct Row {
    /// The rules, or the name of each opponent.
    pub(super) title: Vec<String>,
    pub(super) cells: Vec<String>,
}

struct ColumnWidths {
    title: f32,
    figures: Vec<f32>,
}

impl Table<'_> {
    /// The height of a card that holds a whole number of rows, and is not much over `room`.
    pub(super) fn card_height(&self, ui: &Ui, room: f32) -> f32 {
        let frame_and_headings = 2.0 * (metrics(ui).padding + size::HAIRLINE) + size::LINE;
        let rows_that_fit = ((room - frame_and_headings) / row_height(ui)) as usize;
        let rows = rows_that_fit.max(self.least_rows).min(self.row_count);
        frame_and_headings + rows as f32 * row_height(ui) + size::HAIRLINE
    }

    /// Fills the rest of `ui`. Returns the row that the player picked.
    pub(super) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let ui = &mut widened_for_rows(ui);
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let widths = self.column_widths(ui);
        // A screen reader gets the headings with each row.
        unspoken(ui, |ui| self.show_headings(ui, &widths));

        let list = List {
            id: Id::unique(self.name),
            len: self.row_count,
            row_height: row_height(ui),
            look: Look::Line,
            selected: self.chosen_row,
        };
        list.show_items(
            ui,
            self.row_at,
            |row| self.row_in_words(row),
            |ui, row| show_row(ui, row, &widths),
        )
    }

    /// Takes columns for as long as their headings fit, and shares out the width that is left.
    fn column_widths(&self, ui: &Ui) -> ColumnWidths {
        let margins = 2.0 * Look::Line.padding().x + SCROLL_BAR_ROOM;
        let mut spare = ui.available_width() - margins - self.title_width;
        let mut figures = Vec::new();
        for heading in &self.headings {
            let heading_width = Type::SMALL_STRONG.on_one_line(ui, heading).size().x;
            let width = (heading_width.ceil() + space::S).max(LEAST_COLUMN_WIDTH);
            if width > spare {
                break;
            }
            figures.push(width);
            spare -= width;
        }
        let more_for_title = (self.title_share_of_spare_width * spare).floor();
        let share = ((spare - more_for_title) / figures.len().max(1) as f32).floor();
        ColumnWidths {
            title: self.title_width + more_for_title,
            figures: figures.iter().map(|width| width + share).collect(),
        }
    }

    fn show_headings(&self, ui: &mut Ui, widths: &ColumnWidths) {
        let style = Type::SMALL_STRONG.muted();
        min_height_row(ui, size::LINE, |ui| {
            ui.add_space(Look::Line.padding().x);
            title_cell(ui, widths.title, style, &self.title_heading);
            for (heading, &width) in self.headings.iter().zip(&widths.figures) {
                figure_cell(ui, width, style, heading);
            }
        });
    }

    fn row_in_words(&self, row: &Row) -> String {
        let mut figures = Vec::new();
        for (heading, value) in self.headings.iter().zip(&row.cells) {
            figures.push(t!("figure", label = heading, value = value));
        }
        sentences([format::list(&row.title), format::list(figures)])
    }
}

fn row_height(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().height() >= TALL_WINDOW {
        TALL_ROW
    } else {
        size::CONTROL
    }
}

fn show_row(ui: &mut Ui, row: &Row, widths: &ColumnWidths) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let title = shortened::names(ui, Type::STRONG, &row.title, widths.title);
    let label = title_cell(ui, widths.title, Type::STRONG, &title);
    let whole_title = format::list(&row.title);
    if title != whole_title {
        label.on_hover_text(whole_title);
    }
    for (value, &width) in row.cells.iter().zip(&widths.figures) {
        figure_cell(ui, width, Type::BODY, value);
    }
}

fn title_cell(ui: &mut Ui, width: f32, style: Type, text: &str) -> Response {
    cell(ui, width, Layout::left_to_right(Align::Center), style, text)
}

fn figure_cell(ui: &mut Ui, width: f32, style: Type, text: &str) {
    cell(ui, width, Layout::right_to_left(Align::Center), style, text);
}

/// Takes at least `width`, so that the columns line up from row to row.
fn cell(ui: &mut Ui, width: f32, layout: Layout, style: Type, text: &str) -> Response {
    let size = vec2(width, ui.available_height());
    let shown = ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.set_min_size(size);
        style.label(ui, text)
    });
    shown.inner
}

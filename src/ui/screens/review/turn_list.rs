//! The list of turns in a review. It is a table where there is room, and otherwise has two lines
//! for each turn.

use egui::{Align, Id, Label, Layout, Sides, TextWrapMode, Ui, UiBuilder, vec2};

use crate::{
    coach::Severity,
    pig::Turn,
    text::format,
    ui::{
        style::Look,
        theme::{Tone, Type, space},
        widgets::{List, badge, die, grown, growth, to_the_right, unspoken},
    },
};

/// A narrower list has two lines for each turn.
pub(super) const LEAST_TABLE_WIDTH: f32 = 520.0;

// The list draws only the rows in view, so it has to know their height.
const LEAST_TABLE_ROW_HEIGHT: f32 = 36.0;
const GREATEST_TABLE_ROW_HEIGHT: f32 = 56.0;
const LEAST_TWO_LINE_ROW_HEIGHT: f32 = 52.0;
const GREATEST_TWO_LINE_ROW_HEIGHT: f32 = 56.0;

/// The width of the turn's number in a row of two lines. It has room for three digits.
const TWO_LINE_NUMBER_WIDTH: f32 = 30.0;
// In a race, these widths keep the names and the rolls of all rows in line.
const NUMBER_BEFORE_NAME_WIDTH: f32 = 20.0;
const TWO_LINE_NAME_WIDTH: f32 = 66.0;
const DIE_SIDE: f32 = 20.0;
/// Two lines of such dice fit the lowest row of the table.
const LEAST_DIE_SIDE: f32 = 14.0;
const LINES_OF_ROLLS_IN_TABLE: usize = 2;

pub(super) struct TurnList {
    pub(super) len: usize,
    /// The index of the selected turn.
    pub(super) selected: usize,
    pub(super) columns: Columns,
}

/// The columns of the table. The flag has the width that they leave.
pub(super) struct Columns {
    pub(super) number: Column,
    pub(super) rolls: Column,
    pub(super) ending: Column,
    /// The total to hold at, or in a race that is not solved, the score.
    pub(super) total: Column,
    /// Words a total for its column, and for a row of two lines, which has no heading.
    pub(super) total_in_column: fn(u32) -> String,
    pub(super) total_alone: fn(u32) -> String,
}

pub(super) struct Column {
    heading: String,
    /// Its share of the table's width.
    share: f32,
}

impl Column {
    pub(super) fn new(heading: String, share: f32) -> Self {
        Self { heading, share }
    }
}

pub(super) struct TurnRow<'a> {
    pub(super) turn: Turn<'a>,
    /// Whose turn it was, in a race.
    pub(super) owner: Option<Owner<'a>>,
    /// How the turn ended, in a few words.
    pub(super) ending: String,
    /// See [`Columns::total`].
    pub(super) total: u32,
    pub(super) flag: Option<Flag>,
    pub(super) spoken_name: String,
}

pub(super) struct Owner<'a> {
    pub(super) name: &'a str,
    pub(super) tone: Tone,
}

/// A word or two that make a turn stand out, such as "Too early".
pub(super) struct Flag {
    words: String,
    tone: Tone,
}

impl Flag {
    /// Only a serious mistake has the colour of one.
    pub(super) fn new(words: String, severity: Severity) -> Self {
        let tone = match severity {
            Severity::Serious => Tone::Mistake,
            Severity::Slight | Severity::None => Tone::Muted,
        };
        Self { words, tone }
    }
}

/// The widths of the table's columns, without the gaps between them.
struct ColumnWidths {
    number: f32,
    rolls: f32,
    ending: f32,
    total: f32,
}

impl TurnList {
    /// `row_at` is asked only for the rows in view. Returns the index of the turn that the player
    /// picked in this frame.
    pub(super) fn show<'a>(
        &self,
        ui: &mut Ui,
        row_at: impl Fn(usize) -> TurnRow<'a>,
    ) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = space::XS;
        let widths = has_room_for_table(ui).then(|| show_headings(ui, &self.columns));
        let list = List {
            id: Id::unique("turns"),
            len: self.len,
            row_height: self.row_height(ui),
            look: Look::Line,
            selected: Some(self.selected),
        };
        let name = |row: &TurnRow<'_>| row.spoken_name.clone();
        let show_row = |ui: &mut Ui, row: &TurnRow<'_>| match &widths {
            Some(widths) => row.show_in_table(ui, &self.columns, widths),
            None => row.show_in_two_lines(ui, &self.columns),
        };
        // A short list leaves the rest of `ui` free.
        let height = ui.available_height().min(self.len as f32 * list.row_height);
        let size = vec2(ui.available_width(), height);
        ui.allocate_ui(size, |ui| list.show_items(ui, row_at, name, show_row))
            .inner
    }

    /// The rows in view share the height between them, so that no strip is left under the last.
    fn row_height(&self, ui: &Ui) -> f32 {
        let (least, greatest) = if has_room_for_table(ui) {
            let greatest = growth(ui) * GREATEST_TABLE_ROW_HEIGHT;
            (growth(ui) * LEAST_TABLE_ROW_HEIGHT, greatest)
        } else {
            (LEAST_TWO_LINE_ROW_HEIGHT, GREATEST_TWO_LINE_ROW_HEIGHT)
        };
        let room = ui.available_height();
        let rows_in_view = self.len.min((room / least) as usize).max(1);
        (room / rows_in_view as f32).clamp(least, greatest).floor()
    }
}

fn has_room_for_table(ui: &Ui) -> bool {
    ui.available_width() >= LEAST_TABLE_WIDTH
}

/// Shows the table's headings, and returns the widths that its columns came to.
fn show_headings(ui: &mut Ui, columns: &Columns) -> ColumnWidths {
    let row_padding = Look::Line.padding().x;
    let scroll_bar_room = space::S;
    let table_width = ui.available_width() - 2.0 * row_padding - scroll_bar_room;
    let gap = ui.spacing().item_spacing.x;
    let width_for = |column: &Column| column.share * table_width - gap;

    let headings = ui.horizontal_top(|ui| {
        ui.add_space(row_padding);
        let number = show_heading(ui, &columns.number, width_for(&columns.number));
        // The rolls give way to a long word for "turn".
        let excess = number - width_for(&columns.number);
        let rolls = show_heading(ui, &columns.rolls, width_for(&columns.rolls) - excess);
        let ending = show_heading(ui, &columns.ending, width_for(&columns.ending));
        let total = show_heading(ui, &columns.total, width_for(&columns.total));
        ColumnWidths {
            number,
            rolls,
            ending,
            total,
        }
    });
    headings.inner
}

/// Returns the width that the heading took. A screen reader skips it, since each row's name says
/// the same in full.
fn show_heading(ui: &mut Ui, column: &Column, least_width: f32) -> f32 {
    unspoken(ui, |ui| {
        ui.set_min_width(least_width);
        let heading = grown(ui, Type::SMALL_STRONG)
            .muted()
            .rich(ui, &column.heading);
        ui.add(Label::new(heading).extend());
        ui.min_rect().width()
    })
}

impl TurnRow<'_> {
    fn show_in_table(&self, ui: &mut Ui, columns: &Columns, widths: &ColumnWidths) {
        let style = self.text_style(ui);
        let total = (columns.total_in_column)(self.total);
        cell(ui, widths.number, |ui| match &self.owner {
            Some(owner) => {
                ui.spacing_mut().item_spacing.x = growth(ui) * space::XS;
                cell(ui, growth(ui) * NUMBER_BEFORE_NAME_WIDTH, |ui| {
                    self.show_number(ui);
                });
                owner.show(ui);
            }
            None => self.show_number(ui),
        });
        cell(ui, widths.rolls, |ui| {
            // Two lines of dice reach into the row's padding, and must not make the row taller.
            let room = ui.max_rect().expand2(vec2(0.0, Look::Line.padding().y));
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
            self.show_rolls(ui, LINES_OF_ROLLS_IN_TABLE);
        });
        cell(ui, widths.ending, |ui| style.label(ui, &self.ending));
        cell(ui, widths.total, |ui| style.label(ui, total));
        to_the_right(ui, |ui| self.show_flag(ui));
    }

    fn show_in_two_lines(&self, ui: &mut Ui, columns: &Columns) {
        let style = self.text_style(ui);
        let line = || Sides::new().height(ui.available_height() / 2.0);
        let (upper_line, lower_line) = (line().shrink_left(), line());
        cell(ui, TWO_LINE_NUMBER_WIDTH, |ui| self.show_number(ui));
        ui.vertical(|ui| {
            let owner_and_rolls = |ui: &mut Ui| {
                if let Some(owner) = &self.owner {
                    self.show_owner_before_rolls(ui, owner);
                }
                self.show_rolls(ui, 1);
            };
            upper_line.show(ui, owner_and_rolls, |ui| self.show_flag(ui));
            lower_line.show(
                ui,
                |ui| style.label(ui, &self.ending),
                |ui| style.label(ui, (columns.total_alone)(self.total)),
            );
        });
    }

    /// Turns without a flag are muted, so that the others stand out.
    fn text_style(&self, ui: &Ui) -> Type {
        let style = grown(ui, Type::BODY);
        match self.flag {
            Some(_) => style,
            None => style.muted(),
        }
    }

    fn show_number(&self, ui: &mut Ui) {
        let style = grown(ui, Type::STRONG).muted();
        let number = style.rich(ui, format::number(self.turn.number));
        ui.add(Label::new(number).extend());
    }

    /// A short name leaves the rest of its column to rolls that would not fit otherwise.
    fn show_owner_before_rolls(&self, ui: &mut Ui, owner: &Owner<'_>) {
        let rest = ui.available_width() - TWO_LINE_NAME_WIDTH - ui.spacing().item_spacing.x;
        if die::side_to_fit(self.turn.faces().count(), rest) >= growth(ui) * LEAST_DIE_SIDE {
            cell(ui, TWO_LINE_NAME_WIDTH, |ui| owner.show(ui));
        } else {
            let room = vec2(TWO_LINE_NAME_WIDTH, ui.available_height());
            ui.allocate_ui(room, |ui| owner.show(ui));
        }
    }

    /// The dice of a long turn shrink, and then wrap, before any is left out.
    fn show_rolls(&self, ui: &mut Ui, most_lines: usize) {
        let width = ui.available_width() - space::XS;
        let fitting = die::side_to_fit(self.turn.faces().count(), width);
        let side = fitting.clamp(growth(ui) * LEAST_DIE_SIDE, growth(ui) * DIE_SIDE);
        die::rolls(ui, &self.turn, side, most_lines);
    }

    fn show_flag(&self, ui: &mut Ui) {
        if let Some(flag) = &self.flag {
            badge(ui, &flag.words, flag.tone);
        }
    }
}

impl Owner<'_> {
    fn show(&self, ui: &mut Ui) {
        let name = grown(ui, Type::SMALL_STRONG)
            .tone(self.tone)
            .rich(ui, self.name);
        ui.add(Label::new(name).truncate());
    }
}

/// Gives `contents` a column of a row, so that it lines up with the other rows. Its text wraps.
fn cell<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) {
    let size = vec2(width, ui.available_height());
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(width);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        contents(ui);
    });
}

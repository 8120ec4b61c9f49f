//! The list of past games, newest first. Each opens its review.

use egui::{Id, Rangef, Stroke, TextWrapMode, Ui};

use super::{context::PageContext, game_row::GameRow};
use crate::{
    text::t,
    ui::{
        style::Look,
        theme::{Type, palette, size, space},
        view_context::Intent,
        widgets::{FooterSplit, List, button, middle, switch, to_the_right, widened_for_rows},
    },
};

/// The rows stretch from this height, so that a whole number of them fills the card.
const LEAST_ROW_HEIGHT: f32 = 46.0;
/// A tall list has at most this many rows in view, and makes them roomier instead.
const MOST_ROWS_IN_VIEW: f32 = 13.0;

pub(super) struct GamesList<'a> {
    pub(super) title: String,
    /// The games that count, oldest first.
    pub(super) counted: &'a [usize],
    pub(super) practice: &'a [usize],
    /// The switch that lists the practice games instead. It is there once there are both kinds.
    pub(super) shows_practice: &'a mut bool,
    /// Says which games an empty list waits for, since the page may show others beside it.
    pub(super) awaited: Option<String>,
    /// What the button of an empty list does, if it has one.
    pub(super) play: Option<Intent>,
}

impl GamesList<'_> {
    /// Fills the rest of `ui`.
    pub(super) fn show(self, ui: &mut Ui, context: &PageContext<'_>) {
        if self.counted.is_empty() && self.practice.is_empty() {
            self.show_empty(ui, context);
            return;
        }
        let lists_practice =
            !self.practice.is_empty() && (*self.shows_practice || self.counted.is_empty());
        let title = if lists_practice {
            t!("games-title-practice")
        } else {
            self.title
        };
        let games = if lists_practice {
            self.practice
        } else {
            self.counted
        };
        Type::TITLE.label(ui, title);
        if self.counted.is_empty() || self.practice.is_empty() {
            show_rows(ui, context, games);
            return;
        }
        let mut split = FooterSplit::new(ui, "games");
        show_rows(&mut split.body, context, games);
        if split
            .show_footer(|ui| switch(ui, &t!("practice"), lists_practice))
            .clicked()
        {
            *self.shows_practice = !lists_practice;
        }
    }

    fn show_empty(self, ui: &mut Ui, context: &PageContext<'_>) {
        Type::TITLE.label(ui, self.title);
        middle(ui, "no games", |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = space::M;
                if let Some(awaited) = self.awaited {
                    Type::BODY.label(ui, awaited);
                }
                if let Some(play) = self.play {
                    let response = ui.add(button(Look::Main, t!("stats-play")));
                    context.view.on_click(response, play);
                }
            });
        });
    }
}

fn show_rows(ui: &mut Ui, context: &PageContext<'_>, games: &[usize]) {
    let ui = &mut widened_for_rows(ui);
    let area = ui.max_rect();
    let rows_in_view = (area.height() / LEAST_ROW_HEIGHT)
        .floor()
        .clamp(1.0, MOST_ROWS_IN_VIEW);
    let row_height = (area.height() / rows_in_view).floor().max(LEAST_ROW_HEIGHT);
    // A short list goes on in empty lines, like a score pad.
    for row in games.len()..rows_in_view as usize {
        let across = area.x_range().shrink(Look::Line.padding().x);
        paint_divider(ui, across, area.top() + row as f32 * row_height);
    }

    let game_in_row = |row: usize| games[games.len() - 1 - row];
    let list = List {
        // The oldest game tells the lists apart, so that each keeps its own scroll position.
        id: Id::unique(("games", games.first())),
        len: games.len(),
        row_height,
        look: Look::Line,
        selected: None,
    };
    let row_at = |row| GameRow::new(context, game_in_row(row));
    if let Some(row) = list.show_items(ui, row_at, GameRow::in_words, show_row) {
        context.open_review(game_in_row(row));
    }
}

fn paint_divider(ui: &Ui, across: Rangef, y: f32) {
    let stroke = Stroke::new(size::HAIRLINE, palette(ui).line);
    ui.painter().hline(across, y + size::HAIRLINE / 2.0, stroke);
}

fn show_row(ui: &mut Ui, row: &GameRow) {
    let area = ui.max_rect();
    paint_divider(ui, area.x_range(), area.top() - Look::Line.padding().y);
    let result = row.result.to_fit(ui, Type::STRONG, area.width());
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    ui.spacing_mut().interact_size.y = space::L;
    ui.vertical(|ui| {
        ui.add_space(((area.height() - LEAST_ROW_HEIGHT) / 2.0 + space::XS).floor());
        Type::STRONG.tone(row.tone).label(ui, result);
        ui.horizontal(|ui| {
            Type::SMALL.muted().label(ui, &row.day);
            if let Some(grade) = &row.grade {
                show_grade_if_it_fits(ui, grade);
            }
        });
    });
}

fn show_grade_if_it_fits(ui: &mut Ui, grade: &str) {
    let line = Type::SMALL_STRONG.muted().on_one_line(ui, grade);
    if line.size().x <= ui.available_width() {
        to_the_right(ui, |ui| ui.label(line));
    }
}

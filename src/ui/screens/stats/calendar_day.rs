//! One day of the calendar. Its shape tells what has become of its game.

use egui::{
    Align2, Color32, Id, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use jiff::civil::Date;

use super::{
    context::PageContext,
    symbol::{LegendEntry, Symbol},
};
use crate::{
    coach::AgainstPar,
    text::{format, t},
    ui::theme::{Palette, Type, palette, space},
};

const GREATEST_SIDE: f32 = 80.0;
/// How much of its cell a day fills, which keeps neighbours apart.
const SHARE_OF_CELL: f32 = 0.86;
/// From these sizes on, a day has a larger number.
const MEDIUM_SIDE: f32 = 32.0;
const LARGE_SIDE: f32 = 60.0;
/// The size of the triangle that stands for "Play" where the word does not fit, as a share of the day's.
const TRIANGLE_SHARE: f32 = 0.22;

/// What has become of a date's daily game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DayStatus {
    Won,
    Lost,
    UnderWay,
    /// It had no first try, but has been played as practice since.
    PlayedLater,
    Missed,
    /// It came before the player's first daily game, and so was not missed.
    BeforeFirstGame,
    UnplayedToday,
    Future,
}

impl DayStatus {
    pub(super) fn of(date: Date, context: &PageContext<'_>) -> Self {
        let days = context.stats.days();
        if date > context.today {
            return Self::Future;
        }
        if let Some(result) = days.result(date) {
            return if result == AgainstPar::Lost {
                Self::Lost
            } else {
                Self::Won
            };
        }
        if context.view.session.pig_tab().daily_under_way() == Some(date) {
            Self::UnderWay
        } else if date == context.today {
            Self::UnplayedToday
        } else if days.was_practised(date) {
            Self::PlayedLater
        } else if days.first_day().is_some_and(|first| first < date) {
            Self::Missed
        } else {
            Self::BeforeFirstGame
        }
    }

    fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Won => Some(Symbol::WON),
            Self::Lost => Some(Symbol::LOST),
            Self::UnderWay => Some(Symbol::Square),
            Self::PlayedLater => Some(Symbol::DashedRing),
            Self::Missed | Self::BeforeFirstGame | Self::UnplayedToday | Self::Future => None,
        }
    }
}

pub(super) fn legend() -> [LegendEntry; 4] {
    [
        Symbol::WON.means(t!("symbol-won")),
        Symbol::LOST.means(t!("symbol-lost")),
        Symbol::Square.means(t!("symbol-under-way")),
        Symbol::DashedRing.means(t!("symbol-played-later")),
    ]
}

pub(super) struct Day {
    pub(super) date: Date,
    pub(super) status: DayStatus,
    /// Only the day at the cursor takes the focus, so that the month is one stop for the Tab key.
    pub(super) is_cursor: bool,
}

pub(super) fn day_id(date: Date) -> Id {
    Id::unique(("day", date))
}

impl Day {
    pub(super) fn show(&self, ui: &Ui, cell: Rect) -> Response {
        let side = (SHARE_OF_CELL * cell.size().min_elem()).min(GREATEST_SIDE);
        let square = Rect::from_center_size(cell.center(), Vec2::splat(side.round()));
        if self.status == DayStatus::Future {
            self.paint_number(ui, square);
            return ui.interact(square, day_id(self.date), Sense::hover());
        }
        if self.status == DayStatus::UnplayedToday {
            return self.show_play_button(ui, square, cell.width());
        }
        let response = self.interact(ui, square);
        if let Some(symbol) = self.status.symbol() {
            symbol.paint(ui, square);
        }
        let pointer_tint = palette(ui).text.gamma_multiply(Palette::touch(&response));
        ui.painter()
            .circle_filled(square.center(), side / 2.0, pointer_tint);
        self.paint_number(ui, square);
        response
    }

    fn interact(&self, ui: &Ui, area: Rect) -> Response {
        let mut sense = Sense::CLICK;
        if self.is_cursor {
            sense |= Sense::FOCUSABLE;
        }
        let response = ui.interact(area, day_id(self.date), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name()));
        response.on_hover_ui(|ui| {
            ui.label(self.name());
        })
    }

    /// Today is the page's main button. It grows wider for its word, up to `greatest_width`.
    fn show_play_button(&self, ui: &Ui, square: Rect, greatest_width: f32) -> Response {
        let colors = palette(ui);
        let style = if square.width() >= LARGE_SIDE {
            Type::TITLE
        } else {
            Type::SMALL_STRONG
        };
        let word = style.on_one_line(ui, &t!("stats-play"));
        let width_with_word = (word.size().x + space::M).max(square.width());
        let word_fits = width_with_word <= greatest_width;
        let width = if word_fits {
            width_with_word
        } else {
            square.width()
        };
        let area = Rect::from_center_size(square.center(), vec2(width, square.height()));

        let response = self.interact(ui, area);
        let fill = colors.touched(colors.risk, Palette::touch(&response));
        ui.painter().rect_filled(area, area.height() / 2.0, fill);
        if word_fits {
            ui.painter()
                .galley(area.center() - word.size() / 2.0, word, colors.on_solid);
        } else {
            paint_play_triangle(ui, square, colors.on_solid);
        }
        response
    }

    /// What the tooltip and a screen reader say.
    fn name(&self) -> String {
        let date = format::date(self.date);
        match self.status {
            DayStatus::Won => t!("day-won", date = date),
            DayStatus::Lost => t!("day-lost", date = date),
            DayStatus::UnderWay => t!("day-under-way", date = date),
            DayStatus::PlayedLater => t!("day-played-later", date = date),
            DayStatus::Missed => t!("day-missed", date = date),
            DayStatus::BeforeFirstGame => t!("day-before-first", date = date),
            DayStatus::UnplayedToday => t!("day-today", date = date),
            DayStatus::Future => date,
        }
    }

    fn paint_number(&self, ui: &Ui, square: Rect) {
        let colors = palette(ui);
        let color = match self.status {
            DayStatus::Won => colors.on_solid,
            DayStatus::UnderWay => colors.risk,
            DayStatus::Future => colors.outline,
            _ => colors.text,
        };
        let mut font = if self.status == DayStatus::Future {
            Type::BODY.font()
        } else {
            Type::STRONG.font()
        };
        if square.width() >= LARGE_SIDE {
            font.size = Type::FIGURE.size;
        } else if square.width() < MEDIUM_SIDE {
            font.size = Type::SMALL.size;
        }
        ui.painter().text(
            square.center(),
            Align2::CENTER_CENTER,
            self.date.day(),
            font,
            color,
        );
    }
}

fn paint_play_triangle(ui: &Ui, square: Rect, color: Color32) {
    let radius = TRIANGLE_SHARE * square.width();
    let corners = [0.0, 120.0, 240.0_f32]
        .map(|degrees| square.center() + radius * Vec2::angled(degrees.to_radians()));
    ui.painter()
        .add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
}

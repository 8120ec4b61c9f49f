//! The card with one week's stars: who leads, and a row for each player.

use egui::{Align, Align2, Layout, Rect, Sides, Stroke, Ui, UiBuilder, Vec2, vec2};
use jiff::civil::Date;

use crate::{
    player::Player,
    records::{DAYS_IN_WEEK, DayMark, Standings, Today, Week, WeekRow},
    text::{self, format, sentences, t},
    ui::{
        style::Look,
        theme::{Type, metrics, palette, size, space},
        view_context::{Dialog, Intent, ViewContext},
        widgets::{Award, Icon, Spoken, StandingRow, button, card, grown, growth, named},
    },
};

const ROW_HEIGHT: f32 = 40.0;
const COMPACT_ROW_HEIGHT: f32 = 32.0;
const NAME_SHARE_OF_WIDTH: f32 = 0.23;
const TOTAL_WIDTH: f32 = 64.0;
const NOT_PLAYED: &str = "–";

#[derive(Default)]
pub(super) struct WeekCard {
    /// A date in the earlier week that the player has gone back to.
    earlier: Option<Date>,
}

/// Where the parts of a row go.
struct Columns {
    name: Rect,
    days: [Rect; DAYS_IN_WEEK],
    total: Rect,
}

impl Columns {
    fn of(ui: &Ui, area: Rect) -> Self {
        let mut row = StandingRow::within(ui, area);
        let name = row.take_left(NAME_SHARE_OF_WIDTH * area.width());
        let total = row.take_right(TOTAL_WIDTH * growth(ui));
        let day_width = row.free.width() / DAYS_IN_WEEK as f32;
        let days = std::array::from_fn(|_| row.take_left(day_width));
        Self { name, days, total }
    }
}

impl WeekCard {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>, standings: &Standings) {
        let week_of = |date| Week::of(date, format::first_weekday());
        let this_week = week_of(standings.today);
        let week = self.earlier.map_or(this_week, week_of).min(this_week);
        let today = standings.today_for(&view.household.player().id);
        let table = standings.week(week, today);
        let headline = text::standings::headline(&table, week < this_week);
        let has_earlier = standings
            .first_day()
            .is_some_and(|first| week_of(first) < week);
        let previous = has_earlier.then(|| week.previous());
        let next = (week < this_week).then(|| week.next());

        card(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(space::S, 0.0);
            if let Some(chosen) = show_heading(ui, &headline, week, previous, next) {
                self.earlier = (chosen < this_week).then(|| chosen.first_day());
                // The focus stays on the arrow, so a screen reader would miss the change.
                let table = standings.week(chosen, today);
                let headline = text::standings::headline(&table, chosen < this_week);
                view.send(Intent::Say(sentences([
                    text::standings::dates(chosen),
                    headline,
                ])));
            }
            show_weekdays(ui, view, standings, week, today);
            for row in &table.rows {
                show_row(ui, view, row, week);
            }
            for player in &standings.unknown {
                show_unknown(ui, view, player);
            }
            let hides_results = table
                .rows
                .iter()
                .any(|row| row.days.contains(&DayMark::Played));
            let note = [
                Some(t!("stars-meaning")),
                hides_results.then(|| t!("week-hidden")),
            ];
            ui.add_space(space::XS);
            grown(ui, Type::BODY.muted()).label(ui, sentences(note));
        });
    }
}

/// Returns the week whose arrow was pressed.
fn show_heading(
    ui: &mut Ui,
    headline: &str,
    week: Week,
    previous: Option<Week>,
    next: Option<Week>,
) -> Option<Week> {
    let style = if metrics(ui).compact {
        Type::TITLE
    } else {
        Type::FIGURE
    };
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            grown(ui, style).label(ui, headline);
            grown(ui, Type::SMALL.muted()).label(ui, text::standings::dates(week));
        });
    };
    let arrows = |ui: &mut Ui| {
        let size = vec2(2.0 * (size::CONTROL + space::S), size::CONTROL);
        let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
            let back = arrow(ui, Icon::Left, t!("week-previous-name"), previous);
            back.or(arrow(ui, Icon::Right, t!("week-next-name"), next))
        });
        row.inner
    };
    let sides = Sides::new().height(size::CONTROL).shrink_left().wrap();
    sides.show(ui, words, arrows).1
}

fn arrow(ui: &mut Ui, icon: Icon, name: String, to: Option<Week>) -> Option<Week> {
    let arrow = button(Look::Plain, icon.atom()).min_size(Vec2::splat(size::CONTROL));
    let response = ui.add_enabled(to.is_some(), arrow).spoken_as(name);
    to.filter(|_| response.clicked())
}

/// A day whose results may be seen is a button that lists them.
fn show_weekdays(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    standings: &Standings,
    week: Week,
    today: Today,
) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL + space::XXS));
    let columns = Columns::of(ui, area.with_max_y(area.top() + size::CONTROL));
    let style = grown(ui, Type::SMALL_STRONG.muted());
    for (date, cell) in week.days().into_iter().zip(columns.days) {
        let is_shown = date < standings.today || (date == standings.today && today == Today::Shown);
        if !is_shown || standings.ranking(date).is_empty() {
            style.paint(
                ui,
                cell.center(),
                Align2::CENTER_CENTER,
                format::weekday(date),
            );
            continue;
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(cell));
        named(&mut ui, ("weekday", date), |ui| {
            let label = grown(ui, Type::SMALL_STRONG).rich(ui, format::weekday(date));
            let name = t!("ranking-of", date = format::date(date));
            let day = ui.put(cell, button(Look::Quiet, label));
            let day = day.on_hover_text(&name).spoken_as(name);
            view.on_click(day, Dialog::DailyResults(date));
        });
    }
    let end = columns.total.right_center();
    style.paint(ui, end, Align2::RIGHT_CENTER, t!("week-stars"));
}

/// Adds a row under a line, with the badge and the name of `player`.
fn add_row(ui: &mut Ui, view: &ViewContext<'_>, player: &Player, spoken: &str) -> Columns {
    let height = if metrics(ui).compact {
        COMPACT_ROW_HEIGHT
    } else {
        ROW_HEIGHT * growth(ui)
    };
    let area = StandingRow::add(ui, height, spoken).1.rect;
    let line = Stroke::new(size::HAIRLINE, palette(ui).line);
    ui.painter().hline(area.x_range(), area.top(), line);
    let columns = Columns::of(ui, area);
    let mut who = StandingRow::within(ui, columns.name);
    who.badge(player, view.household.roster());
    who.name(player);
    columns
}

fn show_row(ui: &mut Ui, view: &ViewContext<'_>, row: &WeekRow<'_>, week: Week) {
    let columns = add_row(ui, view, row.player, &text::standings::week_row(row, week));
    for (mark, cell) in row.days.into_iter().zip(columns.days) {
        paint_day(ui, cell, mark);
    }
    StandingRow::within(ui, columns.total)
        .words_at_right(Type::TITLE, &format::number(row.stars()));
}

fn show_unknown(ui: &mut Ui, view: &ViewContext<'_>, player: &Player) {
    let name = text::players::name(&player.name);
    let total = t!("stars-name", name = name, stars = t!("standing-unknown"));
    let columns = add_row(ui, view, player, &sentences([total, t!("week-unreadable")]));
    let [first, .., last] = columns.days;
    let middle = first.union(last).center();
    grown(ui, Type::BODY.muted()).paint(ui, middle, Align2::CENTER_CENTER, t!("week-unreadable"));
    StandingRow::within(ui, columns.total).words_at_right(Type::TITLE.muted(), "?");
}

fn paint_day(ui: &Ui, cell: Rect, mark: DayMark) {
    let style = grown(ui, Type::BODY.muted());
    match mark {
        DayMark::Stars(stars) => StandingRow::within(ui, cell).stars_in(cell, stars),
        DayMark::Lost => paint_lost(ui, cell, style),
        DayMark::Played => {
            let side = Vec2::splat(size::LINE * growth(ui));
            Award::Tick.paint(ui, Rect::from_center_size(cell.center(), side));
        }
        DayMark::NotPlayed => {
            style.paint(ui, cell.center(), Align2::CENTER_CENTER, NOT_PLAYED);
        }
        DayMark::ToCome => {}
    }
}

/// A cross stands in for a word that is too long for its column.
fn paint_lost(ui: &Ui, cell: Rect, style: Type) {
    let (room, ink) = (cell.width() - space::XS, palette(ui).muted);
    match style.shrunk_to_fit(ui, &t!("week-lost"), room, Type::SMALL.size) {
        Some(word) => ui
            .painter()
            .galley(cell.center() - word.size() / 2.0, word, ink),
        None => Icon::Close.paint(ui.painter(), cell.center(), ink),
    }
}

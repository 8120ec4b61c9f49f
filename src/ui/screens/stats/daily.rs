//! The Daily page: the records of the daily games, and their calendar.

use egui::Ui;
use jiff::civil::Date;

use super::{calendar::Calendar, cards, context::PageContext, games::GamesList, page::Page};
use crate::{
    records::Days,
    session::PigAction,
    text::{format, t},
    ui::widgets::RecordCard,
};

#[derive(Default)]
pub(super) struct DailyPage {
    calendar: Calendar,
    shows_practice: bool,
}

impl DailyPage {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &PageContext<'_>) {
        let days = context.stats.days();
        let page = Page {
            records: records(days, context.today),
            table: None,
            games: GamesList {
                title: t!("days-title"),
                counted: &days.counted,
                practice: &days.practice,
                shows_practice: &mut self.shows_practice,
                // Without games, this page has no list.
                awaited: None,
                play: None,
            },
            is_empty: days.counted.is_empty() && days.practice.is_empty(),
        };
        page.show(ui, context, |ui| {
            if let Some(date) = self.calendar.show(ui, context) {
                open_day(context, date);
            }
        });
    }
}

/// Opens the review of a date's first try, or else plays that date's game.
fn open_day(context: &PageContext<'_>, date: Date) {
    match context.stats.days().first_try(date) {
        Some(game) => context.open_review(game),
        None => context.view.send(PigAction::PlayDay(date)),
    }
}

fn records(days: &Days, today: Date) -> [RecordCard; 4] {
    let at_par = format::number(days.won_at_par_or_better);
    [
        current_streak(days, today),
        cards::wins(
            t!("column-won"),
            days.won,
            days.counted.len(),
            t!("days-winnable"),
        ),
        RecordCard::new(t!("days-at-par"), at_par, t!("days-par-meaning")),
        longest_streak(days, today),
    ]
}

fn current_streak(days: &Days, today: Date) -> RecordCard {
    let streak = days.streak(today);
    let note = if days.first_try(today).is_some() {
        t!("days-play-tomorrow", days = streak + 1)
    } else {
        t!("days-play-today", days = streak + 1)
    };
    RecordCard {
        name: t!("days-streak-name", days = streak),
        ..RecordCard::new(t!("days-streak"), format::number(streak), note)
    }
}

fn longest_streak(days: &Days, today: Date) -> RecordCard {
    let Some(run) = days.longest_run(today) else {
        let note = if days.practice.is_empty() {
            t!("days-none")
        } else {
            t!("days-only-practice")
        };
        return RecordCard::new(t!("days-longest"), format::number(0), note);
    };
    let last = format::date(run.last);
    let dates = if run.first == run.last {
        last
    } else {
        t!("days-range", first = format::date(run.first), last = last)
    };
    RecordCard::new(t!("days-longest"), format::number(run.days), dates)
        .set_by(days.first_try(run.last))
}

//! The standings in words.

use jiff::civil::Date;

use super::{
    format,
    messages::{sentences, t},
    players,
};
use crate::records::{DayMark, DayResult, Results, Week, WeekRow, WeekTable};

/// Who leads the week, or has won it if it `is_over`.
pub(crate) fn headline(table: &WeekTable<'_>, is_over: bool) -> String {
    let has_hidden_result = table
        .rows
        .iter()
        .any(|row| row.days.contains(&DayMark::Played));
    let names: Vec<String> = table
        .leaders()
        .iter()
        .map(|leader| players::name(&leader.name))
        .collect();
    match (&names[..], is_over) {
        ([], false) if has_hidden_result => t!("week-lead-hidden"),
        ([], false) => t!("week-no-stars-yet"),
        ([], true) => t!("week-no-stars"),
        ([name], false) => t!("week-leads", name = name),
        ([name], true) => t!("week-won", name = name),
        ([first, second], false) => t!("week-two-lead", first = first, second = second),
        ([first, second], true) => t!("week-two-won", first = first, second = second),
        (_, false) => t!("week-several-lead"),
        (_, true) => t!("week-several-won"),
    }
}

pub(crate) fn dates(week: Week) -> String {
    let [first, .., last] = week.days().map(format::date);
    t!("days-range", first = first, last = last)
}

/// What a screen reader says for a row of the week: the total, and then each day so far.
pub(crate) fn week_row(row: &WeekRow<'_>, week: Week) -> String {
    let total = t!(
        "stars-name",
        name = players::name(&row.player.name),
        stars = format::number(row.stars())
    );
    let days = week.days().into_iter().zip(row.days);
    let days = days.map(|(date, mark)| day_of_week(date, mark));
    sentences([Some(total)].into_iter().chain(days))
}

fn day_of_week(date: Date, mark: DayMark) -> Option<String> {
    let result = match mark {
        DayMark::Stars(stars) => t!("stars-count", stars = stars),
        DayMark::Lost => t!("week-lost"),
        DayMark::Played => t!("week-played"),
        DayMark::NotPlayed => t!("standing-not-played"),
        DayMark::ToCome => return None,
    };
    Some(named_result(&format::weekday(date), &result))
}

/// A result after the name of its player or its day.
pub(crate) fn named_result(name: &str, result: &str) -> String {
    t!("named-result", name = name, result = result)
}

pub(crate) fn day_result(result: DayResult) -> String {
    match result {
        DayResult::Won { turns } => t!("ranking-won", turns = turns),
        DayResult::Lost { score } => t!("ranking-lost", score = score),
    }
}

pub(crate) fn wins(results: Results) -> String {
    match results.played() {
        0 => t!("standing-no-races"),
        played => t!("standing-wins", won = results.won, played = played),
    }
}

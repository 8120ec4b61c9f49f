//! Numbers, chances and dates.

use jiff::civil::{Date, DateTime, Weekday};

use super::messages::{grouped, t};
use crate::pig::Chance;

pub(crate) fn number(value: impl TryInto<usize>) -> String {
    grouped(value.try_into().unwrap_or(0))
}

fn decimal(value: f64) -> String {
    let tenths = (10.0 * value.abs()).round() as usize;
    format!("{}.{}", grouped(tenths / 10), tenths % 10)
}

/// A number with its sign, to one decimal.
pub(crate) fn signed(value: f64) -> String {
    match value {
        0.05.. => format!("+{}", decimal(value)),
        ..=-0.05 => format!("-{}", decimal(value)),
        _ => decimal(0.0),
    }
}

/// A chance to win. It is 0% or 100% only when that is certain.
pub(crate) fn chance(chance: Chance) -> String {
    let percent = |share: f64| t!("percent", number = decimal(100.0 * share));
    match chance {
        Chance { win: 0.0, .. } => whole_percent(0.0),
        Chance { lose: 0.0, .. } => whole_percent(1.0),
        Chance { win: ..0.0005, .. } => t!("percent-under", percent = percent(0.001)),
        Chance { lose: ..=0.0005, .. } => t!("percent-over", percent = percent(0.999)),
        Chance { win, .. } => percent(win),
    }
}

/// It is 0% or 100% only when that is exact.
pub(crate) fn whole_percent(share: f64) -> String {
    let rounded = (100.0 * share).round();
    t!("percent", number = if share > 0.0 && share < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded })
}

/// A change in the chance to win.
pub(crate) fn change(change: f64) -> String {
    t!("percent", number = signed(100.0 * change))
}

pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub(crate) fn date(date: Date) -> String {
    date.strftime("%-d %b %Y").to_string()
}

pub(crate) fn date_and_time(time: DateTime) -> String {
    time.strftime("%-d %b %Y, %H:%M").to_string()
}

pub(crate) fn first_weekday() -> Weekday {
    Weekday::Monday
}

pub(crate) fn month(date: Date) -> String {
    date.strftime("%B %Y").to_string()
}

pub(crate) fn weekday_letter(date: Date) -> String {
    date.strftime("%a").to_string()[..1].into()
}

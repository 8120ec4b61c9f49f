//! The records that more than one page has.

use crate::{
    records::Streak,
    text::{format, t},
    ui::widgets::RecordCard,
};

/// Such as "17 of 42".
pub(super) fn part_of_games(part: usize, games: usize) -> String {
    if games == 0 {
        return format::number(0);
    }
    t!("record-part", part = part, games = games)
}

/// A screen reader gets the games played and the games won as two figures.
pub(super) fn wins(title: String, won: usize, played: usize, note: String) -> RecordCard {
    let won_name = t!("figure", label = t!("column-won"), value = won);
    RecordCard {
        name: t!("figure", label = t!("column-played"), value = played),
        details: vec![won_name, note.clone()],
        ..RecordCard::new(title, part_of_games(won, played), note)
    }
}

pub(super) fn winning_streak(wins: Streak) -> RecordCard {
    RecordCard {
        details: vec![t!("record-current-name", games = wins.current)],
        ..streak(t!("record-wins-in-a-row"), wins)
    }
}

/// The longest run, which opens the game that completed it.
pub(super) fn streak(title: String, streak: Streak) -> RecordCard {
    let note = t!("record-right-now", games = streak.current);
    RecordCard::new(title, format::number(streak.longest), note).set_by(streak.longest_at)
}

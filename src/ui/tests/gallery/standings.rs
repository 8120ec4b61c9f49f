//! Who is winning, and the offer of the next opponent.

use jiff::civil::date;

use super::{players::TWELVE, *};
use crate::{
    dev::testing::{Play, first_try},
    game::Opponent,
    session::PigAction,
    ui::tests::{
        next_opponent::{after_boards, after_duels},
        players::family,
        standings::{
            THREE, after_a_race, after_todays_game, everyone, mid_week, with_dad_unreadable,
        },
    },
};

const LONG_NAMES: &[&str] = &[
    "Maximilian Alexander",
    "WWWWWWWWWWWWWWWWWWWW",
    "Wilhelmina Charlotte",
    "Grandmother Margaret",
];

pub(super) const SCREENS: &[Screen] = &[
    ("standings_three", |size| {
        after_a_race(mid_week(size, THREE))
    }),
    ("standings_empty", |size| everyone(family(size, THREE))),
    ("standings_twelve", |size| everyone(mid_week(size, TWELVE))),
    ("standings_long_names", |size| {
        everyone(mid_week(size, LONG_NAMES))
    }),
    ("standings_unreadable", |size| {
        everyone(with_dad_unreadable(size))
    }),
    ("standings_cards", |size| mid_week(size, THREE)),
    ("standings_cards_twelve", |size| mid_week(size, TWELVE)),
    ("standings_cards_long_names", |size| {
        mid_week(size, LONG_NAMES)
    }),
    ("standings_day", |size| {
        after_todays_game(mid_week(size, THREE))
    }),
    ("standings_day_long_names", |size| {
        after_todays_game(mid_week(size, LONG_NAMES))
    }),
    ("standings_day_unreadable", |size| {
        after_todays_game(with_dad_unreadable(size))
    }),
    ("standings_day_twelve", |size| {
        after_todays_game(mid_week(size, TWELVE)).then(&["How everyone did"])
    }),
    ("standings_day_lost", |size| {
        let mut window = mid_week(size, TWELVE).then(&["Play as Mia", "Daily game*"]);
        while !window.shows("You lose") {
            window.keys(&[Key::R, Key::H]);
        }
        window
    }),
    ("standings_day_past", |size| {
        let mut window = mid_week(size, THREE).then(&["Play as Mia"]);
        window.send(PigAction::PlayDay(date(2026, 6, 21)));
        window.played_out()
    }),
    ("standings_review", |size| {
        let mut window = mid_week(size, THREE).then(&["Play as Mia"]);
        window.send(&first_try(date(2026, 6, 23), Play::AtPar));
        window
    }),
    ("next_opponent_duel", |size| {
        after_duels(size, Opponent::Easy, "WWW")
    }),
    ("next_opponent_tictactoe", |size| {
        after_boards(size, Opponent::Classic, "WWW")
    }),
];

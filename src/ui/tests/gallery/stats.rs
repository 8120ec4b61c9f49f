//! The Stats tab, and the reviews that only it leads to.

use super::*;
use crate::ui::tests::{
    calendar::{with_each_result, with_every_kind_of_day},
    line_ups::{game_night, long_names, not_yet_raced, review_of_newest, tictactoe_with_names},
    stats::with_tictactoe,
};

pub(super) const SCREENS: &[Screen] = &[
    ("stats_days", with_every_kind_of_day),
    ("stats_days_par", with_each_result),
    ("stats_days_empty", |size| {
        fresh(size).then(&["Stats", "Daily game"])
    }),
    ("stats_empty", |size| fresh(size).then(&["Stats"])),
    ("stats_only_daily", |size| with_days(size).then(&["Stats"])),
    ("stats_pig", |size| with_games(size, 40)),
    ("stats_many", |size| {
        with_games(size, 600).then(&["Your data"])
    }),
    ("stats_dice", |size| {
        with_games(size, 60).then(&["Is the die fair?"])
    }),
    ("stats_tictactoe", with_tictactoe),
    ("stats_friends", |size| {
        board(size, "", "12539").then(&["Stats"])
    }),
    ("stats_race", game_night),
    ("stats_race_not_played", |size| not_yet_raced(size)),
    ("stats_race_long_names", long_names),
    ("stats_tictactoe_names", tictactoe_with_names),
    ("review_race", |size| review_of_newest(game_night(size))),
    ("review_tictactoe_names", |size| {
        review_of_newest(tictactoe_with_names(size))
    }),
];

//! The duel's review, lesson and page of Stats.

use super::*;
use crate::{
    game::Opponent,
    ui::tests::duel_coach::{greedy_duel_reviewed, reviewed, with_duels},
};

pub(super) const SCREENS: &[Screen] = &[
    ("review_duel", |size| {
        screen("duel_lost")(size).then(&["Review"])
    }),
    ("review_duel_computer", |size| {
        let mut window = screen("duel_lost")(size).then(&["Review"]);
        window.key(Key::ArrowRight);
        window
    }),
    ("review_duel_friends", |size| {
        screen("duel_friend_won")(size).then(&["Review"])
    }),
    ("review_duel_greedy", greedy_duel_reviewed),
    ("review_duel_short", |size| {
        reviewed(size, Opponent::Easy, "61 54h 4h 1 2g")
    }),
    ("learn_duel", |size| fresh(size).then(&["Learn", "Race"])),
    ("learn_duel_answered", |size| {
        with_duels(size, 3).then(&["Learn", "Race", "Hold"])
    }),
    ("stats_duel", |size| {
        with_duels(size, 30).then(&["Race", "Stats"])
    }),
    ("stats_duel_empty", |size| {
        fresh(size).then(&["Stats", "Race"])
    }),
    ("stats_duel_friends", |size| {
        screen("duel_friend_won")(size).then(&["Stats"])
    }),
];

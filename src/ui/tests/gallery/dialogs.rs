//! Settings, dialogs and notices.

use super::*;
use crate::session::Notice;

pub(super) const SCREENS: &[Screen] = &[
    ("settings", |size| fresh(size).then(&["Settings"])),
    ("settings_pending", |size| {
        pig(size, "", "5").then(&["Settings", "Roll my own die"])
    }),
    ("settings_refusal", |size| {
        let mut window = fresh(size).then(&["Settings"]);
        window.type_into("Goal, as a number", "1.000");
        window
    }),
    ("settings_language", |size| {
        fresh(size).then(&["Settings", "Language: System"])
    }),
    ("settings_size", |size| {
        fresh(size).then(&["Settings", "Size: *"])
    }),
    ("dialog_give_up", |size| {
        pig(size, "", "5").then(&["Rules: *", "50 in 3, Hard"])
    }),
    ("dialog_practice", |size| {
        pig(size, "", "5").then(&["Hints"])
    }),
    ("dialog_reset", |size| {
        with_games(size, 1).then(&["Your data", "Reset*"])
    }),
    ("dialog_code", |size| {
        fresh(size).then(&["Rules: *", "Play a code…", "Play these dice"])
    }),
    ("dialog_help", |size| fresh(size).then(&["Help"])),
    ("dialog_help_daily", |size| {
        fresh(size).then(&["Help", "How to play: Daily"])
    }),
    ("dialog_help_race", |size| {
        fresh(size).then(&["Help", "How to play: Race"])
    }),
    ("dialog_help_tictactoe", |size| {
        fresh(size).then(&["Help", "How to play: Tic-tac-toe"])
    }),
    ("dialog_help_keys", |size| {
        fresh(size).then(&["Help", "Keys"])
    }),
    ("dialog_help_more", |size| {
        fresh(size).then(&["Help", "More"])
    }),
    ("dialog_about", |size| fresh(size).then(&["Help", "About"])),
    ("dialog_notice", |size| {
        pig(size, "goal = 0", "").then(&["Read more"])
    }),
    ("notice", |size| pig(size, "goal = 0\nturns = 'many'", "")),
    ("notice_tictactoe", |size| board(size, "mark = 'z'", "51")),
    ("notice_stats", |size| {
        let mut window = with_games(size, 40);
        window.notify(Notice::SavedAgain);
        window
    }),
];

//! Dialogs. While one is open, it alone takes input.

mod about;
mod code;
mod daily_results;
mod dice;
mod help;
mod help_rules;
mod notice;
mod player_name;
mod players;
mod question;
mod racers;
mod transfer;

pub(crate) use code::{entry_status, pasted};
use egui::Ui;

use crate::ui::view_context::{Dialog, ViewContext};

pub(crate) fn show(ui: &Ui, view: &ViewContext<'_>, dialog: &mut Dialog) {
    match dialog {
        Dialog::Question => question::show(ui, view),
        Dialog::Transfer => transfer::show(ui, view),
        Dialog::Help(page) => help::show(ui, view, page),
        Dialog::About => about::show(ui, view),
        Dialog::Players => players::show_list(ui, view),
        Dialog::Name(form) => player_name::show(ui, view, form),
        Dialog::RemovePlayer(player) => players::ask_before_removing(ui, view, player),
        Dialog::Racers(form) => racers::show(ui, view, form),
        Dialog::DailyResults(date) => daily_results::show(ui, view, *date),
        Dialog::Notice => notice::show(ui, view),
        Dialog::Code(entry) => code::show(ui, view, entry),
        Dialog::Dice(rules) => dice::show(ui, view, *rules),
    }
}

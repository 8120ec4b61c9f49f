//! The screens, driven by their accessible names as a player would drive them.

mod access;
mod backups;
mod calendar;
mod coach;
mod daily;
mod double_click;
mod duel;
mod duel_coach;
mod gallery;
mod help;
mod keys;
mod languages;
mod layout;
mod layout_faults;
mod learn;
mod line_ups;
mod new_day;
mod next_opponent;
mod notices;
mod pig;
mod players;
mod race;
mod refusals;
mod reviewed_turn;
mod right_to_left;
mod settings;
#[cfg(feature = "snapshots")]
mod snapshots;
mod standings;
mod stats;
mod tictactoe;
mod window;
mod zoom;

use egui::{Key, Modifiers, Vec2, vec2};
use egui_kittest::{
    Node,
    kittest::{NodeT, Queryable, by},
};

use self::window::{Window, name_of};
use crate::{
    dev::dice::{LOST, MIDGAME, WON},
    session::Action,
};

const DEFAULT_SIZE: Vec2 = vec2(1000.0, 680.0);
const LEAST_SIZE: Vec2 = vec2(640.0, 480.0);
/// A screen of 1366 by 768 at 200%, less the desktop's bars.
const LOW_SIZE: Vec2 = vec2(680.0, 340.0);
const FIFTY_IN_THREE: &str = "[pig]\ngoal = 50\nturns = 3\n";

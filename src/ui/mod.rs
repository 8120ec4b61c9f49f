//! The window. Screens borrow the session read-only and answer with intents; only [`app`] acts on them.

mod announcer;
mod app;
#[cfg(feature = "bench")]
pub(crate) mod bench;
mod commands;

mod dialogs;
mod file_dialog;
mod keyboard;
mod layout;
#[cfg(target_os = "linux")]
mod linux;
mod motion;
mod notice;
mod pig;
mod review;
mod scene;
mod settings;
mod sound;
mod stats;
mod theme;
mod tictactoe;
mod top_bar;
mod widgets;
mod window;
mod words;

pub(crate) use window::{Renderer, show_already_open, show_games};

#[cfg(test)]
mod tests;

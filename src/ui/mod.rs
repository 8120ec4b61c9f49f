//! The window. Screens borrow the session read-only and answer with intents; only [`app`] acts on them.

mod announcer;
mod app;
#[cfg(feature = "bench")]
pub(crate) mod bench;
mod commands;
mod double_click;
mod fonts;
mod keyboard;
mod layers;
mod motion;
mod name_form;
mod pointer;
mod racers_form;
mod right_to_left;
mod screens;
mod shell;
mod sounds;
mod style;
mod theme;
mod view_context;
mod viewport;
mod widgets;

pub(crate) use app::App;
pub(crate) use screens::already_open::AlreadyOpen;
pub(crate) use theme::size::LEAST_WINDOW;

#[cfg(test)]
mod tests;
pub(crate) use fonts::SystemFonts;

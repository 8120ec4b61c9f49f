//! Pig, alone or as a duel, and tic-tac-toe, with a coach that says where to hold.
//!
//! The library exists for the `pig-tac-toe` binary, and [`run`] is all that it offers.
//! `docs/architecture.md` is the map of the rest.

mod coach;
mod dev;
mod game;
mod household;
mod language;
mod pig;
mod platform;
mod player;
mod race;
mod records;
mod session;
mod settings;
mod start;
mod store;
mod text;
mod tictactoe;
mod typed;
mod ui;
mod zoom;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use dev::bench;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use dev::fuzz;
pub use start::run;

const APP_NAME: &str = "Pig-Tac-Toe";
const APP_ID: &str = "pig-tac-toe";
const VERSION: &str = env!("CARGO_PKG_VERSION");

//! Pig Solitaire and tic-tac-toe, with a coach that tells luck from skill.
//!
//! The library exists for the `pig-tac-toe` binary, and [`run`] is all that it offers.
//! `docs/architecture.md` is the map of the rest.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod failure;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
mod history;
mod launch;
mod outcome;
mod pig;
mod session;
mod settings;
mod state;
mod stats;
mod store;
#[cfg(test)]
mod testing;
mod tictactoe;
mod ui;

const APP_NAME: &str = "Pig-Tac-Toe";
const APP_ID: &str = "pig-tac-toe";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Does what the command line asks, which without flags is to open the window.
pub fn run() -> std::process::ExitCode {
    cli::run(std::env::args_os().skip(1))
}

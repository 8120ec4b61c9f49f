//! The flags, opening the window, and saying why it could not open.

mod cli;
mod console;
mod failure;
mod launch;
mod window;

use std::{env, panic, process::ExitCode, thread};

use crate::{
    pig::{LazySolver, Solver},
    platform::display_language,
    race,
    store::Environment,
};

/// Pig is solved once, when its table is first needed.
static SOLVER: LazySolver = LazySolver::new(Solver::solve);
/// So is the duel.
static DUEL_SOLVER: race::LazySolver = race::LazySolver::new(solve_the_duel);

/// The table lasts, and the system's allocator keeps each thread's memory in one piece. Made on the
/// thread that has read a history, it would keep that memory from going back after a switch of player.
fn solve_the_duel() -> race::Solver {
    let solved = thread::spawn(race::Solver::solve).join();
    solved.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

/// Does what the command line asks, which without flags is to open the window.
pub fn run() -> ExitCode {
    let environment = Environment::real(&SOLVER, &DUEL_SOLVER, display_language::get());
    let arguments = env::args_os().skip(1);
    cli::run(arguments, environment)
}

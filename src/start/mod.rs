//! The flags, opening the window, and saying why it could not open.

mod cli;
mod console;
mod failure;
mod launch;
mod window;

use std::{env, path::Path};

/// Does what the command line asks, which without flags is to open the window.
pub fn run() -> std::process::ExitCode {
    static SOLVER: crate::pig::LazySolver = crate::pig::LazySolver::new(crate::pig::Solver::solve);
    leave_the_appimage();
    cli::run(
        env::args_os().skip(1),
        crate::store::World::real(&SOLVER, crate::platform::display_language::get()),
    )
}

/// An AppImage's launcher changes into the image, where relative paths in flags would then point. The
/// variables alone prove nothing, since a terminal that is an AppImage hands on its own.
fn leave_the_appimage() -> Option<()> {
    let (image, original) = (env::var_os("APPDIR")?, env::var_os("OWD")?);
    env::current_dir()
        .ok()?
        .starts_with(Path::new(&image).canonicalize().ok()?)
        .then(|| env::set_current_dir(original).ok())?
}

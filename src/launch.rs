//! Opens the window, with another renderer if the first fails.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
};

use jiff::Timestamp;

use crate::{
    cli::complain,
    failure::{self, Failure},
    session::Session,
    store::{Folder, Store},
    ui::{self, Renderer},
};

pub(crate) fn play(folder: Folder) -> ExitCode {
    let reports = Folder::locate(folder.path().map(Into::into));
    failure::watch_for_panics(Folder::locate(folder.path().map(Into::into)));
    let (renderer, started) = (fallback::renderer(), Cell::new(false));
    // Unwinding drops the session, which writes what is left and frees the folder.
    let shown = panic::catch_unwind(AssertUnwindSafe(|| match Store::open(folder) {
        Ok(opened) => {
            ui::show_games(Session::new(opened, rand::make_rng(), Timestamp::now), renderer, || {
                started.set(true)
            })
            .map(|()| ExitCode::SUCCESS)
        }
        Err(already_open) => {
            complain(&already_open.to_string());
            ui::show_already_open(renderer).map(|()| ExitCode::FAILURE)
        }
    }));
    let failure = match shown {
        Ok(Ok(code)) => return code,
        Ok(Err(error)) => Failure::new(error.to_string()),
        Err(_) => Failure::of_last_panic(),
    };
    let failure = if started.get() { failure } else { failure.at_start() };
    fallback::retry(renderer, &failure).unwrap_or_else(|| {
        failure.report(&reports);
        ExitCode::FAILURE
    })
}

#[cfg(not(windows))]
mod fallback {
    use super::{ExitCode, Failure, Renderer};

    pub(crate) fn renderer() -> Renderer {
        Renderer::OpenGl
    }

    pub(crate) fn retry(_: Renderer, _: &Failure) -> Option<ExitCode> {
        None
    }
}

#[cfg(windows)]
mod fallback {
    use std::{env, process::Command};

    use super::{ExitCode, Failure, Renderer};

    const USE_DIRECT3D: &str = "PIG_TAC_TOE_DIRECT3D";

    pub(crate) fn renderer() -> Renderer {
        if env::var_os(USE_DIRECT3D).is_some() { Renderer::Direct3d } else { Renderer::OpenGl }
    }

    /// In a new process, since a second window after a failed one can hang.
    pub(crate) fn retry(tried: Renderer, failure: &Failure) -> Option<ExitCode> {
        if tried == Renderer::Direct3d || !failure.is_graphics() {
            return None;
        }
        let status = Command::new(env::current_exe().ok()?)
            .args(env::args_os().skip(1))
            .env(USE_DIRECT3D, "1")
            .status();
        Some(if status.ok()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

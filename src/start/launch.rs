//! Opens the window, with another renderer if the first fails.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
};

use super::{
    console::complain,
    failure::{self, Failure},
    window::{self, Renderer},
};
use crate::{
    session::Session,
    store::{self, Folder, Store, World},
    text,
};

pub(crate) fn play(folder: Folder, world: World) -> ExitCode {
    let reports = folder.clone();
    let language = store::read_settings(&folder).0.app.language.unwrap_or(world.language);
    text::speak(language);
    failure::watch_for_panics(folder.clone(), language);
    let (renderer, started) = (fallback::renderer(), Cell::new(false));
    // Unwinding drops the session, which writes what is left and frees the folder.
    let shown = panic::catch_unwind(AssertUnwindSafe(|| match Store::open(folder, world) {
        Ok(opened) => {
            window::show_games(Session::new(opened, rand::make_rng()), renderer, || started.set(true))
                .map(|()| ExitCode::SUCCESS)
        }
        Err(already_open) => {
            complain(&already_open.to_string());
            window::show_already_open(renderer).map(|()| ExitCode::FAILURE)
        }
    }));
    let failure = match shown {
        Ok(Ok(code)) => return code,
        Ok(Err(error)) => Failure::new(error.to_string()),
        Err(_) => Failure::of_last_panic(),
    };
    if started.get() {
        failure.report(&reports, text::language());
    } else if let Some(code) = fallback::retry(renderer) {
        return code;
    } else {
        failure.at_start().report(&reports, text::language());
    }
    ExitCode::FAILURE
}

#[cfg(not(windows))]
mod fallback {
    use super::{ExitCode, Renderer};

    pub(crate) fn renderer() -> Renderer {
        Renderer::OpenGl
    }

    pub(crate) fn retry(_: Renderer) -> Option<ExitCode> {
        None
    }
}

#[cfg(windows)]
mod fallback {
    use std::{env, process::Command};

    use super::{ExitCode, Renderer};

    const USE_WGPU: &str = "PIG_TAC_TOE_WGPU";

    pub(crate) fn renderer() -> Renderer {
        if env::var_os(USE_WGPU).is_some() { Renderer::Wgpu } else { Renderer::OpenGl }
    }

    /// In a new process, since a second window after a failed one can hang.
    pub(crate) fn retry(tried: Renderer) -> Option<ExitCode> {
        if tried == Renderer::Wgpu {
            return None;
        }
        let status =
            Command::new(env::current_exe().ok()?).args(env::args_os().skip(1)).env(USE_WGPU, "1").status();
        Some(if status.ok()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

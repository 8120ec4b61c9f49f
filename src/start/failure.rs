//! When the app cannot start, or panics: the cause and the remedy, wherever the player may look.

use std::{
    backtrace::Backtrace,
    panic,
    sync::{Mutex, PoisonError},
    thread,
};

use super::console::complain;
use crate::{APP_NAME, VERSION, store::Folder};

static LAST_PANIC: Mutex<Option<Failure>> = Mutex::new(None);

pub(crate) struct Failure {
    kind: Kind,
    detail: String,
    trace: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    NoDisplay,
    MissingLibrary,
    Graphics,
    Bug,
    /// A bug that play can go on with.
    Passing,
}

/// Keeps a panic on the main thread for [`Failure::of_last_panic`]. One on another thread is
/// reported on the spot.
pub(crate) fn watch_for_panics(folder: Folder) {
    panic::set_hook(Box::new(move |panic| {
        let failure =
            Failure { trace: Backtrace::force_capture().to_string(), ..Failure::new(panic.to_string()) };
        match thread::current().name() {
            Some("main") => *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = Some(failure),
            // Without the store, play would go on unsaved and the die would never land.
            Some(crate::store::THREAD_NAME) => {
                failure.report(&folder);
                std::process::exit(1);
            }
            // A sound or a screen reader's bus is not worth ending a game for.
            _ => drop(Failure { kind: Kind::Passing, ..failure }.record(&folder)),
        }
    }));
}

impl Failure {
    pub(crate) fn new(detail: String) -> Self {
        Self { kind: Kind::Bug, detail, trace: String::new() }
    }

    /// Finds what kept the window from opening. The libraries underneath fail in many types, and
    /// some by panicking, so that has to be read from the text.
    pub(crate) fn at_start(self) -> Self {
        let text = self.detail.to_lowercase();
        let mentions = |clues: &[&str]| clues.iter().any(|clue| text.contains(clue));
        let kind = if mentions(&[".so", "could not be loaded", "failed to load", "nowaylandlib"]) {
            Kind::MissingLibrary
        } else if mentions(&["glutin", "opengl", "egui_glow", "wgpu", "glx", "egl"]) {
            Kind::Graphics
        } else if mentions(&["display", "x server", "xserver", "wayland", "compositor"]) {
            Kind::NoDisplay
        } else {
            Kind::Bug
        };
        Self { kind, ..self }
    }

    pub(crate) fn of_last_panic() -> Self {
        let last = LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
        last.unwrap_or_else(|| Self::new("an unknown panic".into()))
    }

    fn explanation(&self) -> &'static str {
        match self.kind {
            Kind::NoDisplay => {
                "could not start, because it found no display. Start it from a desktop, where DISPLAY or \
                 WAYLAND_DISPLAY is set. --export, --import and --print-settings work without one."
            }
            Kind::MissingLibrary => {
                "could not start, because a system library is missing. Install the one named below with your package \
                 manager. On Debian and Ubuntu, these cover it: libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 \
                 libwayland-client0 libwayland-egl1 libegl1 libgl1."
            }
            Kind::Graphics if cfg!(target_os = "linux") => {
                "could not start, because it found no usable graphics. It needs OpenGL 2: install or update your \
                 graphics driver. On Debian and Ubuntu: libgl1 libegl1 libgl1-mesa-dri."
            }
            Kind::Graphics => {
                "could not start, because it found no usable graphics. Install or update your graphics driver."
            }
            Kind::Passing => "has met a fault in the app, but play can go on.",
            Kind::Bug => {
                "has stopped because of a fault in the app. Your games are saved: start it again to go on. If this \
                 comes back, please send us the report."
            }
        }
    }

    /// On standard error, in a file, and in a message box where one can be shown.
    pub(crate) fn report(&self, folder: &Folder) {
        let message = self.record(folder);
        if self.kind != Kind::NoDisplay {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title(APP_NAME).set_description(message).show();
        }
    }

    /// On standard error and in a file. Returns the message.
    fn record(&self, folder: &Folder) -> String {
        let mut message = format!("{APP_NAME} {}\n\nDetail: {}", self.explanation(), self.detail);
        let system = format!("Version {VERSION} on {} {}", std::env::consts::OS, std::env::consts::ARCH);
        if let Some(path) = folder.write_crash_report(&format!("{message}\n\n{system}\n{}", self.trace)) {
            message += &format!("\n\nThis report is in {}", path.display());
        }
        complain(&message);
        message
    }
}

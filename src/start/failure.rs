//! When the app cannot start, or panics: the cause and the remedy, wherever the player may look.

use std::{
    backtrace::Backtrace,
    panic,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
};

use super::console::complain;
use crate::{
    APP_NAME, VERSION,
    language::Language,
    store::Folder,
    text::{self, sentences, t},
};

const WINDOW_PACKAGES: &str =
    "libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 libwayland-egl1 libegl1 libgl1";
const GRAPHICS_PACKAGES: &str = "libgl1 libegl1 libgl1-mesa-dri";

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
pub(crate) fn watch_for_panics(folder: Folder, language: Language) {
    panic::set_hook(Box::new(move |panic| {
        let failure =
            Failure { trace: Backtrace::force_capture().to_string(), ..Failure::new(panic.to_string()) };
        match thread::current().name() {
            Some("main") => *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = Some(failure),
            // Without the store, play would go on unsaved and the die would never land.
            Some(crate::store::THREAD_NAME) => {
                failure.report(&folder, language);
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

    fn explanation(&self) -> String {
        let packages =
            |names: &str| cfg!(target_os = "linux").then(|| t!("failure-packages", packages = names));
        sentences(match self.kind {
            Kind::NoDisplay => [Some(t!("failure-no-display")), None],
            Kind::MissingLibrary => [Some(t!("failure-library")), packages(WINDOW_PACKAGES)],
            Kind::Graphics => [Some(t!("failure-graphics")), packages(GRAPHICS_PACKAGES)],
            Kind::Passing => [Some(t!("failure-passing")), None],
            Kind::Bug => [Some(t!("failure-bug")), None],
        })
    }

    fn message(&self, language: Language, report: Option<&Path>) -> String {
        text::speak(language);
        let report = report.map(|path| t!("failure-report", path = text::files::path(path)));
        let parts = [Some(self.explanation()), Some(t!("failure-detail", detail = &self.detail)), report];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    /// On standard error, in a file, and in a message box where one can be shown.
    pub(crate) fn report(&self, folder: &Folder, language: Language) {
        let report = self.record(folder);
        if self.kind != Kind::NoDisplay {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title(APP_NAME).set_description(self.message(language, report.as_deref())).show();
        }
    }

    /// On standard error and in a file, in English for those who mend the fault. Returns the file.
    fn record(&self, folder: &Folder) -> Option<PathBuf> {
        let system = format!("Version {VERSION} on {} {}", std::env::consts::OS, std::env::consts::ARCH);
        let report = format!("{}\n\n{system}\n{}", self.message(Language::English, None), self.trace);
        let file = folder.write_crash_report(&report);
        complain(&self.message(Language::English, file.as_deref()));
        file
    }
}

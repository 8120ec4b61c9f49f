//! `computer.json`: what belongs to the computer, and to no player. It holds nothing that would be
//! missed, so a value that cannot be read takes its default, and a failed write is no trouble.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::JoinHandle,
};

use serde::Serialize;
use serde_json::Value;

use super::{disk, error::Error, folder::Folder, report, state_file, text};
use crate::{player::PlayerId, records::Window, zoom::Zoom};

const FILE_NAME: &str = "computer.json";
const FILE_LIMIT: u64 = disk::MEGABYTE;
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Computer {
    pub(crate) window: Window,
    pub(crate) last_player: PlayerId,
}

/// The keys of the file.
#[derive(Serialize)]
struct ComputerJson<'a> {
    v: u32,
    window_size: [f32; 2],
    maximized: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    zoom: Option<f64>,
    last_player: &'a str,
}

/// The file, and the thread that writes it.
pub(crate) struct ComputerFile {
    folder: Folder,
    contents: Computer,
    /// The thread starts at the first change.
    writer: Option<Writer>,
}

struct Writer {
    changes: Sender<Computer>,
    thread: JoinHandle<()>,
}

impl ComputerFile {
    /// `folder` is the first player's, whose state file of version 1 has the window if this file is missing.
    pub(crate) fn open(folder: Folder) -> Self {
        let stored = read(&folder);
        let mut file = Self {
            contents: stored.clone().unwrap_or_else(|| Computer {
                window: Window::default(),
                last_player: PlayerId::first(),
            }),
            folder,
            writer: None,
        };
        if stored.is_none()
            && let Some(window) = state_file::read_once(&file.folder).window
        {
            file.change(|computer| computer.window = window);
        }
        file
    }

    pub(crate) fn contents(&self) -> &Computer {
        &self.contents
    }

    /// Saves any change that `change` makes, in the background.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Computer)) {
        let before = self.contents.clone();
        change(&mut self.contents);
        if self.contents == before {
            return;
        }
        let writer = self.writer.get_or_insert_with(|| {
            let (changes, received) = mpsc::channel();
            let folder = self.folder.clone();
            let thread = report::spawn(move || write_changes(&folder, &received));
            Writer { changes, thread }
        });
        // The thread runs until the file is closed, unless it has panicked, which the hook reports.
        let _ = writer.changes.send(self.contents.clone());
    }

    /// Waits until every change has been tried.
    pub(crate) fn close(&mut self) {
        // The thread stops once the sender is gone.
        if let Some(thread) = self.writer.take().map(|writer| writer.thread) {
            let _ = thread.join();
        }
    }
}

pub(super) fn last_player(data_folder: &Folder) -> PlayerId {
    read(data_folder).map_or_else(PlayerId::first, |computer| computer.last_player)
}

/// `None` if the file is missing, or holds no JSON.
fn read(folder: &Folder) -> Option<Computer> {
    let bytes = disk::read(&folder.file(FILE_NAME).ok()?, FILE_LIMIT).ok()??;
    let json: Value = serde_json::from_str(&text::decode(&bytes).text).ok()?;

    let number = |value: &Value| Some(value.as_f64()? as f32).filter(|number| number.is_finite());
    let size = number(&json["window_size"][0]).zip(number(&json["window_size"][1]));
    let default = Window::default();
    let window = Window {
        size: size.map_or(default.size, Into::into),
        maximized: json["maximized"].as_bool().unwrap_or(default.maximized),
        old_zoom: json["zoom"].as_f64().and_then(Zoom::new),
    };
    let last_player = json["last_player"]
        .as_str()
        .map_or_else(PlayerId::first, PlayerId::new);
    Some(Computer {
        window,
        last_player,
    })
}

/// Of the changes that pile up while the window is being resized, only the last is written.
fn write_changes(folder: &Folder, changes: &Receiver<Computer>) {
    for change in changes {
        let latest = changes.try_iter().last().unwrap_or(change);
        // If the folder cannot be written, the player's saver says so.
        let _ = write(folder, &latest);
    }
}

fn write(folder: &Folder, computer: &Computer) -> Result<(), Error> {
    let json = ComputerJson {
        v: VERSION,
        window_size: computer.window.size,
        maximized: computer.window.maximized,
        zoom: computer.window.old_zoom.map(Zoom::factor),
        last_player: computer.last_player.as_str(),
    };
    // Numbers and strings always serialise.
    let text = serde_json::to_string_pretty(&json).unwrap_or_default();
    folder.claim()?;
    folder
        .disk
        .replace(&folder.file(FILE_NAME)?, text.as_bytes())
}

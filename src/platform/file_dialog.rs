//! The system's own file dialogs, which the window does not wait for.

use std::{
    path::PathBuf,
    pin::Pin,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use jiff::civil::Date;
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    APP_ID,
    household::TransferJob,
    store::{self, Format, HistoryJob},
};

/// rfd answers alike when a dialog is cancelled and when there is none to show. Nobody cancels
/// faster than this, so a quicker answer means that there was no dialog.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Backup,
    Spreadsheet,
    /// The finished games of the player at the computer.
    OwnGames,
    Import,
}

/// What to do with the file that was chosen.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum FileJob {
    Transfer(TransferJob),
    OnePlayersExport(HistoryJob),
}

impl Purpose {
    /// The first is the usual one.
    fn formats(self) -> &'static [Format] {
        match self {
            Self::Backup | Self::Import => &[Format::Zip, Format::Jsonl],
            Self::Spreadsheet => &[Format::Xlsx, Format::Csv],
            Self::OwnGames => &[Format::Jsonl, Format::Csv],
        }
    }

    /// The ending of a name decides what is written. A name without one gets the usual.
    fn job(self, chosen: PathBuf) -> FileJob {
        if self == Self::Import {
            return FileJob::Transfer(TransferJob::Import(chosen));
        }
        // The dialog has asked about replacing the name that was typed, and about no other.
        let typed = Format::of(&chosen);
        let format = typed.unwrap_or(self.formats()[0]);
        if !format.is_for_everyone() {
            let to = if typed.is_some() {
                chosen
            } else {
                chosen.with_added_extension(format.extension())
            };
            return FileJob::OnePlayersExport(HistoryJob::Export {
                to,
                may_replace: typed.is_some(),
            });
        }
        let to = match (typed, chosen.parent(), chosen.file_name()) {
            (None, Some(folder), Some(name)) => {
                store::free_name(folder, &name.to_string_lossy(), format.extension())
            }
            _ => chosen,
        };
        FileJob::Transfer(TransferJob::Export(to))
    }

    /// A file for one player has their name in its own, less what a file system could refuse.
    fn suggested_name(self, player: &str, today: Date) -> String {
        let extension = self.formats()[0].extension();
        if self != Self::OwnGames {
            return format!("{APP_ID}-{today}.{extension}");
        }
        let player = player.replace(|sign: char| sign.is_ascii() && !sign.is_alphanumeric(), "-");
        format!("{APP_ID}-{player}-{today}.{extension}")
    }
}

/// How a file dialog ended.
pub(crate) enum FileChoice {
    /// A file was chosen, and this is the job to run with it.
    Chosen(FileJob),
    Cancelled,
    /// The system has no file dialog to show.
    NoDialog,
}

/// A dialog on the screen, which resolves to the chosen file when it closes.
type ShownDialog = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

/// The one file dialog that can be open at a time.
#[derive(Default)]
pub(crate) struct FileDialog {
    /// Where the choice will arrive, from the opening of a dialog until its choice is taken.
    pending_choice: Option<Receiver<FileChoice>>,
}

impl FileDialog {
    /// Shows `dialog`, which already has its title and its parent. `wake` is called from another
    /// thread once it has closed.
    pub(crate) fn open(
        &mut self,
        dialog: AsyncFileDialog,
        purpose: Purpose,
        player: &str,
        wake: impl FnOnce() + Send + 'static,
    ) {
        if self.is_open() {
            return;
        }
        // macOS wants the dialog made on the main thread. Only the waiting moves off it.
        let shown = show(dialog, purpose, player);
        let shown_at = Instant::now();
        let (sender, receiver) = mpsc::channel();
        self.pending_choice = Some(receiver);
        thread::spawn(move || {
            let file = pollster::block_on(shown);
            let choice = if let Some(file) = file {
                FileChoice::Chosen(purpose.job(file.into()))
            } else if shown_at.elapsed() < QUICKEST_CANCEL {
                FileChoice::NoDialog
            } else {
                FileChoice::Cancelled
            };
            // Sending fails only when the window is closing.
            let _ = sender.send(choice);
            wake();
        });
    }

    pub(crate) fn is_open(&self) -> bool {
        self.pending_choice.is_some()
    }

    /// How the dialog ended. This is `Some` once for each dialog, after it has closed.
    pub(crate) fn take_choice(&mut self) -> Option<FileChoice> {
        let receiver = self.pending_choice.as_ref()?;
        let choice = match receiver.try_recv() {
            Ok(choice) => choice,
            Err(TryRecvError::Empty) => return None,
            // The waiting thread has panicked.
            Err(TryRecvError::Disconnected) => FileChoice::Cancelled,
        };
        self.pending_choice = None;
        Some(choice)
    }
}

fn show(mut dialog: AsyncFileDialog, purpose: Purpose, player: &str) -> ShownDialog {
    let extensions: Vec<&str> = purpose
        .formats()
        .iter()
        .map(|format| format.extension())
        .collect();
    if purpose == Purpose::Import {
        let name = format!("*.{}", extensions.join(", *."));
        return Box::pin(dialog.add_filter(name, &extensions).pick_file());
    }
    for extension in extensions {
        dialog = dialog.add_filter(format!("*.{extension}"), &[extension]);
    }
    let today = jiff::ZonedDateTime::now().date();
    Box::pin(
        dialog
            .set_file_name(purpose.suggested_name(player, today))
            .save_file(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn for_one(to: &str, may_replace: bool) -> FileJob {
        FileJob::OnePlayersExport(HistoryJob::Export {
            to: to.into(),
            may_replace,
        })
    }

    #[test]
    fn the_ending_that_is_typed_decides_what_is_written() {
        assert_eq!(
            Purpose::Backup.job("a.JSONL".into()),
            for_one("a.JSONL", true)
        );
        assert_eq!(
            Purpose::Spreadsheet.job("a.csv".into()),
            for_one("a.csv", true)
        );
        let backup = FileJob::Transfer(TransferJob::Export("a.zip".into()));
        assert_eq!(Purpose::Backup.job("a.zip".into()), backup);
    }

    #[test]
    fn a_name_that_gets_an_ending_replaces_no_file_unasked() {
        assert_eq!(
            Purpose::OwnGames.job("25.12.26".into()),
            for_one("25.12.26.jsonl", false)
        );

        let folder = tempfile::TempDir::new().unwrap();
        std::fs::write(folder.path().join("a.zip"), "").unwrap();
        let beside_it = TransferJob::Export(folder.path().join("a-2.zip"));
        assert_eq!(
            Purpose::Backup.job(folder.path().join("a")),
            FileJob::Transfer(beside_it)
        );
    }

    #[test]
    fn a_file_for_one_player_is_offered_under_their_name() {
        let name = Purpose::OwnGames.suggested_name("../Zoë: 2", jiff::civil::date(2026, 6, 24));
        assert_eq!(name, "pig-tac-toe----Zoë--2-2026-06-24.jsonl");
    }
}

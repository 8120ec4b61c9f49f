//! The system's own file dialogs, which the window does not wait for.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use egui::Context;
use rfd::AsyncFileDialog;

use crate::store::Task;

/// rfd answers alike when a dialog is cancelled and when there is none to show. Nobody cancels this fast.
const NEVER_SHOWN: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Backup,
    Spreadsheet,
    Import,
}

#[derive(Default)]
pub(crate) struct FileDialog {
    open: Option<Receiver<Result<Task, String>>>,
}

impl FileDialog {
    pub(crate) fn open(&mut self, ctx: &Context, errand: Errand) {
        if self.open.is_some() {
            return;
        }
        let (title, kind, extension) = match errand {
            Errand::Backup => ("Export a backup", "Pig-Tac-Toe backup", "jsonl"),
            Errand::Spreadsheet => ("Export for a spreadsheet", "CSV table", "csv"),
            Errand::Import => ("Import a backup", "Pig-Tac-Toe backup", "jsonl"),
        };
        let dialog = AsyncFileDialog::new().set_title(title).add_filter(kind, &[extension]);
        // macOS wants the dialog made on the main thread. Only the waiting moves off it.
        let picked: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match errand {
            Errand::Import => Box::pin(dialog.pick_file()),
            _ => Box::pin(
                dialog
                    .set_file_name(format!("pig-tac-toe-{}.{extension}", jiff::ZonedDateTime::now().date()))
                    .save_file(),
            ),
        };
        let ((sender, receiver), ctx, opened) = (mpsc::channel(), ctx.clone(), Instant::now());
        self.open = Some(receiver);
        thread::spawn(move || {
            let answer = match pollster::block_on(picked).map(PathBuf::from) {
                Some(path) if errand == Errand::Import => Some(Ok(Task::Import(path))),
                Some(path) if path.extension().is_none() => {
                    Some(Ok(Task::Export(path.with_extension(extension))))
                }
                Some(path) => Some(Ok(Task::Export(path))),
                None => (opened.elapsed() < NEVER_SHOWN).then(|| Err(NO_DIALOG.to_owned())),
            };
            answer.map(|answer| sender.send(answer));
            drop(sender);
            ctx.request_repaint();
        });
    }

    /// The task for the file that was chosen, or why none could be.
    pub(crate) fn answer(&mut self) -> Option<Result<Task, String>> {
        let answer = self.open.as_ref()?.try_recv();
        self.open.take_if(|_| answer != Err(TryRecvError::Empty));
        answer.ok()
    }
}

const NO_DIALOG: &str = "No file dialog could be opened. Install xdg-desktop-portal or zenity, or start pig-tac-toe \
                         with --export FILE or --import FILE.";

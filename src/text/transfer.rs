//! A backup, a spreadsheet and an import in words.

use super::{
    files,
    messages::{sentences, t},
    players,
};
use crate::{
    household::Activity,
    store::{Addition, Imported, Recipient},
};

pub(crate) fn activity(activity: Activity) -> String {
    match activity {
        Activity::Exporting => t!("job-export"),
        Activity::Reading => t!("job-read-backup"),
        Activity::Importing => t!("job-import"),
    }
}

pub(crate) fn question(imported: &Imported) -> String {
    match imported.other_owner() {
        Some(owner) => t!("import-title-other", name = players::name(owner)),
        None => t!("import-title"),
    }
}

/// A line for each player, and then what cannot be read.
pub(crate) fn what_would_be_added(imported: &Imported) -> Vec<String> {
    let is_worth_a_line =
        |addition: &&Addition| addition.added > 0 || addition.recipient != Recipient::RemovedPlayer;
    let additions = imported.additions.iter().filter(is_worth_a_line);
    let mut lines: Vec<String> = additions.map(addition).collect();
    if imported.bad.count() > 0 {
        lines.push(sentences([
            t!("import-in-part"),
            files::bad_lines(&imported.bad),
        ]));
    } else if imported.has_unreadable_files {
        lines.push(t!("import-in-part"));
    }
    lines.push(t!("import-only-adds"));
    lines
}

fn addition(addition: &Addition) -> String {
    let (name, games) = (players::name(&addition.name), addition.added);
    match addition.recipient {
        Recipient::OnlyPlayer => t!("import-for-you", games = games),
        Recipient::Player | Recipient::AnotherPlayer => {
            t!("import-for-player", name = name, games = games)
        }
        Recipient::NewPlayer if games == 0 => t!("import-new-player-alone", name = name),
        Recipient::NewPlayer => t!("import-new-player", name = name, games = games),
        Recipient::RemovedPlayer => t!("import-removed-player", name = name, games = games),
    }
}

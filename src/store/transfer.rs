//! Moving the history out, in and aside: export, import and reset.

use std::{
    collections::HashSet,
    fmt, fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    BadLines, Error, Folder, csv_file, disk,
    folder::HISTORY,
    game_line,
    history_file::{self, History, Scanner},
    state_file, text,
};
use crate::history::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) known: usize,
    pub(crate) bad: BadLines,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = if self.added == 1 { "game" } else { "games" };
        write!(
            f,
            "{} {games} added, {} known already, {} unreadable",
            self.added,
            self.known,
            self.bad.count()
        )?;
        if self.bad.count() > 0 { write!(f, ": {}.", self.bad) } else { f.write_str(".") }
    }
}

impl Folder {
    /// Writes the history to a `.jsonl` or a `.csv` file. Returns how many games that was, and
    /// which lines gave none. It changes nothing in the folder, so it needs no lock.
    pub(crate) fn export(&self, to: &Path) -> Result<(usize, BadLines), Error> {
        self.export_with(to, state_file::read(self).unsaved)
    }

    pub(super) fn export_with(&self, to: &Path, unsaved: Vec<Record>) -> Result<(usize, BadLines), Error> {
        let refuse = |cause: &str| Err(Error::Write { path: to.to_owned(), cause: cause.into() });
        let as_csv = match to.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "csv" => true,
            Some(extension) if extension == "jsonl" => false,
            _ => return refuse("the name must end in .jsonl for a backup, or .csv for a spreadsheet"),
        };
        if fs::canonicalize(to)
            .is_ok_and(|to| self.file(HISTORY).is_ok_and(|own| fs::canonicalize(own).ok() == Some(to)))
        {
            return refuse("it is the history itself");
        }

        // A backup takes each line as it stands, with whatever a newer version has put in it.
        let (mut scanner, mut records, mut lines) = (Scanner::default(), Vec::new(), String::new());
        let bad = History::open(self)?.scan(&mut scanner, |line, record| {
            lines.extend([line, "\n"]);
            records.extend(record);
        })?;
        for record in unsaved.into_iter().filter(|record| scanner.is_new(record)) {
            lines.push_str(&game_line::print(&record));
            records.push(record);
        }
        if lines.is_empty() && fs::metadata(to).is_ok_and(|old| old.len() > 0) {
            return refuse(&format!(
                "{} holds no games, and an empty export replaces no file",
                self.root()?.display()
            ));
        }
        records.sort_by_key(|record| record.time);
        let bytes = if as_csv { csv_file::print(&records) } else { Ok(lines.into_bytes()) };
        bytes.and_then(|bytes| self.disk.replace(to, &bytes)).map_err(Error::writing(to))?;
        Ok((records.len(), bad))
    }

    /// Adds the games of a backup that the history lacks. Refused while the app has the folder.
    pub(crate) fn import(&mut self, from: &Path) -> Result<Imported, Error> {
        self.import_with(from, &[])
    }

    pub(super) fn import_with(&mut self, from: &Path, unsaved: &[Record]) -> Result<Imported, Error> {
        let (games, repeats, bad) = read_backup(from)?;
        self.lock()?;
        let mut known: HashSet<_> = unsaved.iter().map(|record| record.id).collect();
        History::open(self)?
            .scan(&mut Scanner::default(), |_, record| known.extend(record.map(|record| record.id)))?;

        let new: Vec<&str> =
            games.iter().filter(|(id, _)| !known.contains(id)).map(|(_, line)| &**line).collect();
        if !new.is_empty() {
            self.append_to_history(&(new.join("\n") + "\n"))?;
        }
        Ok(Imported { added: new.len(), known: games.len() - new.len() + repeats, bad })
    }

    /// Empties the history by renaming it. Returns its new name, if there was one.
    pub(super) fn reset(&self) -> Result<Option<PathBuf>, Error> {
        let history = self.file(HISTORY)?;
        if !history.exists() {
            return Ok(None);
        }
        let backup = disk::free_name(
            self.root()?,
            &format!("history-backup-{}", jiff::ZonedDateTime::now().date()),
            "jsonl",
        );
        self.disk.rename(&history, &backup).map_err(Error::writing(&backup))?;
        Ok(Some(backup))
    }
}

/// The id and text of each game, how many were there twice, and the lines that gave none.
type Backup = (Vec<(crate::history::GameId, String)>, usize, BadLines);

fn read_backup(path: &Path) -> Result<Backup, Error> {
    let refuse = |cause: String| Err(Error::Import { path: path.to_owned(), cause });
    let file =
        disk::open(path, history_file::LIMIT).and_then(|file| file.ok_or(io::ErrorKind::NotFound.into()));
    let mut file = file.map_err(Error::reading(path))?;
    let mut head = Vec::new();
    file.by_ref().take(1 << 16).read_to_end(&mut head).map_err(Error::reading(path))?;
    let kind = other_kind(&head);

    let (mut scanner, mut games) = (Scanner::default(), Vec::new());
    let scanned =
        scanner.scan(head.chain(file), |line, record| games.extend(record.map(|r| (r.id, line.to_owned()))));
    let bad = scanned.map_err(Error::reading(path))?;
    match (bad.too_long, kind) {
        (_, Some(kind)) if games.is_empty() => {
            refuse(format!("it is {kind}, and only a .jsonl backup can be imported"))
        }
        (Some(line), _) => refuse(format!("line {line} is over the limit of 1 MB")),
        _ if games.is_empty() && bad.count() > 0 => {
            refuse(format!("it holds no game that can be read, as {bad}"))
        }
        _ => Ok((games, scanner.repeats, bad)),
    }
}

/// What a file seems to be, if not a backup.
fn other_kind(head: &[u8]) -> Option<&'static str> {
    let text = text::decode(head);
    let first_line = text.trim_start().lines().next()?.trim_end();
    Some(match first_line.as_bytes() {
        [b'P', b'K', 3, 4, ..] => "a zip archive or a workbook",
        [b'{'] => "a JSON document, not a game a line",
        [b'{', ..] => return None,
        _ if text.contains("[pig]") || text.contains("[app]") => "a settings file",
        [b'[', ..] => "a JSON list, not a game a line",
        _ if text.contains('\0') => "not text",
        _ if first_line.contains([',', ';', '\t']) => "a CSV table for spreadsheets",
        _ => "some other text",
    })
}

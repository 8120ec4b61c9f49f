//! `history.jsonl`: one finished game a line. It is only ever added to, so what we cannot read stays.

use std::{
    collections::HashSet,
    fmt,
    io::{self, BufRead, BufReader, Read},
    path::PathBuf,
};

use super::{
    Error, Folder,
    disk::{self, MEGABYTE},
    folder::HISTORY,
    game_line::{self, Fault},
    text,
};
use crate::history::{GameId, Record};

pub(super) const LIMIT: u64 = 1024 * MEGABYTE;
const LINE_LIMIT: u64 = MEGABYTE;

/// The lines of a file that gave no game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BadLines {
    pub(crate) damaged: usize,
    pub(crate) newer: usize,
    /// The number of the first damaged line, and what is wrong with it.
    pub(super) first_damage: Option<(usize, String)>,
    /// The number of a line that is over the limit.
    pub(super) too_long: Option<usize>,
}

impl BadLines {
    pub(crate) fn count(&self) -> usize {
        self.damaged + self.newer
    }

    /// What to tell the player when these are lines of their history.
    pub(crate) fn warning(&self) -> Option<String> {
        (self.count() > 0).then(|| {
            format!("In {HISTORY}, {self}. Nothing has been removed. If games are missing, import a backup.")
        })
    }

    fn damage(&mut self, line: usize, cause: impl Into<String>) {
        self.damaged += 1;
        self.first_damage.get_or_insert_with(|| (line, cause.into()));
    }
}

impl fmt::Display for BadLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let damaged = self.first_damage.as_ref().map(|(line, cause)| match self.damaged {
            1 => format!("line {line} is damaged ({cause})"),
            count => format!("{count} lines are damaged (the first is line {line}: {cause})"),
        });
        let newer = match self.newer {
            0 => None,
            1 => Some("1 line is from a newer version of the app".to_owned()),
            count => Some(format!("{count} lines are from a newer version of the app")),
        };
        f.write_str(&damaged.into_iter().chain(newer).collect::<Vec<_>>().join(", and "))
    }
}

/// Reads games, and skips those that it has met before.
#[derive(Default)]
pub(super) struct Scanner {
    seen: HashSet<GameId>,
    pub(crate) repeats: usize,
}

impl Scanner {
    pub(crate) fn is_new(&mut self, record: &Record) -> bool {
        let new = self.seen.insert(record.id);
        self.repeats += usize::from(!new);
        new
    }

    /// Calls `found` with the text of each new game and the game itself, and with the text alone of
    /// each line from a newer version.
    pub(crate) fn scan(
        &mut self,
        source: impl Read,
        mut found: impl FnMut(&str, Option<Record>),
    ) -> io::Result<BadLines> {
        let (mut source, mut bad, mut bytes) = (as_utf8(source)?, BadLines::default(), Vec::new());
        for number in 1.. {
            bytes.clear();
            if source.by_ref().take(LINE_LIMIT + 1).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            if bytes.len() as u64 > LINE_LIMIT && !bytes.ends_with(b"\n") {
                source.skip_until(b'\n')?;
                bad.too_long.get_or_insert(number);
                bad.damage(number, "it is over the limit of 1 MB");
                continue;
            }
            let text = str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Into::into);
            // A power cut can turn a stretch of the file into zeros, newlines and all.
            let zeros = text.contains('\0');
            if zeros {
                bad.damage(number, "it is filled with zeros");
            }
            // Splitting at one character is far quicker than at either of two.
            let pieces = text.split('\0').flat_map(|piece| piece.split('\r'));
            for piece in pieces.map(tidy).filter(|piece| !piece.is_empty()) {
                match game_line::parse(piece) {
                    Ok(record) if self.is_new(&record) => found(piece, Some(record)),
                    Ok(_) => {}
                    Err(Fault::Newer) => {
                        bad.newer += 1;
                        found(piece, None);
                    }
                    Err(Fault::Damaged(_)) if zeros => {}
                    Err(Fault::Damaged(cause)) => bad.damage(number, cause),
                }
            }
        }
        Ok(bad)
    }
}

/// Joining two files leaves a byte-order mark in the middle, and habit leaves commas at the ends.
fn tidy(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim().trim_end_matches(',')
}

fn as_utf8<'a>(source: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut source = BufReader::with_capacity(1 << 16, source);
    if text::sniff(source.fill_buf()?).0 == encoding_rs::UTF_8 {
        return Ok(Box::new(source));
    }
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    Ok(Box::new(io::Cursor::new(text::decode(&bytes).into_owned())))
}

/// The history as it stood when it was opened: games added since then are not read.
pub(super) struct History {
    path: PathBuf,
    file: Option<io::Take<std::fs::File>>,
}

impl History {
    pub(crate) fn open(folder: &Folder) -> Result<Self, Error> {
        let path = folder.file(HISTORY)?;
        let file = disk::open(&path, LIMIT).map_err(Error::reading(&path))?;
        Ok(Self { path, file })
    }

    /// We never leave the file empty, so an empty one has lost what it held.
    pub(crate) fn warning(&self) -> Option<String> {
        let empty = self.file.as_ref().is_some_and(|file| file.limit() == 0);
        empty.then(|| format!("{HISTORY} is empty. If you have a backup, import it on the Stats tab."))
    }

    pub(crate) fn scan(
        self,
        scanner: &mut Scanner,
        found: impl FnMut(&str, Option<Record>),
    ) -> Result<BadLines, Error> {
        let Some(file) = self.file else { return Ok(BadLines::default()) };
        scanner.scan(file, found).map_err(Error::reading(&self.path))
    }
}

impl Folder {
    pub(super) fn append_to_history(&self, lines: &str) -> Result<(), Error> {
        let path = self.file(HISTORY)?;
        self.disk
            .append(&path, LIMIT, |head, tail| text::continuation(head, tail, lines))
            .map_err(Error::writing(&path))
    }
}

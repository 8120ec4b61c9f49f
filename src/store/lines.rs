//! Reading a file with a game a line: the history, or a backup. Only one line is held at a time.

use std::{
    borrow::Cow,
    cell::Cell,
    collections::HashSet,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    sync::Arc,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr2, memmem};

use super::{
    disk::{self, BUFFER_SIZE, MEGABYTE},
    error::{BadLines, Damage, Error},
    folder::{Folder, HISTORY},
    game_line,
};
use crate::records::{GameId, LineUp, Record};

pub(super) const FILE_LIMIT: u64 = 1024 * MEGABYTE;
const LINE_LIMIT: usize = MEGABYTE as usize;

/// A function that is told how far some work has come, from 0 to 1.
pub(super) type OnProgress<'a> = &'a dyn Fn(f32);

/// A function that is given each line worth keeping: its text, and its game unless a newer version
/// of the app wrote it.
pub(super) type OnLine<'a> = &'a mut dyn FnMut(&str, Option<Record>) -> Result<(), Error>;

/// An [`OnProgress`] for work that nobody watches.
pub(super) fn ignore_progress(_done: f32) {}

/// Tells `on_progress` of the work on part number `index`, of `parts` that take equally long.
pub(super) fn progress_of_part(
    on_progress: OnProgress<'_>,
    index: usize,
    parts: usize,
) -> impl Fn(f32) {
    move |done| on_progress((index as f32 + done) / parts.max(1) as f32)
}

/// Makes a function for progress that calls `report` only when the whole percentage has changed.
pub(crate) fn in_whole_percent(report: impl Fn(u8)) -> impl Fn(f32) {
    let last_percent = Cell::new(0);
    move |done| {
        let percent = (100.0 * done) as u8;
        if last_percent.replace(percent) != percent {
            report(percent);
        }
    }
}

/// Reads games, and skips those that it has met before.
#[derive(Default)]
pub(super) struct Scanner {
    seen: HashSet<GameId>,
    /// Games with the same people share one line-up, which a long history has no room to repeat.
    line_ups: HashSet<Arc<LineUp>>,
    /// Lines without this word are passed over, which is much quicker than reading them.
    wanted_word: Option<memmem::Finder<'static>>,
    /// The number of the first line that is over the limit.
    pub(super) long_line: Option<usize>,
}

/// How far the reading of one file has come.
#[derive(Default)]
struct FileScan {
    line_number: usize,
    bad_lines: BadLines,
}

impl FileScan {
    fn note_damage(&mut self, damage: Damage) {
        self.bad_lines.add(self.line_number, damage);
    }
}

impl Scanner {
    /// A scanner that skips these games.
    pub(super) fn skipping(seen: impl IntoIterator<Item = GameId>) -> Self {
        Self {
            seen: seen.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(super) fn only_lines_with(word: &'static str) -> Self {
        Self {
            wanted_word: Some(memmem::Finder::new(word)),
            ..Self::default()
        }
    }

    /// A scanner that skips the games of the history in `folder`.
    pub(super) fn after_history_of(
        folder: &Folder,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, Error> {
        let mut history = Self::default();
        history.scan_file(&folder.file(HISTORY)?, on_progress, &mut |_, _| Ok(()))?;
        Ok(Self::skipping(history.seen))
    }

    /// Notes a game from elsewhere than a file, and returns whether it is new.
    pub(super) fn note(&mut self, id: GameId) -> bool {
        self.seen.insert(id)
    }

    pub(super) fn has_seen_nothing(&self) -> bool {
        self.seen.is_empty()
    }

    pub(super) fn has_seen(&self, id: GameId) -> bool {
        self.seen.contains(&id)
    }

    /// Reads the file at `path`, and returns the lines that gave no game. A file that is not there
    /// has no lines.
    pub(super) fn scan_file(
        &mut self,
        path: &Path,
        on_progress: OnProgress<'_>,
        on_line: OnLine<'_>,
    ) -> Result<BadLines, Error> {
        let Some(file) = disk::open(path, FILE_LIMIT)? else {
            return Ok(BadLines::default());
        };
        self.scan(path, ProgressReader::new(file, on_progress), on_line)
    }

    /// Reads `source`, and returns the lines that gave no game. An error names `path`.
    pub(super) fn scan(
        &mut self,
        path: &Path,
        source: impl Read,
        on_line: OnLine<'_>,
    ) -> Result<BadLines, Error> {
        let read_error = Error::reading(path);
        let mut source = BufReader::with_capacity(BUFFER_SIZE, as_utf8(source));
        let mut scan = FileScan::default();
        let mut bytes = Vec::new();
        while read_line(&mut source, &mut bytes).map_err(&read_error)? {
            scan.line_number += 1;
            if bytes.len() > LINE_LIMIT {
                self.long_line.get_or_insert(scan.line_number);
                scan.note_damage(Damage::TooLong);
            } else if self
                .wanted_word
                .as_ref()
                .is_none_or(|word| word.find(&bytes).is_some())
            {
                self.scan_line(&to_text(&bytes), &mut scan, on_line)?;
            }
        }
        Ok(scan.bad_lines)
    }

    fn share_line_up(&mut self, record: &mut Record) {
        let is_shared_already = Arc::strong_count(&record.line_up) > 1;
        if is_shared_already {
            return;
        }
        if let Some(known) = self.line_ups.get(&record.line_up) {
            record.line_up = known.clone();
        } else {
            self.line_ups.insert(record.line_up.clone());
        }
    }

    /// A power cut can turn a stretch of the file into zeros, newlines and all. One line can
    /// therefore hold a game on each side of the zeros.
    fn scan_line(
        &mut self,
        line: &str,
        scan: &mut FileScan,
        on_line: OnLine<'_>,
    ) -> Result<(), Error> {
        let has_zeros = memchr(0, line.as_bytes()).is_some();
        if has_zeros {
            scan.note_damage(Damage::Zeros);
        }
        let pieces = line.split('\0').map(trim_stray_characters);
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            match game_line::parse(piece) {
                Ok(mut record) => {
                    self.share_line_up(&mut record);
                    if self.seen.insert(record.id) {
                        on_line(piece, Some(record))?;
                    }
                }
                Err(Damage::Newer) => {
                    scan.note_damage(Damage::Newer);
                    on_line(piece, None)?;
                }
                Err(damage) => {
                    // A line with zeros has been counted as damaged already.
                    if !has_zeros {
                        scan.note_damage(damage);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Replaces what is not UTF-8. The strict check goes first because it is much quicker.
fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => String::from_utf8_lossy(bytes),
    }
}

/// UTF-8 passes as it is, and UTF-16 with its mark is decoded.
pub(super) fn as_utf8(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

/// Reads a line that ends in LF, CR or both, and says whether there was one. It stops growing once it
/// is over the limit, and a long run of zeros is cut short, so that the game after it is not lost.
fn read_line(source: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    loop {
        let chunk = source.fill_buf()?;
        if chunk.is_empty() {
            return Ok(!line.is_empty());
        }
        let line_end = memchr2(b'\n', b'\r', chunk);
        let text = &chunk[..line_end.unwrap_or(chunk.len())];
        let continues_zeros = line.last() == Some(&0) && text.iter().all(|&byte| byte == 0);
        if line.len() <= LINE_LIMIT && !continues_zeros {
            line.extend_from_slice(text);
        }

        let Some(line_end) = line_end else {
            let chunk_length = chunk.len();
            source.consume(chunk_length);
            continue;
        };
        let ends_in_carriage_return = chunk[line_end] == b'\r';
        source.consume(line_end + 1);
        if ends_in_carriage_return && source.fill_buf()?.starts_with(b"\n") {
            source.consume(1);
        }
        return Ok(true);
    }
}

/// Joining two files leaves a byte-order mark in the middle, habit leaves commas at the ends, and
/// half a newline of UTF-16 decodes as a replacement character.
fn trim_stray_characters(line: &str) -> &str {
    line.trim_start_matches('\u{feff}')
        .trim()
        .trim_end_matches([',', char::REPLACEMENT_CHARACTER])
}

/// A file that tells how much of it has been read.
pub(super) struct ProgressReader<'a, R> {
    file: io::Take<R>,
    length: u64,
    on_progress: OnProgress<'a>,
}

impl<'a, R> ProgressReader<'a, R> {
    pub(super) fn new(file: io::Take<R>, on_progress: OnProgress<'a>) -> Self {
        Self {
            length: file.limit(),
            file,
            on_progress,
        }
    }
}

impl<R: Read> Read for ProgressReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let share_left = self.file.limit() as f32 / self.length.max(1) as f32;
        (self.on_progress)(1.0 - share_left);
        self.file.read(buffer)
    }
}

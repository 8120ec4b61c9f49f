//! Reading one player's games for an export, a game at a time.

use std::{path::PathBuf, sync::Arc};

use jiff::Timestamp;

use crate::{
    player::Family,
    records::{Days, PlayOrder, Record},
    store::{
        environment::Environment,
        error::{BadLines, Error},
        game_line,
        lines::{OnLine, OnProgress, Scanner},
    },
};

/// The share of a table that goes into finding the order of the games.
const SORTING_SHARE: f32 = 0.2;

/// The games to export: those of a file, and then those of `others` that it lacks.
pub(in crate::store) struct ExportSource<'a> {
    pub(in crate::store) file: Option<PathBuf>,
    pub(in crate::store) others: &'a [Arc<Record>],
    pub(in crate::store) family: &'a Family,
    pub(in crate::store) environment: Environment,
}

/// How many games an export has written, and which lines of the history gave none.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Exported {
    pub(crate) games: usize,
    pub(crate) bad_lines: BadLines,
}

/// A game that belongs before one that stands earlier in the file.
struct MisplacedGame {
    sort_time: Timestamp,
    record: Record,
}

impl ExportSource<'_> {
    /// Hands each line of the export to `on_line`.
    pub(super) fn read(
        &self,
        on_progress: OnProgress<'_>,
        on_line: OnLine<'_>,
    ) -> Result<Exported, Error> {
        let mut scanner = Scanner::default();
        let mut exported = Exported::default();
        if let Some(path) = &self.file {
            exported.bad_lines = scanner.scan_file(path, on_progress, &mut |line, record| {
                if record.is_some() {
                    exported.games += 1;
                }
                on_line(line, record)
            })?;
        }
        for record in self.others {
            if scanner.note(record.id) {
                exported.games += 1;
                let line = game_line::print(record);
                on_line(line.trim_end(), Some(Record::clone(record)))?;
            }
        }
        Ok(exported)
    }

    /// Hands each game to `on_game` as it counts, oldest first. A history is mostly in that order, so a
    /// first reading keeps only the games that are not, and a second one hands each on in its place.
    pub(super) fn read_oldest_first(
        &self,
        on_progress: OnProgress<'_>,
        mut on_game: impl FnMut(&Record) -> Result<(), Error>,
    ) -> Result<Exported, Error> {
        let on_sorting_progress = |done: f32| on_progress(SORTING_SHARE * done);
        let on_writing_progress =
            |done: f32| on_progress(SORTING_SHARE + (1.0 - SORTING_SHARE) * done);
        let now = (self.environment.clock)();
        // This tells a first try at a daily game from a later one.
        let mut days = Days::default();
        let mut hand_on = |record| on_game(&days.add(0, Arc::new(record), self.environment.solver));

        let misplaced = self.misplaced_games(now, &on_sorting_progress)?;
        let mut misplaced = misplaced.into_iter().peekable();
        let mut order = PlayOrder::at(now);
        self.read(&on_writing_progress, &mut |_, record| {
            let Some(record) = record else {
                return Ok(());
            };
            let sort = order.add(&record);
            while let Some(earlier) = misplaced.next_if(|game| game.sort_time < sort.time) {
                hand_on(earlier.record)?;
            }
            if !sort.is_out_of_order {
                hand_on(record)?;
            }
            Ok(())
        })
    }

    /// The games that are out of order, oldest first.
    fn misplaced_games(
        &self,
        now: Timestamp,
        on_progress: OnProgress<'_>,
    ) -> Result<Vec<MisplacedGame>, Error> {
        let mut order = PlayOrder::at(now);
        let mut misplaced = Vec::new();
        self.read(on_progress, &mut |_, record| {
            if let Some(record) = record {
                let sort = order.add(&record);
                if sort.is_out_of_order {
                    misplaced.push(MisplacedGame {
                        sort_time: sort.time,
                        record,
                    });
                }
            }
            Ok(())
        })?;
        misplaced.sort_by_key(|game| game.sort_time);
        Ok(misplaced)
    }
}

impl Exported {
    /// Counts another player's games too.
    pub(super) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.bad_lines.join(&other.bad_lines);
    }
}

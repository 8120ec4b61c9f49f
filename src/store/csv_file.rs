//! The history for a spreadsheet, a row a game.
//!
//! Only the last column holds text that a person typed, and [`as_text`] keeps that from being read as
//! anything else. Each other text cell starts with a letter or holds a date or a dice code.

use std::{
    io::{self, Write},
    sync::Arc,
};

use jiff::tz::TimeZone;
use serde::Serialize;

use super::environment::Environment;
use crate::{
    game::Outcome,
    pig::{self, Solver, Turn, TurnEnd},
    player::Family,
    race::{self, Seat},
    records::{Days, Game, Member, Origin, Record},
    tictactoe,
};

const HEADER: [&str; 20] = [
    "time",
    "game",
    "result",
    "standing",
    "gave_up",
    "goal",
    "turn_limit",
    "turns",
    "score",
    "chance_at_start",
    "luck",
    "mistakes",
    "dice_code",
    "opponent",
    "mark",
    "opener",
    "moves",
    "grade",
    "daily",
    "opponents",
];

/// The columns of [`HEADER`], in order.
#[derive(Default, Serialize)]
struct Row {
    time: String,
    game: &'static str,
    result: &'static str,
    standing: &'static str,
    gave_up: bool,
    goal: Option<u32>,
    turn_limit: Option<u32>,
    turns: Option<u32>,
    score: Option<u32>,
    chance_at_start: Option<f64>,
    luck: Option<f64>,
    mistakes: Option<f64>,
    dice_code: Option<String>,
    opponent: &'static str,
    mark: &'static str,
    opener: &'static str,
    moves: String,
    grade: Option<&'static str>,
    daily: Option<String>,
    opponents: String,
}

/// A CSV export that is being written.
pub(super) struct CsvFile<W: Write> {
    table: csv::Writer<W>,
    family: Family,
    zone: TimeZone,
    solver: &'static Solver,
    duel_solver: &'static race::LazySolver,
    /// Tells a first try at a daily game from a later one.
    days: Days,
    rows: usize,
}

impl<W: Write> CsvFile<W> {
    /// Writes the header row.
    pub(super) fn start(mut out: W, family: &Family, environment: Environment) -> io::Result<Self> {
        // Excel needs the byte-order mark to take the file as UTF-8.
        out.write_all("\u{feff}".as_bytes())?;
        let mut table = csv::WriterBuilder::new()
            .has_headers(false)
            .terminator(csv::Terminator::CRLF)
            .from_writer(out);
        table.write_record(HEADER)?;
        Ok(Self {
            table,
            family: family.clone(),
            zone: (environment.zone)(),
            solver: environment.solver,
            duel_solver: environment.duel_solver,
            days: Days::default(),
            rows: 0,
        })
    }

    /// Writes the row of one game. Games must come oldest first.
    pub(super) fn add(&mut self, record: Record) -> io::Result<()> {
        let record = self.days.add(self.rows, Arc::new(record), self.solver);
        self.table.serialize(self.row(&record))?;
        self.rows += 1;
        Ok(())
    }

    fn row(&self, record: &Record) -> Row {
        let local_time = self.zone.to_datetime(record.clock);
        let result = match record.game.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Drawn) => "drawn",
            Some(Outcome::Lost) | None => "lost",
        };
        let daily = match record.origin {
            Origin::Daily(date) => Some(date.to_string()),
            _ => None,
        };
        let columns_of_the_game = match &record.game {
            Game::Pig(game) => pig_columns(game, self.solver),
            Game::Race(game) => race_columns(game, self.duel_solver),
            Game::TicTacToe(game) => tictactoe_columns(game),
        };
        Row {
            time: local_time.strftime("%Y-%m-%d %H:%M:%S").to_string(),
            result,
            standing: record.standing.into(),
            grade: record.grade(self.solver, self.duel_solver).map(Into::into),
            daily,
            opponents: as_text(opponents_in_english(record, &self.family)),
            ..columns_of_the_game
        }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.table.flush()
    }
}

fn pig_columns(game: &pig::Game, solver: &Solver) -> Row {
    let review = pig::Review::of(game, solver);
    Row {
        game: "Pig Solitaire",
        gave_up: game.gave_up(),
        goal: Some(game.rules().goal()),
        turn_limit: Some(game.rules().turns()),
        turns: Some(game.position().turn()),
        score: Some(game.position().score()),
        chance_at_start: Some(percentage_points(review.start.win)),
        luck: Some(percentage_points(review.luck)),
        mistakes: Some(percentage_points(review.mistakes)),
        dice_code: game.code().map(|code| code.to_string()),
        moves: pig_moves(game.turns()),
        ..Row::default()
    }
}

/// The figures are the player's, but the moves are everyone's. Only a race of two has chances.
fn race_columns(game: &race::Game, solver: &race::LazySolver) -> Row {
    let setup = game.setup();
    let row = Row {
        game: "Pig Race",
        gave_up: game.gave_up() || game.position().has_left(Seat::PLAYER),
        goal: Some(setup.goal.points()),
        turns: Some(game.turns_of(Seat::PLAYER).count() as u32),
        score: Some(game.position().score(Seat::PLAYER)),
        opener: if setup.opener() == Seat::PLAYER {
            "you"
        } else {
            "opponent"
        },
        moves: pig_moves(game.turns().map(|(_, turn)| turn)),
        ..Row::default()
    };
    let Some(rival) = setup.rival() else {
        return row;
    };
    let review = race::Review::of(game, solver);
    Row {
        game: "Pig Duel",
        chance_at_start: Some(percentage_points(review.start.win)),
        luck: Some(percentage_points(review.luck())),
        mistakes: Some(percentage_points(review.mistakes(Seat::PLAYER))),
        opponent: rival.into(),
        ..row
    }
}

/// The names of the others in a game, in the order of play. A file is the same in every language.
pub(super) fn opponents_in_english(record: &Record, family: &Family) -> String {
    let name = |(_, member): (Seat, &Member)| match member {
        Member::Player { id, name } => match (family.other(id), name) {
            (Some(player), _) => player.name.to_string(),
            (None, Some(name)) => name.as_str().to_owned(),
            (None, None) => "Guest".to_owned(),
        },
        Member::Guest => "Guest".to_owned(),
        Member::Computer(level) => format!("{level:?}"),
    };
    let names: Vec<String> = record.line_up.others().map(name).collect();
    names.join(", ")
}

/// Puts an apostrophe before what a spreadsheet could take for a formula, a number, a date or a truth.
fn as_text(text: String) -> String {
    let starts_with_a_sign = text.starts_with(|first: char| !first.is_alphabetic());
    let is_a_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
    if starts_with_a_sign || is_a_truth {
        format!("'{text}")
    } else {
        text
    }
}

/// A chance as a percentage with two decimals.
fn percentage_points(chance: f64) -> f64 {
    let rounded = (chance * 10_000.0).round() / 100.0;
    // Adding zero turns -0 into 0.
    rounded + 0.0
}

/// The moves in the form `T1: 3 2 hold | T2: 4 1`.
fn pig_moves<'a>(turns: impl Iterator<Item = Turn<'a>>) -> String {
    let mut phrases = Vec::new();
    for (turn, number) in turns.zip(1..) {
        let mut words = vec![format!("T{number}:")];
        for face in turn.faces() {
            words.push(face.pips().to_string());
        }
        if turn.end == TurnEnd::Held {
            words.push("hold".to_owned());
        }
        phrases.push(words.join(" "));
    }
    phrases.join(" | ")
}

fn tictactoe_columns(game: &tictactoe::Game) -> Row {
    let setup = game.setup();
    let opener = if setup.player_opens() {
        "you"
    } else {
        "opponent"
    };
    let moves: Vec<String> = game
        .history()
        .map(|(board, square)| format!("{}{square}", board.to_move()))
        .collect();
    Row {
        game: "Tic-tac-toe",
        gave_up: game.gave_up(),
        opponent: setup.opponent.into(),
        mark: setup.player.into(),
        opener,
        moves: moves.join(" "),
        ..Row::default()
    }
}

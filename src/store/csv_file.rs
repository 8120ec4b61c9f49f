//! The history for a spreadsheet, a row a game.
//!
//! No cell holds text that a person typed, and each text cell starts with a letter or holds a date
//! or a dice code, so a spreadsheet finds no formula and mistakes nothing for a number.

use std::{
    io::{self, Write},
    sync::Arc,
};

use jiff::tz::TimeZone;
use serde::Serialize;

use super::environment::Environment;
use crate::{
    duel::{self, Side},
    game::Outcome,
    pig::{self, Solver, Turn, TurnEnd},
    records::{Days, Game, Origin, Record},
    tictactoe,
};

const HEADER: [&str; 19] = [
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
}

/// A CSV export that is being written.
pub(super) struct CsvFile<W: Write> {
    table: csv::Writer<W>,
    zone: TimeZone,
    solver: &'static Solver,
    duel_solver: &'static duel::LazySolver,
    /// Tells a first try at a daily game from a later one.
    days: Days,
    rows: usize,
}

impl<W: Write> CsvFile<W> {
    /// Writes the header row.
    pub(super) fn start(mut out: W, environment: Environment) -> io::Result<Self> {
        // Excel needs the byte-order mark to take the file as UTF-8.
        out.write_all("\u{feff}".as_bytes())?;
        let mut table = csv::WriterBuilder::new()
            .has_headers(false)
            .terminator(csv::Terminator::CRLF)
            .from_writer(out);
        table.write_record(HEADER)?;
        Ok(Self {
            table,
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
            Game::Duel(game) => duel_columns(game, self.duel_solver),
            Game::TicTacToe(game) => tictactoe_columns(game),
        };
        Row {
            time: local_time.strftime("%Y-%m-%d %H:%M:%S").to_string(),
            result,
            standing: record.standing.into(),
            grade: record.grade(self.solver, self.duel_solver).map(Into::into),
            daily,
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

/// The figures are the player's, but the moves are those of both sides.
fn duel_columns(game: &duel::Game, solver: &duel::Solver) -> Row {
    let review = duel::Review::of(game, solver);
    let setup = game.setup();
    Row {
        game: "Pig Duel",
        gave_up: game.gave_up(),
        goal: Some(setup.goal.points()),
        turns: Some(game.turns_of(Side::Player).count() as u32),
        score: Some(game.position().score(Side::Player)),
        chance_at_start: Some(percentage_points(review.start.win)),
        luck: Some(percentage_points(review.luck())),
        mistakes: Some(percentage_points(review.mistakes(Side::Player))),
        opponent: setup.opponent.into(),
        opener: setup.opener.into(),
        moves: pig_moves(game.turns().map(|(_, turn)| turn)),
        ..Row::default()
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

//! What a table says about one game. `docs/files.md` explains the columns.

use jiff::tz::TimeZone;
use serde::Serialize;

use crate::{
    game::Outcome,
    pig::{self, Solver, Turn, TurnEnd},
    player::Family,
    race::{self, Seat},
    records::{Game, Member, Origin, Record},
    store::environment::Environment,
    tictactoe,
};

#[derive(Default, Serialize)]
pub(super) struct Row {
    pub(super) time: String,
    pub(super) game: &'static str,
    pub(super) result: &'static str,
    pub(super) standing: &'static str,
    pub(super) gave_up: bool,
    pub(super) goal: Option<u32>,
    pub(super) turn_limit: Option<u32>,
    pub(super) turns: Option<u32>,
    pub(super) score: Option<u32>,
    pub(super) chance_at_start: Option<f64>,
    pub(super) luck: Option<f64>,
    pub(super) mistakes: Option<f64>,
    pub(super) dice_code: Option<String>,
    pub(super) opponent: &'static str,
    pub(super) mark: &'static str,
    pub(super) opener: &'static str,
    pub(super) moves: String,
    pub(super) grade: Option<&'static str>,
    pub(super) daily: Option<String>,
    pub(super) opponents: String,
}

impl Row {
    pub(super) fn of(
        record: &Record,
        family: &Family,
        zone: &TimeZone,
        environment: Environment,
    ) -> Self {
        let local_time = zone.to_datetime(record.clock);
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
            Game::Pig(game) => pig_columns(game, environment.solver),
            Game::Race(game) => race_columns(game, environment.duel_solver),
            Game::TicTacToe(game) => tictactoe_columns(game),
        };
        Self {
            time: local_time.strftime("%Y-%m-%d %H:%M:%S").to_string(),
            result,
            standing: record.standing.into(),
            grade: record
                .grade(environment.solver, environment.duel_solver)
                .map(Into::into),
            daily,
            opponents: opponents_in_english(record, family),
            ..columns_of_the_game
        }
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
fn opponents_in_english(record: &Record, family: &Family) -> String {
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

//! Writing a game as JSON.

use serde::Serialize;

use super::{Kind, VERSION_WITH_PLAYERS, players::PlayerEntry};
use crate::{
    game::Opponent,
    pig::{self, Dice, Move},
    race::{self, Seat},
    records::{Game, GameId, LineUp, Origin, Record, Standing},
    tictactoe::{self, Square},
};

/// A game as we write it. `docs/files.md` explains the keys.
#[derive(Serialize)]
pub(crate) struct GameLine {
    v: u32,
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<String>,
    game: &'static str,
    standing: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
    #[serde(flatten)]
    setup: SetupKeys,
    moves: String,
}

/// The keys that only one kind of game has.
#[derive(Serialize)]
#[serde(untagged)]
enum SetupKeys {
    Pig {
        goal: u32,
        turns: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<u32>,
    },
    Duel {
        goal: u32,
        opponent: &'static str,
        opener: &'static str,
        seed: u32,
    },
    TicTacToe {
        opponent: &'static str,
        mark: &'static str,
        opener: &'static str,
    },
    Race {
        goal: u32,
        players: Vec<PlayerEntry>,
        you: usize,
        opener: usize,
        seed: u32,
    },
    TicTacToeBetweenPeople {
        opponent: &'static str,
        players: Vec<PlayerEntry>,
        you: usize,
        mark: &'static str,
        opener: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        gave_up: Option<&'static str>,
    },
}

impl GameLine {
    /// A game without its times, as one that is under way is stored.
    pub(crate) fn new(
        id: GameId,
        standing: Standing,
        origin: Origin,
        line_up: &LineUp,
        game: &Game,
    ) -> Self {
        let (kind, setup) = match game {
            Game::Pig(game) => (Kind::Pig, pig_setup(game)),
            Game::Race(game) if game.setup().is_duel() => (Kind::Duel, duel_setup(game)),
            Game::Race(game) => (Kind::Race, race_setup(game, line_up)),
            Game::TicTacToe(game) => (Kind::TicTacToe, tictactoe_setup(game, line_up)),
        };
        let version = match setup {
            SetupKeys::TicTacToeBetweenPeople { .. } => VERSION_WITH_PLAYERS,
            _ => kind.first_version(),
        };
        let moves = match game {
            Game::Pig(game) => pig_moves(game.moves()),
            Game::Race(game) => pig_moves(game.moves()),
            Game::TicTacToe(game) => tictactoe_moves(game),
        };
        let mut line = Self {
            v: version,
            id: format!("{:016x}", id.0),
            time: None,
            clock: None,
            game: kind.into(),
            standing: standing.into(),
            retry: None,
            daily: None,
            replay: None,
            setup,
            moves,
        };
        match origin {
            Origin::Settings | Origin::Code => {}
            Origin::Retry(moves) => line.retry = Some(moves.into()),
            Origin::Daily(date) => line.daily = Some(date.to_string()),
            Origin::Replay(date) => line.replay = Some(date.to_string()),
        }
        line
    }

    /// A finished game, with its times to the millisecond.
    pub(crate) fn of(record: &Record) -> Self {
        let mut line = Self::new(
            record.id,
            record.standing,
            record.origin,
            &record.line_up,
            &record.game,
        );
        line.time = Some(format!("{:.3}", record.time));
        if record.clock != record.time {
            line.clock = Some(format!("{:.3}", record.clock));
        }
        line
    }
}

fn pig_setup(game: &pig::Game) -> SetupKeys {
    let seed = match game.dice() {
        Dice::Seeded(seed) => Some(seed.0),
        Dice::Own => None,
    };
    SetupKeys::Pig {
        goal: game.rules().goal(),
        turns: game.rules().turns(),
        seed,
    }
}

fn duel_setup(game: &race::Game) -> SetupKeys {
    let setup = game.setup();
    SetupKeys::Duel {
        goal: setup.goal.points(),
        opponent: setup.at(Seat::RIVAL).into(),
        opener: if setup.opener() == Seat::PLAYER {
            "you"
        } else {
            "opponent"
        },
        seed: game.seed().0,
    }
}

fn race_setup(game: &race::Game, line_up: &LineUp) -> SetupKeys {
    let entry = |(seat, member)| PlayerEntry::of(member, game.left_after(seat));
    SetupKeys::Race {
        goal: game.setup().goal.points(),
        players: line_up.all().map(entry).collect(),
        you: line_up.place_of(Seat::PLAYER),
        opener: line_up.place_of(game.setup().opener()),
        seed: game.seed().0,
    }
}

fn tictactoe_setup(game: &tictactoe::Game, line_up: &LineUp) -> SetupKeys {
    let setup = game.setup();
    let (opponent, mark, opener) = (
        setup.opponent.into(),
        setup.player.into(),
        setup.opener.into(),
    );
    if setup.opponent != Opponent::Friend {
        return SetupKeys::TicTacToe {
            opponent,
            mark,
            opener,
        };
    }
    SetupKeys::TicTacToeBetweenPeople {
        opponent,
        players: line_up
            .all()
            .map(|(_, member)| PlayerEntry::of(member, None))
            .collect(),
        you: line_up.place_of(Seat::PLAYER),
        mark,
        opener,
        gave_up: game.given_up_by().map(Into::into),
    }
}

/// The moves in the form `641 33564h 1`. A space follows each move that ends a turn.
fn pig_moves(moves: &[Move]) -> String {
    const FACES: [&str; 6] = ["1 ", "2", "3", "4", "5", "6"];
    let mut text = String::new();
    for played in moves {
        text.push_str(match played {
            Move::Roll(face) => FACES[face.index()],
            Move::Hold => "h ",
            Move::GiveUp => "g",
        });
    }
    text.trim_end().to_owned()
}

/// The squares in the order of play, and then `g` if a side gave up.
fn tictactoe_moves(game: &tictactoe::Game) -> String {
    let mut text: String = game.moves().iter().map(Square::to_string).collect();
    if game.gave_up() {
        text.push('g');
    }
    text
}

/// A record as a line of the history, newline included.
pub(crate) fn print(record: &Record) -> String {
    // Numbers and strings always serialise.
    serde_json::to_string(&GameLine::of(record)).unwrap_or_default() + "\n"
}

/// The text of a history that holds these games.
#[cfg(any(test, feature = "bench"))]
pub(crate) fn print_all(records: &[Record]) -> String {
    records.iter().map(print).collect()
}

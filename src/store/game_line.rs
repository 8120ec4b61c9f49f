//! One game as a JSON object: a line of the history, or a game in `state.json`.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::keyword::Keyword;
use crate::{
    history::{Game, GameId, Record, Standing},
    pig::{self, Dice, Face, Move, Rules, Seed},
    settings::whole_number,
    tictactoe::{self, Setup, Square},
};

pub(crate) const VERSION: u32 = 1;
const PIG: &str = "pig";
const TICTACTOE: &str = "tictactoe";

/// Why a line is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Newer,
    Damaged(String),
}

impl<E: ToString> From<E> for Fault {
    fn from(cause: E) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// Borrows its text where it can, since a history has many lines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GameLine<'a> {
    v: u32,
    #[serde(borrow)]
    id: Cow<'a, str>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    time: Cow<'a, str>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    clock: Cow<'a, str>,
    #[serde(borrow)]
    game: Cow<'a, str>,
    #[serde(borrow)]
    standing: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    opponent: Cow<'a, str>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    mark: Cow<'a, str>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    opener: Cow<'a, str>,
    #[serde(borrow)]
    moves: Cow<'a, str>,
}

impl GameLine<'_> {
    pub(crate) fn new(id: GameId, standing: Standing, game: &Game) -> Self {
        let line =
            Self { v: VERSION, id: id_text(id).into(), standing: standing.word().into(), ..Self::default() };
        match game {
            Game::Pig(game) => Self {
                game: PIG.into(),
                goal: Some(game.rules().goal()),
                turns: Some(game.rules().turns()),
                seed: match game.dice() {
                    Dice::Seeded(seed) => Some(seed.0),
                    Dice::Own => None,
                },
                moves: pig_moves_text(game).into(),
                ..line
            },
            Game::TicTacToe(game) => Self {
                game: TICTACTOE.into(),
                opponent: game.setup().opponent.word().into(),
                mark: game.setup().player.word().into(),
                opener: game.setup().opener.word().into(),
                moves: game
                    .moves()
                    .iter()
                    .map(Square::to_string)
                    .chain(game.gave_up().then(|| "g".into()))
                    .collect(),
                ..line
            },
        }
    }

    pub(crate) fn of(record: &Record) -> Self {
        let clock = if record.clock == record.time { String::new() } else { format!("{:.3}", record.clock) };
        Self {
            time: format!("{:.3}", record.time).into(),
            clock: clock.into(),
            ..Self::new(record.id, record.standing, &record.game)
        }
    }

    /// Replays the moves through the rules, so that an impossible game cannot enter.
    pub(crate) fn replay(&self) -> Result<(GameId, Standing, Game), Fault> {
        let game = match self.game.trim() {
            _ if self.v > VERSION => return Err(Fault::Newer),
            name if name.eq_ignore_ascii_case(PIG) => Game::Pig(self.pig()?),
            name if name.eq_ignore_ascii_case(TICTACTOE) => Game::TicTacToe(self.tictactoe()?),
            _ => return Err(format!("game must be \"{PIG}\" or \"{TICTACTOE}\"").into()),
        };
        let id = u64::from_str_radix(self.id.trim(), 16).map_err(|_| "id must be 16 hexadecimal digits")?;
        Ok((GameId(id), keyword("standing", &self.standing)?, game))
    }

    pub(crate) fn record(&self) -> Result<Record, Fault> {
        let (id, standing, game) = self.replay()?;
        let time: Timestamp =
            self.time.trim().parse().map_err(|_| "time must be like 2026-01-31T12:00:00Z")?;
        game.outcome().ok_or("the game is not finished")?;
        let clock = if self.clock.is_empty() { time } else { self.clock.trim().parse().unwrap_or(time) };
        Ok(Record { id, time, clock, standing, game })
    }

    fn pig(&self) -> Result<pig::Game, Fault> {
        let rules = self.goal.zip(self.turns).and_then(|(goal, turns)| Rules::new(goal, turns));
        let mut moves = Vec::with_capacity(self.moves.len());
        for symbol in self.moves.bytes().filter(|&symbol| symbol != b' ') {
            moves.push(match symbol.to_ascii_lowercase() {
                b'h' => Move::Hold,
                b'g' => Move::GiveUp,
                digit => {
                    Move::Roll(Face::new(digit.wrapping_sub(b'0')).ok_or("a move must be 1 to 6, h or g")?)
                }
            });
        }
        let dice = self.seed.map_or(Dice::Own, |seed| Dice::Seeded(Seed(seed)));
        Ok(pig::Game::replay(rules.ok_or("the goal or the turn limit is out of range")?, dice, moves)?)
    }

    fn tictactoe(&self) -> Result<tictactoe::Game, Fault> {
        let mut game = tictactoe::Game::new(Setup {
            player: keyword("mark", &self.mark)?,
            opener: keyword("opener", &self.opener)?,
            opponent: keyword("opponent", &self.opponent)?,
        });
        for symbol in self.moves.bytes().filter(|&symbol| symbol != b' ') {
            match symbol.to_ascii_lowercase() {
                b'g' => game.give_up()?,
                digit => {
                    game.play(Square::new(digit.wrapping_sub(b'0')).ok_or("a move must be 1 to 9 or g")?)?
                }
            }
        }
        Ok(game)
    }
}

pub(crate) fn id_text(id: GameId) -> String {
    format!("{:016x}", id.0)
}

fn keyword<K: Keyword>(key: &str, text: &str) -> Result<K, Fault> {
    K::parse(text).map_err(|allowed| format!("{key} must be {allowed}").into())
}

fn pig_moves_text(game: &pig::Game) -> String {
    let symbols = game.moves().iter().map(|played| match played {
        Move::Roll(face) => ["1 ", "2", "3", "4", "5", "6"][face.index()],
        Move::Hold => "h ",
        Move::GiveUp => "g",
    });
    symbols.collect::<String>().trim_end().to_owned()
}

/// A record as a line of the history, newline included.
pub(crate) fn print(record: &Record) -> String {
    // Numbers and strings always serialise.
    serde_json::to_string(&GameLine::of(record)).unwrap_or_default() + "\n"
}

pub(crate) fn print_all(records: &[Record]) -> String {
    records.iter().map(print).collect()
}

pub(crate) fn parse(line: &str) -> Result<Record, Fault> {
    match serde_json::from_str::<GameLine<'_>>(line).map(|game| game.record()) {
        Ok(Ok(record)) => Ok(record),
        _ => parse_leniently(line),
    }
}

/// Reads a line that an editor or another program has been at.
fn parse_leniently(line: &str) -> Result<Record, Fault> {
    let object: Map<String, Value> =
        serde_json::from_str(line).map_err(|_| "it is not a whole JSON object")?;
    let tidy = |(key, value): (String, Value)| {
        let key = key.trim().to_lowercase();
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let value = match key.as_str() {
            "v" | "goal" | "turns" | "seed" => whole_number(&text).map_or(value, Value::from),
            _ => text.into(),
        };
        (key, value)
    };
    let object = Value::Object(object.into_iter().map(tidy).collect());
    if object["v"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err(Fault::Newer);
    }
    GameLine::deserialize(&object)?.record()
}

//! Reading a game from JSON. Editors and other programs may have changed the text, so letter case,
//! spaces and quotes do not matter.

use std::{borrow::Cow, fmt, str::FromStr, sync::Arc};

use memchr::{memchr, memchr_iter};
use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;
use strum::EnumCount;

use super::{Kind, VERSION_WITH_PLAYERS, players::PlayerEntry};
use crate::{
    game::Opponent,
    pig::{self, Dice, Face, Move, Rules, Seed},
    player::PersonId,
    race::{self, Goal, Seat},
    records::{Game, GameId, LineUp, Member, Origin, Record, Standing},
    store::error::Damage,
    store::number::parse_whole_number,
    tictactoe::{self, Setup, Square},
};

/// Reads a finished game.
pub(crate) fn parse(line: &str) -> Result<Record, Damage> {
    Keys::parse(line)?.record()
}

/// A JSON string. It borrows where it can, since a history has many lines.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Clone, Copy, strum::EnumCount, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Key {
    V,
    Id,
    Time,
    Clock,
    Game,
    Standing,
    Moves,
    Goal,
    Turns,
    Seed,
    Opponent,
    Friend,
    Mark,
    Opener,
    Retry,
    Daily,
    Replay,
    Players,
    You,
    #[strum(serialize = "gave_up")]
    GaveUp,
}

impl From<Key> for Damage {
    fn from(key: Key) -> Self {
        Self::Key(key.into())
    }
}

/// The raw value of each [`Key`] that a JSON object has.
#[derive(Default)]
pub(crate) struct Keys<'a> {
    values: [Option<&'a RawValue>; Key::COUNT],
}

/// Lets serde fill in the values. Unknown keys are skipped, and of a repeated key the last counts.
impl<'a> de::Visitor<'a> for Keys<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: de::MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((Text(name), value)) = map.next_entry()? {
            if let Ok(key) = name.trim_ascii().parse::<Key>() {
                self.values[key as usize] = Some(value);
            }
        }
        Ok(self)
    }
}

impl<'a> Keys<'a> {
    /// Finds the keys of a JSON object, unless a newer version of the app wrote it.
    pub(crate) fn parse(line: &'a str) -> Result<Self, Damage> {
        let mut json = serde_json::Deserializer::from_str(line);
        let keys = json
            .deserialize_map(Self::default())
            .map_err(|_| Damage::NotJson)?;
        json.end().map_err(|_| Damage::NotJson)?;
        if keys.is_newer()? {
            return Err(Damage::Newer);
        }
        Ok(keys)
    }

    fn is_newer(&self) -> Result<bool, Damage> {
        let version = self.number(Key::V)?;
        if version <= Kind::Pig.first_version() {
            return Ok(false);
        }
        let kind: Option<Kind> = self.parsed(Key::Game).ok();
        Ok(kind.is_none_or(|kind| !kind.has_version(version)))
    }

    /// A value without its quotes, if it has any. `None` if it is missing or null.
    fn text(&self, key: Key) -> Option<Cow<'a, str>> {
        let json = self.values[key as usize]?.get();
        if json == "null" {
            return None;
        }
        if !json.starts_with('"') {
            return Some(json.into());
        }
        let has_escapes = memchr(b'\\', json.as_bytes()).is_some();
        if has_escapes {
            let Text(unescaped) = serde_json::from_str(json).ok()?;
            return Some(unescaped);
        }
        let between_quotes = &json[1..json.len() - 1];
        Some(between_quotes.into())
    }

    /// A value as `convert` reads it. If it is missing or `convert` refuses it, the error names the key.
    fn converted<T>(&self, key: Key, convert: impl FnOnce(&str) -> Option<T>) -> Result<T, Damage> {
        let text = self.text(key).ok_or(key)?;
        convert(text.trim()).ok_or_else(|| key.into())
    }

    fn parsed<T: FromStr>(&self, key: Key) -> Result<T, Damage> {
        self.converted(key, |text| text.parse().ok())
    }

    fn number(&self, key: Key) -> Result<u32, Damage> {
        self.converted(key, parse_whole_number)
    }

    /// Replays the moves through the rules, so that an impossible game cannot enter.
    pub(crate) fn replay(&self) -> Result<StoredGame, Damage> {
        let moves = self.text(Key::Moves).ok_or(Key::Moves)?;
        let entries = self.player_entries()?;
        let listed = entries
            .as_deref()
            .map(|entries| self.line_up(entries))
            .transpose()?;
        let game = match (self.parsed(Key::Game)?, &listed) {
            (Kind::Pig, _) => Game::Pig(self.replay_pig(&moves)?),
            (Kind::Duel, _) => self.replay_race(self.duel_setup()?, &[], &moves)?.into(),
            (Kind::Race, Some(line_up)) => {
                let departures = departures(entries.as_deref().unwrap_or_default(), line_up);
                self.replay_race(self.race_setup(line_up)?, &departures, &moves)?
                    .into()
            }
            (Kind::Race, None) => return Err(Key::Players.into()),
            (Kind::TicTacToe, _) => {
                Game::TicTacToe(self.replay_tictactoe(listed.as_ref(), &moves)?)
            }
        };
        let line_up = listed.map_or_else(|| self.line_up_before_format_3(&game), Arc::new);
        let id = self.converted(Key::Id, |hex| u64::from_str_radix(hex, 16).ok())?;
        let standing = self.parsed(Key::Standing)?;
        Ok(StoredGame {
            id: GameId(id),
            standing,
            line_up,
            game,
        })
    }

    /// Where the game came from. That it came from a code is not written down.
    pub(crate) fn origin(&self) -> Origin {
        if let Ok(date) = self.parsed(Key::Daily) {
            Origin::Daily(date)
        } else if let Ok(date) = self.parsed(Key::Replay) {
            Origin::Replay(date)
        } else if let Ok(moves) = self.number(Key::Retry) {
            Origin::retry_after(moves as usize)
        } else {
            Origin::Settings
        }
    }

    /// `None` for a line of an earlier format.
    fn player_entries(&self) -> Result<Option<Vec<PlayerEntry>>, Damage> {
        if self.number(Key::V)? < VERSION_WITH_PLAYERS {
            return Ok(None);
        }
        self.converted(Key::Players, |list| serde_json::from_str(list).ok())
            .map(Some)
    }

    fn line_up(&self, entries: &[PlayerEntry]) -> Result<LineUp, Damage> {
        let members: Option<Vec<Member>> = entries.iter().map(PlayerEntry::member).collect();
        let own_place = self.number(Key::You)? as usize;
        Ok(LineUp::new(members.ok_or(Key::Players)?, own_place).ok_or(Key::Players)?)
    }

    /// Those formats have only the id of a friend who was another player.
    fn line_up_before_format_3(&self, game: &Game) -> Arc<LineUp> {
        match self.text(Key::Friend) {
            Some(id) if game.opponent() == Some(Opponent::Friend) => {
                let id = PersonId::new(&id);
                LineUp::player_and(Some(Member::Player { id, name: None }))
            }
            _ => LineUp::anonymous(game.opponent()),
        }
    }

    fn record(&self) -> Result<Record, Damage> {
        let StoredGame {
            id,
            standing,
            line_up,
            game,
        } = self.replay()?;
        let time = self.parsed(Key::Time)?;
        if game.outcome().is_none() {
            return Err(Damage::Unfinished);
        }
        Ok(Record {
            id,
            time,
            clock: self.parsed(Key::Clock).unwrap_or(time),
            standing,
            origin: self.origin(),
            line_up,
            game,
        })
    }

    fn pig_rules(&self) -> Result<Rules, Damage> {
        let goal = self.number(Key::Goal)?;
        let rules = Rules::default().with_goal(goal).ok_or(Key::Goal)?;
        let turns = self.number(Key::Turns)?;
        Ok(rules.with_turns(turns).ok_or(Key::Turns)?)
    }

    fn replay_pig(&self, moves: &str) -> Result<pig::Game, Damage> {
        let rules = self.pig_rules()?;
        let dice = match self.text(Key::Seed) {
            Some(seed) => Dice::Seeded(Seed(parse_whole_number(&seed).ok_or(Key::Seed)?)),
            None => Dice::Own,
        };
        let mut game = pig::Game::with_capacity(rules, dice, count_symbols(moves));
        for symbol in symbols(moves) {
            game.play(pig_move(symbol)?)?;
        }
        Ok(game)
    }

    fn race_goal(&self) -> Result<Goal, Damage> {
        Ok(Goal::new(self.number(Key::Goal)?).ok_or(Key::Goal)?)
    }

    fn duel_setup(&self) -> Result<race::Setup, Damage> {
        let (goal, opponent) = (self.race_goal()?, self.parsed(Key::Opponent)?);
        let opener = self.converted(Key::Opener, |side| {
            match side.to_ascii_lowercase().as_str() {
                "you" => Some(Seat::PLAYER),
                "opponent" => Some(Seat::RIVAL),
                _ => None,
            }
        })?;
        Ok(race::Setup::of_two(goal, opponent, opener))
    }

    fn race_setup(&self, line_up: &LineUp) -> Result<race::Setup, Damage> {
        let place = self.number(Key::Opener)? as usize;
        let (opener, _) = line_up.all().nth(place).ok_or(Key::Opener)?;
        let setup = race::Setup::new(self.race_goal()?, &line_up.kinds_after_player(), opener);
        Ok(setup.ok_or(Key::Players)?)
    }

    fn replay_race(
        &self,
        setup: race::Setup,
        departures: &[(u32, Seat)],
        moves: &str,
    ) -> Result<race::Game, Damage> {
        let seed = Seed(self.number(Key::Seed)?);
        let mut game = race::Game::with_capacity(setup, seed, count_symbols(moves));
        let mut departures = departures.iter().peekable();
        let mut symbols = symbols(moves);
        loop {
            let moves_made = game.moves().len() as u32;
            if let Some(&(_, seat)) = departures.next_if(|(after, _)| *after <= moves_made) {
                game.leave(seat).map_err(|_| Key::Players)?;
            } else if let Some(symbol) = symbols.next() {
                game.play(pig_move(symbol)?)?;
            } else {
                return Ok(game);
            }
        }
    }

    fn replay_tictactoe(
        &self,
        listed: Option<&LineUp>,
        moves: &str,
    ) -> Result<tictactoe::Game, Damage> {
        let opponent = match listed.map(LineUp::kinds_after_player).as_deref() {
            None => self.parsed(Key::Opponent)?,
            Some(&[opponent]) => opponent,
            Some(_) => return Err(Key::Players.into()),
        };
        let setup = Setup {
            player: self.parsed(Key::Mark)?,
            opener: self.parsed(Key::Opener)?,
            opponent,
        };
        let mut game = tictactoe::Game::new(setup);
        for symbol in symbols(moves) {
            if symbol == b'g' && self.parsed(Key::GaveUp) == Ok(setup.player.other()) {
                game = game.seen_from_the_other_side();
                game.give_up()?;
                game = game.seen_from_the_other_side();
            } else if symbol == b'g' {
                game.give_up()?;
            } else {
                let square = Square::new(digit_value(symbol)).ok_or(Key::Moves)?;
                game.play(square)?;
            }
        }
        Ok(game)
    }
}

/// After how many moves each racer left who did, earliest first.
fn departures(entries: &[PlayerEntry], line_up: &LineUp) -> Vec<(u32, Seat)> {
    let seats = entries.iter().zip(line_up.all());
    let mut departures: Vec<_> = seats
        .filter_map(|(entry, (seat, _))| Some((entry.left?, seat)))
        .collect();
    departures.sort_by_key(|(after, _)| *after);
    departures
}

/// The move of Pig that a letter or a digit stands for.
fn pig_move(symbol: u8) -> Result<Move, Key> {
    match symbol {
        b'h' => Ok(Move::Hold),
        b'g' => Ok(Move::GiveUp),
        digit => Face::new(digit_value(digit))
            .map(Move::Roll)
            .ok_or(Key::Moves),
    }
}

/// A long history stays in memory, so a game gets room for this many moves and no more.
fn count_symbols(moves: &str) -> usize {
    moves.len() - memchr_iter(b' ', moves.as_bytes()).count()
}

/// The number that an ASCII digit stands for. Any other byte gives a number above 9.
fn digit_value(symbol: u8) -> u8 {
    symbol.wrapping_sub(b'0')
}

/// The letter or digit of each move, in lower case.
fn symbols(moves: &str) -> impl Iterator<Item = u8> {
    moves
        .bytes()
        .filter(|&symbol| symbol != b' ')
        .map(|symbol| symbol.to_ascii_lowercase())
}

/// What every stored game has, finished or not.
pub(crate) struct StoredGame {
    pub(crate) id: GameId,
    pub(crate) standing: Standing,
    pub(crate) line_up: Arc<LineUp>,
    pub(crate) game: Game,
}

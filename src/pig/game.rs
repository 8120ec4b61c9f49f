//! A whole game: its rules, its dice and its moves. Everything else is derived.

use super::{Code, Dice, Face, IllegalMove, Move, Position, Rules, Seed};
use crate::game::Outcome;

/// A game of Pig, under way or finished. It only ever holds legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    dice: Dice,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    pub(crate) fn new(rules: Rules, dice: Dice) -> Self {
        Self::with_capacity(rules, dice, 0)
    }

    /// A new game that takes just the memory for this many moves.
    pub(crate) fn with_capacity(rules: Rules, dice: Dice, moves: usize) -> Self {
        Self {
            dice,
            moves: Vec::with_capacity(moves),
            position: Position::start(rules),
        }
    }

    /// A new game with the rules and the dice of `code`.
    pub(crate) fn of(code: Code) -> Self {
        Self::new(code.rules, Dice::Seeded(code.seed))
    }

    #[inline]
    pub(crate) fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.position = self.position.play(next)?;
        self.moves.push(next);
        Ok(())
    }

    /// This game as it stood after `move_count` moves, to be played on with other dice.
    pub(crate) fn branch(&self, move_count: usize, dice: Dice) -> Self {
        let position = match self.history().nth(move_count) {
            Some((before, _)) => before,
            None => self.position,
        };
        let moves = self.moves.iter().copied().take(move_count).collect();
        Self {
            dice,
            moves,
            position,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.position.rules()
    }

    pub(crate) fn dice(&self) -> Dice {
        self.dice
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    pub(crate) fn gave_up(&self) -> bool {
        self.moves.last() == Some(&Move::GiveUp)
    }

    pub(crate) fn faces(&self) -> impl DoubleEndedIterator<Item = Face> {
        faces_of(&self.moves)
    }

    /// The most points that one turn held. The stats ask this of every stored game, so it makes one
    /// pass over the moves instead of using [`Self::turns`].
    pub(crate) fn biggest_turn(&self) -> u32 {
        let mut biggest = 0;
        let mut turn_total = 0;
        for played in &self.moves {
            match played {
                Move::Roll(Face::ONE) | Move::GiveUp => turn_total = 0,
                Move::Roll(face) => turn_total += face.pips(),
                Move::Hold => {
                    biggest = biggest.max(turn_total);
                    turn_total = 0;
                }
            }
        }
        biggest
    }

    /// The face that the next roll will bring, unless the player has their own die.
    pub(crate) fn next_face(&self) -> Option<Face> {
        let Dice::Seeded(seed) = self.dice else {
            return None;
        };
        Some(seed.next_face(self.position.turn(), &self.moves))
    }

    /// The code of this game's dice. There is none unless every face follows from the seed, which
    /// leaves out a game that was tried again from the middle.
    pub(crate) fn code(&self) -> Option<Code> {
        let Dice::Seeded(seed) = self.dice else {
            return None;
        };
        for turn in self.turns() {
            let seeded_faces = seed.faces(turn.number).take(turn.faces().count());
            if !turn.faces().eq(seeded_faces) {
                return None;
            }
        }
        Some(Code {
            rules: self.rules(),
            seed,
        })
    }

    /// Each move, with the position that it was made in.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        let mut position = Position::start(self.rules());
        self.moves.iter().map_while(move |&played| {
            let before = position;
            position = before.play(played).ok()?;
            Some((before, played))
        })
    }

    /// The turns in which a move has been made.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let moves_by_turn = self.moves.split_inclusive(|played| played.ends_turn());
        let mut score = 0;
        moves_by_turn.zip(1..).map(move |(moves, number)| {
            let turn = Turn::new(number, score, moves);
            score = turn.score_after();
            turn
        })
    }
}

impl Seed {
    /// The face that the next roll of `turn` brings. `moves` are those of the whole game so far.
    pub(crate) fn next_face(self, turn: u32, moves: &[Move]) -> Face {
        let this_turn = moves.iter().rev().take_while(|played| !played.ends_turn());
        let next = self.faces(turn).nth(this_turn.count());
        next.expect("a turn's faces have no end")
    }
}

fn faces_of(moves: &[Move]) -> impl DoubleEndedIterator<Item = Face> {
    moves.iter().filter_map(|played| match played {
        Move::Roll(face) => Some(*face),
        Move::Hold | Move::GiveUp => None,
    })
}

/// One turn of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn<'a> {
    /// The first turn is number 1.
    pub(crate) number: u32,
    pub(crate) score_before: u32,
    /// What the turn's rolls came to, whether that was held, lost or is still at risk.
    pub(crate) points: u32,
    pub(crate) end: TurnEnd,
    moves: &'a [Move],
}

impl<'a> Turn<'a> {
    pub(crate) fn new(number: u32, score_before: u32, moves: &'a [Move]) -> Self {
        let scoring_faces = faces_of(moves).filter(|&face| face != Face::ONE);
        let points = scoring_faces.map(Face::pips).sum();
        let end = match moves.last() {
            Some(Move::Hold) => TurnEnd::Held,
            Some(Move::Roll(Face::ONE)) => TurnEnd::Bust,
            Some(Move::GiveUp) => TurnEnd::GivenUp,
            Some(Move::Roll(_)) | None => TurnEnd::Open,
        };
        Self {
            number,
            score_before,
            points,
            end,
            moves,
        }
    }

    pub(crate) fn faces(&self) -> impl DoubleEndedIterator<Item = Face> {
        faces_of(self.moves)
    }

    /// The points that this turn added to the score.
    pub(crate) fn held(&self) -> u32 {
        if self.end == TurnEnd::Held {
            self.points
        } else {
            0
        }
    }

    pub(crate) fn score_after(&self) -> u32 {
        self.score_before + self.held()
    }
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnEnd {
    /// The turn is still being played.
    Open,
    Held,
    /// The player rolled a 1.
    Bust,
    GivenUp,
}

//! A whole duel: its setup, its dice and its moves. Everything else is derived.

use super::{Position, Setup, Side};
use crate::{
    game::Outcome,
    pig::{Face, IllegalMove, Move, Seed, Turn},
};

/// A duel, under way or finished. It only ever holds legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    seed: Seed,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    pub(crate) fn new(setup: Setup, seed: Seed) -> Self {
        Self::with_capacity(setup, seed, 0)
    }

    /// A new duel that takes just the memory for this many moves.
    pub(crate) fn with_capacity(setup: Setup, seed: Seed, moves: usize) -> Self {
        Self {
            seed,
            moves: Vec::with_capacity(moves),
            position: Position::start(setup),
        }
    }

    pub(crate) fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.position = self.position.play(next)?;
        self.moves.push(next);
        Ok(())
    }

    pub(crate) fn setup(&self) -> Setup {
        self.position.setup()
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// The moves of both sides.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// How the duel has ended for the player, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// Whether either side gave up.
    pub(crate) fn gave_up(&self) -> bool {
        self.moves.last() == Some(&Move::GiveUp)
    }

    /// The face that the next roll will bring. Each turn has the faces of the solitaire's turn with
    /// the same number and seed.
    pub(crate) fn next_face(&self) -> Face {
        self.seed.next_face(self.position.turn(), &self.moves)
    }

    /// Each move, with the position that it was made in.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        let mut position = Position::start(self.setup());
        self.moves.iter().map_while(move |&played| {
            let before = position;
            position = before.play(played).ok()?;
            Some((before, played))
        })
    }

    /// The turns in which a move has been made, each with its side. A turn's number is its round.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Side, Turn<'_>)> {
        let setup = self.setup();
        let moves_by_turn = self.moves.split_inclusive(|played| played.ends_turn());
        let mut scores = [0; 2];
        moves_by_turn.zip(1_u32..).map(move |(moves, number)| {
            let side = setup.side_of_turn(number);
            let turn = Turn::new(number.div_ceil(2), scores[side as usize], moves);
            scores[side as usize] = turn.score_after();
            (side, turn)
        })
    }

    /// The turns of one side in which a move has been made.
    pub(crate) fn turns_of(&self, side: Side) -> impl Iterator<Item = Turn<'_>> {
        let own_turns = self.turns().filter(move |(owner, _)| *owner == side);
        own_turns.map(|(_, turn)| turn)
    }
}

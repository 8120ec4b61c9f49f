//! A whole race: its setup, its dice and its moves. Everything else is derived.

use super::{MOST_RACERS, Position, Seat, Setup};
use crate::{
    game::Outcome,
    pig::{Face, IllegalMove, Move, Seed, Turn},
};

/// A race, under way or finished. It only ever holds legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    seed: Seed,
    moves: Vec<Move>,
    /// After how many moves each seat was left. One who leaves with points at risk makes the move
    /// [`Move::GiveUp`] instead, which ends their turn.
    left_after: [Option<u32>; MOST_RACERS],
    position: Position,
}

impl Game {
    pub(crate) fn new(setup: Setup, seed: Seed) -> Self {
        Self::with_capacity(setup, seed, 0)
    }

    /// A new race that takes just the memory for this many moves.
    pub(crate) fn with_capacity(setup: Setup, seed: Seed, moves: usize) -> Self {
        Self {
            seed,
            moves: Vec::with_capacity(moves),
            left_after: [None; MOST_RACERS],
            position: Position::start(setup),
        }
    }

    pub(crate) fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.position = self.position.play(next)?;
        self.moves.push(next);
        Ok(())
    }

    /// Takes a person out of the race, which goes on without them.
    pub(crate) fn leave(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        if !self.position.may_leave(seat) {
            return Err(IllegalMove::GameOver);
        }
        let Some(position) = self.position.without(seat) else {
            return self.play(Move::GiveUp);
        };
        self.position = position;
        self.left_after[seat.index()] = Some(self.moves.len() as u32);
        Ok(())
    }

    pub(crate) fn left_after(&self, seat: Seat) -> Option<u32> {
        self.left_after[seat.index()]
    }

    /// The same race, with the person in `viewer` as the player.
    pub(crate) fn seen_from(&self, viewer: Seat) -> Self {
        let mut left_after = self.left_after;
        left_after[..self.setup().racers()].rotate_left(viewer.index());
        Self {
            left_after,
            position: self.position.seen_from(viewer),
            ..self.clone()
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.position.setup()
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// The moves of all racers.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// How the race has ended for the player, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// Whether the race ended because somebody gave up.
    pub(crate) fn gave_up(&self) -> bool {
        self.position.is_over() && self.moves.last() == Some(&Move::GiveUp)
    }

    /// The face that the next roll will bring. Each turn has the faces of the solitaire's turn with
    /// the same number and seed.
    pub(crate) fn next_face(&self) -> Face {
        self.seed.next_face(self.position.turn(), &self.moves)
    }

    /// Each move, with the position that it was made in.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        let mut position = Position::start(self.setup());
        self.moves
            .iter()
            .zip(0..)
            .map_while(move |(&played, moves_before)| {
                for seat in self.setup().seats() {
                    if self.left_after(seat) == Some(moves_before) {
                        position = position.without(seat)?;
                    }
                }
                let before = position;
                position = before.play(played).ok()?;
                Some((before, played))
            })
    }

    /// The turns in which a move has been made, each with its seat. A turn's number is its round.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Seat, Turn<'_>)> {
        let moves_by_turn = self.moves.split_inclusive(|played| played.ends_turn());
        let positions = self.history().map(|(before, _)| before);
        let starts = positions.filter(|position| position.turn_total() == 0);
        moves_by_turn.zip(starts).map(|(moves, start)| {
            let seat = start.to_move();
            (seat, Turn::new(start.round(), start.score(seat), moves))
        })
    }

    /// The turns of one seat in which a move has been made.
    pub(crate) fn turns_of(&self, seat: Seat) -> impl Iterator<Item = Turn<'_>> {
        let own_turns = self.turns().filter(move |(owner, _)| *owner == seat);
        own_turns.map(|(_, turn)| turn)
    }
}

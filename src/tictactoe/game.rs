//! A whole game: who plays it, and its moves.

use super::{Board, IllegalMove, Mark, Opponent, Square};
use crate::game::Outcome;

/// Who plays a game, and who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The player's mark. In a game with a friend, it is the first person's.
    pub(crate) player: Mark,
    pub(crate) opener: Mark,
    pub(crate) opponent: Opponent,
}

impl Setup {
    pub(crate) fn player_opens(self) -> bool {
        self.opener == self.player
    }

    /// Whether a person plays `mark`.
    pub(crate) fn is_human(self, mark: Mark) -> bool {
        mark == self.player || self.opponent == Opponent::Friend
    }
}

/// Which of its own moves, counted from 1, a side makes with the game's move at `index`.
pub(crate) fn own_move_number(index: usize) -> usize {
    index / 2 + 1
}

/// A game of tic-tac-toe, under way or finished. It only ever holds legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    setup: Setup,
    moves: Vec<Square>,
    board: Board,
    /// The side that gave up.
    given_up_by: Option<Mark>,
}

impl Game {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            moves: Vec::with_capacity(Square::ALL.len()),
            board: Board::new(setup.opener),
            given_up_by: None,
        }
    }

    pub(crate) fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.gave_up() {
            return Err(IllegalMove::GameOver);
        }
        self.board = self.board.play(square)?;
        self.moves.push(square);
        Ok(())
    }

    pub(crate) fn give_up(&mut self) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.given_up_by = Some(self.setup.player);
        Ok(())
    }

    /// Takes back the last move that a person made, and any reply to it.
    pub(crate) fn undo(&mut self) {
        if let Some(index) = self.move_to_undo() {
            *self = self.branch(index);
        }
    }

    /// This game as it stood after `move_count` moves.
    pub(crate) fn branch(&self, move_count: usize) -> Self {
        let board = match self.history().nth(move_count) {
            Some((before, _)) => before,
            None => self.board,
        };
        let moves = self.moves.iter().copied().take(move_count).collect();
        Self {
            setup: self.setup,
            moves,
            board,
            given_up_by: None,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.move_to_undo().is_some()
    }

    /// The index of the last move that a person made, unless the game is over.
    fn move_to_undo(&self) -> Option<usize> {
        if self.outcome().is_some() {
            return None;
        }
        let mut last_by_a_person = None;
        for (index, (before, _)) in self.history().enumerate() {
            if self.setup.is_human(before.to_move()) {
                last_by_a_person = Some(index);
            }
        }
        last_by_a_person
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    pub(crate) fn gave_up(&self) -> bool {
        self.given_up_by.is_some()
    }

    pub(crate) fn given_up_by(&self) -> Option<Mark> {
        self.given_up_by
    }

    /// The same game, with the other side as the player.
    pub(crate) fn seen_from_the_other_side(&self) -> Self {
        let mut game = self.clone();
        game.setup.player = self.setup.player.other();
        game
    }

    /// How the game has ended for the player, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.given_up_by {
            Some(mark) if mark == self.setup.player => Some(Outcome::Lost),
            Some(_) => Some(Outcome::Won),
            None => self.board.outcome(self.setup.player),
        }
    }

    /// Whether someone at the keyboard has won.
    pub(crate) fn person_won(&self) -> bool {
        let last_mover = self.board.to_move().other();
        self.board.outcome(last_mover) == Some(Outcome::Won) && self.setup.is_human(last_mover)
    }

    pub(crate) fn computer_to_move(&self) -> bool {
        self.outcome().is_none() && !self.setup.is_human(self.board.to_move())
    }

    /// Each move, with the board that it was made on.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Board, Square)> {
        let mut board = Board::new(self.setup.opener);
        self.moves.iter().map_while(move |&square| {
            let before = board;
            board = before.play(square).ok()?;
            Some((before, square))
        })
    }
}

//! One move of tic-tac-toe as the coach judges it, and that judgement in words.

use crate::{
    coach::{Explanation, Fault},
    text::{self, players::Rivals, sentences},
    tictactoe::{Board, Game, Mark, Setup, Square, own_move_number},
    ui::widgets::board::{BoardMode, BoardView},
};

pub(super) struct ReviewedMove {
    /// Which of its side's own moves this is, counted from 1.
    pub(super) number: usize,
    played: Square,
    board_after: Board,
    /// Explains the move if it is right, and otherwise the move that was better.
    explanation: Explanation,
    pub(super) fault: Option<Fault>,
}

impl ReviewedMove {
    /// Judges every move of `game`.
    pub(super) fn all_of(game: &Game) -> Vec<Self> {
        game.history()
            .enumerate()
            .filter_map(|(index, (before, played))| Self::new(index, before, played))
            .collect()
    }

    fn new(index: usize, before: Board, played: Square) -> Option<Self> {
        let explanation = Explanation::of(before, played)?;
        Some(Self {
            number: own_move_number(index),
            played,
            board_after: before.play(played).ok()?,
            fault: explanation.fault_of(played),
            explanation,
        })
    }

    pub(super) fn mover(&self) -> Mark {
        self.explanation.mover()
    }

    /// The board after the move, with what explains it.
    pub(super) fn board_view(&self, setup: Setup, mode: BoardMode) -> BoardView<'_> {
        BoardView {
            highlighted: Some(self.played),
            explanation: Some(&self.explanation),
            is_loss: !setup.is_human(self.mover()),
            ..BoardView::new(self.board_after, mode)
        }
    }

    /// Says who took which square, and for a person, in which of their moves.
    pub(super) fn heading(&self, setup: Setup, rivals: Option<&Rivals>) -> String {
        text::tictactoe::move_heading(setup, rivals, self.mover(), self.number, self.played)
    }

    /// A few words on what is wrong with the move, if anything is.
    pub(super) fn fault_label(&self) -> Option<String> {
        Some(text::tictactoe::fault(self.fault?, self.mover()))
    }

    /// Says why the move is right, or else which move was better.
    pub(super) fn reason(&self) -> String {
        match self.fault {
            Some(_) => text::tictactoe::better(&self.explanation),
            None => text::tictactoe::reason(&self.explanation),
        }
    }

    pub(super) fn spoken_name(&self, setup: Setup, rivals: Option<&Rivals>) -> String {
        sentences([Some(self.heading(setup, rivals)), self.fault_label()])
    }
}

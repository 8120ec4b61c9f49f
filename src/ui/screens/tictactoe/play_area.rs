//! The board of the game in play.

use egui::Ui;

use crate::{
    session::TicTacToeAction,
    tictactoe::{Board, Square, outcome_after},
    ui::{
        view_context::ViewContext,
        widgets::{
            board::{BoardMode, BoardView, SquareHint},
            cached, confetti,
        },
    },
};

pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>, side: f32) {
    let table = view.session.tictactoe();
    let game = table.game();
    let board = game.board();
    let person_to_move = game.outcome().is_none() && !game.computer_to_move();
    let hints_are_on = table.hints(view.session.settings());

    let mode = if person_to_move {
        BoardMode::Playable
    } else {
        BoardMode::Locked
    };
    let hints = if person_to_move && hints_are_on {
        cached(ui.ctx(), "board hints", &board, || hints_for(board))
    } else {
        Vec::new()
    };
    let board_view = BoardView {
        cues: Some(view.cues),
        hints: &hints,
        is_loss: !game.person_won(),
        ..BoardView::new(board, mode)
    };
    let shown = ui.vertical_centered(|ui| board_view.show(ui, side)).inner;
    if let Some(square) = shown.pressed {
        view.send(TicTacToeAction::Mark(square));
    }
    confetti(ui, shown.response.rect.center(), view.cues.cheer);
}

/// Asks the solver what each free square leads to.
fn hints_for(board: Board) -> Vec<SquareHint> {
    let mut hints = Vec::new();
    for square in Square::ALL {
        if let Some(outcome) = outcome_after(board, square) {
            hints.push(SquareHint { square, outcome });
        }
    }
    hints
}

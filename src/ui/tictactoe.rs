//! The tic-tac-toe screen.

use egui::{Align2, Rect, Ui, vec2};

use super::{
    commands::Command,
    layout::Cut,
    scene::{Intent, Scene},
    theme::{Tone, Type, metrics, size, space},
    widgets::{Button, Text, badge, board::BoardView, confetti, switch, switch_width},
    words,
};
use crate::{
    history,
    session::TicTacToeAction,
    tictactoe::{Game, Opponent},
};

const GREATEST_BOARD: f32 = 840.0;
/// The tally and the buttons need this much, however small the board.
const LEAST_FOOTER: f32 = 420.0;

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene<'_>, area: Rect) {
    let (session, game, gap) = (scene.session, scene.session.tictactoe_game(), metrics(ui).gap);
    let heights = [size::CONTROL + space::XS, size::LINE + gap, gap + size::CONTROL, size::LINE + space::XS];
    let side = (area.height() - heights.iter().sum::<f32>()).min(area.width()).min(GREATEST_BOARD);
    let mut area =
        Rect::from_center_size(area.center(), vec2(area.width(), side + heights.iter().sum::<f32>()));

    let (status, tone) = words::tictactoe_status(game);
    Text::new(status, Type::HEADLINE).tone(tone).put(ui, area.cut_top(heights[0]), Align2::CENTER_CENTER);
    match scene.cues.refusal {
        Some((square, _)) => {
            Text::new(format!("That square, {square}, is taken. Pick another."), Type::STRONG)
                .tone(Tone::Risk)
        }
        None => Text::new(story(game), Type::BODY).muted(),
    }
    .put(ui, area.cut_top(heights[1]), Align2::CENTER_TOP);

    let open = game.outcome().is_none() && !game.computer_to_move();
    let view = BoardView {
        board: game.board(),
        cues: scene.cues,
        playable: true,
        open,
        hints: open && session.tictactoe_hints(),
        latest: None,
        better: None,
    };
    let board = area.cut_top(side);
    if let Some(square) = view.put(ui, board) {
        scene.send(TicTacToeAction::Mark(square));
    }
    confetti(ui, board.center(), scene.cues.cheer);

    let mut footer = Rect::from_center_size(area.center(), vec2(side.max(LEAST_FOOTER), area.height()));
    buttons(ui, scene, footer.cut_top(heights[2]).cut_bottom(size::CONTROL));
    tally(ui, scene, footer);
}

/// The line under the status: who opened, what happened last, or how the game was decided.
fn story(game: &Game) -> String {
    let setup = game.setup();
    match game.history().last() {
        _ if game.outcome().is_some() => words::tictactoe_verdict(game),
        None => words::opening(setup),
        Some((before, square)) => {
            let you = if setup.is_human(setup.player.other()) {
                String::new()
            } else {
                format!("You are {}. ", setup.player)
            };
            let verb = if game.moves().len() == 1 { "opened on" } else { "took" };
            format!("{you}{} {verb} square {square}.", words::player(setup, before.to_move()))
        }
    }
}

fn buttons(ui: &mut Ui, scene: &mut Scene<'_>, mut row: Rect) {
    let (session, game) = (scene.session, scene.session.tictactoe_game());
    let (label, over) = (Command::Hints.label(), game.outcome().is_some());
    let hints = row.cut_left(switch_width(ui, label));
    if switch(ui, hints, label, session.tictactoe_hints()).clicked() {
        scene.send(Command::Hints);
    }
    if session.tictactoe_is_practice() {
        badge(ui, row.translate(vec2(space::M, 0.0)), Align2::LEFT_CENTER, "Practice", Tone::Plain);
    }

    let new_game = Button::command(Command::NewGame).with_key();
    let (last, second) = (new_game.cut_right(ui, &mut row), row.cut_right(Button::new("Review").width(ui)));
    if over && Button::new("Review").put(ui, second).clicked() {
        scene.send(Intent::Review(history::Game::TicTacToe(game.clone())));
    }
    if !over && Button::command(Command::Undo).enabled(game.can_undo()).put(ui, second).clicked() {
        scene.send(Command::Undo);
    }
    if if over { new_game.main() } else { new_game }.put(ui, last).clicked() {
        scene.send(Command::NewGame);
    }
}

fn tally(ui: &mut Ui, scene: &Scene<'_>, row: Rect) {
    let Some(stats) = scene.session.stats() else { return };
    let opponent = scene.session.tictactoe_game().setup().opponent;
    let results = stats.tictactoe(opponent).map(|stats| stats.tally.results).unwrap_or_default();

    let whose =
        if opponent == Opponent::Friend { "First player".into() } else { format!("Against {opponent}") };
    let text = format!("{whose}: {}", words::results(results));
    Text::new(text, Type::SMALL).muted().put(ui, row, Align2::CENTER_BOTTOM);
}

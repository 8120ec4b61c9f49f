//! A game of tic-tac-toe under review.

use egui::{Rect, Ui};

use super::Summary;
use crate::{
    tictactoe::{Game, Opponent, slips, turning_point},
    ui::{motion::Cues, theme::space, widgets::board::BoardView, words},
};

pub(crate) fn key_move(game: &Game) -> usize {
    turning_point(game).map_or(game.moves().len(), |slip| slip.index + 1)
}

pub(super) fn summary(game: &Game) -> Summary {
    let (result, tone) = words::tictactoe_status(game);
    let detail = match game.setup().opponent {
        Opponent::Friend => "between friends".into(),
        computer => format!("as {} against {computer}", game.setup().player),
    };
    Summary { result, tone, detail, verdict: words::tictactoe_verdict(game), aside: None }
}

pub(crate) fn caption(game: &Game, moves_shown: usize) -> String {
    let Some((before, square)) = moves_shown.checked_sub(1).and_then(|index| game.history().nth(index))
    else {
        return words::opening(game.setup());
    };
    let judgement =
        slips(game).find(|slip| slip.index + 1 == moves_shown).map_or("Best.".into(), words::slip);
    format!(
        "Move {moves_shown}: {} took square {square}. {judgement}",
        words::player(game.setup(), before.to_move())
    )
}

pub(crate) fn board(ui: &Ui, area: Rect, game: &Game, moves_shown: usize) {
    let view = BoardView {
        board: game.history().nth(moves_shown).map_or(game.board(), |(before, _)| before),
        cues: &Cues::default(),
        playable: false,
        open: false,
        hints: false,
        latest: moves_shown.checked_sub(1).map(|index| game.moves()[index]),
        better: slips(game).find(|slip| slip.index + 1 == moves_shown).map(|slip| slip.better),
    };
    view.put(ui, area.shrink(space::XS));
}

//! The card above the board: a side at each end, and between them how the game stands.

use egui::{Align, Frame, Layout, Rect, Stroke, Ui, UiBuilder, vec2};

use super::{arrangement::is_side_by_side, side::Side, status};
use crate::{
    records::{Opponents, Results},
    session::TicTacToeAction,
    text::{self, players::Rivals, t},
    tictactoe::{Game, Mark, Opponent},
    ui::{
        screens::players,
        style::Look,
        theme::{Type, metrics, palette, size, space},
        view_context::ViewContext,
        widgets::{Spoken, described_menu_line, menu, unspoken},
    },
};

/// Room is reserved for a result with two lines under it, so that the board does not jump.
const HEIGHT: f32 = 76.0;
const COMPACT_HEIGHT: f32 = 72.0;
const HEIGHT_OVER_STATUS: f32 = 64.0;
/// The share of the width that each side gets.
const SIDE_SHARE: f32 = 0.275;

pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>) {
    let game = view.session.tictactoe().game();
    let setup = game.setup();
    let score = score(view);
    let rivals = Rivals::of(view.household, view.session.tictactoe().line_up());
    let (player_name, opponent_name) = match rivals.clone() {
        Some(rivals) => (rivals.player, rivals.friend),
        None => (t!("side-you"), text::players::opponent(setup.opponent)),
    };
    let player = Side {
        mark: setup.player,
        name: player_name,
        wins: score.map(|score| score.won),
        is_lit: lit_mark(game) == Some(setup.player),
    };
    let opponent = Side {
        mark: setup.player.other(),
        name: opponent_name,
        wins: score.map(|score| score.lost),
        is_lit: lit_mark(game) == Some(setup.player.other()),
    };

    let card = Frame::new()
        .fill(palette(ui).card)
        .stroke(Stroke::new(size::HAIRLINE, palette(ui).line))
        .corner_radius(size::CARD_RADIUS)
        .inner_margin(space::S);
    card.show(ui, |ui| {
        let [left, middle, right] = allocate_parts(ui);
        player.show(&mut part(ui, left), Align::Min, |ui| {
            unspoken(ui, |ui| Type::TITLE.label(ui, &player.name));
        });
        status::show(&mut part(ui, middle), view, score, rivals.as_ref());
        opponent.show(&mut part(ui, right), Align::Max, |ui| {
            opponent_menu(ui, view, &opponent.name);
        });
    });
}

/// The areas of the player, the status and the opponent. Beside the board, the status has a row
/// of its own.
fn allocate_parts(ui: &mut Ui) -> [Rect; 3] {
    if is_side_by_side(ui) {
        let (_, area) = ui.allocate_space(ui.available_size());
        let (row, below) = area.split_top_bottom_at_y(area.top() + HEIGHT_OVER_STATUS);
        let (left, right) = row.split_left_right_at_fraction(0.5);
        return [left, below, right];
    }
    let height = if metrics(ui).compact {
        COMPACT_HEIGHT
    } else {
        HEIGHT
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let side_width = (SIDE_SHARE * row.width()).round();
    [
        row.with_max_x(row.left() + side_width),
        row.shrink2(vec2(side_width + space::XS, 0.0)),
        row.with_min_x(row.right() - side_width),
    ]
}

fn part(ui: &mut Ui, area: Rect) -> Ui {
    let layout = Layout::top_down(Align::Min);
    ui.new_child(UiBuilder::new().max_rect(area).layout(layout))
}

/// The results against this opponent as the player saw them. `None` while they are being read.
fn score(view: &ViewContext<'_>) -> Option<Results> {
    let table = view.session.tictactoe();
    let games = view
        .session
        .stats()?
        .tictactoe(&table.line_up().opponents());
    Some(games.map(|games| games.tally.results).unwrap_or_default())
}

/// The side that is to move, or the person who has won. A loss and a draw light up nobody.
fn lit_mark(game: &Game) -> Option<Mark> {
    let to_move = game.board().to_move();
    if game.outcome().is_none() {
        Some(to_move)
    } else if game.person_won() {
        Some(to_move.other())
    } else {
        None
    }
}

fn opponent_menu(ui: &mut Ui, view: &ViewContext<'_>, name: &str) {
    let table = view.session.tictactoe();
    let response = menu(ui, Look::Plain, name.to_owned(), |ui| {
        for opponent in Opponent::ALL {
            let name = text::players::opponent(opponent);
            let style = t!("opponent-style", opponent = <&str>::from(opponent));
            let is_chosen = table.line_up().opponents() == Opponents::one(opponent);
            let line = described_menu_line(ui, name, style, is_chosen);
            view.on_click(line, TicTacToeAction::Choose(opponent));
        }
        if let Some(other) = players::lines_for_others(ui, view.household, table.line_up()) {
            view.send(TicTacToeAction::ChoosePlayer(other));
        }
    });
    response.spoken_as(t!("opponent-name", opponent = name));
}

//! The middle of the scoreboard: whose move it is or the result, and one line under that.

use egui::{TextWrapMode, Ui};

use super::arrangement::is_side_by_side;
use crate::{
    records::Results,
    session::TicTacToeAction,
    text::{self, players::Rivals, t},
    ui::{
        screens::next_opponent::offer,
        theme::{Tone, Type, metrics, space},
        view_context::ViewContext,
        widgets::{badge, cached, middle},
    },
};

pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    score: Option<Results>,
    rivals: Option<&Rivals>,
) {
    let game = view.session.tictactoe().game();
    let is_narrow = metrics(ui).compact && !is_side_by_side(ui);
    let style = match (game.outcome(), is_narrow) {
        (None, true) => Type::TITLE,
        (None, false) | (Some(_), true) => Type::FIGURE,
        (Some(_), false) => Type::HEADLINE,
    };
    middle(ui, "status", |ui| {
        ui.spacing_mut().item_spacing.y = space::XXS;
        ui.vertical_centered(|ui| {
            let status = text::tictactoe::status(game, rivals);
            ui.scope(|ui| {
                // A long name must not push the line under it out of the card.
                if rivals.is_some() {
                    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
                }
                style.tone(Tone::of_status(game)).label(ui, status);
            });
            show_detail(ui, view, score);
        });
    });
}

/// Shows the most pressing thing that there is to say.
fn show_detail(ui: &mut Ui, view: &ViewContext<'_>, score: Option<Results>) {
    let table = view.session.tictactoe();
    let game = table.game();
    let draws = score.map_or(0, |score| score.drawn);
    let stats = view.session.stats();
    let promotion =
        stats.and_then(|stats| stats.promotion_after_tictactoe(table.id(), game.setup().opponent));

    if let Some(promotion) = promotion {
        if offer(ui, promotion) {
            view.send(TicTacToeAction::Choose(promotion.next));
        }
    } else if game.outcome().is_some() {
        let verdict = cached(ui.ctx(), "game verdict", game, || {
            text::tictactoe::verdict(game)
        });
        Type::BODY.label(ui, verdict);
    } else if let Some(refusal) = view.cues.refusal {
        let warning = t!("square-taken", square = refusal.square.digit());
        Type::BODY.tone(Tone::Mistake).label(ui, warning);
    } else if table.is_practice() {
        badge(ui, t!("practice"), Tone::Plain);
    } else if let Some(opponent) = next_opponent(view) {
        Type::BODY.label(ui, t!("opponent-next", opponent = opponent));
    } else if draws > 0 {
        let draws = t!("score-draws", draws = draws);
        Type::BODY.muted().label(ui, draws);
    } else {
        Type::BODY.label(ui, t!("status-aim"));
    }
}

/// The name of an opponent who was chosen too late for this game.
fn next_opponent(view: &ViewContext<'_>) -> Option<String> {
    let table = view.session.tictactoe();
    let next = view.session.next_tictactoe_opponent();
    if table.origin().is_side_game() || next == table.line_up().opponents() {
        return None;
    }
    let line_up = text::players::line_up_with(&next, view.household);
    Some(text::tictactoe::opponent_in(&line_up, view.household))
}

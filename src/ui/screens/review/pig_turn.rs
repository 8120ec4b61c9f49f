//! The selected turn in a review of Pig: its words, its position and its chances.

use egui::{Response, Ui, vec2};

use crate::{
    coach::{Decision, RollOrHold, TurnReview},
    pig::{Chance, Turn},
    text::{self, t},
    ui::{
        style::Look,
        theme::{Tone, Type, metrics, size, space},
        widgets::{ChanceMeter, PositionFigures, button, die, grown, growth},
    },
};

/// A row in the list of turns has to shrink more rolls than this, so a longer turn shows them here too.
pub(super) const MOST_ROLLS_IN_LIST: usize = 6;
const MOST_LINES_OF_ROLLS: usize = 2;
const RETRY_BUTTON_HEIGHT: f32 = size::CONTROL + space::XS;

/// What the player needed is left out if figures show it.
pub(super) fn show_words(ui: &mut Ui, turn: &Turn<'_>, review: &TurnReview, has_figures: bool) {
    let mut lines = text::review::explanation(review);
    if !has_figures {
        lines.insert(1, text::review::situation(review));
    }
    show_explanation(
        ui,
        turn,
        MOST_ROLLS_IN_LIST,
        text::review::title(turn, review),
        lines,
    );
}

pub(super) fn show_explanation(
    ui: &mut Ui,
    turn: &Turn<'_>,
    most_rolls_in_list: usize,
    title: String,
    lines: Vec<String>,
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = growth(ui) * space::XS;
        grown(ui, Type::TITLE).label(ui, title);
        if !metrics(ui).compact {
            show_rolls_if_over(ui, turn, most_rolls_in_list);
        }
        for line in lines {
            grown(ui, Type::BODY).label(ui, line);
        }
    });
}

pub(super) fn show_rolls_if_over(ui: &mut Ui, turn: &Turn<'_>, most_rolls_in_list: usize) {
    if turn.faces().count() > most_rolls_in_list {
        die::rolls(ui, turn, growth(ui) * size::LINE, MOST_LINES_OF_ROLLS);
    }
}

/// Shows where the player stood at the decision, or else at the start of the turn.
pub(super) fn show_position(ui: &mut Ui, review: &TurnReview) {
    let position = review.decision.map_or(review.start, |made| made.position);
    ui.add(PositionFigures {
        position,
        style: grown(ui, Type::HEADLINE),
        hold_at: Some(review.best),
        spoken_name: text::review::situation(review),
    });
}

pub(super) fn show_chances<P: Copy>(ui: &mut Ui, decision: Decision<P>) {
    show_chance(ui, decision, RollOrHold::Roll);
    show_chance(ui, decision, RollOrHold::Hold);
    ui.add_space(space::XS);
}

/// Shows the chance to win after one of the two choices. The better one is bright, with a tick.
fn show_chance<P: Copy>(ui: &mut Ui, decision: Decision<P>, shown: RollOrHold) {
    let (label, chance) = match shown {
        RollOrHold::Roll => (t!("rolling-wins"), decision.choice.roll),
        RollOrHold::Hold => {
            let chance = decision.choice.hold.unwrap_or(Chance::LOST);
            (t!("holding-wins-label"), chance)
        }
    };
    let is_better = decision.better() == Some(shown);
    ui.add(ChanceMeter {
        label,
        chance,
        tone: if is_better { Tone::Plain } else { Tone::Muted },
        has_tick: is_better,
    });
}

pub(super) fn retry_button(ui: &mut Ui) -> Response {
    let label = grown(ui, Type::LABEL).rich(ui, t!("try-again"));
    let size = vec2(ui.available_width(), growth(ui) * RETRY_BUTTON_HEIGHT);
    let response = ui.add_sized(size, button(Look::Main, label).wrap());
    response.on_hover_text(t!("try-again-new-dice"))
}

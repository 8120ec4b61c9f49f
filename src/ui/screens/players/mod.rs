//! "Who is playing?": a card for each player, and one that adds another.

mod card;
mod card_marks;
mod day_ranking;
mod opponent_lines;

use std::collections::BTreeMap;

use card::{Card, CardSize};
use card_marks::CardMarks;
pub(crate) use day_ranking::RankingRow;
use egui::{Id, Ui, Vec2};
pub(crate) use opponent_lines::lines_for_others;

use crate::{
    player::{Player, PlayerId},
    text::{self, t},
    ui::{
        name_form::NameForm,
        style::Look,
        theme::{Type, metrics, space},
        view_context::{Dialog, Intent, ViewContext},
        viewport::FIRST_FRAME_ON_SCREEN,
        widgets::{PlayerBadge, button, grown, growth, middle, scroll, take_unclaimed_focus},
    },
};

/// The id of the card of a player, for the focus.
pub(crate) fn card_id(player: &PlayerId) -> Id {
    Id::unique(("player card", player))
}

pub(crate) fn show(ui: &mut Ui, view: &ViewContext<'_>) {
    let compact = metrics(ui).compact;
    let gap = if metrics(ui).low {
        space::S
    } else if compact {
        space::M
    } else {
        space::XL + space::S
    };
    let heading = if compact {
        Type::HEADLINE
    } else {
        Type::RESULT
    };
    middle(ui, "players", |ui| {
        scroll(ui, "players", |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = gap * growth(ui);
                grown(ui, heading).label(ui, t!("who-is-playing"));
                show_cards(ui, view);
                let edit = ui.add(button(Look::Plain, t!("edit-players")));
                view.on_click(edit, Dialog::Players);
            });
        });
    });
}

/// The rows are about equally long, and each is centred.
fn show_cards(ui: &mut Ui, view: &ViewContext<'_>) {
    let roster = view.household.roster();
    let mut cards: Vec<Option<_>> = roster.all().iter().map(Some).collect();
    let card_that_adds = None;
    if !roster.is_full() {
        cards.push(card_that_adds);
    }

    let marks = card_marks(ui, view);
    let gap = metrics(ui).gap;
    let size = CardSize::for_count(ui, cards.len());
    let most_in_a_row = ((ui.available_width() + gap) / (size.card.x + gap)).max(1.0) as usize;
    let rows = cards.len().div_ceil(most_in_a_row);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        for row in cards.chunks(cards.len().div_ceil(rows)) {
            let row_width = row.len() as f32 * (size.card.x + gap) - gap;
            ui.horizontal(|ui| {
                ui.add_space((ui.available_width() - row_width) / 2.0);
                for card in row {
                    match card {
                        Some(player) => {
                            show_player(ui, view, player, marks.get(&player.id).copied(), size);
                        }
                        None => show_card_that_adds(ui, view, size),
                    }
                }
            });
        }
    });
}

/// There are none until everyone's games have been read, which waits for the cards to be on the screen.
fn card_marks(ui: &Ui, view: &ViewContext<'_>) -> BTreeMap<PlayerId, CardMarks> {
    let roster = view.household.roster();
    if !roster.is_shared() {
        return BTreeMap::new();
    }
    if ui.ctx().cumulative_frame_nr() <= FIRST_FRAME_ON_SCREEN {
        ui.ctx().request_repaint();
        return BTreeMap::new();
    }
    match view.household.standings() {
        Some(standings) => CardMarks::of_each(&standings, roster.all()),
        None => BTreeMap::new(),
    }
}

fn show_player(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    player: &Player,
    marks: Option<CardMarks>,
    size: CardSize,
) {
    let name = text::players::name(&player.name);
    let card = Card {
        id: card_id(&player.id),
        badge: Some(PlayerBadge::of(player, view.household.roster())),
        spoken_name: t!("play-as", name = &name),
        label: name,
        marks,
    };
    let response = card.show(ui, size);
    if player.id == view.household.player().id {
        take_unclaimed_focus(ui, &response);
    }
    view.on_click(response, Intent::PlayAs(player.id.clone()));
}

fn show_card_that_adds(ui: &mut Ui, view: &ViewContext<'_>, size: CardSize) {
    let card = Card {
        id: Id::unique("add a player"),
        badge: None,
        marks: None,
        label: t!("add-player"),
        spoken_name: t!("add-player"),
    };
    if card.show(ui, size).clicked() {
        view.send(Dialog::Name(NameForm::for_new_player(
            view.household.roster(),
        )));
    }
}

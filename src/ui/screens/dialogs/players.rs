//! The list in which players are renamed, removed and brought back, and the question before a removal.

use egui::Ui;

use crate::{
    household::PlayerChange,
    player::Player,
    text::{self, t},
    ui::{
        name_form::NameForm,
        style::Look,
        theme::{Type, space},
        view_context::{Dialog, Intent, ViewContext},
        widgets::{DialogBox, DialogButton, PlayerBadge, Spoken, button, name_row, named},
    },
};

const LIST_WIDTH: f32 = 520.0;
const QUESTION_WIDTH: f32 = 440.0;

pub(super) fn show_list(ui: &Ui, view: &ViewContext<'_>) {
    let dialog = DialogBox {
        name: "players",
        width: LIST_WIDTH,
        title: &t!("edit-players"),
        description: &t!("first-player-stays"),
        buttons: vec![DialogButton::new(Look::MainSafe, t!("close"), ())],
        on_outside_click: (),
    };
    let closed = dialog.show(ui, |ui| {
        ui.add_space(space::S);
        for player in view.household.roster().all() {
            named(ui, ("player's row", &player.id), |ui| {
                show_row(ui, view, player, |ui| show_buttons(ui, view, player));
            });
        }
        Type::SMALL.muted().label(ui, t!("first-player-stays"));
        show_removed_players(ui, view);
    });
    if closed.is_some() {
        view.send(Intent::CloseDialog);
    }
}

fn show_removed_players(ui: &mut Ui, view: &ViewContext<'_>) {
    let removed_players = view.household.removed_players();
    if !removed_players.is_empty() {
        ui.separator();
        Type::STRONG.muted().label(ui, t!("removed-players"));
    }
    for removed in removed_players {
        let name = text::players::name(&removed.player.name);
        named(ui, ("removed player's row", &removed.player.id), |ui| {
            show_row(ui, view, &removed.player, |ui| {
                let bring_back = ui
                    .add(button(Look::Plain, t!("bring-back")))
                    .spoken_as(t!("bring-back-player", name = name));
                view.on_click(bring_back, PlayerChange::Restore(removed.clone()));
            });
        });
    }
}

fn show_row(
    ui: &mut Ui,
    view: &ViewContext<'_>,
    player: &Player,
    add_buttons: impl FnOnce(&mut Ui),
) {
    let name = text::players::name(&player.name);
    let badge = PlayerBadge::of(player, view.household.roster());
    name_row(ui, &badge, &name, add_buttons);
}

fn show_buttons(ui: &mut Ui, view: &ViewContext<'_>, player: &Player) {
    let name = &text::players::name(&player.name);
    let rename = ui.add(button(Look::Plain, t!("rename")));
    if rename.spoken_as(t!("rename-player", name = name)).clicked() {
        view.send(Dialog::Name(NameForm::for_renaming(player)));
    }
    let remove = ui.add_enabled(!player.id.is_first(), button(Look::Plain, t!("remove")));
    if remove.spoken_as(t!("remove-player", name = name)).clicked() {
        view.send(Dialog::RemovePlayer(player.clone()));
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Remove,
    Keep,
}

pub(super) fn ask_before_removing(ui: &Ui, view: &ViewContext<'_>, player: &Player) {
    let dialog = DialogBox {
        name: "remove a player",
        width: QUESTION_WIDTH,
        title: &t!("remove-title", name = text::players::name(&player.name)),
        description: &t!("remove-text"),
        buttons: vec![
            DialogButton::new(Look::Plain, t!("remove"), Choice::Remove),
            DialogButton::new(Look::MainSafe, t!("cancel"), Choice::Keep),
        ],
        on_outside_click: Choice::Keep,
    };
    let choice = dialog.show(ui, |ui| {
        Type::BODY.label(ui, t!("remove-text"));
    });
    match choice {
        Some(Choice::Remove) => view.send(PlayerChange::Remove(player.id.clone())),
        Some(Choice::Keep) => view.send(Intent::CloseDialog),
        None => {}
    }
}

//! "Who is racing?": tick boxes for the next race, and a way out of the one that is under way.

use egui::Ui;

use crate::{
    game::Opponent,
    player::Player,
    race::{MOST_RACERS, Seat},
    records::Opponents,
    session::{PigAction, ShownRace},
    text::{self, t},
    ui::{
        racers_form::RacersForm,
        style::Look,
        theme::Type,
        view_context::{Intent, ViewContext},
        widgets::{DialogBox, DialogButton, PlayerBadge, Spoken, TickBox, button, name_row, named},
    },
};

const WIDTH: f32 = 680.0;
const LEVELS: [Opponent; 3] = [Opponent::Easy, Opponent::Classic, Opponent::Perfect];

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>, form: &mut RacersForm) {
    let race = view.session.race().filter(|race| race.is_under_way());
    let ticked_before = form.ticked().clone();
    let guidance = guidance(&ticked_before, race.is_some());
    let dialog = DialogBox {
        name: "racers",
        width: WIDTH,
        title: &t!("who-is-racing"),
        description: &guidance,
        buttons: vec![DialogButton::new(Look::MainSafe, t!("settings-done"), ())],
        on_outside_click: (),
    };
    let closed = dialog.show(ui, |ui| {
        // This race comes before the next, and in a small window only the top may be in view.
        if let Some(race) = race {
            show_who_may_leave(ui, view, race);
        }
        Type::BODY.label(ui, &guidance);
        Type::SMALL_STRONG.muted().label(ui, t!("racers-people"));
        row_of_boxes(ui, "players", |ui| show_players(ui, view, form));
        row_of_boxes(ui, "guests", |ui| show_guests(ui, form));
        Type::SMALL_STRONG.muted().label(ui, t!("racers-computers"));
        row_of_boxes(ui, "computers", |ui| show_computers(ui, form));
    });

    if *form.ticked() != ticked_before {
        view.send(PigAction::ChooseRacers(form.ticked().clone()));
        if let Some(limit) = limit_reached(form.ticked()) {
            view.send(Intent::Say(limit));
        }
    }
    if closed.is_some() {
        view.send(Intent::CloseDialog);
    }
}

/// The line over the tick boxes.
fn guidance(ticked: &Opponents, race_is_under_way: bool) -> String {
    match limit_reached(ticked) {
        Some(limit) => limit,
        None if race_is_under_way => t!("racers-room-next", most = MOST_RACERS),
        None => t!("racers-room", most = MOST_RACERS),
    }
}

/// Says so if there are too few racers, or there can be no more.
fn limit_reached(ticked: &Opponents) -> Option<String> {
    if ticked.count() == 0 {
        Some(t!("racers-too-few"))
    } else if ticked.computers().contains(&Opponent::Perfect) {
        let name = text::players::opponent(Opponent::Perfect);
        Some(t!("racers-perfect-alone", name = name))
    } else {
        ticked.is_full().then(|| t!("racers-full"))
    }
}

/// Each row gives its boxes ids of their own, so that a new guest does not move the focus.
fn row_of_boxes(ui: &mut Ui, name: &str, boxes: impl FnOnce(&mut Ui)) {
    named(ui, ("racers", name), |ui| ui.horizontal_wrapped(boxes));
}

/// A box that can be ticked while there is room, and can always be unticked.
fn tick_box(badge: PlayerBadge, name: String, is_ticked: bool, form: &RacersForm) -> TickBox {
    TickBox {
        is_ticked,
        is_enabled: is_ticked || !form.ticked().is_full(),
        badge,
        spoken: t!("racers-with-name", name = &name),
        name,
        description: None,
    }
}

fn show_players(ui: &mut Ui, view: &ViewContext<'_>, form: &mut RacersForm) {
    let roster = view.household.roster();
    let box_of = |player: &Player, is_ticked, form: &RacersForm| {
        let name = text::players::name(&player.name);
        tick_box(PlayerBadge::of(player, roster), name, is_ticked, form)
    };
    let mut own_box = box_of(view.household.player(), true, form);
    own_box.spoken = t!("racers-always-name", name = &own_box.name);
    own_box.show_fixed(ui);

    for other in view.household.others() {
        let id = &other.identity.id;
        let is_ticked = form.ticked().players().contains(id);
        if box_of(other, is_ticked, form).show(ui).clicked() {
            form.toggle_player(id);
        }
    }
}

/// The button comes first, so that it stays under the pointer.
fn show_guests(ui: &mut Ui, form: &mut RacersForm) {
    let add = button(Look::Plain, t!("racers-add-guest"));
    if ui.add_enabled(!form.ticked().is_full(), add).clicked() {
        form.add_guest();
    }
    let count = form.guest_boxes().len();
    for index in 0..count {
        let number = (count > 1).then_some(index + 1);
        let name = match number {
            Some(number) => t!("guest-number", number = number),
            None => t!("guest"),
        };
        let is_ticked = form.guest_boxes()[index];
        let guest = tick_box(PlayerBadge::of_guest(number), name, is_ticked, form);
        if guest.show(ui).clicked() {
            form.toggle_guest(index);
        }
    }
}

fn show_computers(ui: &mut Ui, form: &mut RacersForm) {
    for level in LEVELS {
        let name = text::players::opponent(level);
        let is_ticked = form.ticked().computers().contains(&level);
        let mut computer = tick_box(PlayerBadge::of_computer(level), name, is_ticked, form);
        computer.description = text::race::style_of(level);
        // Perfect makes its own room.
        computer.is_enabled |= level == Opponent::Perfect;
        if computer.show(ui).clicked() {
            form.toggle_computer(level);
        }
    }
}

fn show_who_may_leave(ui: &mut Ui, view: &ViewContext<'_>, race: ShownRace<'_>) {
    let position = race.game().position();
    let mut seats: Vec<Seat> = race.line_up().all().map(|(seat, _)| seat).collect();
    seats.retain(|&seat| position.may_leave(seat));
    if seats.is_empty() {
        return;
    }
    Type::STRONG.label(ui, t!("racers-must-go"));
    for seat in seats {
        named(ui, ("leaving", seat), |ui| {
            show_leaver(ui, view, race, seat);
        });
    }
    ui.separator();
}

fn show_leaver(ui: &mut Ui, view: &ViewContext<'_>, race: ShownRace<'_>, seat: Seat) {
    let name = text::players::name_in(seat, race.line_up(), view.household);
    let badge = PlayerBadge::of_racer(seat, race.line_up(), view.household);
    name_row(ui, &badge, &name, |ui| {
        let leave = ui
            .add(button(Look::Plain, t!("leave-race")))
            .spoken_as(t!("leave-race-name", name = &name));
        view.on_click(leave, PigAction::LeaveRace(seat));
    });
}

//! Whose turn it is, the switch between games, and the goal.

use egui::{Align, Layout, Ui};

use super::{context::RaceView, goal_menu};
use crate::{
    text::{self, t},
    ui::{
        screens::pig::mode_switch::{self, part_of_row},
        theme::{Type, metrics, size, space},
        widgets::{Spoken, grown, growth, named},
    },
};

const BADGE_WIDTH: f32 = 44.0;
/// A sentence that would have to be set smaller than this gives way to the name alone.
const LEAST_SENTENCE_SIZE: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, race: &RaceView<'_>) {
    let (left, right) = mode_switch::show_row(ui, race.view);
    let left = left.with_max_x(left.right() - space::XS);
    let mut left = part_of_row(ui, left, Layout::left_to_right(Align::Center));
    if race.position.is_over() {
        let style = grown(ui, Type::FIGURE).muted();
        left.label(style.fitted(ui, &t!("race-over"), left.available_width()));
    } else {
        show_turn(&mut left, race);
    }

    let mut right = part_of_row(ui, right, Layout::right_to_left(Align::Center));
    named(&mut right, "race goal", |ui| goal_menu::show(ui, race));
}

/// The badge and the name of the one to move, as large as they can be.
fn show_turn(ui: &mut Ui, race: &RaceView<'_>) {
    let seat = race.position.to_move();
    let (badge_width, gap) = if metrics(ui).compact {
        (size::CONTROL, space::S)
    } else {
        (BADGE_WIDTH, space::M)
    };
    ui.spacing_mut().item_spacing.x = gap * growth(ui);
    race.badge(seat).show(ui, badge_width * growth(ui));

    let style = grown(ui, Type::HEADLINE);
    let room = ui.available_width();
    if text::race::is_the_only_person(seat, race.game.setup()) {
        ui.label(style.fitted(ui, &t!("race-your-turn"), room));
        return;
    }
    let name = race.names.get(seat);
    let sentence = t!("race-name-turn", name = name);
    let line = style
        .shrunk_to_fit(ui, &sentence, room, LEAST_SENTENCE_SIZE)
        .or_else(|| style.shrunk_to_fit(ui, name, room, LEAST_SENTENCE_SIZE))
        .unwrap_or_else(|| style.fitted(ui, short_name(race, name), room));
    ui.label(line).spoken_as(t!("race-turn-name", name = name));
}

/// The first word of a long name can be set larger, and will do unless another racer has it too.
fn short_name<'a>(race: &RaceView<'_>, name: &'a str) -> &'a str {
    let first_word = name.split_whitespace().next().unwrap_or(name);
    let seats = race.game.setup().seats();
    let alike = seats.filter(|&seat| race.names.get(seat).starts_with(first_word));
    if alike.count() == 1 { first_word } else { name }
}

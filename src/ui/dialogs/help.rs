//! The rules and the keys.

use egui::{Align2, Ui};

use super::Dialog;
use crate::ui::{
    commands::Command,
    layout::{Cut, row},
    scene::{Intent, Scene},
    theme::{Type, space},
    widgets::{Button, Text, modal, modal_body, modal_buttons, scroll},
};

const SIZE: egui::Vec2 = egui::vec2(720.0, 424.0);
const KEYS_WIDTH: f32 = 100.0;

const RULES: [(&str, &str); 4] = [
    (
        "Pig Solitaire",
        "Reach the goal before your turns run out. A roll of 2 to 6 adds to the turn total. A 1 wipes it out and ends \
         the turn. Hold to add the total to your score. Only held points win.",
    ),
    ("Tic-tac-toe", "Get three marks in a line. The squares are numbered like a numeric keypad."),
    (
        "Was it you, or the dice?",
        "After a game, Review splits the result into luck and mistakes, measured against perfect play.",
    ),
    (
        "What counts",
        "Giving up counts as a loss. A game with hints, the strategy map, undo, your own die or a dice code is \
         practice: it is kept, but sets no record.",
    ),
];

/// Returns whether the dialog is done.
pub(crate) fn show(ui: &Ui, scene: &mut Scene<'_>) -> bool {
    let ([about, done], closed) = modal(ui, "Rules and keys", RULES[0].1, SIZE.x, |ui| {
        scroll(&mut modal_body(ui, SIZE.y), "help", |ui| {
            ui.spacing_mut().item_spacing.x = space::XL;
            ui.columns_const(|[left, right]| {
                rules(left);
                keys(right);
            });
        });
        modal_buttons(ui, [Button::new("About"), Button::new("Close").default_focus()])
    });
    if about {
        scene.send(Intent::Dialog(Some(Dialog::About)));
    }
    done || closed
}

fn rules(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = space::XS;
    for (heading, text) in RULES {
        ui.add(Text::new(heading, Type::STRONG));
        ui.add(Text::new(text, Type::BODY).muted());
        ui.add_space(space::M);
    }
}

fn keys(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for command in Command::ALL {
        let (mut place, keys) = (row(ui, space::XL), command.keys(ui.ctx()));
        Text::new(&keys, Type::SMALL_STRONG).paint(ui, place.cut_left(KEYS_WIDTH), Align2::LEFT_TOP);
        place.cut_left(space::S);
        let text = Text::new(command.help(), Type::SMALL).muted();
        text.name(format!("{keys}: {}", command.help())).put(ui, place, Align2::LEFT_TOP);
    }
}

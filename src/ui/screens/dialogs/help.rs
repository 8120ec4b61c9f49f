//! The Help dialog: the rules of the games, and the keys.

use egui::{Role, Ui, WidgetInfo, vec2};

use crate::{
    text::t,
    ui::{
        commands::Command,
        style::Look,
        theme::{Type, space},
        view_context::{Dialog, Intent, ViewContext},
        widgets::{DialogBox, DialogButton, unspoken},
    },
};

const WIDTH: f32 = 880.0;
/// The names of keys wrap at this width, and what they do stands beside them.
const KEYS_WIDTH: f32 = 120.0;

#[derive(Clone, Copy)]
enum Choice {
    About,
    Close,
}

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>) {
    let dialog = DialogBox {
        name: "help",
        width: WIDTH,
        title: &t!("key-help"),
        description: &t!("help-pig"),
        buttons: vec![
            DialogButton::new(Look::Plain, t!("about"), Choice::About),
            DialogButton::new(Look::MainSafe, t!("close"), Choice::Close),
        ],
        on_outside_click: Choice::Close,
    };
    match dialog.show(ui, show_body) {
        Some(Choice::About) => view.send(Dialog::About),
        Some(Choice::Close) => view.send(Intent::CloseDialog),
        None => {}
    }
}

fn show_body(ui: &mut Ui) {
    ui.spacing_mut().item_spacing = vec2(space::XL, space::XS);
    ui.columns_const(|[left, right]| {
        // A column would justify its text, which `vertical` does not.
        left.vertical(show_rules);
        for command in Command::all() {
            show_keys(right, command);
        }
    });
}

fn show_rules(ui: &mut Ui) {
    section(ui, t!("tab-pig"), t!("help-pig"));
    section(ui, t!("tab-race"), t!("help-race"));
    section(ui, t!("tab-tictactoe"), t!("help-tictactoe"));
    section(ui, t!("help-coach-title"), t!("help-coach"));
    section(ui, t!("daily-game"), t!("help-daily"));
    section(ui, t!("help-counts-title"), t!("help-counts"));
}

/// A heading with a paragraph under it.
pub(super) fn section(ui: &mut Ui, heading: String, paragraph: String) {
    Type::STRONG.label(ui, heading);
    Type::BODY.label(ui, paragraph);
    ui.add_space(space::S);
}

/// A command's keys beside what it does. A screen reader gets both as one label.
fn show_keys(ui: &mut Ui, command: Command) {
    let keys = command.keys(ui.ctx());
    let action = command.help();
    let line = ui.horizontal_top(|ui| {
        unspoken(ui, |ui| {
            ui.spacing_mut().item_spacing.x = space::S;
            ui.vertical(|ui| {
                ui.set_width(KEYS_WIDTH);
                Type::STRONG.label(ui, &keys);
            });
            ui.vertical(|ui| Type::BODY.label(ui, &action));
        });
    });
    line.response.widget_info(|| {
        let name = t!("key-name", keys = &keys, action = &action);
        WidgetInfo::labeled(Role::Label, true, name)
    });
}

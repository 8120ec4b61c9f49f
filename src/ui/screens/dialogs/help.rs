//! The Help dialog: a page of rules for each game, one with the keys, and one with the rest.

use egui::{Role, Ui, WidgetInfo, vec2};

use super::help_rules::GameRules;
use crate::{
    text::{sentences, t},
    ui::{
        commands::Command,
        style::Look,
        theme::{Type, space},
        view_context::{Dialog, HelpPage, Intent, ViewContext},
        widgets::{DialogBox, DialogButton, Segmented, scroll, unspoken},
    },
};

const WIDTH: f32 = 680.0;
/// All pages have one height, so that the switch between them stays under the pointer.
const PAGE_HEIGHT: f32 = 304.0;
/// The names of keys wrap at this width, and what they do stands beside them.
const KEYS_WIDTH: f32 = 104.0;

#[derive(Clone, Copy)]
enum Choice {
    About,
    Close,
}

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>, page: &mut HelpPage) {
    let dialog = DialogBox {
        name: "help",
        width: WIDTH,
        title: &t!("key-help"),
        description: &spoken(*page),
        buttons: vec![
            DialogButton::new(Look::Plain, t!("about"), Choice::About),
            DialogButton::new(Look::MainSafe, t!("close"), Choice::Close),
        ],
        on_outside_click: Choice::Close,
    };
    let choice = dialog.show(ui, |ui| {
        if let Some(chosen) = choose_page(ui, *page) {
            *page = chosen;
            view.send(Intent::Say(spoken(chosen)));
        }
        show_page(ui, *page);
    });
    match choice {
        Some(Choice::About) => view.send(Dialog::About),
        Some(Choice::Close) => view.send(Intent::CloseDialog),
        None => {}
    }
}

/// Shows the switch between the pages. Returns the page that was pressed, if it is a change.
fn choose_page(ui: &mut Ui, current: HelpPage) -> Option<HelpPage> {
    let games = [
        (HelpPage::Solo, t!("mode-solo")),
        (HelpPage::Daily, t!("mode-daily")),
        (HelpPage::Race, t!("mode-race")),
        (HelpPage::TicTacToe, t!("tab-tictactoe")),
    ];
    let others = [
        (HelpPage::Keys, t!("help-keys")),
        (HelpPage::More, t!("help-more")),
    ];
    let mut pages = Segmented::new(t!("help"), games.iter().cloned().chain(others));
    // The controls that go to the games have their bare names already.
    for (page, game) in games {
        pages = pages.option_spoken_as(page, t!("help-page-name", game = game));
    }
    pages.extra_padding(space::XS).show(ui, current)
}

fn show_page(ui: &mut Ui, page: HelpPage) {
    let height = ui.available_height().floor().clamp(0.0, PAGE_HEIGHT);
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.set_min_height(height);
        // Each page keeps its own place in its text.
        scroll(ui, &format!("{page:?}"), |ui| {
            ui.spacing_mut().item_spacing = vec2(space::XL, space::XS);
            match GameRules::on(page) {
                Some(rules) => rules.show(ui),
                None if page == HelpPage::Keys => show_all_keys(ui),
                None => show_more(ui),
            }
        });
    });
}

/// What a screen reader says when `page` opens. The keys are too many to hear in one go.
fn spoken(page: HelpPage) -> String {
    match GameRules::on(page) {
        Some(rules) => rules.spoken(),
        None if page == HelpPage::Keys => t!("say-help-keys"),
        None => sentences(further_sections().into_iter().flatten()),
    }
}

/// The heading and the paragraph of each section on the last page.
fn further_sections() -> [[String; 2]; 3] {
    [
        [t!("help-coach-title"), t!("help-coach")],
        [t!("help-counts-title"), t!("help-counts")],
        [t!("tab-race"), t!("help-racers")],
    ]
}

fn show_more(ui: &mut Ui) {
    ui.add_space(space::XS);
    for [heading, paragraph] in further_sections() {
        section(ui, heading, paragraph);
    }
}

fn show_all_keys(ui: &mut Ui) {
    let commands: Vec<Command> = Command::all().collect();
    let (first_half, second_half) = commands.split_at(commands.len() / 2);
    ui.add_space(space::XS);
    ui.columns_const(|[left, right]| {
        for (column, commands) in [(left, first_half), (right, second_half)] {
            for &command in commands {
                show_keys(column, command);
            }
        }
    });
    ui.add_space(space::S);
    Type::BODY.label(ui, t!("help-squares"));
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

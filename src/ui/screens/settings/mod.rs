//! The settings panel. Each change takes effect, and is saved, as it is made.

mod app;
mod number_entry;
mod race;
mod row;
mod rules;
mod tictactoe;
mod zoom;

use egui::{Separator, Sides, Ui};

use crate::{
    records::Tab,
    session::{Action, PigAction},
    settings::{PigSettings, Settings},
    text::t,
    ui::{
        commands::Command,
        style::Look,
        theme::{Type, size, space},
        view_context::ViewContext,
        widgets::{FooterSplit, button, filling_card, named, scroll, switch},
    },
};
use race::RaceEditor;
use rules::RulesEditor;

#[derive(Default)]
pub(crate) struct SettingsPanel {
    rules_editor: RulesEditor,
    race_editor: RaceEditor,
}

impl SettingsPanel {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let saved = view.session.settings();
        let mut edited = saved;
        filling_card(ui, "settings", |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            let mut split = FooterSplit::new(ui, "settings");
            scroll(&mut split.body, "settings", |ui| {
                self.show_sections(ui, view, &mut edited);
            });
            split.show_footer(|ui| {
                ui.add(Separator::default().spacing(0.0));
                show_pending_note(ui, view);
                named(ui, "settings buttons", |ui| {
                    self.show_buttons(ui, view, &mut edited);
                });
            });
        });
        if edited != saved {
            view.send(Action::ChangeSettings(edited));
        }
    }

    fn show_sections(&mut self, ui: &mut Ui, view: &ViewContext<'_>, settings: &mut Settings) {
        ui.spacing_mut().item_spacing.y = space::XXS;
        // It comes first, for whoever cannot yet read the rest.
        zoom::show(ui, view);
        // The panel has room for one kind of Pig, so the race's goal shows only over the race.
        if view.session.tab() == Tab::Pig && view.session.race().is_some() {
            self.race_editor.show(ui, view, &mut settings.duel.goal);
        } else {
            self.show_solitaire(ui, view, &mut settings.pig);
        }
        if switch(ui, &t!("settings-coach"), settings.pig.coach).clicked() {
            settings.pig.coach = !settings.pig.coach;
        }
        ui.add_space(space::S);
        tictactoe::show(ui, &mut settings.tictactoe);
        ui.add_space(space::S);
        let motion_is_reduced = !view.session.animates();
        app::show(ui, &mut settings.app, motion_is_reduced);
    }

    fn show_solitaire(&mut self, ui: &mut Ui, view: &ViewContext<'_>, pig: &mut PigSettings) {
        Type::TITLE.label(ui, t!("tab-pig"));
        self.rules_editor.show(ui, view, &mut pig.rules);
        if switch(ui, &t!("settings-own-die"), pig.own_die).clicked() {
            pig.own_die = !pig.own_die;
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, view: &ViewContext<'_>, settings: &mut Settings) {
        let (restore, done) = Sides::new().height(size::CONTROL).show(
            ui,
            |ui| ui.add(button(Look::Plain, t!("settings-restore"))),
            |ui| ui.add(button(Look::MainSafe, t!("settings-done"))),
        );
        if restore.clicked() {
            // Someone who needs large text could not read the way back to it.
            let zoom = settings.app.zoom;
            *settings = Settings::default();
            settings.app.zoom = zoom;
            self.rules_editor = RulesEditor::default();
            self.race_editor = RaceEditor::default();
        }
        view.on_click(done, Command::Settings);
    }
}

/// Says so if changes wait for the next game. For the game of Pig in view, it offers to start that now.
fn show_pending_note(ui: &mut Ui, view: &ViewContext<'_>) {
    let session = view.session;
    let pig_waits = session.pig_has_pending_settings();
    if !pig_waits && !session.tictactoe_has_pending_settings() {
        return;
    }
    let show_start_button = |ui: &mut Ui| {
        if pig_waits && session.tab() == Tab::Pig {
            let response = ui.add(button(Look::Plain, t!("settings-start-now")));
            view.on_click(response, PigAction::ApplySettings);
        }
    };
    Sides::new()
        .height(size::CONTROL)
        .shrink_left()
        .wrap()
        .show(
            ui,
            |ui| Type::BODY.label(ui, t!("changes-next-game")),
            show_start_button,
        );
}

//! The page Everyone: the week's stars, over the races together and each player's best.

mod lists;
mod week;

use egui::{Align2, Aligned, Ui, vec2};

use crate::{
    pig::Rules,
    records::Standings,
    text::t,
    ui::{
        theme::{Type, metrics},
        view_context::ViewContext,
        widgets::{scroll, two_columns},
    },
};
use week::WeekCard;

#[derive(Default)]
pub(super) struct EveryonePage {
    week: WeekCard,
    /// Until the player picks others, the rules of their settings are shown.
    picked_rules: Option<Rules>,
}

impl EveryonePage {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let Some(standings) = view.household.standings() else {
            let reading = |ui: &mut Ui| Type::LEAD.muted().label(ui, t!("standings-reading"));
            Aligned::new(Align2::CENTER_CENTER).show(ui, reading);
            return;
        };
        let page_height = ui.available_height().floor();
        scroll(ui, "everyone", |ui| {
            let top = ui.cursor().top();
            self.week.show(ui, view, &standings);
            let room_left = (page_height - (ui.cursor().top() - top)).floor();
            let height = room_left.max(lists::card_height(ui, view));
            ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
                self.show_lists(ui, view, &standings);
            });
        });
    }

    fn show_lists(&mut self, ui: &mut Ui, view: &ViewContext<'_>, standings: &Standings) {
        let half = (ui.available_width() - metrics(ui).gap) / 2.0;
        let (mut left, mut right) = two_columns(ui, half);
        lists::show_races(&mut left, view, standings);
        let own_rules = view.session.settings().pig.rules;
        let rules = self.picked_rules.unwrap_or(own_rules);
        if let Some(picked) = lists::show_bests(&mut right, view, standings, rules) {
            self.picked_rules = Some(picked);
        }
    }
}

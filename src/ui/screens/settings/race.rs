//! The goal of the race. Its racers are chosen on the table.

use egui::{Grid, Ui};

use super::{
    number_entry::{NumberEntry, NumberSetting},
    rules::{show_note, show_row},
};
use crate::{
    language::Language,
    race::Goal,
    text::{self, t},
    ui::{
        theme::{Tone, Type, size},
        view_context::ViewContext,
    },
};

#[derive(Default)]
pub(super) struct RaceEditor {
    entry: NumberEntry,
    /// Typed text and a refusal belong to the goal and the language under which they arose.
    last_shown: Option<(Goal, Language)>,
}

impl RaceEditor {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>, goal: &mut Goal) {
        if self.last_shown != Some((*goal, text::language())) {
            self.entry = NumberEntry::default();
        }
        Type::TITLE.label(ui, t!("tab-race"));
        let setting = NumberSetting {
            id: "race goal",
            label: t!("settings-goal"),
            name: t!("settings-race-goal-name"),
            field_name: t!("settings-race-goal-field-name"),
            stays_at: |goal| t!("settings-goal-stays", goal = goal),
            value: goal.points(),
            range: Goal::RANGE,
        };
        let grid = Grid::new("race")
            .num_columns(2)
            .min_row_height(size::CONTROL);
        let entered = grid.show(ui, |ui| show_row(ui, view, &mut self.entry, &setting));
        *goal = entered.inner.and_then(Goal::new).unwrap_or(*goal);
        self.last_shown = Some((*goal, text::language()));

        if let Some(refusal) = &self.entry.refusal {
            show_note(ui, Tone::Mistake, &refusal.heading, &refusal.detail);
        }
    }
}

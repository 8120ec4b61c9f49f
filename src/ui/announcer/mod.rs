//! Tells a screen reader what has just happened.

mod race;
mod wording;

use egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live};

use crate::{
    APP_NAME,
    household::Household,
    session::Event,
    text::{self, sentences},
};

/// Collects what is to be said during a frame, and makes one announcement of it.
#[derive(Default)]
pub(crate) struct Announcer {
    /// The parts of the next announcement.
    pending: Vec<String>,
    /// The latest announcement.
    latest: String,
    /// How many announcements have been made.
    count: u64,
}

impl Announcer {
    pub(crate) fn say(&mut self, text: String) {
        self.pending.push(text);
    }

    pub(crate) fn say_event(&mut self, event: &Event, household: &Household) {
        if let Some(text) = wording::event(event, household) {
            self.say(text);
        }
    }

    /// Says which tab is shown, and how things stand on it.
    pub(crate) fn say_current_tab(&mut self, household: &Household) {
        self.say(wording::current_tab(household));
    }

    /// Hands the announcement, and the window's name and language, to the screen reader.
    pub(crate) fn show(&mut self, ui: &Ui) {
        if !self.pending.is_empty() {
            self.latest = sentences(std::mem::take(&mut self.pending));
            self.count += 1;
        }
        self.add_live_region(ui);
        ui.ctx()
            .accesskit_node_builder(egui::accesskit_root_id(), |window| {
                window.set_label(self.window_name());
                window.set_language(text::language().entry().tag);
            });
    }

    /// Adds the invisible label whose text a screen reader speaks unasked.
    fn add_live_region(&self, ui: &Ui) {
        // A live region whose text stays the same is silent, so each announcement gets a new one.
        let id = Id::unique(("announcement", self.count));
        let no_area = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
        let region = ui.interact(no_area, id, Sense::hover());
        region.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.latest));
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }

    /// The app's name. For an old Orca, which ignores live regions, it is the latest announcement.
    fn window_name(&self) -> String {
        #[cfg(all(target_os = "linux", not(test)))]
        if crate::platform::old_orca::is_listening() && !self.latest.is_empty() {
            // A space after every other announcement makes even a repeated one a change of name.
            let padding = if self.count.is_multiple_of(2) {
                " "
            } else {
                ""
            };
            return format!("{}{padding}", self.latest);
        }
        APP_NAME.into()
    }
}

//! Showing the new day in a window that has been left open overnight.

use std::time::Duration;

use egui::{Context, Event, PointerState};

use super::App;

/// egui wakes a little early, and one frame should be enough.
const PAST_MIDNIGHT: Duration = Duration::from_secs(1);

impl App {
    pub(super) fn wake_at_midnight(&self, ctx: &Context) {
        if let Some(wait) = self.session().environment().time_until_midnight() {
            ctx.request_repaint_after(wait + PAST_MIDNIGHT);
        }
    }

    /// A laptop sleeps through midnight, so a key or a tap may be the first to find the new day. It
    /// was meant for yesterday's screen, and must not begin today's game unseen.
    pub(super) fn ignore_presses_on_a_new_day(&mut self, ctx: &Context) {
        let today = self.session().environment().today();
        if today == self.day_on_show {
            return;
        }
        self.day_on_show = today;
        let is_press =
            |event: &Event| matches!(event, Event::Key { .. } | Event::AccessKitActionRequest(_));
        ctx.input_mut(|input| {
            input.events.retain(|event| !is_press(event));
            // egui has read the pointer's events already. Once it forgets the press, the release is
            // no click, whether that comes in this frame or in a later one.
            input.pointer = PointerState::default();
        });
        ctx.stop_dragging();
    }
}

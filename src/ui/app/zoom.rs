//! Showing the size that the player wants, which may take a larger window.

use egui::Context;

use super::App;
use crate::{
    session::{Action, Notice},
    text::{format, t},
    ui::{commands::Command, viewport},
    zoom::Zoom,
};

/// How long the system may take to make the window larger.
const SECONDS_TO_GROW: f64 = 1.0;

#[derive(Default)]
pub(super) struct Zooming {
    /// The window grows only once for a zoom, so that the player can make it smaller again.
    made_room_for: Option<Zoom>,
    /// When to tell the player, if the size that they have just chosen does not fit by then.
    answer_due: Option<f64>,
    /// What the keys have chosen on "Who is playing?". Nobody knows who pressed them, so it is not saved.
    while_asking: Option<Zoom>,
}

impl App {
    pub(super) fn run_zoom_command(&mut self, ctx: &Context, command: Command) {
        let wanted = self.wanted_zoom();
        let zoom = match command {
            Command::ZoomIn => wanted.larger(),
            Command::ZoomOut => viewport::zoom_that_fits(ctx, wanted).smaller(),
            _ => Zoom::NORMAL,
        };
        if zoom > Zoom::DOUBLE && viewport::zoom_that_fits(ctx, zoom) < zoom {
            self.say_that_there_is_no_room(ctx, zoom);
        } else {
            self.choose_zoom(ctx, zoom);
        }
    }

    pub(super) fn choose_zoom(&mut self, ctx: &Context, zoom: Zoom) {
        let notice = self.session().notices().all().front();
        if matches!(notice, Some(Notice::NoRoomToZoom(_))) {
            self.act(ctx, Action::DismissNotice);
        }
        let is_asking = self.is_asking_who_is_playing();
        if !is_asking {
            self.act(ctx, Action::Zoom(zoom));
        }
        self.zooming = Zooming {
            made_room_for: None,
            answer_due: Some(ctx.time()),
            while_asking: is_asking.then_some(zoom),
        };
    }

    fn wanted_zoom(&self) -> Zoom {
        if self.is_asking_who_is_playing() {
            self.zooming
                .while_asking
                .unwrap_or_else(|| self.household.largest_zoom())
        } else {
            self.session().settings().app.zoom
        }
    }

    /// Applies the zoom, and remembers the window's size.
    pub(super) fn fit_the_window(&mut self, ctx: &Context) {
        if !self.is_asking_who_is_playing() {
            self.zooming.while_asking = None;
        }
        let zoom = self.wanted_zoom();
        let window = viewport::fit(ctx, self.household.window(), zoom);
        self.household.set_window(window);

        if !viewport::has_settled(ctx, zoom) {
            return;
        }
        let fits = viewport::zoom_that_fits(ctx, zoom) == zoom;
        if self.zooming.made_room_for.replace(zoom) != Some(zoom)
            && !fits
            && viewport::grow_for(ctx, zoom)
            && let Some(due) = &mut self.zooming.answer_due
        {
            *due += SECONDS_TO_GROW;
        }
        self.answer_the_choice(ctx, zoom, fits);
    }

    fn answer_the_choice(&mut self, ctx: &Context, zoom: Zoom, fits: bool) {
        let Some(due) = self.zooming.answer_due.take() else {
            return;
        };
        if fits {
            let size = format::whole_percent(zoom.factor());
            self.announcer.say(t!("size-name", size = size));
        } else if ctx.time() >= due {
            self.say_that_there_is_no_room(ctx, zoom);
        } else {
            self.zooming.answer_due = Some(due);
            ctx.request_repaint_after_secs((due - ctx.time()) as f32);
        }
    }

    fn say_that_there_is_no_room(&mut self, ctx: &Context, wanted: Zoom) {
        let notice = Notice::NoRoomToZoom(viewport::zoom_that_fits(ctx, wanted));
        self.act(ctx, Action::Notify(notice));
    }
}

//! Keeping the window's size and zoom within what fits.

use egui::{Context, Pos2, Rect, Vec2, ViewportCommand, vec2};

use super::theme::size;
use crate::{records::Window, zoom::Zoom};

/// eframe draws the frame before this one while the window is still hidden.
pub(super) const FIRST_FRAME_ON_SCREEN: u64 = 1;
/// The least zoom of all, for when a tiling window manager makes the window smaller than we allow.
const MIN_FORCED_ZOOM: f32 = 0.3;
/// A zoom that the window forces goes in twentieths, so that a resize makes few fonts.
const STEPS_PER_UNIT: f32 = 20.0;
/// The part of a step by which a window may fall short of it, since its size is rounded to pixels.
const STEP_TOLERANCE: f32 = 0.05;
/// What a title bar, a task bar or a dock may take from the screen.
const DESKTOP_BARS: Vec2 = vec2(0.0, 72.0);

/// Applies as much of `zoom` as fits, and returns the window's state as it now is.
pub(super) fn fit(ctx: &Context, saved: Window, zoom: Zoom) -> Window {
    let size = unzoomed_size(ctx).round();
    ctx.set_zoom_factor(factor_that_fits(ctx, zoom));

    // On macOS egui asks only once whether the window is maximised. There that is just a size anyway.
    let tracks_maximized = !ctx.os().is_mac();
    let was_maximized = tracks_maximized && saved.maximized;
    let maximized = tracks_maximized && ctx.input(|input| input.viewport().maximized == Some(true));
    let fullscreen = ctx.input(|input| input.viewport().fullscreen == Some(true));

    // X11 forgets what a window was told while it was hidden.
    let is_starting = ctx.cumulative_frame_nr() <= FIRST_FRAME_ON_SCREEN;
    if is_starting && was_maximized && !maximized {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        return saved;
    }
    // The saved size stays the one to go back to.
    if maximized || fullscreen {
        return Window { maximized, ..saved };
    }
    if ctx.cumulative_pass_nr() == 0 {
        shrink_to_screen(ctx, size);
    }
    Window {
        size: size.into(),
        maximized,
        ..saved
    }
}

/// Shrinks a window of `size` if it does not fit the screen, which may be smaller than last time.
fn shrink_to_screen(ctx: &Context, size: Vec2) {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else {
        return;
    };
    let room = (screen - DESKTOP_BARS).max(size::LEAST_WINDOW);
    if size.x > room.x || size.y > room.y {
        let smaller = size.min(room) / ctx.zoom_factor();
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(smaller));
    }
}

/// The window's size in points at a zoom of 100%.
fn unzoomed_size(ctx: &Context) -> Vec2 {
    ctx.viewport_rect().size() * ctx.zoom_factor()
}

/// As much of `zoom` as leaves the window one of the least sizes that the screens are made for.
fn factor_that_fits(ctx: &Context, zoom: Zoom) -> f32 {
    let room_for = |least: Vec2| (unzoomed_size(ctx) / least).min_elem();
    let exact = room_for(size::LEAST_WINDOW).max(room_for(size::LEAST_LOW_WINDOW));
    let steps = (exact * STEPS_PER_UNIT + STEP_TOLERANCE).floor();
    (steps / STEPS_PER_UNIT).clamp(MIN_FORCED_ZOOM, zoom.factor() as f32)
}

/// egui takes on a zoom one frame after it has been set.
pub(super) fn has_settled(ctx: &Context, zoom: Zoom) -> bool {
    ctx.cumulative_frame_nr() >= FIRST_FRAME_ON_SCREEN
        && ctx.zoom_factor() == factor_that_fits(ctx, zoom)
}

/// As much of `zoom` as the window has room for.
pub(super) fn zoom_that_fits(ctx: &Context, zoom: Zoom) -> Zoom {
    Zoom::new(factor_that_fits(ctx, zoom).into()).unwrap_or(Zoom::LEAST)
}

/// Asks the system for a window with room for `zoom`. Returns whether the window can grow at all.
pub(super) fn grow_for(ctx: &Context, zoom: Zoom) -> bool {
    let viewport = ctx.input(|input| input.viewport().clone());
    let is_maximized = !ctx.os().is_mac() && viewport.maximized == Some(true);
    let fills_the_screen = is_maximized || viewport.fullscreen == Some(true);
    let Some(screen) = viewport.monitor_size.filter(|_| !fills_the_screen) else {
        return false;
    };
    let size = unzoomed_size(ctx);
    let needed = size.max((size::LEAST_LOW_WINDOW * zoom.factor() as f32).ceil());
    // A window grows to the right and down. Where that would leave the screen, only the system
    // knows a place for it.
    let stays_on_screen = viewport.inner_rect.is_some_and(|window| {
        // These two may have been measured at the zoom before this one.
        let scale = size.x / window.width();
        let (window, screen) = (window * scale, screen * scale);
        let room = Rect::from_min_size(Pos2::ZERO, screen - DESKTOP_BARS);
        let grown = Rect::from_min_size(window.min, needed);
        room.contains(window.min) && room.union(window).contains_rect(grown)
    });
    ctx.send_viewport_cmd(if stays_on_screen {
        ViewportCommand::InnerSize(needed / ctx.zoom_factor())
    } else {
        ViewportCommand::Maximized(true)
    });
    true
}

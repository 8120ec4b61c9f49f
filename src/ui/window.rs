//! The native window: opening it, and keeping its size and zoom within what fits.

use egui::{Align2, Context, Key, Rect, Ui, Vec2, ViewportBuilder, ViewportCommand, vec2};
use jiff::tz::TimeZone;

use super::{
    app::App,
    commands::Command,
    layout::Cut,
    sound,
    theme::{self, Type, palette, size, space},
    widgets::{Button, Text},
};
use crate::{APP_ID, APP_NAME, session::Session, state::Window};

/// eframe draws the frame before this one while the window is still hidden.
pub(super) const FIRST_FRAME_ON_SCREEN: u64 = 1;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.7..=2.0;
/// Zoom goes in tenths.
const ZOOM_STEPS: f32 = 10.0;
/// What a title bar, a task bar or a dock may take from the screen.
const SCREEN_FURNITURE: Vec2 = vec2(0.0, 72.0);
/// No saved size is believed beyond this.
const GREATEST_WINDOW: Vec2 = vec2(7680.0, 4320.0);
const MESSAGE_WINDOW: Vec2 = vec2(420.0, 176.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Renderer {
    OpenGl,
    /// Direct3D 12 or Vulkan. Heavier, but there even where OpenGL is 1.1: in virtual machines and over Remote Desktop.
    #[cfg(windows)]
    Wgpu,
}

fn options(viewport: ViewportBuilder, renderer: Renderer) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/128x128.png"))
        .unwrap_or_default();
    eframe::NativeOptions {
        // Wayland finds the icon by the app id, which has to be the desktop entry's name.
        viewport: viewport.with_title(APP_NAME).with_app_id(APP_ID).with_icon(icon),
        renderer: match renderer {
            Renderer::OpenGl => eframe::Renderer::Glow,
            #[cfg(windows)]
            Renderer::Wgpu => eframe::Renderer::Wgpu,
        },
        // It only smooths gradients, and we have none.
        dithering: false,
        ..eframe::NativeOptions::default()
    }
}

/// The position is not remembered: the system places the window, so it is always on a screen.
/// `opened` is called once the display and the graphics have proved usable.
pub(crate) fn show_games(session: Session, renderer: Renderer, opened: impl FnOnce()) -> eframe::Result {
    let window = session.window();
    let viewport = ViewportBuilder::default()
        .with_inner_size(Vec2::from(window.size).clamp(size::LEAST_WINDOW, GREATEST_WINDOW))
        .with_min_inner_size(size::LEAST_WINDOW)
        .with_maximized(window.maximized);
    let create = |context: &eframe::CreationContext<'_>| {
        opened();
        let app = App::new(&context.egui_ctx, session, TimeZone::system, sound::Player::audible());
        #[cfg(target_os = "linux")]
        super::linux::desktop_theme::follow(&context.egui_ctx);
        Ok(Box::new(app) as _)
    };
    eframe::run_native(APP_ID, options(viewport, renderer), Box::new(create))
}

/// Applies as much of the chosen zoom as fits, and returns the window as it now is.
pub(super) fn fit(ctx: &Context, saved: Window) -> Window {
    let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    ctx.set_zoom_factor(saved.zoom.clamp(*ZOOMS.start(), *ZOOMS.end()).min(greatest_zoom(ctx)));

    let (maximized, fullscreen, screen) = ctx.input(|input| {
        let viewport = input.viewport();
        (viewport.maximized.unwrap_or(false), viewport.fullscreen.unwrap_or(false), viewport.monitor_size)
    });
    // X11 forgets what a hidden window was told.
    if saved.maximized && !maximized && ctx.cumulative_frame_nr() <= FIRST_FRAME_ON_SCREEN {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        return saved;
    }
    if maximized || fullscreen {
        return Window { maximized, ..saved };
    }
    // The screen may be smaller than it was last time.
    if let Some(screen) = screen.filter(|_| ctx.cumulative_pass_nr() == 0) {
        let room = (screen - SCREEN_FURNITURE).max(size::LEAST_WINDOW);
        if size.x > room.x || size.y > room.y {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room) / ctx.zoom_factor()));
        }
    }
    Window { size: size.into(), maximized, ..saved }
}

/// The zoom at which the window holds just the least size that the screens are made for.
fn greatest_zoom(ctx: &Context) -> f32 {
    let fits = (ctx.viewport_rect().size() * ctx.zoom_factor() / size::LEAST_WINDOW).min_elem();
    // A tiling window manager can make the window smaller than we allow.
    ((fits * ZOOM_STEPS + 0.05).floor() / ZOOM_STEPS).clamp(0.3, *ZOOMS.end())
}

pub(super) fn zoomed(ctx: &Context, window: Window, command: Command) -> Window {
    let steps = (window.zoom.max(*ZOOMS.start()).min(greatest_zoom(ctx)) * ZOOM_STEPS).round();
    let zoom = match command {
        Command::ZoomIn => ((steps + 1.0) / ZOOM_STEPS).min(greatest_zoom(ctx)),
        Command::ZoomOut => (steps - 1.0) / ZOOM_STEPS,
        _ => 1.0,
    };
    Window { zoom: zoom.max(*ZOOMS.start()), ..window }
}

/// What a second copy of the app shows. It is our own window, since not every desktop has a message box.
pub(crate) fn show_already_open(renderer: Renderer) -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size(MESSAGE_WINDOW).with_resizable(false);
    let create = |context: &eframe::CreationContext<'_>| {
        theme::install(&context.egui_ctx);
        Ok(Box::new(AlreadyOpen) as _)
    };
    eframe::run_native(APP_ID, options(viewport, renderer), Box::new(create))
}

struct AlreadyOpen;

impl eframe::App for AlreadyOpen {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        ui.painter().rect_filled(ui.ctx().viewport_rect(), 0.0, palette(ui).page);
        let mut area: Rect = ui.ctx().content_rect().shrink(space::XL);
        let title = format!("{APP_NAME} is already open");
        Text::new(&title, Type::TITLE).put(ui, area.cut_top(size::CONTROL), Align2::LEFT_TOP);
        let close = Button::new("Close").name(format!("Close. {title}")).main().default_focus();
        let place = close.cut_right(ui, &mut area.cut_bottom(size::CONTROL));
        let advice = "Your games are in its other window. This one has changed nothing.";
        Text::new(advice, Type::BODY).muted().wrap().put(ui, area, Align2::LEFT_TOP);
        if close.put(ui, place).clicked() || ui.input(|input| input.key_pressed(Key::Escape)) {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

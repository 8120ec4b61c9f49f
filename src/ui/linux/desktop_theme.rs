//! Follows the desktop's light or dark setting on Linux, where winit does not report it.

use egui::{Context, Theme};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{OwnedValue, Value},
};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Without a desktop portal, the light theme stays.
pub(crate) fn follow(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || watch(&ctx).ok());
}

fn watch(ctx: &Context) -> zbus::Result<()> {
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = Proxy::new(&Connection::session()?, name, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let scheme: OwnedValue = portal.call("Read", &SETTING)?;
    apply(ctx, &scheme);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, &scheme);
    }
    Ok(())
}

fn apply(ctx: &Context, scheme: &Value<'_>) {
    // `Read` wraps its answer once more than the signal does.
    if let Value::Value(inner) = scheme {
        return apply(ctx, inner);
    }
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::from_dark_mode(*scheme == Value::U32(PREFERS_DARK))
    });
    ctx.request_repaint();
}

//! Follows the desktop's light or dark setting on Linux, where winit does not report it.

use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{OwnedValue, Value},
};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Calls `changed`, from another thread, with whether the desktop is dark. Without a portal, it never does.
pub(crate) fn watch(changed: impl Fn(bool) + Send + 'static) {
    std::thread::spawn(move || listen(&changed).ok());
}

fn listen(changed: &dyn Fn(bool)) -> zbus::Result<()> {
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = Proxy::new(&Connection::session()?, name, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let scheme: OwnedValue = portal.call("Read", &SETTING)?;
    changed(is_dark(&scheme));
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        changed(is_dark(&scheme));
    }
    Ok(())
}

fn is_dark(scheme: &Value<'_>) -> bool {
    // `Read` wraps its answer once more than the signal does.
    if let Value::Value(inner) = scheme { is_dark(inner) } else { *scheme == Value::U32(PREFERS_DARK) }
}

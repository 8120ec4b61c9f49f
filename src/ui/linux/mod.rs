//! What only the session bus can tell on Linux.

pub(crate) mod desktop_theme;
#[cfg(not(test))]
pub(crate) mod old_orca;

//! The size of the window, which belongs to the computer.

use crate::zoom::Zoom;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    /// In points at 100% zoom, while not maximised.
    pub(crate) size: [f32; 2],
    pub(crate) maximized: bool,
    /// The zoom that an earlier release kept for all players. One who has none takes it.
    pub(crate) old_zoom: Option<Zoom>,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            size: [1000.0, 680.0],
            maximized: false,
            old_zoom: None,
        }
    }
}

//! The size and the zoom of the window, which belong to the computer.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    /// In points at 100% zoom, while not maximised.
    pub(crate) size: [f32; 2],
    pub(crate) maximized: bool,
    pub(crate) zoom: f32,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            size: [1000.0, 680.0],
            maximized: false,
            zoom: 1.0,
        }
    }
}

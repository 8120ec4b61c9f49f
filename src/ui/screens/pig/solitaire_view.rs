//! What the parts of the solitaire's screen read.

use std::ops::Deref;

use crate::{session::ShownSolitaire, ui::view_context::ViewContext};

/// A [`ViewContext`] while a solitaire game is the one on the tab.
pub(super) struct SolitaireView<'a> {
    pub(super) context: &'a ViewContext<'a>,
    pub(super) table: ShownSolitaire<'a>,
}

impl<'a> Deref for SolitaireView<'a> {
    type Target = ViewContext<'a>;

    fn deref(&self) -> &Self::Target {
        self.context
    }
}

//! What the parts of the solitaire's screen read.

use std::ops::Deref;

use jiff::civil::Date;

use crate::{coach::Analysis, session::ShownSolitaire, ui::view_context::ViewContext};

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

impl SolitaireView<'_> {
    /// What the coach has found, if it is on. Of a game that was given up, it could only say that again.
    pub(super) fn analysis_to_tell(&self) -> Option<&Analysis> {
        let coach_speaks = self.session.settings().pig.coach && !self.table.game().gave_up();
        self.table.analysis().filter(|_| coach_speaks)
    }

    /// The date of a daily game that other players have too.
    pub(super) fn date_to_compare(&self) -> Option<Date> {
        let is_shared = self.household.roster().is_shared();
        self.table.origin().date().filter(|_| is_shared)
    }
}

//! What the window knows of one player's time at the computer, and forgets at a switch.

use egui::Context;

use crate::{
    household::Household,
    ui::{motion::Cues, shell::Shell},
};

pub(super) struct Visit {
    pub(super) session_number: u64,
    /// The last frame before the player's games came on the screen.
    pub(super) frame_before_games: u64,
    pub(super) shell: Shell,
    pub(super) cues: Cues,
    /// Until this time, a click on Roll is the second half of a double-click.
    pub(super) roll_rests_until: f64,
}

impl Visit {
    /// Begins the visit of the player who is now at the computer.
    pub(super) fn begin(ctx: &Context, household: &Household) -> Self {
        Self {
            session_number: household.session_number(),
            frame_before_games: ctx.cumulative_frame_nr(),
            shell: Shell::default(),
            cues: Cues::new(household.session(), ctx.time()),
            roll_rests_until: 0.0,
        }
    }
}

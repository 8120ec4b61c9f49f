//! One racer's points as they are painted, which trails the game while a turn's end is animated.

use egui::{Align2, Pos2, Ui, emath::easing};

use super::turn::with_plus_sign;
use crate::{
    pig::{Turn, TurnEnd},
    ui::{
        motion::{Cue, Cues},
        theme::{Type, palette},
        widgets::grown,
    },
};

/// How far into their flight held points reach the score, from 0 to 1.
const ARRIVAL: f32 = 0.8;

#[derive(Clone, Copy)]
pub(super) struct Points<'a> {
    pub(super) score: u32,
    /// The game's latest turn, if it is this racer's.
    pub(super) latest_turn: Option<Turn<'a>>,
    pub(super) cues: &'a Cues,
}

impl Points<'_> {
    /// Held points count on the screen once they have arrived, and for a screen reader at once.
    pub(super) fn painted_score(self, ui: &Ui) -> u32 {
        match self.latest_turn {
            Some(turn) if self.cues.bank.progress(ui) < ARRIVAL => turn.score_before,
            _ => self.score,
        }
    }

    /// Where the held part of the bar to the goal ends. It grows over points that have just been held.
    pub(super) fn held_up_to(self, ui: &Ui) -> f32 {
        let just_held = self.latest_turn.map_or(0, |turn| turn.held());
        self.score as f32 - just_held as f32 * share_still_to_go(ui, self.cues.bank)
    }

    /// Where the part at risk ends. After a 1 it drains away.
    pub(super) fn at_risk_up_to(self, ui: &Ui) -> f32 {
        let at_risk = self.latest_turn.map_or(0.0, |turn| match turn.end {
            TurnEnd::Open => turn.points as f32,
            TurnEnd::Bust => turn.points as f32 * share_still_to_go(ui, self.cues.bust),
            TurnEnd::Held | TurnEnd::GivenUp => 0.0,
        });
        self.score as f32 + at_risk
    }

    /// Just after a hold, paints the held points on their way from the turn total to the score.
    pub(super) fn paint_in_flight(self, ui: &Ui, from: Pos2, to: Pos2) {
        let progress = self.cues.bank.progress(ui);
        let Some(held_turn) = self.latest_turn.filter(|_| progress < 1.0) else {
            return;
        };
        let opacity = 1.0 - progress.powi(4);
        ui.painter().text(
            from.lerp(to, easing::cubic_in_out(progress)),
            Align2::CENTER_CENTER,
            with_plus_sign(held_turn.points),
            grown(ui, Type::HEADLINE).font(),
            palette(ui).safe.gamma_multiply(opacity),
        );
    }
}

/// Falls from 1 to 0 while the animation runs, quickly at first.
fn share_still_to_go(ui: &Ui, animation: Cue) -> f32 {
    1.0 - easing::cubic_out(animation.progress(ui))
}

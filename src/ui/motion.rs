//! How long each animation lasts, and when it began.
//!
//! The state changes at once and only the picture eases, so no animation delays anything.

use std::ops::RangeInclusive;

use egui::{Context, Ui, remap_clamp, style::ScrollAnimation};

use crate::{
    session::{Ending, Event, PigMove, Session, TUMBLE_SECONDS, TurnChange},
    tictactoe::Square,
};

const LANDING_SECONDS: f64 = 0.22;
const BUST_SECONDS: f64 = 1.0;
const BANK_SECONDS: f64 = 0.42;
const CROSSING_SECONDS: f64 = 0.6;
const STROKE_SECONDS: f64 = 0.2;
const SWEEP_SECONDS: f64 = 0.3;
const REFUSAL_SECONDS: f64 = 0.3;
const CHEER_SECONDS: f64 = 1.8;
const SECONDS_BEFORE_BLINK: f64 = 0.5;
const BLINK_SECONDS: f64 = 0.15;
/// The length of the animations of egui's own controls.
const CONTROL_SECONDS: f32 = 0.12;

/// One run of an animation. The default has long finished.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cue {
    start: f64,
    seconds: f64,
}

impl Cue {
    /// An animation that begins at the time `start`. With reduced motion it has already finished.
    fn new(start: f64, seconds: f64, session: &Session) -> Self {
        if session.animates() {
            Self { start, seconds }
        } else {
            Self::default()
        }
    }

    /// Whether the animation takes any time, which with reduced motion it does not.
    pub(crate) fn is_animated(self) -> bool {
        self.seconds > 0.0
    }

    /// How far the animation has come, from 0 to 1. Until it is 1, this asks for another frame.
    pub(crate) fn progress(self, ui: &Ui) -> f32 {
        let elapsed = ui.ctx().time() - self.start;
        if elapsed >= self.seconds {
            return 1.0;
        }
        ui.ctx().request_repaint();
        (elapsed / self.seconds).max(0.0) as f32
    }

    /// Whether the animation has begun and not ended. This is for a picture that is either on or
    /// off, so it asks for a frame only when the answer changes.
    pub(crate) fn is_running(self, ui: &Ui) -> bool {
        let now = ui.ctx().time();
        let end = self.start + self.seconds;
        if now >= end {
            return false;
        }
        let has_begun = now >= self.start;
        let next_change = if has_begun { end } else { self.start };
        ui.ctx()
            .request_repaint_after_secs((next_change - now) as f32);
        has_begun
    }
}

/// The latest run of each animation.
#[derive(Default)]
pub(crate) struct Cues {
    /// The pig blinks before the first roll.
    pub(crate) blink: Cue,
    /// The die tumbles through the air.
    pub(crate) tumble: Cue,
    /// The die rocks after landing on any face but a 1.
    pub(crate) landing: Cue,
    /// The die shakes after landing on a 1, and the turn total is struck through and falls.
    pub(crate) bust: Cue,
    /// Held points fly to the score.
    pub(crate) bank: Cue,
    /// The pig of the winner of a race crosses the line.
    pub(crate) crossing: Cue,
    /// The newest mark is drawn on its square.
    pub(crate) stroke: Option<SquareCue>,
    /// The line through three marks in a row is drawn.
    pub(crate) sweep: Cue,
    /// A square that was pressed though it is taken shakes. This stays set until the next mark.
    pub(crate) refusal: Option<SquareCue>,
    /// Confetti flies for a win.
    pub(crate) cheer: Cue,
}

impl Cues {
    /// The animations of a window that has just opened.
    pub(crate) fn new(session: &Session, now: f64) -> Self {
        Self {
            blink: Cue::new(now + SECONDS_BEFORE_BLINK, BLINK_SECONDS, session),
            ..Self::default()
        }
    }

    /// Starts the animations that go with an event.
    pub(crate) fn start_for(&mut self, event: &Event, session: &Session, now: f64) {
        match *event {
            Event::DieThrown => self.start_throw(Cue::new(now, TUMBLE_SECONDS, session)),
            Event::FaceEntered => self.start_throw(Cue::default()),
            Event::PigMoved(pig_move) => self.start_pig_move(pig_move, session, now),
            Event::Marked { square, ending } => self.start_mark(square, ending, session, now),
            Event::Taken(square) => self.start_refusal(square, session, now),
            Event::GameShown(_) => *self = Self::new(session, now),
            Event::Undone | Event::LeftRace(_) => self.stop_all(),
            Event::DrillChanged | Event::HintsToggled | Event::Noticed(_) | Event::Closing => {}
        }
    }

    fn start_throw(&mut self, tumble: Cue) {
        self.bust = Cue::default();
        self.bank = Cue::default();
        self.tumble = tumble;
    }

    fn start_pig_move(&mut self, pig_move: PigMove, session: &Session, now: f64) {
        // A turn that is skipped has no throw, which would end the animation of the turn before.
        self.bust = Cue::default();
        self.bank = Cue::default();
        match pig_move.change {
            TurnChange::TurnLost { .. } => self.bust = Cue::new(now, BUST_SECONDS, session),
            TurnChange::PointsAdded { .. } => {
                self.landing = Cue::new(now, LANDING_SECONDS, session);
            }
            TurnChange::PointsHeld { .. } => self.bank = Cue::new(now, BANK_SECONDS, session),
        }
        // The points land first.
        if pig_move.ending.is_some() {
            self.crossing = Cue::new(now + BANK_SECONDS, CROSSING_SECONDS, session);
        }
        if pig_move.ending == Some(Ending::Win) {
            self.cheer = Cue::new(now + BANK_SECONDS, CHEER_SECONDS, session);
        }
    }

    fn start_mark(&mut self, square: Square, ending: Option<Ending>, session: &Session, now: f64) {
        let stroke_end = now + STROKE_SECONDS;
        self.refusal = None;
        self.stroke = Some(SquareCue {
            square,
            cue: Cue::new(now, STROKE_SECONDS, session),
        });
        self.sweep = Cue::new(stroke_end, SWEEP_SECONDS, session);
        if ending == Some(Ending::Win) {
            self.cheer = Cue::new(stroke_end, CHEER_SECONDS, session);
        }
    }

    fn start_refusal(&mut self, square: Square, session: &Session, now: f64) {
        self.refusal = Some(SquareCue {
            square,
            cue: Cue::new(now, REFUSAL_SECONDS, session),
        });
    }

    fn stop_all(&mut self) {
        *self = Self::default();
    }
}

/// Turns egui's own animations on or off, to match the session's.
pub(crate) fn set_egui_animations(ctx: &Context, session: &Session) {
    let seconds = if session.animates() {
        CONTROL_SECONDS
    } else {
        0.0
    };
    if ctx.global_style().animation_time == seconds {
        return;
    }
    let scrolling = if session.animates() {
        ScrollAnimation::default()
    } else {
        ScrollAnimation::none()
    };
    ctx.all_styles_mut(|style| {
        style.animation_time = seconds;
        style.scroll_animation = scrolling;
    });
}

/// How far one part of an animation has come, from 0 to 1, when the whole has come to `progress`.
pub(crate) fn phase(progress: f32, part: RangeInclusive<f32>) -> f32 {
    remap_clamp(progress, part, 0.0..=1.0)
}

/// A swing between -1 and 1 that dies away as `progress` goes from 0 to 1.
pub(crate) fn wobble(progress: f32, swings: f32) -> f32 {
    let angle = progress * swings * std::f32::consts::TAU;
    angle.sin() * (1.0 - progress)
}

/// An animation on one square of the board.
#[derive(Clone, Copy)]
pub(crate) struct SquareCue {
    pub(crate) square: Square,
    pub(crate) cue: Cue,
}

//! The die, and what it has done this turn.
//!
//! Each row of words keeps its height whatever it shows, or the die would change its size from one
//! roll to the next.

use std::ops::RangeInclusive;

use egui::{Align, Align2, Layout, Pos2, Response, Stroke, Ui, Vec2, emath::easing, lerp, vec2};

use super::{
    cards,
    stage::{self, Stage},
};
use crate::{
    game::Outcome,
    pig::{Turn, TurnEnd},
    text::{format, t},
    ui::{
        motion::{Cue, phase},
        theme::{Tone, Type, palette, size, space},
        widgets::{
            Spoken,
            die::{self, BigDie},
            grown, growth, with_min_height,
        },
    },
};

const GREATEST_DIE_ROOM: f32 = 230.0;
/// The share of a wide table that the die gets.
const DIE_SHARE: f32 = 0.46;
/// A lower stage has no room for the small dice.
const LEAST_HEIGHT_WITH_ROLLS: f32 = 130.0;
const SMALL_DIE: f32 = 32.0;

// The parts of the animation of a 1.
const STRIKE: RangeInclusive<f32> = 0.05..=0.25;
const FALL: RangeInclusive<f32> = 0.45..=0.8;
const WORDS_RETURN: RangeInclusive<f32> = 0.75..=1.0;
/// How far the lost total falls, and how thick the line through it is, as shares of its height.
const FALL_DEPTH: f32 = 1.2;
const STRIKE_WIDTH: f32 = 0.09;

pub(super) struct TurnView<'a> {
    pub(super) die: BigDie,
    /// The latest turn. There is none while the first roll is in the air.
    pub(super) turn: Option<Turn<'a>>,
    pub(super) summary: Summary,
    /// Whether the game has ended, so that the result comes next.
    pub(super) is_over: bool,
    /// The animation of held points that fly to the score.
    pub(super) bank: Cue,
}

pub(super) struct TurnResponse {
    pub(super) die: Response,
    /// The point that held points fly from.
    pub(super) total_centre: Pos2,
}

/// What the words under the die say about the latest turn.
pub(super) struct Summary {
    /// The points at risk, or how the turn ended.
    pub(super) headline: String,
    pub(super) tone: Tone,
    pub(super) caption: String,
    /// A caption that is not muted is set in bold.
    pub(super) caption_tone: Tone,
}

impl Summary {
    /// If holding now would end the game, the caption says so.
    pub(super) fn at_risk(points: u32, outcome_of_holding: Option<Outcome>) -> Self {
        let (caption, caption_tone) = match outcome_of_holding {
            None => (t!("total-at-risk"), Tone::Muted),
            Some(Outcome::Won) => (t!("holding-wins"), Tone::Safe),
            Some(_) => (t!("holding-loses"), Tone::Risk),
        };
        Self {
            headline: with_plus_sign(points),
            tone: Tone::Risk,
            caption,
            caption_tone,
        }
    }
}

impl TurnView<'_> {
    pub(super) fn show(&self, ui: &mut Ui) -> TurnResponse {
        let is_wide = cards::table_is_wide(ui);
        let shows_rolls = !is_wide || ui.available_height() >= LEAST_HEIGHT_WITH_ROLLS;
        let is_low = stage::is_low(ui);
        let total_style = grown(
            ui,
            if is_low && !is_wide {
                Type::RESULT
            } else {
                Type::HERO
            },
        );
        let small_die = if is_low { size::LINE } else { SMALL_DIE } * growth(ui);

        let mut stage = if is_wide {
            Stage::side_by_side(ui, "turn", DIE_SHARE)
        } else {
            Stage::new(ui, "turn", GREATEST_DIE_ROOM)
        };
        let die_room = stage.picture.available_size();
        let die = self.die.show(&mut stage.picture, die_room);
        let total_centre = stage.show_words(|ui| {
            let words = ui.scope(|ui| self.show_summary(ui, total_style));
            if !shows_rolls {
                return words.inner;
            }
            ui.add_space(space::S * growth(ui));
            with_min_height(ui, small_die, Layout::top_down(Align::Center), |ui| {
                if let Some(turn) = &self.turn {
                    die::rolls(ui, turn, small_die, 1);
                }
            });
            words.inner
        });
        self.paint_lost_total(ui, total_centre, total_style);
        TurnResponse { die, total_centre }
    }

    /// Returns the centre of the headline.
    fn show_summary(&self, ui: &mut Ui, total_style: Type) -> Pos2 {
        ui.multiply_opacity(self.opacity_of_words(ui));
        let summary = &self.summary;
        // Words are longer than a number, so they are not set as large.
        let is_number = self.turn.is_none_or(|turn| turn.end == TurnEnd::Open);
        let style = if is_number {
            total_style
        } else {
            grown(ui, Type::HEADLINE)
        };
        let height = ui.fonts_mut(|fonts| fonts.row_height(&total_style.font()));
        let row = vec2(ui.available_width(), height.ceil());
        let headline = style
            .tone(summary.tone)
            .fitted(ui, &summary.headline, row.x);
        let total = ui
            .add_sized(row, egui::Label::new(headline))
            .spoken_as(t!("total-name", total = self.points_at_risk()));
        let caption_style = match summary.caption_tone {
            Tone::Muted => Type::BODY,
            _ => Type::STRONG,
        };
        grown(ui, caption_style)
            .tone(summary.caption_tone)
            .label(ui, &summary.caption);
        total.rect.center()
    }

    /// The words fade in once the points have left their place. At the end of a game they stay
    /// away, since the result comes next.
    fn opacity_of_words(&self, ui: &Ui) -> f32 {
        if self.is_over {
            return 0.0;
        }
        if self.lost_points().is_some() {
            return phase(self.die.bust.progress(ui), WORDS_RETURN);
        }
        easing::cubic_in(self.bank.progress(ui))
    }

    fn points_at_risk(&self) -> u32 {
        match &self.turn {
            Some(turn) if turn.end == TurnEnd::Open => turn.points,
            _ => 0,
        }
    }

    /// The points that a 1 has just taken, if there were any.
    fn lost_points(&self) -> Option<u32> {
        let turn = self.turn.as_ref()?;
        (turn.end == TurnEnd::Bust && turn.points > 0).then_some(turn.points)
    }

    /// Just after a 1, paints the turn total being struck through and falling away.
    fn paint_lost_total(&self, ui: &Ui, centre: Pos2, style: Type) {
        let Some(points) = self.lost_points() else {
            return;
        };
        let progress = self.die.bust.progress(ui);
        let fall = easing::quadratic_in(phase(progress, FALL));
        if fall >= 1.0 {
            return;
        }
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(1.0 - fall);
        let total = painter.text(
            centre + Vec2::DOWN * FALL_DEPTH * style.size * fall,
            Align2::CENTER_CENTER,
            with_plus_sign(points),
            style.font(),
            palette(ui).risk,
        );
        let span = total.x_range().expand(space::S);
        let struck_up_to = lerp(span, phase(progress, STRIKE));
        let stroke = Stroke::new(STRIKE_WIDTH * style.size, palette(ui).text);
        painter.hline(span.min..=struck_up_to, total.center().y, stroke);
    }
}

pub(super) fn with_plus_sign(points: u32) -> String {
    format!("+{}", format::number(points))
}

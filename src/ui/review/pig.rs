//! A game of Pig under review: its charts and its figures.

use egui::{Align2, Rect, Sense, Stroke, Ui};
use egui_plot::Line;

use super::{Summary, verdict::verdict};
use crate::{
    outcome::Outcome,
    pig::{Code, Face, Game, Move, Review, Solver, Step, perfect_game},
    ui::{
        layout::{Cut, columns},
        scene::Scene,
        theme::{Tone, Type, palette, size, space},
        widgets::{
            Segmented, Text,
            chart::{self, Axis, Chart},
            figure, turn_chart,
        },
        words,
    },
};

const VIEW_SWITCH_WIDTH: f32 = 280.0;
/// More rings than this would hide the line.
const MOST_RINGS: usize = 12;
const TURN_LABEL_WIDTH: f32 = 48.0;

pub(crate) struct Subject {
    pub(crate) game: Game,
    pub(crate) review: Review,
    pub(crate) costliest: Vec<usize>,
    pub(crate) code: Option<Code>,
    /// What perfect play makes of the same dice, if they follow from a code.
    perfect: Option<Game>,
    verdict: String,
    shows_perfect: bool,
}

impl Subject {
    pub(crate) fn new(game: Game, solver: &Solver) -> Self {
        let (review, code) = (Review::of(&game, solver), game.code());
        let perfect = code.map(|code| perfect_game(code, solver));
        Self {
            costliest: review.costliest(),
            verdict: verdict(&game, &review, perfect.as_ref().and_then(Game::outcome)),
            perfect,
            shows_perfect: false,
            game,
            review,
            code,
        }
    }

    pub(crate) fn key_move(&self) -> usize {
        self.costliest.first().map_or(0, |index| index + 1)
    }

    pub(super) fn summary(&self) -> Summary {
        let (result, tone) = words::result(self.game.outcome().unwrap_or(Outcome::Lost));
        Summary {
            result: result.into(),
            tone,
            detail: words::pig_ending(&self.game),
            verdict: self.verdict.clone(),
            aside: self.with_perfect_play(),
        }
    }

    pub(crate) fn caption(&self, moves_shown: usize) -> String {
        let Some(step) = moves_shown.checked_sub(1).and_then(|index| self.review.steps.get(index)) else {
            return format!(
                "Before the first roll, your chance to win was {}.",
                words::percent(self.review.start)
            );
        };
        let judgement = match step.played {
            _ if step.mistake < 0.0 => {
                format!("A mistake: {}", words::true_minus(&words::cost(step.mistake)))
            }
            _ if step.choice.hold.is_some() => "Best".into(),
            _ => "No choice".into(),
        };
        let die = match step.played {
            Move::Roll(Face::ONE) => " and got a 1".into(),
            Move::Roll(face) => format!(" and got {}", face.pips()),
            Move::Hold | Move::GiveUp => String::new(),
        };
        format!("{}{die}. {judgement}. Chance to win: {}.", decision(step), words::percent(step.after))
    }

    pub(crate) fn figures(&self, ui: &mut Ui, row: Rect) {
        let Review { start, luck, mistakes, .. } = self.review;
        let tone = |change: f64| match change {
            0.0005.. => Tone::Safe,
            ..=-0.0005 => Tone::Risk,
            _ => Tone::Plain,
        };
        let result = if self.game.outcome() == Some(Outcome::Won) { "Won" } else { "Lost" };
        let figures = [
            ("At the start", words::percent(start), Tone::Plain),
            ("Luck", words::points(luck), tone(luck)),
            ("Mistakes", words::points(mistakes), tone(mistakes)),
            ("Result", result.into(), Tone::Plain),
        ];
        for (place, (label, value, tone)) in columns::<4>(row, space::L).into_iter().zip(figures) {
            figure(ui, place, label, &value, tone);
        }
    }

    /// Returns the move that was clicked.
    pub(crate) fn chart(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        mut area: Rect,
        moves_shown: usize,
    ) -> Option<usize> {
        let mut header = area.cut_top(size::CONTROL);
        let Some(perfect) = &self.perfect else {
            Text::new("Your chance to win, move by move", Type::TITLE).put(ui, header, Align2::LEFT_TOP);
            return self.chance_chart(ui, area, moves_shown);
        };
        let views = Segmented::new("Chart", [(false, "Chance to win"), (true, "With perfect play")]);
        self.shows_perfect ^= views.put(ui, header.cut_left(VIEW_SWITCH_WIDTH), self.shows_perfect).is_some();
        area.cut_top(space::XS);
        if !self.shows_perfect {
            return self.chance_chart(ui, area, moves_shown);
        }
        turn_chart::show(ui, scene, area, &self.game, Some(perfect));
        None
    }

    /// What the same dice would have brought, in a sentence.
    fn with_perfect_play(&self) -> Option<String> {
        let end = self.perfect.as_ref()?.position();
        Some(match end.outcome() {
            Some(Outcome::Won) => {
                format!("With the same dice, perfect play wins in {}.", words::count(end.turn(), "turn"))
            }
            _ => {
                format!("With the same dice, perfect play loses with {}.", words::count(end.score(), "point"))
            }
        })
    }

    fn chance_chart(&self, ui: &mut Ui, area: Rect, moves_shown: usize) -> Option<usize> {
        let (steps, colors) = (&self.review.steps, palette(ui));
        let chance = |moves: usize| {
            100.0 * moves.checked_sub(1).map_or(self.review.start, |index| steps[index].after).win
        };
        let starts = || steps.iter().enumerate().filter(|(_, step)| step.choice.hold.is_none());
        let edges: Vec<usize> = starts().map(|(index, _)| index).chain([steps.len()]).collect();
        let labels = turn_labels(&edges, area.width());
        let margin = 0.02 * steps.len() as f64;
        let points: Vec<[f64; 2]> = (0..=steps.len()).map(|moves| [moves as f64, chance(moves)]).collect();
        let chart = Chart {
            name: "Chart of the chance to win",
            x: Axis::new(-margin..=steps.len() as f64 + margin, labels),
            y: Axis::new(-6.0..=108.0, [0, 50, 100].map(|tick| (f64::from(tick), format!("{tick}%")))),
            lines: vec![Line::new("Chance", points).stroke(Stroke::new(2.5, colors.safe))],
        };
        let canvas = chart.put(ui, area, || {
            let turn = |(_, step): (usize, &Step)| {
                format!("Before turn {}: {}.", step.before.turn(), words::percent(step.choice.roll))
            };
            let mistakes = format!("{} marked.", words::count(self.costliest.len(), "mistake"));
            let end = steps.last().map(|step| format!("At the end: {}.", words::percent(step.after)));
            starts().map(turn).chain(end).chain([mistakes]).collect::<Vec<_>>().join(" ")
        });

        let at = |moves: usize| canvas.at(moves as f64, chance(moves));
        for &edge in edges.iter().filter(|_| area.width() >= space::L * edges.len() as f32) {
            ui.painter().vline(
                at(edge).x,
                canvas.at(0, 100).y..=canvas.at(0, 0).y,
                Stroke::new(size::HAIRLINE, colors.text.gamma_multiply(0.1)),
            );
        }
        ui.painter().vline(
            at(moves_shown).x,
            canvas.frame().y_range(),
            Stroke::new(size::HAIRLINE, colors.outline),
        );
        ui.painter().circle_filled(at(moves_shown), space::XS, colors.text);
        self.costliest
            .iter()
            .take(MOST_RINGS)
            .for_each(|index| chart::paint_ring(ui, at(index + 1), Tone::Risk));
        let pointer = ui.interact(canvas.frame(), canvas.response.id.with("pointer"), Sense::CLICK);
        pointer.widget_info(|| egui::WidgetInfo::new(egui::Role::GenericContainer));
        let clicked = pointer.interact_pointer_pos()?;
        Some((((clicked.x - at(0).x) / canvas.column_width()).round() as usize).min(steps.len()))
    }
}

/// Labels in the middle of their turns, which lie between `edges`: as many as fit, at a round step.
fn turn_labels(edges: &[usize], width: f32) -> Vec<(f64, String)> {
    let (turns, moves) = (edges.len() - 1, edges[edges.len() - 1] as f64);
    let step = chart::round_step(turns as f64, width / TURN_LABEL_WIDTH);
    let middles = (1..).zip(edges.windows(2)).map(|(turn, ends)| (turn, (ends[0] + ends[1]) as f64 / 2.0));
    let (mut labels, mut free_from) = (Vec::new(), 0.0);
    for (turn, middle) in middles.filter(|(turn, _)| turn % step == 0) {
        let (at, first) = ((middle / moves) as f32 * width, labels.is_empty());
        if at >= free_from {
            labels.push((middle, if first { format!("Turn {turn}") } else { turn.to_string() }));
            free_from = at + TURN_LABEL_WIDTH * if first { 0.9 } else { 0.5 };
        }
    }
    labels
}

/// What the player decided, such as `Turn 2: you held at 19`.
pub(crate) fn decision(step: &Step) -> String {
    let (turn, total) = (step.before.turn(), step.before.turn_total());
    match step.played {
        Move::Roll(_) if total == 0 => format!("Turn {turn}: you rolled"),
        Move::Roll(_) => format!("Turn {turn}: you rolled at {total}"),
        Move::Hold => format!("Turn {turn}: you held at {total}"),
        Move::GiveUp => format!("Turn {turn}: you gave up"),
    }
}

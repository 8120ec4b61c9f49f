//! The score, the turn, the best to beat, and the bar to the goal.

use egui::{Align2, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, emath::easing, lerp, vec2};

use crate::{
    pig::{Position, Solver},
    ui::{
        layout::Cut,
        scene::Scene,
        theme::{Tone, Type, metrics, palette, size, space},
        widgets::{Text, badge, card, chart::paint_stripes},
        words,
    },
};

const BAR_HEIGHT: f32 = 14.0;
const TURN_WIDTH: f32 = 140.0;
/// How far into their flight held points reach the score.
const ARRIVAL: f32 = 0.8;

/// Returns where the score stands.
pub(crate) fn show(ui: &mut Ui, scene: &Scene<'_>, rect: Rect) -> Pos2 {
    let (session, padding) = (scene.session, metrics(ui).padding);
    let position = session.pig_game().position();
    let mut area = card(ui, rect).expand2(vec2(0.0, padding));
    area.cut_top(padding / 2.0);
    let below_bar = area.cut_bottom(padding / 2.0 + space::L);
    let bar = area.cut_bottom(BAR_HEIGHT);
    area.cut_bottom(space::XS);

    let right = area.cut_right(TURN_WIDTH);
    // Held points count on the screen once they have arrived.
    let on_their_way = session.pig_game().turns().last().filter(|_| scene.cues.bank.progress(ui) < ARRIVAL);
    let painted = on_their_way.map_or(position.score(), |turn| turn.score_before);
    let score = Text::new(painted.to_string(), Type::HERO).tone(Tone::Safe);
    let score = score.name(format!("Score: {}", position.score())).put(ui, area, Align2::LEFT_CENTER);
    let mut beside =
        area.with_min_x(score.right() + space::S).with_max_y(score.bottom() - 0.1 * score.height());
    let mut beside = beside.cut_bottom(size::LINE);
    let goal =
        Text::new(format!("of {}", words::count(position.rules().goal(), "point")), Type::LEAD).muted();
    beside.cut_left(goal.put(ui, beside, Align2::LEFT_CENTER).width() + space::M);
    if session.pig_is_practice() {
        badge(ui, beside, Align2::LEFT_CENTER, "Practice", Tone::Plain);
    }

    let (turn, best) = right.split_top_bottom_at_fraction(0.55);
    Text::new(words::turn_of(position), Type::TITLE).put(ui, turn, Align2::RIGHT_BOTTOM);
    if let Some(stats) = session.stats() {
        let text = match stats.pig(position.rules()).and_then(|stats| stats.fewest_turns) {
            Some(best) => format!("Best: {}", words::count(best.value, "turn")),
            None => "No best score yet".into(),
        };
        Text::new(text, Type::SMALL).muted().put(ui, best, Align2::RIGHT_CENTER);
    }

    goal_bar(ui, scene, bar, position);
    if let Some(solver) = Solver::if_ready().filter(|_| session.pig_hints() && position.outcome().is_none()) {
        target_mark(ui, bar, below_bar, position, solver.target(position));
    }
    score.center()
}

fn along(bar: Rect, position: Position, points: f32) -> f32 {
    lerp(bar.x_range(), (points / position.rules().goal() as f32).min(1.0))
}

fn goal_bar(ui: &Ui, scene: &Scene<'_>, bar: Rect, position: Position) {
    let (score, at_risk, goal) = (position.score(), position.turn_total(), position.rules().goal());
    let name = || format!("Way to the goal: {score} held and {at_risk} at risk, of {goal}");
    let response = ui.interact(bar, ui.scope_id().with("goal bar"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));

    // The points of the last turn turn from risk to safe, or drain away.
    let last = scene.session.pig_game().turns().last();
    let still_to_go = |cue: crate::ui::motion::Cue| 1.0 - easing::cubic_out(cue.progress(ui));
    let banking = last.map_or(0.0, |turn| turn.held() as f32 * still_to_go(scene.cues.bank));
    let draining = last.map_or(0.0, |turn| (turn.points - turn.held()) as f32 * still_to_go(scene.cues.bust));
    let held_to = along(bar, position, score as f32 - banking);
    let risk_to = along(bar, position, score as f32 + draining.max(at_risk as f32));

    let (colors, radius) = (palette(ui), BAR_HEIGHT / 2.0);
    let paint = |from: f32, to: f32, color| {
        let clipped = ui.painter().with_clip_rect(Rect::from_x_y_ranges(from..=to, bar.y_range()));
        clipped.rect_filled(bar.with_max_x(risk_to.max(bar.left() + BAR_HEIGHT)), radius, color);
    };
    ui.painter().rect_filled(bar, radius, colors.track);
    paint(bar.left(), held_to, colors.safe);
    paint(held_to, risk_to, colors.risk);
    if risk_to > held_to {
        paint_stripes(ui, Rect::from_x_y_ranges(held_to..=risk_to, bar.y_range()));
    }
    if held_to > bar.left() && risk_to > held_to {
        ui.painter().vline(held_to, bar.y_range(), Stroke::new(size::STROKE + size::HAIRLINE, colors.card));
    }
}

fn target_mark(ui: &mut Ui, bar: Rect, below: Rect, position: Position, target: u32) {
    let x = along(bar, position, (position.score() + target) as f32);
    ui.painter().vline(x, bar.y_range().expand(size::STROKE), Stroke::new(size::STROKE, palette(ui).text));
    let label = Text::new(words::target(target), Type::SMALL_STRONG);
    let half = label.width(ui) / 2.0;
    let centre = x.max(below.left() + half).min(below.right() - half);
    label.put(
        ui,
        Rect::from_x_y_ranges(centre - half..=centre + half, below.y_range()),
        Align2::CENTER_CENTER,
    );
}

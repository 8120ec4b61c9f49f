//! The score, the switch between games, two figures, and the bar to the goal.

use egui::{
    Align, Align2, Frame, Layout, Pos2, Response, Role, Sense, TextWrapMode, Ui, WidgetInfo, vec2,
};

use super::{
    mode_switch::{self, part_of_row},
    points::Points,
    rules_menu,
    solitaire_view::SolitaireView,
};
use crate::{
    pig::Position,
    session::{Hint, Place},
    text::{format, t},
    ui::{
        theme::{Tone, Type, metrics, palette, space},
        widgets::{GoalBar, Spoken, grown, growth, is_crowded_by_zoom, named},
    },
};

/// Most figures are narrower than this, and so keep their places as their values change.
const LEAST_FIGURE_WIDTH: f32 = 64.0;

/// A number over its caption.
struct Figure {
    value: u32,
    caption: String,
    /// What a screen reader gets instead of both.
    name: String,
}

/// Returns the centre of the score, which held points fly to.
pub(super) fn show(
    ui: &mut Ui,
    view: &SolitaireView<'_>,
    points: Points<'_>,
    hint: Option<&Hint>,
) -> Pos2 {
    let gap = if metrics(ui).low {
        space::XS + space::XXS
    } else {
        space::S
    };
    ui.spacing_mut().item_spacing = vec2(space::XS, gap);
    let (left, right) = mode_switch::show_row(ui, view);
    let mut left = part_of_row(ui, left, Layout::left_to_right(Align::Max));
    let score = show_score(&mut left, points);
    named(&mut left, "goal", |ui| show_goal(ui, view));

    let mut right = part_of_row(ui, right, Layout::right_to_left(Align::Center));
    right.spacing_mut().item_spacing.x = metrics(ui).padding.max(space::M) * growth(ui);
    for figure in figures(view, points.painted_score(ui)).iter().rev() {
        figure.show(&mut right);
    }

    show_goal_bar(ui, view.table.game().position(), points, hint);
    if !metrics(ui).compact {
        ui.add_space(space::XS);
    }
    score.rect.center()
}

fn show_score(ui: &mut Ui, points: Points<'_>) -> Response {
    // A little zoom must not make the score smaller.
    let is_a_little_zoomed =
        is_crowded_by_zoom(ui) && ui.ctx().zoom_factor() * Type::RESULT.size <= Type::HERO.size;
    let style = if metrics(ui).compact && !is_a_little_zoomed {
        Type::RESULT
    } else {
        Type::HERO
    };
    grown(ui, style)
        .tone(Tone::Safe)
        .label(ui, format::number(points.painted_score(ui)))
        .spoken_as(t!("score-name", score = points.score))
}

/// Only the solo game has a menu of rules.
fn show_goal(ui: &mut Ui, view: &SolitaireView<'_>) {
    let table = view.table;
    let style = if metrics(ui).compact {
        Type::BODY
    } else {
        Type::LEAD
    };
    let words = t!("of-goal", goal = table.game().rules().goal());
    let words = grown(ui, style).muted().rich(ui, words);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
    if table.place() == Place::Solo {
        rules_menu::show(ui, view, words);
    } else {
        let as_in_the_menu = Frame::new().inner_margin(vec2(space::S, 7.0));
        as_in_the_menu.show(ui, |ui| ui.label(words));
    }
}

/// The two numbers that the rule of thumb asks for, or after a daily game its par and the streak.
fn figures(view: &SolitaireView<'_>, painted_score: u32) -> [Figure; 2] {
    let table = view.table;
    let position = table.game().position();
    if table.place() == Place::Daily
        && position.outcome().is_some()
        && let Some(daily) = table.daily()
        && let Some(stats) = view.session.stats()
    {
        let streak = stats.days().streak(view.session.environment().today());
        return [Figure::par(daily.par), Figure::streak(streak as u32)];
    }
    [
        Figure::points_needed(position, painted_score),
        Figure::turns_left(position),
    ]
}

impl Figure {
    fn points_needed(position: Position, painted_score: u32) -> Self {
        let points = position.rules().goal().saturating_sub(painted_score);
        Self {
            value: points,
            caption: t!("points-needed", points = points),
            name: t!("points-needed-name", points = position.needed()),
        }
    }

    fn turns_left(position: Position) -> Self {
        let turns = match position.outcome() {
            Some(_) => position.rules().turns() - position.turn(),
            None => position.turns_left(),
        };
        Self {
            value: turns,
            caption: t!("turns-left", turns = turns),
            name: t!("turns-left-name", turns = turns),
        }
    }

    fn par(turns: u32) -> Self {
        Self {
            value: turns,
            caption: t!("par-caption"),
            name: t!("daily-par", turns = turns),
        }
    }

    fn streak(days: u32) -> Self {
        Self {
            value: days,
            caption: t!("streak-caption", days = days),
            name: t!("daily-streak", days = days),
        }
    }

    fn show(&self, ui: &mut Ui) {
        let value = grown(ui, Type::FIGURE).on_one_line(ui, &format::number(self.value));
        let caption = grown(ui, Type::SMALL)
            .muted()
            .on_one_line(ui, &self.caption);
        let width = value.size().x.max(caption.size().x);
        let size = vec2(
            width.max(LEAST_FIGURE_WIDTH * growth(ui)),
            value.size().y + caption.size().y,
        );
        let (area, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.name));

        for (line, align) in [
            (value, Align2::CENTER_TOP),
            (caption, Align2::CENTER_BOTTOM),
        ] {
            let place = align.align_size_within_rect(line.size(), area);
            ui.painter().galley(place.min, line, palette(ui).text);
        }
    }
}

fn show_goal_bar(ui: &mut Ui, position: Position, points: Points<'_>, hint: Option<&Hint>) {
    ui.add(GoalBar {
        held_up_to: points.held_up_to(ui),
        at_risk_up_to: points.at_risk_up_to(ui),
        ..GoalBar::of_solitaire(position, hint.map(|hint| hint.hold_at))
    });
}

//! A side at each end, and under them two bars that race to the goal in the middle.

use egui::{Align, Align2, Label, Layout, Pos2, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::{context::RaceView, menus};
use crate::{
    race::Seat,
    text::{format, t},
    ui::{
        screens::pig::mode_switch,
        theme::{Tone, Type, metrics, palette, size, space},
        widgets::{GoalBar, Spoken, aligned_in, grown, growth, named, with_min_height},
    },
};

/// The height of a name, which may be a menu, with one line under it.
const WORDS_HEIGHT: f32 = size::CONTROL + size::LINE;
const BARS_HEIGHT: f32 = 22.0;

/// Returns the centre of each side's score, which its held points fly to.
pub(super) fn show(ui: &mut Ui, duel: &RaceView<'_>) -> [Pos2; 2] {
    ui.spacing_mut().item_spacing = vec2(space::XS, space::S);
    let (left, right) = mode_switch::show_row(ui, duel.view);
    let gap = if metrics(ui).compact {
        space::XS
    } else {
        space::L
    };
    let left = left.with_max_x(left.right() - gap);
    let right = right.with_min_x(right.left() + gap);
    let player = show_side(ui, duel, Seat::PLAYER, left);
    let opponent = show_side(ui, duel, Seat::RIVAL, right);
    named(ui, "duel bars", |ui| show_bars(ui, duel));
    [player, opponent]
}

/// The player has the left of the window, and the opponent the right.
fn outer_end(side: Seat) -> Align {
    match side {
        Seat::PLAYER => Align::Min,
        _ => Align::Max,
    }
}

fn from_the_outer_end(side: Seat) -> Layout {
    match side {
        Seat::PLAYER => Layout::left_to_right(Align::Center),
        _ => Layout::right_to_left(Align::Center),
    }
}

/// Returns the centre of the score.
fn show_side(ui: &mut Ui, duel: &RaceView<'_>, side: Seat, area: Rect) -> Pos2 {
    // Once the duel is over, that is the side that won.
    let has_the_die = duel.position.winner().unwrap_or(duel.position.to_move()) == side;
    if has_the_die {
        paint_plate(ui, area, side);
    }

    let is_compact = metrics(ui).compact;
    let padding = if is_compact { space::XS } else { space::S };
    let size = vec2(area.width() - 2.0 * padding, WORDS_HEIGHT * growth(ui));
    let inside = Rect::from_center_size(area.center(), size);
    let row = UiBuilder::new()
        .max_rect(inside)
        .layout(from_the_outer_end(side));
    let ui = &mut ui.new_child(row);
    let gap = if is_compact { space::S } else { space::M };
    ui.spacing_mut().item_spacing = vec2(gap * growth(ui), 0.0);

    let score = duel.position.score(side);
    let spoken_score = match side {
        Seat::PLAYER => t!("score-name", score = score),
        _ => t!("duel-opponent-score-name", score = score),
    };
    let score_style = if is_compact { Type::RESULT } else { Type::HERO };
    let score = grown(ui, score_style)
        .tone(Tone::of_side(side))
        .label(ui, format::number(duel.points(side).painted_score(ui)))
        .spoken_as(spoken_score);

    ui.with_layout(Layout::top_down(outer_end(side)), |ui| {
        with_min_height(
            ui,
            size::CONTROL * growth(ui),
            from_the_outer_end(side),
            |ui| {
                show_name(ui, duel, side);
            },
        );
        show_status(ui, duel, side);
    });
    score.rect.center()
}

/// The outline shows whose turn it is to eyes that cannot tell the tints apart.
fn paint_plate(ui: &Ui, area: Rect, side: Seat) {
    let tone = Tone::of_side(side);
    let colors = palette(ui);
    let outline = Stroke::new(size::STROKE, colors.ink(tone));
    let plate = area.expand(space::XS);
    let radius = size::CONTROL_RADIUS;
    ui.painter().rect(
        plate,
        radius,
        colors.tint(tone),
        outline,
        StrokeKind::Inside,
    );
}

fn show_name(ui: &mut Ui, duel: &RaceView<'_>, side: Seat) {
    let style = if metrics(ui).compact {
        Type::STRONG
    } else {
        grown(ui, Type::TITLE)
    };
    match side {
        Seat::PLAYER => {
            ui.add(Label::new(style.rich(ui, duel.names.get(side))).truncate());
        }
        _ => named(ui, "duel opponents", |ui| {
            menus::show_opponents(ui, duel, style);
        }),
    }
}

/// Whose turn it is, what the other side needs, and in the end how many duels each has won.
fn show_status(ui: &mut Ui, duel: &RaceView<'_>, side: Seat) {
    let position = duel.position;
    let is_compact = metrics(ui).compact;
    let (strong, plain) = if is_compact {
        (Type::SMALL_STRONG, Type::SMALL)
    } else {
        (Type::STRONG, Type::BODY)
    };
    let (style, words) = if position.winner().is_some() {
        // After nothing but practice, the winner would have "0 wins".
        let Some(record) = duel.record().filter(|record| record.played() > 0) else {
            return;
        };
        let wins = match side {
            Seat::PLAYER => record.won,
            _ => record.lost,
        };
        (plain.muted(), t!("side-wins", wins = wins))
    } else if position.to_move() != side {
        let goal = position.setup().goal.points();
        let points = goal.saturating_sub(duel.points(side).painted_score(ui));
        (plain.muted(), t!("duel-to-go", points = points))
    } else if side == Seat::PLAYER {
        (strong.tone(Tone::Safe), t!("duel-your-turn"))
    } else {
        (strong.tone(Tone::Rival), t!("duel-their-turn"))
    };
    ui.add(Label::new(grown(ui, style).rich(ui, words)).truncate());
}

fn show_bars(ui: &mut Ui, duel: &RaceView<'_>) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), BARS_HEIGHT));
    // The goal's menu is taller than the bars, and reaches into the gaps above and below them.
    let room_for_menu = row.expand2(vec2(0.0, space::M));
    let goal = aligned_in(ui, room_for_menu, Align2::CENTER_CENTER, |ui| {
        menus::show_goals(ui, duel);
        ui.min_rect().expand(space::S)
    });
    for (side, area) in [
        (Seat::PLAYER, row.with_max_x(goal.left())),
        (Seat::RIVAL, row.with_min_x(goal.right())),
    ] {
        let centred = UiBuilder::new()
            .max_rect(area)
            .layout(Layout::left_to_right(Align::Center));
        let bar = goal_bar(ui, duel, side);
        ui.new_child(centred).add(bar);
    }
}

fn goal_bar(ui: &Ui, duel: &RaceView<'_>, side: Seat) -> GoalBar {
    let position = duel.position;
    let is_to_move = position.to_move() == side;
    let score = position.score(side);
    let total = if is_to_move { position.turn_total() } else { 0 };
    let goal = position.setup().goal.points();
    let name = match side {
        Seat::PLAYER => t!("goal-bar-name", score = score, total = total, goal = goal),
        _ => t!(
            "duel-opponent-bar-name",
            score = score,
            total = total,
            goal = goal
        ),
    };
    let hint = duel.hint.filter(|_| is_to_move);
    GoalBar {
        name,
        goal,
        starts_at: outer_end(side),
        held_tone: Tone::of_side(side),
        held_up_to: duel.points(side).held_up_to(ui),
        at_risk_up_to: duel.points(side).at_risk_up_to(ui),
        marked_score: hint.map(|hint| score + hint.hold_at),
    }
}

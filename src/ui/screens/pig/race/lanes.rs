//! A lane for each racer, in the order of play.

use egui::{Pos2, Rect, Ui, emath::easing, vec2};

use super::context::RaceView;
use crate::{
    pig::{Turn, TurnEnd},
    race::Seat,
    text::{sentences, t},
    ui::{
        screens::pig::cards,
        theme::{Tone, metrics},
        widgets::{Expression, GoalBar, Lane, growth, keep_in_view},
    },
};

/// The height of each of two lanes, which leave the rest of the card to the chart.
const HEIGHT_OVER_CHART: f32 = 60.0;

/// How tall each lane is, if they share the room that is left with nothing but perhaps a hint.
pub(super) fn height(ui: &Ui, race: &RaceView<'_>, has_hint: bool) -> f32 {
    let share = (ui.available_height() / race.game.setup().racers() as f32).floor();
    // With large text the scores stay large, and the lanes scroll if they have to.
    if cards::table_is_wide(ui) && !has_hint {
        return share.clamp(Lane::LEAST_HEIGHT_WITH_LARGE_SCORE, Lane::GREATEST_HEIGHT);
    }
    let greatest = match (race.is_of_two(), metrics(ui).compact) {
        (true, true) => Lane::LEAST_HEIGHT,
        (true, false) => HEIGHT_OVER_CHART,
        (false, _) => Lane::GREATEST_HEIGHT,
    };
    share.clamp(Lane::LEAST_HEIGHT * growth(ui), greatest * growth(ui))
}

/// Returns the centre of the score of whoever moved last, which their held points fly to.
pub(super) fn show(ui: &mut Ui, race: &RaceView<'_>, height: f32) -> Option<Pos2> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let last_to_move = race.latest_turn().map(|(seat, _)| seat);
    let mut score_centre = None;
    for (seat, _) in race.table.line_up().all() {
        let lane = lane(ui, race, seat);
        let area = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        if lane.is_outlined {
            keep_in_view(ui, area, (seat, race.game.moves().len()));
        }
        let centre = lane.show(ui, height);
        if Some(seat) == last_to_move {
            score_centre = Some(centre);
        }
    }
    score_centre
}

fn lane<'a>(ui: &Ui, race: &'a RaceView<'_>, seat: Seat) -> Lane<'a> {
    let position = race.position;
    let points = race.points(seat);
    let own_turns = race.turns.iter().filter(|(owner, _)| *owner == seat);
    let own_turns: Vec<Turn<'_>> = own_turns.map(|&(_, turn)| turn).collect();
    let held_turns = own_turns.iter().filter(|turn| turn.end == TurnEnd::Held);

    let has_won = position.winner() == Some(seat);
    let has_the_die = position.to_move() == seat && !position.is_over();
    let name = race.names.get(seat);
    let status = status(race, seat, own_turns.last());
    let spoken_score = t!("lane-name", name = name, score = points.score);
    let hint = race.hint.filter(|_| has_the_die);
    let crossing = if has_won {
        easing::cubic_out(race.view.cues.crossing.progress(ui))
    } else {
        0.0
    };
    Lane {
        badge: race.badge(seat),
        name,
        score: points.painted_score(ui),
        bar: GoalBar {
            name: sentences([Some(spoken_score), status.clone()]),
            goal: position.setup().goal.points(),
            held_tone: Tone::Safe,
            held_up_to: points.held_up_to(ui),
            at_risk_up_to: points.at_risk_up_to(ui),
            marked_score: hint.map(|hint| points.score + hint.hold_at),
        },
        status,
        holds: held_turns.map(|turn| turn.score_after()).collect(),
        expression: match points.latest_turn {
            _ if has_won => Expression::Happy,
            Some(turn) if turn.end == TurnEnd::Bust => Expression::Rueful,
            _ => Expression::Calm,
        },
        crossing,
        is_outlined: has_won || has_the_die,
        has_left: position.has_left(seat),
    }
}

/// What the racer in `seat` is doing, or else how their `last_turn` ended.
fn status(race: &RaceView<'_>, seat: Seat, last_turn: Option<&Turn<'_>>) -> Option<String> {
    let position = race.position;
    if position.winner() == Some(seat) {
        return Some(t!("lane-won"));
    }
    if position.has_left(seat) {
        return Some(t!("lane-left"));
    }
    if position.to_move() == seat && race.table.is_under_way() {
        return Some(t!("lane-rolling"));
    }
    let turn = last_turn?;
    match turn.end {
        TurnEnd::Held => Some(t!("race-held", points = turn.points)),
        TurnEnd::Bust if turn.points == 0 => Some(t!("lane-lost-nothing")),
        TurnEnd::Bust => Some(t!("lane-lost", points = turn.points)),
        TurnEnd::Open | TurnEnd::GivenUp => None,
    }
}

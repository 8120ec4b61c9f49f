//! The card beside the table: the round, the lanes, and who is racing. Two lanes leave room for a
//! hint and the chart of turns.

use egui::{Pos2, TextWrapMode, Ui};

use super::{context::RaceView, lanes};
use crate::{
    coach::RollOrHold,
    text::{self, sentences, t},
    ui::{
        racers_form::RacersForm,
        screens::pig::{
            chart::{explain_empty_chart, has_room_for_chart, show_inset},
            header, hint,
        },
        style::Look,
        theme::{Tone, Type, metrics, size, space},
        view_context::{Dialog, Intent},
        widgets::{
            FooterSplit, badge, button, duel_chart, grown, inset, min_height_row, named, scroll,
            to_the_right,
        },
    },
};

/// In a small window, more lanes than this leave no room for a note.
const MOST_LANES_WITH_NOTE: usize = 4;
const MOST_LOW_LANES_WITH_HEADER: usize = 3;

/// Returns the centre of the score that held points fly to.
pub(super) fn show(ui: &mut Ui, race: &RaceView<'_>) -> Option<Pos2> {
    if has_header(ui, race) {
        show_header(ui, race);
    }
    let mut split = FooterSplit::new(ui, "race course");
    let lane_height = lanes::height(&split.body, race, shows_hints(race));
    let score_centre = scroll(&mut split.body, "lanes", |ui| {
        let lanes = ui.scope(|ui| lanes::show(ui, race, lane_height));
        if shows_hints(race) {
            show_advice(ui, race);
        }
        lanes.inner
    });
    if race.is_of_two() {
        show_chart(&mut split.body, race);
    }
    split.show_footer(|ui| {
        show_note(ui, race);
        named(ui, "who is racing", |ui| show_racers_row(ui, race));
    });
    score_centre
}

/// In a low window, many lanes need the header's height too.
fn has_header(ui: &Ui, race: &RaceView<'_>) -> bool {
    !metrics(ui).low || race.game.setup().racers() <= MOST_LOW_LANES_WITH_HEADER
}

/// The result has New game as its main button.
fn show_new_game_button(ui: &mut Ui, race: &RaceView<'_>) {
    if !race.position.is_over() {
        named(ui, "new race", |ui| header::new_game_button(ui, race.view));
    }
}

fn shows_hints(race: &RaceView<'_>) -> bool {
    race.table.hints(race.view.session.settings()) && !race.position.is_over()
}

fn show_header(ui: &mut Ui, race: &RaceView<'_>) {
    let heading = |ui: &mut Ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        grown(ui, Type::TITLE).label(ui, t!("race-round", round = race.position.round()));
        if race.table.is_practice() {
            badge(ui, t!("practice"), Tone::Plain);
        }
    };
    let switch = |ui: &mut Ui| {
        if race.table.offers_hints() {
            let hints_are_on = race.table.hints(race.view.session.settings());
            header::hints_switch(ui, race.view, hints_are_on);
        }
    };
    let button = |ui: &mut Ui| show_new_game_button(ui, race);
    if race.is_of_two() && metrics(ui).low {
        // The lanes and a hint need the height, so the round gives way to the switch.
        min_height_row(ui, size::CONTROL, |ui| {
            if race.table.offers_hints() {
                switch(ui);
            } else {
                heading(ui);
            }
            to_the_right(ui, button);
        });
    } else if race.is_of_two() {
        header::arrange(ui, heading, |_| {}, switch, button);
    } else {
        min_height_row(ui, size::CONTROL, |ui| {
            heading(ui);
            to_the_right(ui, button);
        });
    }
}

/// The box stays while the computer plays, so that the chart does not jump.
fn show_advice(ui: &mut Ui, race: &RaceView<'_>) {
    let (heading, detail) = match race.hint {
        Some(hint) => (
            text::race::target(hint.standoff, hint.hold_at),
            text::race::rule_or_exception(hint.standoff, RollOrHold::better_in(hint.choice)),
        ),
        None => (
            text::race::who_rolls(race.position, &race.names),
            t!("duel-hints-wait"),
        ),
    };
    if metrics(ui).low {
        let advice = inset(ui, Tone::Plain, |ui| Type::STRONG.label(ui, heading));
        advice.on_hover_text(sentences([detail, t!("duel-assumes-perfect")]));
        return;
    }
    hint::show_advice(ui, heading, detail);
    Type::SMALL.muted().label(ui, t!("duel-assumes-perfect"));
}

fn show_chart(ui: &mut Ui, race: &RaceView<'_>) {
    if !has_room_for_chart(ui) {
        return;
    }
    ui.add_space(space::XS);
    let chart = named(ui, "duel chart", |ui| {
        duel_chart::show(ui, race.game, &race.names)
    });
    if let Some(words) = chart.announcement {
        race.view.send(Intent::Say(words));
    }
    if race.turns.is_empty() {
        explain_empty_chart(ui, chart.plot);
    }
}

/// Says which choices wait for the next race.
fn show_note(ui: &mut Ui, race: &RaceView<'_>) {
    let session = race.view.session;
    let setup = race.game.setup();
    let is_crowded = shows_hints(race) || metrics(ui).low || setup.racers() > MOST_LANES_WITH_NOTE;
    if !session.pig_has_pending_settings() || (is_crowded && metrics(ui).compact) {
        return;
    }
    let goal = session.settings().duel.goal;
    let racers_differ = session.next_racers() != race.table.line_up().opponents();
    let note = sentences([
        (goal != setup.goal).then(|| t!("race-next-goal", goal = goal.points())),
        racers_differ.then(|| t!("race-next-racers")),
    ]);
    show_inset(ui, Tone::Plain, note);
}

/// The tally stands here only if it fits, and only until the result has it.
fn show_racers_row(ui: &mut Ui, race: &RaceView<'_>) {
    min_height_row(ui, size::CONTROL, |ui| {
        // Without a header, New game needs room in this row too.
        let style = if has_header(ui, race) {
            Type::LABEL
        } else {
            Type::SMALL_STRONG
        };
        let label = style.rich(ui, t!("who-is-racing"));
        if ui.add(button(Look::Plain, label)).clicked() {
            let form = RacersForm::new(race.view.session.next_racers());
            race.view.send(Dialog::Racers(form));
        }
        if !has_header(ui, race) {
            to_the_right(ui, |ui| show_new_game_button(ui, race));
            return;
        }
        if metrics(ui).low && race.table.is_practice() && race.table.offers_hints() {
            to_the_right(ui, |ui| badge(ui, t!("practice"), Tone::Plain));
            return;
        }
        let Some(tally) = race.tally().filter(|_| !race.position.is_over()) else {
            return;
        };
        let style = grown(ui, Type::BODY).muted();
        let room = ui.available_width() - space::XS;
        if let Some(line) = style.shrunk_to_fit(ui, &tally, room, Type::SMALL.size) {
            to_the_right(ui, |ui| ui.label(line));
        }
    });
}

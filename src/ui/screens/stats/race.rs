//! The Race page: the records of one line-up. A duel has the chart of grades, and any other its winners.

use egui::Ui;

use super::{
    cards,
    context::PageContext,
    grade_chart,
    line_ups::{LineUpPage, LineUps, Played},
    picture::{Invitation, show_heading},
    run_of_results,
    symbol::show_legend,
};
use crate::{
    records::{RaceStats, Results},
    session::{PigAction, PigMode},
    text::{format, players::others_in, t},
    ui::{theme::metrics, widgets::RecordCard},
};

pub(super) fn show(page: &mut LineUpPage, ui: &mut Ui, context: &PageContext<'_>) {
    let races = context.stats.races();
    let played = races.line_ups().map(|(opponents, stats)| Played {
        opponents,
        tally: &stats.tally,
    });
    let played: Vec<Played<'_>> = played.collect();
    let opponents = page.chosen(context, &played, context.view.session.next_racers());
    let never_played = RaceStats::default();
    let stats = races.against(&opponents).unwrap_or(&never_played);
    let chosen = Played {
        opponents: &opponents,
        tally: &stats.tally,
    };
    let shows_grades = chosen.level().is_some() && !races.grades.is_empty();
    let line_ups = LineUps {
        name: "line-ups of races",
        played,
        chosen: &chosen,
        records: records(&chosen, stats),
        has_draws: false,
        names_of: others_in,
        play: shows_grades.then(|| PigAction::Show(PigMode::Race).into()),
    };
    page.show(ui, context, line_ups, |ui| {
        if shows_grades {
            show_grades(ui, context);
        } else if chosen.level().is_none() && !chosen.tally.counted.is_empty() {
            run_of_results::show_winners(ui, context, &chosen);
        } else {
            invite(ui, context, &chosen);
        }
    });
}

/// Duels stay out of the trend, so the headline is always the plain count.
fn show_grades(ui: &mut Ui, context: &PageContext<'_>) {
    let grades = &context.stats.races().grades;
    let scope = (!metrics(ui).compact).then(|| t!("grades-duel-scope"));
    show_heading(ui, &grade_chart::count_in_words(grades), scope.as_deref());
    grade_chart::show(ui, grades, grade_chart::LEAST_HEIGHT, show_legend);
}

fn invite(ui: &mut Ui, context: &PageContext<'_>, chosen: &Played<'_>) {
    let view = context.view;
    let is_pressed = if chosen.level().is_some() {
        let invitation = Invitation::show(ui, t!("grades-duel-empty"));
        invitation.play_button.clicked()
    } else {
        chosen.invite(ui, &others_in(&chosen.line_up(context), view.household))
    };
    if !is_pressed {
        return;
    }
    view.send(PigAction::Show(PigMode::Race));
    if *chosen.opponents != view.session.next_racers() {
        view.send(PigAction::ChooseRacers(chosen.opponents.clone()));
    }
}

fn records(chosen: &Played<'_>, stats: &RaceStats) -> [RecordCard; 4] {
    let wins = |title, results: Results| {
        let figure = cards::part_of_games(results.won, results.played());
        RecordCard::new(title, figure, share_won(results))
    };
    let after_another = if chosen.opponents.count() == 1 {
        t!("record-going-second")
    } else {
        t!("record-going-later")
    };
    [
        chosen.wins_card(share_won(stats.tally.results)),
        wins(t!("record-going-first"), stats.player_opened),
        wins(after_another, stats.opponent_opened),
        cards::winning_streak(stats.tally.wins),
    ]
}

fn share_won(results: Results) -> String {
    if results.played() == 0 {
        return t!("record-no-race");
    }
    let share = results.won as f64 / results.played() as f64;
    t!("record-share", share = format::whole_percent(share))
}

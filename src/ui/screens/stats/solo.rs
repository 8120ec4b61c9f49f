//! The Solo page: the records of Pig under one goal and turn limit, and the chart of grades.

use std::cmp::Reverse;

use egui::Ui;

use super::{
    cards,
    context::PageContext,
    games::GamesList,
    page::Page,
    progress,
    table::{Row, Table},
};
use crate::{
    pig::{Chance, Rules},
    records::{Best, PigStats, Results, Stats},
    session::{PigAction, PigMode},
    text::{self, format, t},
    ui::widgets::{RecordCard, cached},
};

/// Stands for a figure that does not exist.
const NO_VALUE: &str = "–";
const RULES_COLUMN_WIDTH: f32 = 108.0;
const LEAST_RULES_IN_VIEW: usize = 3;

#[derive(Default)]
pub(super) struct SoloPage {
    /// Until the player picks a row, the rules of the settings are chosen.
    picked_rules: Option<Rules>,
    shows_practice: bool,
}

impl SoloPage {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &PageContext<'_>) {
        let stats = context.stats;
        let current = context.view.session.settings().pig.rules;
        let rows = cached(
            ui.ctx(),
            "rules played",
            &(stats.version(), current),
            || rules_in_order(stats, current),
        );
        let chosen_row = rows
            .iter()
            .position(|&rules| Some(rules) == self.picked_rules)
            .unwrap_or(0);
        let chosen = rows[chosen_row];

        let never_played = PigStats::default();
        let stats_of = |rules| stats.pig(rules).unwrap_or(&never_played);
        let pig = stats_of(chosen);
        let has_grades = !stats.progress().grades.is_empty();
        let has_solo_games = stats.rules_played().next().is_some();
        let table = Table {
            name: "rules played",
            title_heading: t!("column-rules"),
            title_width: RULES_COLUMN_WIDTH,
            title_share_of_spare_width: 0.0,
            headings: headings(),
            row_count: rows.len(),
            least_rows: LEAST_RULES_IN_VIEW,
            chosen_row: Some(chosen_row),
            row_at: &|index| table_row(rows[index], stats_of(rows[index])),
        };
        let page = Page {
            records: records(context, chosen, pig),
            table: Some(table),
            games: GamesList {
                title: t!("games-title"),
                counted: &pig.tally.counted,
                practice: &pig.tally.practice,
                shows_practice: &mut self.shows_practice,
                awaited: Some(if has_solo_games {
                    t!("games-empty-at", rules = text::pig::rules(chosen))
                } else {
                    t!("games-empty-solo")
                }),
                // Without grades, the picture has this button.
                play: has_grades.then(|| PigAction::Show(PigMode::Solo).into()),
            },
            is_empty: !has_grades && !has_solo_games,
        };
        if let Some(row) = page.show(ui, context, |ui| progress::show(ui, context, chosen)) {
            self.picked_rules = Some(rows[row]);
        }
    }
}

/// The current rules, and then the others by how often they were played. There can be thousands.
fn rules_in_order(stats: &Stats, current: Rules) -> Vec<Rules> {
    let mut played: Vec<_> = stats.rules_played().collect();
    played.sort_by_key(|(_, pig)| Reverse(pig.tally.results.played()));
    let mut ordered = vec![current];
    for (rules, _) in played {
        if rules != current {
            ordered.push(rules);
        }
    }
    ordered
}

fn records(context: &PageContext<'_>, rules: Rules, pig: &PigStats) -> [RecordCard; 4] {
    let results = pig.tally.results;
    let perfect_play = context.view.session.environment().solver.chance(rules);
    let title = t!("record-won-at", rules = text::pig::rules(rules));
    let day_of = |best: Best| context.day_in_words(context.end_of(best.game).date());
    // The chart may show wins from daily games and from other rules.
    let none_yet = || t!("record-none-at", rules = text::pig::rules(rules));
    let fastest_note = pig.fewest_turns.map_or_else(none_yet, day_of);
    let best_note = pig.highest_score.map_or_else(none_yet, day_of);
    [
        cards::wins(
            title,
            results.won,
            results.played(),
            win_rates(results, perfect_play),
        ),
        RecordCard::new(t!("column-fastest"), turns(pig.fewest_turns), fastest_note)
            .set_by(pig.fewest_turns.map(|best| best.game)),
        RecordCard::new(t!("column-best"), points(pig.highest_score), best_note)
            .set_by(pig.highest_score.map(|best| best.game)),
        cards::winning_streak(pig.tally.wins),
    ]
}

fn win_rates(results: Results, perfect_play: Chance) -> String {
    // Whole percentages would hide how near to certain some rules are.
    let perfect = if (0.01..=0.99).contains(&perfect_play.win) {
        format::whole_percent(perfect_play.win)
    } else {
        format::chance(perfect_play)
    };
    if results.played() == 0 {
        return t!("record-perfect-wins", perfect = perfect);
    }
    let share = format::whole_percent(results.won as f64 / results.played() as f64);
    t!("record-win-rates", share = share, perfect = perfect)
}

fn headings() -> Vec<String> {
    vec![
        t!("column-played"),
        t!("column-won"),
        t!("column-fastest"),
        t!("column-best"),
        t!("column-streak"),
        t!("column-biggest"),
    ]
}

fn table_row(rules: Rules, pig: &PigStats) -> Row {
    Row {
        title: vec![text::pig::rules(rules)],
        cells: vec![
            format::number(pig.tally.results.played()),
            format::number(pig.tally.results.won),
            turns(pig.fewest_turns),
            points(pig.highest_score),
            format::number(pig.tally.wins.longest),
            points(pig.biggest_turn),
        ],
    }
}

fn turns(best: Option<Best>) -> String {
    match best {
        Some(best) => t!("record-turns", turns = best.value),
        None => NO_VALUE.to_owned(),
    }
}

fn points(best: Option<Best>) -> String {
    match best {
        Some(best) => format::number(best.value),
        None => NO_VALUE.to_owned(),
    }
}

//! The Duel page: the records against one opponent, and the chart of grades against all of them.

use egui::Ui;

use super::{
    cards,
    context::PageContext,
    games::GamesList,
    grade_chart,
    opponents::{OPPONENT_COLUMN_WIDTH, own_count},
    page::Page,
    picture::{Invitation, show_heading},
    symbol::show_legend,
    table::{Row, Table},
};
use crate::{
    game::Opponent,
    race::Seat,
    records::{LineUp, Opponents, RaceStats, Results},
    session::{PigAction, PigMode},
    text::{self, format, race::Names, t},
    ui::{theme::metrics, widgets::RecordCard},
};

#[derive(Default)]
pub(super) struct RacePage {
    /// Until the player picks a row, the opponent of the settings is chosen.
    picked_opponent: Option<Opponent>,
    shows_practice: bool,
}

impl RacePage {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &PageContext<'_>) {
        let duels = context.stats.races();
        let rows = Opponent::ALL;
        let current = context.view.session.settings().duel.opponent;
        let chosen = self.picked_opponent.unwrap_or(current);
        let never_played = RaceStats::default();
        let stats_of = |opponent| {
            duels
                .against(&Opponents::one(opponent))
                .unwrap_or(&never_played)
        };
        let against = stats_of(chosen);

        let table = Table {
            name: "opponents in duels",
            title_heading: t!("column-opponent"),
            title_width: OPPONENT_COLUMN_WIDTH,
            headings: headings(),
            row_count: rows.len(),
            least_rows: rows.len(),
            chosen_row: rows.iter().position(|&row| row == chosen).unwrap_or(0),
            row_at: &|index| table_row(rows[index], stats_of(rows[index])),
        };
        let page = Page {
            records: records(context, chosen, against),
            table: Some(table),
            games: GamesList {
                title: t!("games-title"),
                counted: &against.tally.counted,
                practice: &against.tally.practice,
                shows_practice: &mut self.shows_practice,
                play: None,
            },
            is_empty: rows
                .iter()
                .all(|&row| duels.against(&Opponents::one(row)).is_none()),
        };
        if let Some(row) = page.show(ui, context, |ui| show_grades(ui, context)) {
            self.picked_opponent = Some(rows[row]);
        }
    }
}

/// Duels stay out of the trend, so the headline is always the plain count.
fn show_grades(ui: &mut Ui, context: &PageContext<'_>) {
    let grades = &context.stats.races().grades;
    if grades.is_empty() {
        let invitation = Invitation::show(ui, t!("grades-duel-empty"));
        context
            .view
            .on_click(invitation.play_button, PigAction::Show(PigMode::Race));
        return;
    }
    let scope = (!metrics(ui).compact).then(|| t!("grades-duel-scope"));
    show_heading(ui, &grade_chart::count_in_words(grades), scope.as_deref());
    grade_chart::show(ui, grades, grade_chart::LEAST_HEIGHT, show_legend);
}

fn records(context: &PageContext<'_>, opponent: Opponent, against: &RaceStats) -> [RecordCard; 4] {
    if opponent == Opponent::Friend {
        let names = Names::of(&LineUp::anonymous(Some(opponent)), context.view.household);
        return records_between_friends(against, &names);
    }
    let results = against.tally.results;
    let title = t!("record-won-on", level = text::tictactoe::opponent(opponent));
    let wins = |title, results: Results| part(title, results.won, results.played());
    [
        cards::wins(
            title,
            results.won,
            results.played(),
            share(results.won, results.played()),
        ),
        wins(t!("record-going-first"), against.player_opened),
        wins(t!("record-going-second"), against.opponent_opened),
        cards::winning_streak(against.tally.wins),
    ]
}

/// Between friends there is no "you", so the wins are given by name.
fn records_between_friends(against: &RaceStats, names: &Names) -> [RecordCard; 4] {
    let wins_of = |side| t!("record-name-won", name = names.get(side));
    let results = against.tally.results;
    let played = results.played();
    let won_by_opener = against.player_opened.won + against.opponent_opened.lost;
    [
        RecordCard::new(
            t!("column-played"),
            format::number(played),
            t!("record-with-friend"),
        ),
        part(wins_of(Seat::PLAYER), results.won, played),
        part(wins_of(Seat::RIVAL), results.lost, played),
        part(t!("record-going-first"), won_by_opener, played),
    ]
}

fn part(title: String, count: usize, games: usize) -> RecordCard {
    RecordCard::new(
        title,
        cards::part_of_games(count, games),
        share(count, games),
    )
}

fn share(count: usize, games: usize) -> String {
    if games == 0 {
        return t!("record-no-duel");
    }
    t!(
        "record-share",
        share = format::whole_percent(count as f64 / games as f64)
    )
}

fn headings() -> Vec<String> {
    vec![
        t!("column-played"),
        t!("column-won"),
        t!("column-lost"),
        t!("column-streak"),
    ]
}

fn table_row(opponent: Opponent, against: &RaceStats) -> Row {
    let results = against.tally.results;
    Row {
        title: text::tictactoe::opponent(opponent),
        cells: vec![
            format::number(results.played()),
            own_count(opponent, results.won),
            own_count(opponent, results.lost),
            own_count(opponent, against.tally.wins.longest),
        ],
    }
}

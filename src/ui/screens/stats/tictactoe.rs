//! The Tic-tac-toe page: the records against one opponent, and the run of results.

use egui::Ui;

use super::{
    cards,
    context::PageContext,
    games::GamesList,
    opponents::{OPPONENT_COLUMN_WIDTH, own_count},
    page::Page,
    picture::Invitation,
    run_of_results,
    table::{Row, Table},
};
use crate::{
    records::{Opponents, Tab, TicTacToeStats},
    session::{Action, TicTacToeAction},
    text::{self, format, t},
    tictactoe::{Mark, Opponent},
    ui::widgets::RecordCard,
};

#[derive(Default)]
pub(super) struct TicTacToePage {
    /// Until the player picks a row, the opponent of the settings is chosen.
    picked_opponent: Option<Opponent>,
    shows_practice: bool,
}

impl TicTacToePage {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &PageContext<'_>) {
        let stats = context.stats;
        let rows = Opponent::ALL;
        let chosen = self.picked_opponent.unwrap_or(current_opponent(context));
        let never_played = TicTacToeStats::default();
        let stats_of = |opponent| {
            stats
                .tictactoe(&Opponents::one(opponent))
                .unwrap_or(&never_played)
        };
        let against = stats_of(chosen);

        let table = Table {
            name: "opponents played",
            title_heading: t!("column-opponent"),
            title_width: OPPONENT_COLUMN_WIDTH,
            headings: headings(),
            row_count: rows.len(),
            least_rows: rows.len(),
            chosen_row: rows.iter().position(|&row| row == chosen).unwrap_or(0),
            row_at: &|index| table_row(rows[index], stats_of(rows[index])),
        };
        let page = Page {
            records: records(chosen, against),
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
                .all(|&row| stats.tictactoe(&Opponents::one(row)).is_none()),
        };
        if let Some(row) = page.show(ui, context, |ui| show_picture(ui, context, chosen, against)) {
            self.picked_opponent = Some(rows[row]);
        }
    }
}

fn current_opponent(context: &PageContext<'_>) -> Opponent {
    context.view.session.settings().tictactoe.opponent
}

fn show_picture(
    ui: &mut Ui,
    context: &PageContext<'_>,
    opponent: Opponent,
    against: &TicTacToeStats,
) {
    if against.tally.counted.is_empty() {
        if Invitation::show(ui, t!("results-empty"))
            .play_button
            .clicked()
        {
            play_against(context, opponent);
        }
    } else if opponent == Opponent::Friend {
        run_of_results::show_between_friends(ui, context, against);
    } else {
        run_of_results::show_against_computer(ui, context, against);
    }
}

fn play_against(context: &PageContext<'_>, opponent: Opponent) {
    context.view.send(Action::ShowTab(Tab::TicTacToe));
    if opponent != current_opponent(context) {
        context.view.send(TicTacToeAction::Choose(opponent));
    }
}

fn records(opponent: Opponent, against: &TicTacToeStats) -> [RecordCard; 4] {
    if opponent == Opponent::Friend {
        return records_between_friends(against);
    }
    let results = against.tally.results;
    let title = t!("record-won-on", level = text::tictactoe::opponent(opponent));
    let others = t!(
        "record-drawn-and-lost",
        drawn = results.drawn,
        lost = results.lost
    );
    let flawless = cards::part_of_games(against.flawless, results.played());
    [
        cards::wins(title, results.won, results.played(), others),
        RecordCard::new(
            t!("record-flawless"),
            flawless,
            t!("record-flawless-meaning"),
        ),
        cards::streak(t!("record-unbeaten"), against.tally.unbeaten),
        cards::winning_streak(against.tally.wins),
    ]
}

/// Between friends there is no "you", so the wins are given by mark.
fn records_between_friends(against: &TicTacToeStats) -> [RecordCard; 4] {
    let for_x = against.for_x;
    let played = for_x.played();
    let part = |title, count: usize| {
        let share = format::whole_percent(count as f64 / played.max(1) as f64);
        RecordCard::new(
            title,
            format::number(count),
            t!("record-share", share = share),
        )
    };
    let wins_of = |mark: Mark| t!("symbol-mark-won", mark = mark.to_string());
    [
        RecordCard::new(
            t!("column-played"),
            format::number(played),
            t!("record-with-friend"),
        ),
        part(wins_of(Mark::X), for_x.won),
        part(wins_of(Mark::O), for_x.lost),
        part(t!("column-drawn"), for_x.drawn),
    ]
}

fn headings() -> Vec<String> {
    vec![
        t!("column-played"),
        t!("column-won"),
        t!("column-drawn"),
        t!("column-lost"),
        t!("column-streak"),
    ]
}

fn table_row(opponent: Opponent, against: &TicTacToeStats) -> Row {
    let results = against.tally.results;
    Row {
        title: text::tictactoe::opponent(opponent),
        cells: vec![
            format::number(results.played()),
            own_count(opponent, results.won),
            format::number(results.drawn),
            own_count(opponent, results.lost),
            own_count(opponent, against.tally.wins.longest),
        ],
    }
}

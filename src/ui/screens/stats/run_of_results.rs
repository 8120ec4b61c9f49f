//! The picture of the Tic-tac-toe page: how the latest games against one opponent ended.

use egui::Ui;

use super::{
    context::PageContext,
    dot_chart::{Dot, DotChart},
    picture::{fill_at_least, show_heading},
    symbol::{Symbol, show_legend},
};
use crate::{
    coach::RECENT_GAMES,
    game::Outcome,
    records::{Game, TicTacToeStats},
    text::{sentences, t},
    tictactoe::Mark,
    ui::{
        theme::{Tone, metrics},
        widgets::FooterSplit,
    },
};

/// This many dots fit the smallest window.
const GAMES_SHOWN: usize = 25;
/// With its legend.
const LEAST_CHART_HEIGHT: f32 = 96.0;
const DRAW: Symbol = Symbol::Disc(Tone::Muted);

/// Fills the rest of `ui`.
pub(super) fn show_against_computer(
    ui: &mut Ui,
    context: &PageContext<'_>,
    stats: &TicTacToeStats,
) {
    let outcomes: Vec<Outcome> = latest_games(context, stats)
        .filter_map(|game| game.outcome())
        .collect();
    let tells_of_openers = stats.tally.results.won > 0 && !metrics(ui).compact;
    let by_opener = tells_of_openers.then(|| wins_by_opener(stats));
    show_heading(ui, &recent_results(&outcomes), by_opener.as_deref());
    let lines = [t!("symbol-lost"), t!("symbol-drawn"), t!("symbol-won")];
    show_chart(ui, &outcomes, lines, [Symbol::LOST, DRAW, Symbol::WON]);
}

/// Fills the rest of `ui`. Between friends there is no "you", so the results are those of X.
pub(super) fn show_between_friends(ui: &mut Ui, context: &PageContext<'_>, stats: &TicTacToeStats) {
    let outcomes: Vec<Outcome> = latest_games(context, stats)
        .filter_map(outcome_for_x)
        .collect();
    show_heading(ui, &t!("results-friends"), None);
    let wins = |mark: Mark| t!("symbol-mark-won", mark = mark.to_string());
    let disc = |mark| Symbol::Disc(Tone::of_mark(mark));
    let lines = [wins(Mark::O), t!("symbol-drawn"), wins(Mark::X)];
    show_chart(ui, &outcomes, lines, [disc(Mark::O), DRAW, disc(Mark::X)]);
}

/// Oldest first.
fn latest_games<'a>(
    context: &'a PageContext<'_>,
    stats: &'a TicTacToeStats,
) -> impl Iterator<Item = &'a Game> {
    let counted = &stats.tally.counted;
    let latest = &counted[counted.len().saturating_sub(GAMES_SHOWN)..];
    latest.iter().map(|&game| &context.record(game).game)
}

fn outcome_for_x(game: &Game) -> Option<Outcome> {
    let Game::TicTacToe(game) = game else {
        return None;
    };
    match game.setup().player {
        Mark::X => game.outcome(),
        Mark::O => game.outcome().map(Outcome::reversed),
    }
}

/// `lines` and `symbols` are those of a loss, a draw and a win.
fn show_chart(ui: &mut Ui, outcomes: &[Outcome], lines: [String; 3], symbols: [Symbol; 3]) {
    let chart = DotChart {
        name: t!("results-name"),
        lines: lines.into(),
        games: outcomes.len(),
        dot_at: |index: usize| {
            let line = outcomes[index] as usize;
            Dot {
                line,
                symbol: symbols[line],
            }
        },
    };
    fill_at_least(ui, LEAST_CHART_HEIGHT, |ui| {
        let mut split = FooterSplit::new(ui, "results");
        let legend = chart.show(&mut split.body);
        split.show_footer(|ui| show_legend(ui, &legend));
    });
}

/// Counts the wins. Without one it counts the draws, which are all that perfect play allows.
fn recent_results(outcomes: &[Outcome]) -> String {
    if let [only] = *outcomes {
        return t!("results-first", outcome = <&str>::from(only));
    }
    let recent = &outcomes[outcomes.len().saturating_sub(RECENT_GAMES)..];
    let count = |wanted| recent.iter().filter(|&&outcome| outcome == wanted).count();
    let games = recent.len();
    if count(Outcome::Won) > 0 {
        t!("results-won", count = count(Outcome::Won), games = games)
    } else if count(Outcome::Drawn) > 0 {
        t!(
            "results-drawn",
            count = count(Outcome::Drawn),
            games = games
        )
    } else {
        t!("results-lost", games = games)
    }
}

fn wins_by_opener(stats: &TicTacToeStats) -> String {
    let mut parts = Vec::new();
    let (won, games) = (stats.player_opened.won, stats.player_opened.played());
    if games > 0 {
        parts.push(t!("results-you-started", won = won, games = games));
    }
    let (won, games) = (stats.opponent_opened.won, stats.opponent_opened.played());
    if games > 0 {
        parts.push(t!("results-they-started", won = won, games = games));
    }
    sentences(parts)
}

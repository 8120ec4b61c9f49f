//! A picture of how the latest games of one line-up ended.

use egui::Ui;

use super::{
    context::PageContext,
    dot_chart::{Dot, DotChart},
    line_ups::Played,
    picture::{fill_at_least, show_heading},
    symbol::{Symbol, show_legend},
};
use crate::{
    coach::RECENT_GAMES,
    game::Outcome,
    race::Seat,
    records::{Game, Record, Tally, TicTacToeStats},
    text::{race::Names, sentences, t},
    ui::{
        theme::{Tone, Type, metrics},
        widgets::{FooterSplit, shortened},
    },
};

/// This many dots fit the smallest window.
const GAMES_SHOWN: usize = 25;
/// With its legend.
const LEAST_CHART_HEIGHT: f32 = 96.0;
const LEAST_HEIGHT_PER_LINE: f32 = 20.0;
/// The most that the racers' names take of the width.
const NAMES_SHARE_OF_WIDTH: f32 = 0.3;
const NEUTRAL: Symbol = Symbol::Disc(Tone::Muted);

/// Fills the rest of `ui` with the player's losses, draws and wins at tic-tac-toe.
pub(super) fn show_outcomes(ui: &mut Ui, context: &PageContext<'_>, stats: &TicTacToeStats) {
    let outcomes = outcomes(&latest_games(context, &stats.tally));
    let tells_of_openers = stats.tally.results.won > 0 && !metrics(ui).compact;
    let by_opener = tells_of_openers.then(|| wins_by_opener(stats));
    show_heading(ui, &recent_results(&outcomes), by_opener.as_deref());

    let lines = vec![t!("symbol-lost"), t!("symbol-drawn"), t!("symbol-won")];
    show_chart(ui, t!("results-name"), lines, outcomes.len(), |index| {
        let line = outcomes[index] as usize;
        let symbol = [Symbol::LOST, NEUTRAL, Symbol::WON][line];
        Dot { line, symbol }
    });
}

/// Fills the rest of `ui` with a line for each racer, and a dot on it for each race that they won.
pub(super) fn show_winners(ui: &mut Ui, context: &PageContext<'_>, played: &Played<'_>) {
    let races = latest_games(context, played.tally);
    let scope = (!metrics(ui).compact).then(|| t!("winners-scope"));
    show_heading(ui, &recent_results(&outcomes(&races)), scope.as_deref());

    let line_up = played.line_up(context);
    let winner_of = |record: &&Record| match &record.game {
        Game::Race(game) => line_up.seat_of_same(&record.line_up, game.position().winner()?),
        _ => None,
    };
    let winners: Vec<Option<Seat>> = races.iter().map(winner_of).collect();
    let mut lines: Vec<Option<Seat>> = line_up.all().map(|(seat, _)| Some(seat)).collect();
    // A race that is given up against several computers has no winner.
    if winners.contains(&None) {
        lines.push(None);
    }
    lines.reverse();

    let names = Names::of(&line_up, context.view.household);
    let width = NAMES_SHARE_OF_WIDTH * ui.available_width();
    let name_of = |line: &Option<Seat>| match *line {
        Some(seat) => shortened::name(ui, Type::SMALL, names.get(seat), width),
        None => t!("game-given-up"),
    };
    let line_names = lines.iter().map(name_of).collect();
    show_chart(ui, t!("winners-name"), line_names, winners.len(), |index| {
        let winner = winners[index];
        Dot {
            line: lines.iter().position(|&line| line == winner).unwrap_or(0),
            symbol: match winner {
                Some(Seat::PLAYER) => Symbol::WON,
                Some(_) => NEUTRAL,
                None => Symbol::LOST,
            },
        }
    });
}

/// Oldest first.
fn latest_games<'a>(context: &PageContext<'a>, tally: &Tally) -> Vec<&'a Record> {
    let latest = &tally.counted[tally.counted.len().saturating_sub(GAMES_SHOWN)..];
    latest.iter().map(|&game| context.record(game)).collect()
}

fn outcomes(games: &[&Record]) -> Vec<Outcome> {
    games
        .iter()
        .filter_map(|record| record.game.outcome())
        .collect()
}

fn show_chart(
    ui: &mut Ui,
    name: String,
    lines: Vec<String>,
    games: usize,
    dot_at: impl Fn(usize) -> Dot,
) {
    let height_with_legend = (lines.len() + 1) as f32 * LEAST_HEIGHT_PER_LINE;
    let chart = DotChart {
        name,
        lines,
        games,
        dot_at,
    };
    fill_at_least(ui, height_with_legend.max(LEAST_CHART_HEIGHT), |ui| {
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

//! The Tic-tac-toe page: the records against one opponent, and the run of results.

use egui::Ui;

use super::{
    cards,
    context::PageContext,
    line_ups::{LineUpPage, LineUps, Played},
    run_of_results,
};
use crate::{
    household::Household,
    records::{LineUp, Opponents, Tab, TicTacToeStats},
    session::{Action, TicTacToeAction},
    text::{self, t},
    ui::{view_context::ViewContext, widgets::RecordCard},
};

pub(super) fn show(page: &mut LineUpPage, ui: &mut Ui, context: &PageContext<'_>) {
    let (view, stats) = (context.view, context.stats);
    let played = stats
        .tictactoe_opponents()
        .map(|(opponents, against)| Played {
            opponents,
            tally: &against.tally,
        });
    let played: Vec<Played<'_>> = played.collect();
    let opponents = page.chosen(context, &played, view.session.next_tictactoe_opponent());
    let never_played = TicTacToeStats::default();
    let against = stats.tictactoe(&opponents).unwrap_or(&never_played);
    let chosen = Played {
        opponents: &opponents,
        tally: &against.tally,
    };
    let line_ups = LineUps {
        name: "opponents in tic-tac-toe",
        played,
        chosen: &chosen,
        records: records(&chosen, against),
        has_draws: true,
        names_of,
        play: None,
    };
    page.show(ui, context, line_ups, |ui| {
        if !against.tally.counted.is_empty() {
            run_of_results::show_outcomes(ui, context, against);
        } else if chosen.invite(ui, &names_of(&chosen.line_up(context), view.household)) {
            play_against(view, &opponents);
        }
    });
}

fn names_of(line_up: &LineUp, household: &Household) -> Vec<String> {
    vec![text::tictactoe::opponent_in(line_up, household)]
}

fn play_against(view: &ViewContext<'_>, opponents: &Opponents) {
    view.send(Action::ShowTab(Tab::TicTacToe));
    if *opponents == view.session.next_tictactoe_opponent() {
        return;
    }
    view.send(match opponents.players() {
        [player] => TicTacToeAction::ChoosePlayer(player.clone()),
        _ => TicTacToeAction::Choose(opponents.as_setting()),
    });
}

fn records(chosen: &Played<'_>, against: &TicTacToeStats) -> [RecordCard; 4] {
    let results = against.tally.results;
    let others = t!(
        "record-drawn-and-lost",
        drawn = results.drawn,
        lost = results.lost
    );
    let flawless = cards::part_of_games(against.flawless, results.played());
    [
        chosen.wins_card(others),
        RecordCard::new(
            t!("record-flawless"),
            flawless,
            t!("record-flawless-meaning"),
        ),
        cards::streak(t!("record-unbeaten"), against.tally.unbeaten),
        cards::winning_streak(against.tally.wins),
    ]
}

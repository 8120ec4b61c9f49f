//! The figures against one opponent.

use egui::Ui;

use super::{
    Source,
    parts::{figures, line, section},
};
use crate::{
    stats::{Results, TicTacToeStats},
    ui::{
        scene::Scene,
        theme::Tone,
        words::{self, number},
    },
};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, source: Source<'_>, stats: &TicTacToeStats) {
    let (tally, played) = (&stats.tally, stats.tally.results.played());
    section(ui, "", |ui| {
        let flawless = if played == 0 { "–".into() } else { words::share(stats.flawless, played) };
        figures(
            ui,
            [
                ("Played", number(played), Tone::Plain),
                ("Without a mistake", flawless, Tone::Plain),
                ("Winning streak", number(tally.wins.current), Tone::Plain),
            ],
        );
        results(ui, tally.results);
        line(ui, scene, source, "Longest winning streak", &number(tally.wins.longest), tally.wins.longest_at);
        line(
            ui,
            scene,
            source,
            "Longest unbeaten",
            &number(tally.unbeaten.longest),
            tally.unbeaten.longest_at,
        );
        line(ui, scene, source, "Unbeaten now", &number(tally.unbeaten.current), None);
    });
    section(ui, "When you opened", |ui| results(ui, stats.player_opened));
    section(ui, "When your opponent opened", |ui| results(ui, stats.opponent_opened));
}

fn results(ui: &mut Ui, results: Results) {
    figures(
        ui,
        [
            ("Won", number(results.won), Tone::Safe),
            ("Drawn", number(results.drawn), Tone::Plain),
            ("Lost", number(results.lost), Tone::Risk),
        ],
    );
}

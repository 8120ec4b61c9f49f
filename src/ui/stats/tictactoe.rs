//! The figures against one opponent.

use egui::{Align2, Ui};

use super::{
    Source,
    parts::{Figure, figures, section},
};
use crate::{
    stats::TicTacToeStats,
    ui::{
        layout::{Cut, row},
        scene::Scene,
        theme::{Tone, Type, size},
        widgets::Text,
        words::{self, number},
    },
};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, source: Source<'_>, stats: &TicTacToeStats) {
    let (tally, results) = (&stats.tally, stats.tally.results);
    let headline = [
        Figure::new("Played", number(results.played())),
        Figure::new("Won", number(results.won)).tone(Tone::Safe),
        Figure::new("Drawn", number(results.drawn)),
        Figure::new("Lost", number(results.lost)).tone(Tone::Risk),
        Figure::new("Without a mistake", words::share(stats.flawless, results.played())),
    ];
    section(ui, "", |ui| figures(ui, scene, source, 5, &headline));
    let streaks = [
        Figure::new("Winning now", number(tally.wins.current)),
        Figure::new("Longest winning", number(tally.wins.longest)).set_in(tally.wins.longest_at),
        Figure::new("Unbeaten now", number(tally.unbeaten.current)),
        Figure::new("Longest unbeaten", number(tally.unbeaten.longest)).set_in(tally.unbeaten.longest_at),
    ];
    section(ui, "Streaks", |ui| figures(ui, scene, source, 4, &streaks));
    section(ui, "By who opened", |ui| {
        for (opener, results) in [("You", stats.player_opened), ("Opponent", stats.opponent_opened)] {
            let (mut place, tally) = (row(ui, size::LINE), words::results(results));
            Text::new(opener, Type::STRONG).paint(
                ui,
                place.cut_left(0.3 * place.width()),
                Align2::LEFT_CENTER,
            );
            Text::new(&tally, Type::BODY).name(format!("{opener} opened: {tally}")).put(
                ui,
                place,
                Align2::LEFT_CENTER,
            );
        }
    });
}

//! The past games, newest first. Each opens its review.

use egui::{Align2, Id, Rect, Ui};

use super::Source;
use crate::{
    history::{Game, Record},
    outcome::Outcome,
    stats::Tally,
    tictactoe::Opponent,
    ui::{
        layout::{self, Cut},
        scene::{Intent, Scene},
        theme::{Type, size, space},
        widgets::{ListRow, Segmented, Text, card, list},
        words,
    },
};

/// `view` is what the games are of, and whether the practice ones are shown.
pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    source: Source<'_>,
    area: Rect,
    tally: &Tally,
    view: (&str, &mut bool),
) {
    let ((subject, shows_practice), mut area) = (view, card(ui, area));
    let kinds = Segmented::new("Games to list", [(false, "Games"), (true, "Practice")])
        .named(|label| format!("List {}", label.to_lowercase()));
    *shows_practice ^= kinds.put(ui, area.cut_top(size::CONTROL), *shows_practice).is_some();
    area.cut_top(space::M);

    let games = if *shows_practice { &tally.practice } else { &tally.counted };
    if games.is_empty() {
        let promise = if *shows_practice {
            "Games with hints or other help will be listed here."
        } else {
            "Games without help will be listed here. So far, all are practice."
        };
        Text::new(promise, Type::BODY).muted().wrap().put(ui, area, Align2::CENTER_CENTER);
        return;
    }
    let record = |row: usize| &source.stats.records()[games[games.len() - 1 - row]];
    let (id, mut ui) =
        (Id::unique(("games", subject, *shows_practice)), layout::flow(ui, "games", area.expand(space::XS)));
    if let Some(row) = list(&mut ui, id, games.len(), |row| describe(record(row), source)) {
        scene.send(Intent::Review(record(row).game.clone()));
    }
}

fn describe(record: &Record, source: Source<'_>) -> ListRow {
    let outcome = record.game.outcome().unwrap_or(Outcome::Lost);
    let title = match (&record.game, outcome) {
        (Game::Pig(game), Outcome::Won) => format!("Won in {}", words::count(game.position().turn(), "turn")),
        (Game::Pig(game), _) if game.gave_up() => format!("Gave up with {}", game.position().score()),
        (Game::Pig(game), _) => format!("Lost with {}", game.position().score()),
        (Game::TicTacToe(game), _) if game.gave_up() => format!("Gave up as {}", game.setup().player),
        (Game::TicTacToe(game), _) if game.setup().opponent == Opponent::Friend => {
            words::tictactoe_status(game).0
        }
        (Game::TicTacToe(game), Outcome::Won) => format!("Won as {}", game.setup().player),
        (Game::TicTacToe(game), Outcome::Drawn) => format!("Drew as {}", game.setup().player),
        (Game::TicTacToe(game), Outcome::Lost) => format!("Lost as {}", game.setup().player),
    };
    let tone = match &record.game {
        Game::Pig(_) => words::result(outcome).1,
        Game::TicTacToe(game) => words::tictactoe_status(game).1,
    };
    ListRow { title, tone, detail: words::date_and_time(record.clock, source.zone) }
}

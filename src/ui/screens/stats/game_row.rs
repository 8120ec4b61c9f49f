//! What the list of games says about one game.

use egui::Ui;

use super::context::PageContext;
use crate::{
    coach::AgainstPar,
    game::Outcome,
    pig,
    race::{self, Seat},
    records::{Game, Origin, Record},
    text::{self, format, players::Rivals, race::Names, t},
    tictactoe,
    ui::{
        theme::{Tone, Type},
        widgets::shortened,
    },
};

pub(super) struct GameRow {
    pub(super) result: GameResult,
    pub(super) tone: Tone,
    pub(super) grade: Option<String>,
    pub(super) day: String,
    /// The day for a screen reader, with the time if that tells games apart.
    moment: String,
}

pub(super) enum GameResult {
    Words(String),
    /// A long name is cut, so that the rest of the line stays in view.
    Winner(String),
}

impl GameResult {
    /// The result on one line of this `width`.
    pub(super) fn to_fit(&self, ui: &Ui, style: Type, width: f32) -> String {
        let Self::Winner(name) = self else {
            return self.in_words();
        };
        let rest = style.on_one_line(ui, &t!("record-name-won", name = ""));
        let name = shortened::name(ui, style, name, width - rest.size().x);
        Self::Winner(name).in_words()
    }

    fn in_words(&self) -> String {
        match self {
            Self::Words(words) => words.clone(),
            Self::Winner(name) => t!("record-name-won", name = name),
        }
    }
}

impl GameRow {
    pub(super) fn new(context: &PageContext<'_>, game: usize) -> Self {
        let record = context.record(game);
        let end = context.end_of(game);
        let day_of_daily_game = record.origin.date();
        Self {
            result: result_of(context, record),
            tone: record.game.outcome().map_or(Tone::Plain, Tone::of_outcome),
            grade: context.stats.grade(game).map(text::coach::grade),
            day: context.day_in_words(day_of_daily_game.unwrap_or(end.date())),
            moment: day_of_daily_game.map_or_else(|| format::date_and_time(end), format::date),
        }
    }

    pub(super) fn in_words(&self) -> String {
        let result = self.result.in_words();
        match &self.grade {
            Some(grade) => format::list([&result, grade, &self.moment]),
            None => format::list([&result, &self.moment]),
        }
    }
}

fn result_of(context: &PageContext<'_>, record: &Record) -> GameResult {
    let household = context.view.household;
    match &record.game {
        Game::Pig(game) => GameResult::Words(solitaire_result(context, record.origin, game)),
        Game::Race(game) => race_result(game, &Names::of(&record.line_up, household)),
        Game::TicTacToe(game) => {
            tictactoe_result(game, Rivals::of(household, &record.line_up).as_ref())
        }
    }
}

fn solitaire_result(context: &PageContext<'_>, origin: Origin, game: &pig::Game) -> String {
    let Origin::Daily(date) = origin else {
        return text::pig::in_short(game);
    };
    match context.stats.days().result(date) {
        Some(AgainstPar::Under(turns)) => t!("days-under-par", turns = turns),
        Some(AgainstPar::Level) => t!("days-level-with-par"),
        Some(AgainstPar::Over(turns)) => t!("days-over-par", turns = turns),
        Some(AgainstPar::Lost) | None => text::pig::in_short(game),
    }
}

/// Only a duel has room for the score. Any other race names its winner.
fn race_result(game: &race::Game, names: &Names) -> GameResult {
    if game.setup().is_duel() {
        return GameResult::Words(text::race::in_short(game));
    }
    match game.position().winner() {
        Some(Seat::PLAYER) if !game.setup().is_between_people() => {
            GameResult::Words(t!("symbol-won"))
        }
        Some(winner) => GameResult::Winner(names.get(winner).to_owned()),
        None => GameResult::Words(t!("game-given-up")),
    }
}

fn tictactoe_result(game: &tictactoe::Game, rivals: Option<&Rivals>) -> GameResult {
    let outcome = game.outcome().unwrap_or(Outcome::Lost);
    if let Some(winner) = rivals.and_then(|rivals| rivals.winner(outcome)) {
        return GameResult::Winner(winner.to_owned());
    }
    let mark = game.setup().player;
    if game.given_up_by() == Some(mark) {
        return GameResult::Words(t!("game-given-up"));
    }
    let outcome = <&str>::from(outcome);
    GameResult::Words(t!("game-as", outcome = outcome, mark = mark.to_string()))
}

//! What the list of games says about one game.

use super::context::PageContext;
use crate::{
    coach::AgainstPar,
    game::Outcome,
    race,
    records::{Game, Origin, Record},
    text::{self, format, players::Rivals, race::Names, t},
    tictactoe::{self, Opponent},
    ui::theme::Tone,
};

pub(super) struct GameRow {
    pub(super) result: String,
    pub(super) tone: Tone,
    pub(super) grade: Option<String>,
    pub(super) day: String,
    /// The day for a screen reader, with the time if that tells games apart.
    moment: String,
}

impl GameRow {
    pub(super) fn new(context: &PageContext<'_>, game: usize) -> Self {
        let record = context.record(game);
        let end = context.end_of(game);
        let day_of_daily_game = record.origin.date();
        Self {
            result: result_in_words(context, record),
            tone: tone_of_result(&record.game),
            grade: context.stats.grade(game).map(text::coach::grade),
            day: context.day_in_words(day_of_daily_game.unwrap_or(end.date())),
            moment: day_of_daily_game.map_or_else(|| format::date_and_time(end), format::date),
        }
    }

    pub(super) fn in_words(&self) -> String {
        match &self.grade {
            Some(grade) => format::list([&self.result, grade, &self.moment]),
            None => format::list([&self.result, &self.moment]),
        }
    }
}

fn result_in_words(context: &PageContext<'_>, record: &Record) -> String {
    let game = match &record.game {
        Game::Pig(game) => game,
        Game::Race(game) => {
            let names = Names::of(&record.line_up, context.view.household);
            return duel_result_in_words(game, &names);
        }
        Game::TicTacToe(game) => {
            let rivals = Rivals::of(context.view.household, &record.line_up);
            return tictactoe_result_in_words(game, rivals.as_ref());
        }
    };
    let Origin::Daily(date) = record.origin else {
        return text::pig::in_short(game);
    };
    match context.stats.days().result(date) {
        Some(AgainstPar::Under(turns)) => t!("days-under-par", turns = turns),
        Some(AgainstPar::Level) => t!("days-level-with-par"),
        Some(AgainstPar::Over(turns)) => t!("days-over-par", turns = turns),
        Some(AgainstPar::Lost) | None => text::pig::in_short(game),
    }
}

/// Between friends there is no "you", so the winner is named.
fn duel_result_in_words(game: &race::Game, names: &Names) -> String {
    match game.position().winner() {
        Some(winner) if game.setup().is_between_people() => {
            t!("record-name-won", name = names.get(winner))
        }
        _ => text::race::in_short(game),
    }
}

fn tictactoe_result_in_words(game: &tictactoe::Game, rivals: Option<&Rivals>) -> String {
    if game.gave_up() {
        return t!("game-given-up");
    }
    if game.setup().opponent == Opponent::Friend {
        return text::tictactoe::status(game, rivals);
    }
    let outcome = game.outcome().unwrap_or(Outcome::Lost);
    let mark = game.setup().player.to_string();
    t!("game-as", outcome = <&str>::from(outcome), mark = mark)
}

/// A win stands out. Between friends, it has the colour of the winner's mark or side.
fn tone_of_result(game: &Game) -> Tone {
    if let Game::TicTacToe(game) = game
        && !game.gave_up()
    {
        return Tone::of_status(game);
    }
    if let Game::Race(game) = game
        && game.setup().is_between_people()
    {
        return game.position().winner().map_or(Tone::Plain, Tone::of_side);
    }
    game.outcome().map_or(Tone::Plain, Tone::of_outcome)
}

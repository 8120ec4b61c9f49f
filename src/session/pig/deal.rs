//! New games of Pig Solitaire.

use jiff::civil::Date;
use rand::RngExt;

use crate::{
    coach::Daily,
    pig::{Dice, Game, Seed},
    records::{self, Help, Live, Origin},
    session::context::SessionContext,
};

/// A solo game by the settings.
pub(super) fn solo(context: &mut SessionContext) -> Live<Game> {
    let game = Game::new(context.settings.pig.rules, new_dice(context));
    context.deal(game, Origin::Settings)
}

/// Today's daily game: its result if the first try has ended, and otherwise its start.
pub(super) fn todays_daily(context: &mut SessionContext) -> Live<Game> {
    let today = context.environment.today();
    if let Some(finished) = finished_first_try(today, context) {
        return finished;
    }
    let game = daily_game(today, context);
    context.deal(game, Origin::Daily(today))
}

/// The daily game of `date`, as practice.
pub(super) fn replay(date: Date, context: &mut SessionContext) -> Live<Game> {
    let game = daily_game(date, context);
    context.deal(game, Origin::Replay(date))
}

/// A finished game as it stood after `moves` moves, with new dice.
pub(super) fn retry(finished: &Game, moves: usize, context: &mut SessionContext) -> Live<Game> {
    let game = finished.branch(moves, new_dice(context));
    context.deal(game, Origin::retry_after(moves))
}

fn finished_first_try(date: Date, context: &SessionContext) -> Option<Live<Game>> {
    let record = context.history.first_try(date)?;
    let records::Game::Pig(game) = &record.game else {
        return None;
    };
    Some(Live {
        id: record.id,
        origin: record.origin,
        help: Help::Never,
        begun: true,
        own_hints: false,
        line_up: record.line_up.clone(),
        game: game.clone(),
    })
}

fn daily_game(date: Date, context: &SessionContext) -> Game {
    Game::of(Daily::of(date, context.environment.solver).code)
}

fn new_dice(context: &mut SessionContext) -> Dice {
    if context.settings.pig.own_die {
        Dice::Own
    } else {
        Dice::Seeded(Seed(context.rng.random()))
    }
}

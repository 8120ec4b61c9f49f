//! Times our share of a frame, layout and tessellation, on every screen.

use std::collections::BTreeMap;

use egui::{Context, Pos2, RawInput, Rect};
use jiff::tz::TimeZone;

use super::{app::App, commands::Command, dialogs::Dialog, scene::Intent, sound};
use crate::{
    bench::{median, milliseconds},
    history::Game,
    pig::{Code, Rules, Seed, Solver, perfect_game},
    session::{PigAction, Session},
    state::{Tab, Window},
};

/// The median of each screen's frames, and the slowest single frame of each, which is the one that opens it.
pub(crate) fn frames(session: Session) -> BTreeMap<String, f64> {
    let ctx = Context::default();
    let rules = Rules::new(*Rules::GOALS.end(), *Rules::TURNS.end()).unwrap_or_default();
    let longest = perfect_game(Code { rules, seed: Seed(1) }, Solver::get());
    let records = session.stats().map(|stats| stats.records()).unwrap_or_default();
    let board = records
        .iter()
        .find(|record| matches!(record.game, Game::TicTacToe(_)))
        .map(|record| record.game.clone());
    let mut app = App::new(&ctx, session, TimeZone::system, sound::Player::default());

    let mut times = BTreeMap::new();
    for (screen, intents) in [
        ("Pig", vec![Command::Show(Tab::Pig).into()]),
        (
            "Pig, 1,000 in 100, hints",
            vec![PigAction::Retry(longest.clone(), longest.moves().len() - 1).into(), Command::Hints.into()],
        ),
        ("Strategy map, 1,000 in 100", vec![PigAction::ToggleMap.into()]),
        ("Review, 1,000 in 100", vec![Intent::Review(Game::Pig(longest))]),
        ("Review, tic-tac-toe", board.into_iter().map(Intent::Review).collect()),
        ("Tic-tac-toe", vec![Command::Show(Tab::TicTacToe).into()]),
        ("Stats", vec![Command::Show(Tab::Stats).into()]),
        ("Stats and Settings", vec![Command::Settings.into()]),
        ("Stats, Settings and Help", vec![Intent::Dialog(Some(Dialog::Help))]),
        ("Stats, Settings and About", vec![Intent::Dialog(Some(Dialog::About))]),
    ] {
        let opening = milliseconds(|| intents.into_iter().for_each(|intent| app.handle(&ctx, intent))).0;
        let frames: Vec<f64> = (0..201).map(|_| milliseconds(|| frame(&ctx, &mut app)).0).collect();
        times.insert(
            format!("first: {screen}"),
            frames.iter().copied().take(3).fold(opening + frames[0], f64::max),
        );
        times.insert(screen.to_owned(), median(frames));
    }
    times
}

fn frame(ctx: &Context, app: &mut App) -> usize {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, Window::default().size.into()));
    let mut output = ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| app.frame(ui));
    let meshes = ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
    output.drop_without_applying_deltas();
    meshes.len()
}

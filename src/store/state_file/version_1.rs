//! Reads a `state.json` of version 1, which the releases with formats 1 and 2 wrote. The next save
//! replaces it with the present version.

use super::{
    contents::StateContents,
    reader::{Reader, mark_as_side_game},
};
use crate::{
    player::PersonId,
    records::{Game, Live, Opponents, State, Window},
    zoom::Zoom,
};

/// This version's word for a side game.
const DETOUR: &str = "detour";

pub(super) fn read(reader: &mut Reader<'_>) -> StateContents {
    let mut unsaved = reader.unsaved_games("unsaved");
    unsaved.extend(reader.unsaved_games("duels_unsaved"));

    let mut games = shown_games(reader);
    let (hidden_results, hidden_games): (Vec<_>, Vec<_>) = hidden_games(reader)
        .into_iter()
        .partition(|live| live.game.outcome().is_some());
    games.extend(hidden_games);

    let friend: Option<String> = reader.take("friend").flatten();
    let friend = friend.as_deref().map(PersonId::new);
    let state = State {
        tab: reader.tab(),
        shows_daily: shows_daily(&games),
        games,
        race_is_chosen: reader.take("duel_chosen").unwrap_or(false),
        racers: friend
            .clone()
            .map(Opponents::one_player)
            .unwrap_or_default(),
        friend,
        to_pass_on: Vec::new(),
        known_bad_lines: reader.take("known_bad_lines").unwrap_or(0),
        learning: reader.learning(),
        hidden_results,
    };
    StateContents {
        state,
        unsaved,
        window: Some(window(reader)),
        warning: None,
    }
}

/// The game that each table showed.
fn shown_games(reader: &mut Reader<'_>) -> Vec<Live<Game>> {
    let mut pig = reader.game("pig", DETOUR);
    // The first release marked a side game only with this key.
    let is_side_game = reader.take("pig_detour").unwrap_or(false);
    let shows_hints = reader.take("pig_detour_hints").unwrap_or(false);
    if is_side_game && let Some(live) = &mut pig {
        mark_as_side_game(live);
        live.own_hints = shows_hints;
    }
    let shown = [
        pig,
        reader.game("duel", DETOUR),
        reader.game("tictactoe", DETOUR),
    ];
    shown.into_iter().flatten().collect()
}

/// The games that lay under those, or waited for a place.
fn hidden_games(reader: &mut Reader<'_>) -> Vec<Live<Game>> {
    let mut games = Vec::from_iter(reader.game("pig_parked", DETOUR));
    games.extend(reader.games("waiting", DETOUR));
    games.extend(reader.games("duels_waiting", DETOUR));
    games
}

/// The daily game was shown if it came before the solo game.
fn shows_daily(games: &[Live<Game>]) -> bool {
    let is_solo_or_daily =
        |live: &&Live<Game>| matches!(live.game, Game::Pig(_)) && !live.origin.is_side_game();
    let uppermost = games.iter().find(is_solo_or_daily);
    uppermost.is_some_and(|live| live.origin.is_first_try())
}

fn window(reader: &mut Reader<'_>) -> Window {
    let default = Window::default();
    let size: Option<[f32; 2]> = reader.take("window_size");
    let size = size.filter(|[width, height]| width.is_finite() && height.is_finite());
    let zoom: Option<f64> = reader.take("zoom");
    Window {
        size: size.unwrap_or(default.size),
        maximized: reader.take("maximized").unwrap_or(default.maximized),
        old_zoom: zoom.and_then(Zoom::new),
    }
}

//! What comes back at the next start: the games on the tables, and which of them is shown.

use std::sync::Arc;

use super::{
    learning::Learning,
    live::{Live, Playable},
    opponents::Opponents,
    record::{Game, Record},
};
use crate::player::PersonId;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) tab: Tab,
    /// The games of all tables. Of each table, the one that is shown comes first.
    pub(crate) games: Vec<Live<Game>>,
    /// Whether the Pig tab shows the daily game.
    pub(crate) shows_daily: bool,
    /// Whether the race was shown more lately than the solo game.
    pub(crate) race_is_chosen: bool,
    /// The other player who is the friend in the next game of tic-tac-toe with one.
    pub(crate) friend: Option<PersonId>,
    /// Who is in the next race, unless the settings name one computer.
    pub(crate) racers: Opponents,
    /// Finished games that the other players in them may not have yet.
    pub(crate) to_pass_on: Vec<Arc<Record>>,
    /// How many unreadable lines of the history the player has been told about.
    pub(crate) known_bad_lines: usize,
    pub(crate) learning: Learning,
    /// Finished games that a file of version 1 had but did not show. They may be in no history.
    pub(crate) hidden_results: Vec<Live<Game>>,
}

impl State {
    /// The games of one kind, in order.
    pub(crate) fn games_of<G: Playable + Clone>(&self) -> Vec<Live<G>> {
        let as_kind =
            |live: &Live<Game>| Some(live.clone().with_game(G::within(&live.game)?.clone()));
        self.games.iter().filter_map(as_kind).collect()
    }

    /// Keeps only the games that would be lost if another state took the place of this one. A result
    /// that is on show has been recorded.
    pub(crate) fn keep_only_games_under_way(&mut self) {
        self.games
            .retain(|live| live.begun && live.game.outcome().is_none());
    }

    pub(crate) fn mode_before_daily(&self) -> PigMode {
        if self.race_is_chosen {
            PigMode::Race
        } else {
            PigMode::Solo
        }
    }
}

/// The games of Pig that the player switches between. A side game lies over any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PigMode {
    Solo,
    Daily,
    Race,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::EnumIter,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Tab {
    #[default]
    Pig,
    TicTacToe,
    Stats,
    Learn,
}

//! The life cycle of a game, which is the same for every kind.
//!
//! This file has what a table holds, and how it is saved and kept up to date. `actions` has what the
//! player does there, and `game` what a kind of game has to supply.

mod actions;
mod game;
mod waiting;

use std::sync::Arc;

pub(crate) use self::game::TableGame;
use self::waiting::WaitingGames;
use super::context::SessionContext;
use crate::{
    records::{Game, GameId, Help, LineUp, Live, Origin},
    settings::Settings,
};

pub(crate) struct Table<G> {
    /// The game in play, or its result.
    main: Live<G>,
    /// A game that leaves the settings alone, such as a retry. It covers the main game.
    side: Option<Live<G>>,
    waiting: WaitingGames<G>,
}

/// What the screens may read. It is about the game that is shown, unless it says otherwise.
impl<G: TableGame> Table<G> {
    pub(super) fn shown(&self) -> &Live<G> {
        self.side.as_ref().unwrap_or(&self.main)
    }

    pub(crate) fn game(&self) -> &G {
        &self.shown().game
    }

    pub(crate) fn id(&self) -> GameId {
        self.shown().id
    }

    pub(crate) fn origin(&self) -> Origin {
        self.shown().origin
    }

    pub(crate) fn line_up(&self) -> &Arc<LineUp> {
        &self.shown().line_up
    }

    /// Whether the switch for hints does anything.
    pub(crate) fn offers_hints(&self) -> bool {
        G::offers_hints(self.shown())
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.shown().is_practice()
    }

    /// Whether the switch for hints is on.
    pub(crate) fn hints(&self, mut settings: Settings) -> bool {
        if let Some(side) = &self.side {
            return side.own_hints;
        }
        // A game that counts shows none, even if the settings file was edited in the middle of it.
        let may_show_hints = self.main.is_practice() || self.main.is_finished();
        self.offers_hints() && may_show_hints && *G::hints_setting(&mut settings)
    }

    /// Whether the settings have changed too late for this game.
    pub(super) fn has_pending_settings(&self, context: &SessionContext) -> bool {
        self.follows_the_settings() && self.main.begun && !G::fits(&self.main, context)
    }

    /// Whether leaving this game brings back one that is under way.
    pub(crate) fn has_waiting_game(&self) -> bool {
        let covers_a_game = self.has_side_game() && self.main.is_under_way();
        covers_a_game || self.waiting.iter().next().is_some()
    }

    pub(super) fn has_side_game(&self) -> bool {
        self.side.is_some()
    }

    /// A side game or a daily game has rules of its own.
    pub(super) fn follows_the_settings(&self) -> bool {
        self.origin() == Origin::Settings
    }

    /// Every game, with the one that is shown first.
    pub(super) fn games(&self) -> impl Iterator<Item = &Live<G>> {
        let on_the_table = self.side.iter().chain([&self.main]);
        on_the_table.chain(self.waiting.iter())
    }
}

/// What the session needs to keep the table going.
impl<G: TableGame> Table<G> {
    pub(super) fn with(main: Live<G>) -> Self {
        Self {
            main,
            side: None,
            waiting: WaitingGames::new(),
        }
    }

    /// Brings back what [`Self::save_into`] gave, and deals a main game if that is missing.
    pub(super) fn restore(mut saved: Vec<Live<G>>, context: &mut SessionContext) -> Self {
        let side_is_shown = saved.first().is_some_and(|live| live.origin.is_side_game());
        let side = side_is_shown.then(|| saved.remove(0));
        let main = match saved.iter().position(|live| !live.origin.is_side_game()) {
            Some(index) => saved.remove(index),
            None => G::deal(None, context),
        };
        let mut table = Self::with(main);
        table.side = side;
        for live in saved {
            table.adopt(live, context);
        }
        table
    }

    pub(super) fn save_into(&self, saved: &mut Vec<Live<Game>>) {
        saved.extend(self.games().map(|live| live.clone().map(G::into)));
    }

    /// Takes in a game from a file. It waits until its place is free.
    pub(super) fn adopt(&mut self, game: Live<G>, context: &mut SessionContext) {
        if game.is_finished() {
            context.record_if_missing(game);
            return;
        }
        let in_play = self.side.iter_mut().chain([&mut self.main]);
        self.waiting.adopt(game, in_play);
    }

    /// If the state could not be saved when a game ended, that game comes back unfinished at the
    /// next start. The history has its end, so this copy goes.
    pub(super) fn follow_the_history(&mut self, context: &mut SessionContext) {
        let history = &context.history;
        let is_stale = |live: &Live<G>| !live.is_finished() && history.has(live.id);
        self.waiting.remove(|id| history.has(id));
        self.side.take_if(|side| is_stale(side));
        if is_stale(&self.main) {
            self.deal_next(context);
        }
    }

    /// Until it is begun, the main game gives way to one that waits, and follows the settings.
    pub(super) fn refresh(&mut self, context: &mut SessionContext) {
        if !self.main.begun
            && let Some(waiting) = self.take_waiting_main_game()
        {
            self.main = waiting;
        }
        self.follow_the_players(context);
        if self.main.begun {
            return;
        }
        if self.side.is_none() {
            self.side = self.waiting.take(Origin::is_side_game);
        }
        if self.main.origin == Origin::Settings {
            self.let_main_follow_the_settings(context);
        }
    }

    /// In a game under way, a player goes by their present name, or once removed as a guest. A result
    /// from an earlier format learns who `first` is.
    pub(super) fn follow_the_players(&mut self, context: &SessionContext) {
        let live = &mut self.main;
        if live.is_under_way() && live.line_up.is_between_people() {
            let line_up = live.line_up.as_it_is_now(&context.family);
            if line_up != *live.line_up {
                live.line_up = Arc::new(line_up);
            }
        } else if live.is_finished() && live.line_up.has_outdated_ids(&context.family) {
            live.line_up = Arc::new(live.line_up.standing_alone(&context.family));
        }
    }

    fn let_main_follow_the_settings(&mut self, context: &mut SessionContext) {
        // Hints that were on after the computer's opening move have given something away.
        if self.main.game.number_of_moves() == 0 {
            self.main.help = Help::Never;
        }
        G::follow_the_settings(&mut self.main, context);
        if G::offers_hints(&self.main) && *G::hints_setting(&mut context.settings) {
            self.main.help = Help::FromTheStart;
        }
    }

    /// Puts a game that waits, or else a new one, in the place of the main game, and returns that.
    pub(super) fn deal_next(&mut self, context: &mut SessionContext) -> Live<G> {
        let waiting = self.take_waiting_main_game();
        let next = waiting.unwrap_or_else(|| G::deal(Some(&self.main), context));
        std::mem::replace(&mut self.main, next)
    }

    /// Deals the next game if the main one has ended.
    pub(super) fn clear_the_result(&mut self, context: &mut SessionContext) {
        if self.main.is_finished() {
            self.deal_next(context);
        }
    }

    fn take_waiting_main_game(&mut self) -> Option<Live<G>> {
        self.waiting.take(|origin| !origin.is_side_game())
    }

    /// Shows `side` over the main game. Any other side game has to be closed first.
    pub(super) fn cover_with(&mut self, side: Live<G>) {
        self.side = Some(side);
    }

    /// For a change that is no move, such as undo.
    pub(super) fn shown_mut(&mut self) -> &mut Live<G> {
        self.side.as_mut().unwrap_or(&mut self.main)
    }
}

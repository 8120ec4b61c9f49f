//! The session's side of tic-tac-toe.

use rand::{RngExt, rngs::ChaCha8Rng};

use super::{
    Aid, Consent, Event, Question, Session, TicTacToeAction, accept_aid, ask_to_give_up, fresh_live,
};
use crate::{
    history::{self, Standing},
    settings::{First, TicTacToeSettings},
    state::{Live, Tab},
    tictactoe::{Game, IllegalMove, Setup, Square},
};

/// Long enough for the computer's move to be seen as one.
const REPLY_SECONDS: f64 = 0.5;

pub(super) fn fresh_game(settings: TicTacToeSettings, rng: &mut ChaCha8Rng) -> Live<Game> {
    let player_opens = match settings.first {
        First::Random => rng.random(),
        First::You => true,
        First::Opponent => false,
    };
    let opener = if player_opens { settings.mark } else { settings.mark.other() };
    fresh_live(
        Game::new(Setup { player: settings.mark, opener, opponent: settings.opponent }),
        Standing::Counted,
        rng,
    )
}

impl Session {
    pub(crate) fn tictactoe_game(&self) -> &Game {
        &self.tictactoe.game
    }

    pub(crate) fn tictactoe_is_practice(&self) -> bool {
        self.tictactoe.is_practice()
    }

    pub(crate) fn tictactoe_hints(&self) -> bool {
        self.settings.tictactoe.hints
            && (self.tictactoe_is_practice() || self.tictactoe.game.outcome().is_some())
    }

    /// Whether the game on the board is set up otherwise than the settings now ask for.
    pub(crate) fn tictactoe_settings_wait(&self) -> bool {
        let (setup, settings) = (self.tictactoe.game.setup(), self.settings.tictactoe);
        let wrong_opener = settings.first == if setup.player_opens() { First::Opponent } else { First::You };
        setup.player != settings.mark || setup.opponent != settings.opponent || wrong_opener
    }

    pub(super) fn perform_tictactoe(
        &mut self,
        action: TicTacToeAction,
        consent: Consent,
    ) -> Result<(), Question> {
        let under_way = self.tictactoe.begun && self.tictactoe.game.outcome().is_none();
        match action {
            TicTacToeAction::Mark(square) if !self.tictactoe.game.computer_to_move() => {
                self.tictactoe.begun |= self.mark(square);
            }
            TicTacToeAction::Undo if self.tictactoe.game.can_undo() => {
                accept_aid(&mut self.tictactoe, Aid::Undo, consent)?;
                self.tictactoe.game.undo();
                self.events.push(Event::Undone);
            }
            TicTacToeAction::Mark(_) | TicTacToeAction::Undo => {}
            TicTacToeAction::NewGame => {
                if under_way {
                    ask_to_give_up(&self.tictactoe, consent)?;
                    if self.tictactoe.game.give_up().is_ok() {
                        self.record_tictactoe();
                    }
                }
                self.start_tictactoe();
            }
            TicTacToeAction::ToggleHints => {
                let on = !self.tictactoe_hints();
                if on && under_way {
                    accept_aid(&mut self.tictactoe, Aid::Hints, consent)?;
                }
                self.settings.tictactoe.hints = on;
            }
        }
        Ok(())
    }

    /// Returns whether the square took the mark.
    fn mark(&mut self, square: Square) -> bool {
        let played = self.tictactoe.game.play(square);
        match played {
            Ok(()) => self.events.push(Event::Marked(square)),
            Err(IllegalMove::Taken(square)) => self.events.push(Event::Taken(square)),
            Err(IllegalMove::GameOver) => {}
        }
        if played.is_ok() && self.tictactoe.game.outcome().is_some() {
            self.record_tictactoe();
        }
        played.is_ok()
    }

    fn record_tictactoe(&mut self) {
        let Live { id, standing, game, .. } = self.tictactoe.clone();
        self.record(id, standing, history::Game::TicTacToe(game));
    }

    pub(super) fn start_tictactoe(&mut self) {
        self.tictactoe =
            self.next_waiting().unwrap_or_else(|| fresh_game(self.settings.tictactoe, &mut self.rng));
        self.reply_at = None;
        self.events.push(Event::TicTacToeStarted);
    }

    /// The computer moves only while the player can watch.
    pub(super) fn let_computer_reply(&mut self) {
        let game = &self.tictactoe.game;
        if !game.computer_to_move() || self.tab != Tab::TicTacToe || self.question.is_some() {
            self.reply_at = None;
        } else if self.now >= *self.reply_at.get_or_insert(self.now + REPLY_SECONDS) {
            self.reply_at = None;
            if let Some(square) = game.setup().opponent.choose(game.board(), &mut self.rng) {
                self.mark(square);
            }
        }
    }

    pub(super) fn follow_tictactoe_settings(&mut self) {
        if self.tictactoe.begun {
            return;
        }
        if self.tictactoe_settings_wait() {
            self.start_tictactoe();
        }
        self.tictactoe.standing =
            if self.settings.tictactoe.hints { Standing::Practice } else { Standing::Counted };
    }
}

//! The tab of tic-tac-toe: its table, and the computer's pending reply.

use rand::RngExt;

use super::{
    action::TicTacToeAction,
    context::SessionContext,
    event::{Ending, Event},
    pace::Pace,
    question::{Aid, Consent, LeaveReason, Question},
    table::{Table, TableGame},
};
use crate::{
    game::{Opponent, Outcome},
    player::PersonId,
    records::{LineUp, Live, Origin},
    settings::{First, Settings},
    tictactoe::{Game, IllegalMove, Setup, Square},
};

/// Long enough for the computer's move to be seen as one.
const REPLY_SECONDS: f64 = 0.5;

pub(super) struct TicTacToeTab {
    pub(super) table: Table<Game>,
    pub(super) pace: Pace,
}

impl TicTacToeTab {
    pub(super) fn new(table: Table<Game>) -> Self {
        Self {
            table,
            pace: Pace::default(),
        }
    }

    /// Fails with the question that the player has to answer first.
    pub(super) fn perform(
        &mut self,
        action: &TicTacToeAction,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        match action {
            TicTacToeAction::Mark(square) => self.mark(*square, context),
            TicTacToeAction::Undo => self.undo(consent, context)?,
            TicTacToeAction::NewGame => {
                self.table
                    .leave_game(LeaveReason::Asked, consent, context)?;
            }
            TicTacToeAction::Choose(opponent) => self.choose(*opponent, None, consent, context)?,
            TicTacToeAction::ChoosePlayer(id) => {
                self.choose(Opponent::Friend, Some(id), consent, context)?;
            }
            TicTacToeAction::ToggleHints => self.table.toggle_hints(consent, context)?,
            TicTacToeAction::Retry(game, moves) => self.retry(game, *moves, consent, context)?,
        }
        Ok(())
    }

    /// Makes the computer's move once it is due.
    pub(super) fn let_the_computer_move(&mut self, context: &mut SessionContext) {
        let game = self.table.game();
        if !game.computer_to_move() {
            self.pace.stop();
            return;
        }
        if !self
            .pace
            .is_due(self.table.id(), REPLY_SECONDS, context.now)
        {
            return;
        }
        self.pace.stop();
        if let Some(square) = game.setup().opponent.choose(game.board(), &mut context.rng) {
            let played = self.table.play_without_beginning(square, context);
            self.tell_of_move(square, played, context);
        }
    }

    fn mark(&mut self, square: Square, context: &mut SessionContext) {
        if !self.table.game().computer_to_move() {
            let played = self.table.play(square, context);
            self.tell_of_move(square, played, context);
        }
    }

    fn tell_of_move(
        &self,
        square: Square,
        played: Result<(), IllegalMove>,
        context: &mut SessionContext,
    ) {
        match played {
            Ok(()) => context.events.push(Event::Marked {
                square,
                ending: ending(self.table.game()),
            }),
            Err(IllegalMove::Taken(square)) => context.events.push(Event::Taken(square)),
            Err(IllegalMove::GameOver) => {}
        }
    }

    fn undo(&mut self, consent: Consent, context: &mut SessionContext) -> Result<(), Question> {
        let game = self.table.game();
        if !game.can_undo() {
            return Ok(());
        }
        if game.setup().opponent != Opponent::Friend {
            self.table.turn_into_practice(Aid::Undo, consent)?;
        }
        self.table.shown_mut().game.undo();
        context.events.push(Event::Undone);
        Ok(())
    }

    fn choose(
        &mut self,
        opponent: Opponent,
        friend: Option<&PersonId>,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        context.settings.tictactoe.opponent = opponent;
        // Choosing the computer forgets nobody.
        if opponent == Opponent::Friend {
            context.friend = friend.cloned();
        }
        let chosen = context.next_tictactoe_opponent();
        let has_it = |live: &Live<Game>| live.line_up.opponents() == chosen;
        self.table.follow_a_choice(has_it, consent, context)
    }

    fn retry(
        &mut self,
        finished: &Game,
        moves: usize,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let live = context.deal(finished.branch(moves), Origin::retry_after(moves));
        self.table.open_side_game(live, consent, context)?;
        // The button that leaves a retry says "New game", so no old result may lie under it.
        self.table.clear_the_result(context);
        Ok(())
    }
}

fn ending(game: &Game) -> Option<Ending> {
    if game.person_won() {
        return Some(Ending::Win);
    }
    match game.outcome()? {
        Outcome::Drawn => Some(Ending::Draw),
        Outcome::Won | Outcome::Lost => Some(Ending::Loss),
    }
}

impl TableGame for Game {
    type Move = Square;
    type IllegalMove = IllegalMove;

    fn deal(previous: Option<&Live<Self>>, context: &mut SessionContext) -> Live<Self> {
        let settings = context.settings.tictactoe;
        let player_opens = match settings.first {
            First::Random => context.rng.random(),
            First::You => true,
            First::Opponent => false,
            First::Alternate => previous.is_none_or(player_opens_after),
        };
        let opener = if player_opens {
            settings.mark
        } else {
            settings.mark.other()
        };
        let game = Self::new(Setup {
            player: settings.mark,
            opener,
            opponent: settings.opponent,
        });
        context.deal(game, Origin::Settings)
    }

    fn follow_the_settings(live: &mut Live<Self>, context: &mut SessionContext) {
        if !Self::fits(live, context) {
            *live = Self::deal(Some(live), context);
        }
        live.line_up = LineUp::of(&context.next_tictactoe_opponent(), &context.family);
    }

    fn fits(live: &Live<Self>, context: &SessionContext) -> bool {
        let (setup, settings) = (live.game.setup(), context.settings.tictactoe);
        let opener_fits = match settings.first {
            First::You => setup.player_opens(),
            First::Opponent => !setup.player_opens(),
            First::Random | First::Alternate => true,
        };
        opener_fits && setup.player == settings.mark && setup.opponent == settings.opponent
    }

    fn hints_setting(settings: &mut Settings) -> &mut bool {
        &mut settings.tictactoe.hints
    }

    fn offers_hints(_: &Live<Self>) -> bool {
        true
    }

    /// A mark is a whole turn.
    fn is_in_first_turn(&self) -> bool {
        self.moves().is_empty()
    }

    fn make_move(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.play(square)
    }

    fn concede(&mut self) -> Result<(), IllegalMove> {
        self.give_up()
    }
}

/// The sides take turns to open. A board that was never played on uses up nobody's turn.
fn player_opens_after(previous: &Live<Game>) -> bool {
    let player_opened = previous.game.setup().player_opens();
    if previous.begun {
        !player_opened
    } else {
        player_opened
    }
}

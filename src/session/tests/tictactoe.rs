//! Playing tic-tac-toe.

use super::*;
use crate::{
    game::Outcome,
    tictactoe::{
        Game, Mark, Opponent,
        tests::{game, square},
    },
};

/// With these squares, the side that opens wins.
const OPENER_WINS: &str = "14253";

/// A player on the tic-tac-toe tab, with these lines in the table `[tictactoe]` of the settings.
fn player(settings: &str) -> Player {
    let mut player = Player::with_settings(&format!("[tictactoe]\n{settings}"));
    player.act(Action::ShowTab(Tab::TicTacToe));
    player
}

pub(super) fn mark(digit: u8) -> Action {
    Action::TicTacToe(TicTacToeAction::Mark(square(digit)))
}

impl Player {
    pub(super) fn tictactoe(&mut self, action: TicTacToeAction) {
        self.act(Action::TicTacToe(action));
    }

    pub(super) fn mark_squares(&mut self, digits: &str) {
        for digit in digits.bytes() {
            self.act(mark(digit - b'0'));
        }
    }

    pub(super) fn board(&self) -> &Game {
        self.session.tictactoe().game()
    }

    pub(super) fn marks(&self) -> usize {
        self.board().moves().len()
    }
}

#[test]
fn the_board_takes_no_mark_while_the_computer_thinks() {
    let mut player = player("first = 'you'");
    player.press(mark(5));
    player.press(mark(2));
    let reply_at = player.session.now() + 0.5;
    assert_eq!(player.marks(), 1);
    assert_eq!(player.session.next_deadline(), Some(reply_at));

    player.session.tick(reply_at);
    assert_eq!(player.marks(), 2);
    assert_eq!(player.session.next_deadline(), None);
}

#[test]
fn a_taken_square_says_so_and_costs_no_move() {
    let mut player = player("first = 'opponent'");
    let taken = player.board().moves()[0];
    player.tictactoe(TicTacToeAction::Mark(taken));
    assert_eq!(player.marks(), 1);
    assert_eq!(
        player.session.take_events().pop(),
        Some(Event::Taken(taken))
    );
}

#[test]
fn the_board_takes_no_mark_after_a_win_which_counts_once() {
    let mut player = player("first = 'you'\nopponent = 'friend'");
    player.mark_squares(OPENER_WINS);
    player.mark_squares("69");
    assert_eq!(player.marks(), 5);
    assert_eq!(player.records().len(), 1);
    assert_eq!(player.records()[0].game.outcome(), Some(Outcome::Won));
}

#[test]
fn either_side_may_open() {
    let mut player = player("");
    let folder = TempDir::new().unwrap();
    player.session = open(Folder::locate(Some(folder.path().to_owned())), 1);
    let mut opened_by_the_player = 0;
    for _ in 0..200 {
        player.press(Action::TicTacToe(TicTacToeAction::NewGame));
        if player.board().setup().player_opens() {
            opened_by_the_player += 1;
        }
    }
    assert!((70..=130).contains(&opened_by_the_player));
}

#[test]
fn undo_asks_drops_the_reply_and_is_no_way_out_of_a_loss() {
    let mut player = player("first = 'you'");
    player.press(mark(5));
    player.tictactoe(TicTacToeAction::Undo);
    assert_eq!(
        player.session.question(),
        Some(&Question::Practice(Aid::Undo))
    );
    player.agree();
    assert_eq!(player.marks(), 0);

    player.tictactoe(TicTacToeAction::NewGame);
    player.agree();
    assert!(player.records()[0].counts());
}

#[test]
fn settings_apply_at_once_only_before_the_players_first_mark() {
    let mut player = player("first = 'opponent'");
    player.change(|settings| settings.tictactoe.mark = Mark::O);
    assert_eq!(player.board().setup().player, Mark::O);
    assert_eq!(player.marks(), 1);

    player.act(mark(5));
    player.change(|settings| settings.tictactoe.opponent = Opponent::Easy);
    assert_eq!(player.board().setup().opponent, Opponent::Classic);
}

#[test]
fn sides_open_in_turn_and_a_board_that_was_not_played_uses_up_no_turn() {
    let mut player = player("first = 'alternate'\nopponent = 'friend'");
    let mut openers = Vec::new();
    for digits in [OPENER_WINS, "", OPENER_WINS, OPENER_WINS] {
        openers.push(player.board().setup().opener);
        player.mark_squares(digits);
        player.tictactoe(TicTacToeAction::NewGame);
    }
    assert_eq!(openers, [Mark::X, Mark::O, Mark::O, Mark::X]);
}

#[test]
fn sides_still_open_in_turn_after_a_retry_and_a_restart() {
    let mut player = player("first = 'alternate'\nopponent = 'friend'");
    let mut openers = Vec::new();
    for _ in 0..3 {
        openers.push(player.board().setup().opener);
        player.mark_squares(OPENER_WINS);
        player.tictactoe(TicTacToeAction::Retry(player.board().clone(), 4));
        player.mark_squares("3");
        player = player.restart();
        player.tictactoe(TicTacToeAction::NewGame);
    }
    assert_eq!(openers, [Mark::X, Mark::O, Mark::X]);
}

#[test]
fn undo_asks_nothing_against_easy_and_costs_nothing_with_a_friend() {
    for (opponent, becomes_practice) in [("easy", true), ("friend", false)] {
        let mut player = player(&format!("first = 'you'\nopponent = '{opponent}'"));
        player.act(mark(5));
        player.tictactoe(TicTacToeAction::Undo);
        assert_eq!(player.session.question(), None);
        assert_eq!(player.marks(), 0);
        assert_eq!(player.session.tictactoe().is_practice(), becomes_practice);
    }
}

#[test]
fn a_board_that_has_shown_hints_with_a_mark_on_it_stays_practice() {
    for (first, stays_practice) in [("opponent", true), ("you", false)] {
        let mut player = player(&format!("first = '{first}'\nopponent = 'perfect'"));
        player.tictactoe(TicTacToeAction::ToggleHints);
        player.tictactoe(TicTacToeAction::ToggleHints);
        assert_eq!(
            player.restart().session.tictactoe().is_practice(),
            stays_practice
        );
    }
}

#[test]
fn an_opponent_chosen_in_mid_game_asks_first() {
    let mut player = player("first = 'you'");
    player.act(mark(5));
    for (reply, on_the_board) in [(Reply::No, Opponent::Classic), (Reply::Yes, Opponent::Easy)] {
        player.tictactoe(TicTacToeAction::Choose(Opponent::Easy));
        player.act(Action::Reply(reply));
        assert_eq!(player.board().setup().opponent, on_the_board);
        assert_eq!(player.session.settings().tictactoe.opponent, Opponent::Easy);
    }
}

#[test]
fn a_retry_is_practice_and_the_game_under_way_comes_back() {
    let mut player = player("first = 'you'\nopponent = 'friend'");
    player.act(mark(9));
    let finished = game(Opponent::Friend, Mark::X, OPENER_WINS);
    player.tictactoe(TicTacToeAction::Retry(finished, 4));

    let mut player = player.restart();
    player.act(mark(3));
    player.tictactoe(TicTacToeAction::NewGame);
    assert!(!player.records()[0].counts());
    assert_eq!(player.board().moves(), [square(9)]);
}

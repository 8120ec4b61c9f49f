use super::*;
use crate::{
    outcome::Outcome,
    tictactoe::{Mark, Opponent, tests::square},
};

fn player(settings: &str) -> Player {
    let mut player = Player::with_settings(&format!("[tictactoe]\n{settings}"));
    player.act(Action::ShowTab(Tab::TicTacToe));
    player
}

pub(super) fn mark(digit: u8) -> Action {
    Action::TicTacToe(TicTacToeAction::Mark(square(digit)))
}

fn marks(player: &Player) -> usize {
    player.session.tictactoe_game().moves().len()
}

#[test]
fn the_board_takes_no_mark_while_the_computer_thinks() {
    let mut player = player("first = 'you'");
    player.press(mark(5));
    player.press(mark(2));
    assert_eq!((marks(&player), player.session.next_deadline()), (1, Some(player.session.now + 0.5)));
    player.session.tick(player.session.now + 0.5);
    assert_eq!((marks(&player), player.session.next_deadline()), (2, None));
}

#[test]
fn a_taken_square_says_so_and_costs_no_move() {
    let mut player = player("first = 'opponent'");
    let taken = player.session.tictactoe_game().moves()[0];
    player.act(Action::TicTacToe(TicTacToeAction::Mark(taken)));
    assert_eq!((marks(&player), player.session.take_events().pop()), (1, Some(Event::Taken(taken))));
}

#[test]
fn the_board_takes_no_mark_after_a_win_which_counts_once() {
    let mut player = player("first = 'you'\nopponent = 'friend'");
    [1, 4, 2, 5, 3, 6, 9].into_iter().for_each(|digit| player.act(mark(digit)));
    assert_eq!((marks(&player), player.records().len()), (5, 1));
    assert_eq!(player.records()[0].game.outcome(), Some(Outcome::Won));
}

#[test]
fn either_side_may_open() {
    let mut player = player("");
    player.session.rng = ChaCha8Rng::seed_from_u64(1);
    let mut opens = |_: &u32| {
        player.press(Action::TicTacToe(TicTacToeAction::NewGame));
        player.session.tictactoe_game().setup().player_opens()
    };
    assert!((70..=130).contains(&(0..200).filter(&mut opens).count()));
}

#[test]
fn undo_asks_drops_the_reply_and_is_no_way_out_of_a_loss() {
    let mut player = player("first = 'you'");
    player.press(mark(5));
    player.act(Action::TicTacToe(TicTacToeAction::Undo));
    assert_eq!(player.session.question(), Some(&Question::Practice(Aid::Undo)));
    player.act(Action::Answer(true));
    assert_eq!(marks(&player), 0);

    player.act(Action::TicTacToe(TicTacToeAction::NewGame));
    player.act(Action::Answer(true));
    assert!(player.records()[0].counts());
}

#[test]
fn settings_apply_at_once_only_before_the_players_first_mark() {
    let mut player = player("first = 'opponent'");
    player.change(|settings| settings.tictactoe.mark = Mark::O);
    assert_eq!((player.session.tictactoe_game().setup().player, marks(&player)), (Mark::O, 1));

    player.act(mark(5));
    player.change(|settings| settings.tictactoe.opponent = Opponent::Easy);
    assert_eq!(player.session.tictactoe_game().setup().opponent, Opponent::Classic);
}

//! What all tables do alike, and what one game must never do to another.

use super::*;
use crate::{
    game::Opponent,
    pig::tests::game,
    race::Goal,
    tictactoe::{self, Mark},
};

#[test]
fn starting_now_never_touches_a_solo_game_that_is_hidden() {
    for mode in [PigMode::Race, PigMode::Daily] {
        let mut player = Player::new();
        player.play("5");
        player.change(|settings| settings.pig.rules = rules(100, 5));
        player.pig(PigAction::Show(mode));
        player.pig(PigAction::ApplySettings);
        assert_eq!(player.session.pig_tab().mode(), Some(mode));
        player.pig(PigAction::Show(PigMode::Solo));
        assert_eq!(player.shown_moves(), moves("5"));
    }
}

#[test]
fn a_die_lands_on_its_own_game_before_another_is_shown() {
    let mut player = Player::at_duel("easy");
    player.pig(PigAction::ToggleDaily);
    player.play_out();
    player.pig(PigAction::ToggleDaily);
    player.roll(1);
    player.press(Action::Pig(PigAction::Roll));
    player.session.take_events();

    player.pig(PigAction::ToggleDaily);
    let events = player.session.take_events();
    let [Event::PigMoved(landed), Event::GameShown(Tab::Pig)] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(landed.change, TurnChange::TurnLost { points: 6 });
    assert!(player.session.pig().game().outcome().is_some());
}

#[test]
fn choosing_the_same_again_deals_after_a_result_and_does_nothing_before() {
    let mut player = Player::new();
    player.load_dice_for(WON);
    player.pig(PigAction::Choose(rules(50, 3)));
    player.play_on(WON);
    player.pig(PigAction::Choose(rules(50, 3)));
    assert_eq!(player.shown_moves(), []);

    let same_goal = PigAction::ChooseGoal(Goal::new(10).unwrap());
    for same in [
        same_goal,
        PigAction::ChooseRacers(crate::records::Opponents::one(Opponent::Easy)),
    ] {
        let mut player = Player::at_duel("easy");
        player.pig(same.clone());
        player.win_the_short_duel();
        player.pig(same);
        player.assert_duel("");
    }

    let mut player = Player::with_settings("[tictactoe]\nfirst = 'you'\nopponent = 'friend'");
    player.mark_squares("14");
    player.tictactoe(TicTacToeAction::Choose(Opponent::Friend));
    player.mark_squares("253");
    assert_eq!(player.marks(), 5);
    player.tictactoe(TicTacToeAction::Choose(Opponent::Friend));
    assert_eq!(player.marks(), 0);
}

#[test]
fn a_retry_keeps_its_switch_for_hints_through_a_restart_and_into_the_next_retry() {
    let board = tictactoe::tests::game(Opponent::Friend, Mark::X, "14253");
    let retry_both = |player: &mut Player| {
        player.pig(PigAction::Retry(game(50, 3, WON), 2));
        player.tictactoe(TicTacToeAction::Retry(board.clone(), 2));
    };
    let hints = |player: &Player| {
        let settings = player.session.settings();
        [
            player.sees_hints(),
            player.session.tictactoe().hints(settings),
        ]
    };

    let mut player = Player::new();
    retry_both(&mut player);
    assert_eq!(hints(&player), [false, false]);
    player.pig(PigAction::ToggleHints);
    player.tictactoe(TicTacToeAction::ToggleHints);

    let mut player = player.restart();
    assert_eq!(hints(&player), [true, true]);
    retry_both(&mut player);
    assert_eq!(hints(&player), [true, true]);
    let settings = player.session.settings();
    assert!(!settings.pig.hints && !settings.tictactoe.hints);
}

#[test]
fn starting_now_is_free_in_the_players_first_turn_of_a_duel_that_the_computer_opened() {
    let mut player = Player::at_duel("easy");
    player.win_the_short_duel();
    player.pig(PigAction::NewGame);
    player.session.use_seed(crate::race::tests::SHORT_SEED);
    for action in [PigAction::Roll, PigAction::Skip, PigAction::Roll] {
        player.pig(action);
    }
    player.assert_duel("6h 5");
    player.change(|settings| settings.duel.goal = Goal::new(50).unwrap());
    player.pig(PigAction::ApplySettings);
    player.assert_duel("");
    assert_eq!(player.records().len(), 1);
}

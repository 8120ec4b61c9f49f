//! Playing one game of Pig.

use super::*;
use crate::{
    game::Outcome,
    pig::{Code, Dice, Face, Seed, tests::game},
};

const ROLL: Action = Action::Pig(PigAction::Roll);
const ASKS_FOR_A_LOSS: Question = Question::GiveUp {
    stake: Stake::Loss,
    reason: LeaveReason::Asked,
};

fn enter(pips: u8) -> PigAction {
    PigAction::Enter(Face::new(pips).unwrap())
}

fn rules_on_the_table(player: &Player) -> crate::pig::Rules {
    player.session.pig().game().rules()
}

#[test]
fn a_roll_shows_only_once_its_die_has_landed() {
    let mut player = Player::new();
    player.load_dice_for("4");
    player.press(ROLL);
    player.session.wait_for_disk();
    assert_eq!(player.shown_moves(), []);

    player.session.tick(player.session.next_deadline().unwrap());
    assert_eq!(player.shown_moves(), moves("4"));
    assert_eq!(player.session.next_deadline(), None);
}

#[test]
fn a_die_does_not_land_before_it_is_saved_and_presses_wait_their_turn() {
    let mut player = Player::new();
    player.faults.stall();
    player.load_dice_for("45");
    player.press(ROLL);
    player.press(ROLL);
    player.press(Action::Pig(PigAction::Hold));
    player.session.tick(10.0);
    let shown_while_stalled = player.shown_moves().to_vec();

    player.faults.mend();
    player.session.wait_for_disk();
    assert_eq!(shown_while_stalled, []);
    assert_eq!(player.shown_moves(), moves("45h"));
}

#[test]
fn the_main_button_only_lands_a_die_that_reaches_the_goal_and_then_holds() {
    let main_button = Action::Pig(PigAction::RollOrHoldToWin);
    let mut player = Player::new();
    player.change(|settings| settings.pig.rules = rules(10, 3));
    player.load_dice_for("661");
    player.act(main_button.clone());
    player.press(main_button.clone());
    player.act(main_button.clone());
    assert_eq!(player.shown_moves(), moves("66"));

    player.act(main_button);
    assert_eq!(player.shown_moves(), moves("66h"));
}

#[test]
fn nobody_rolls_past_a_win_unseen() {
    let mut player = Player::new();
    player.change(|settings| settings.pig.rules = rules(10, 3));
    player.load_dice_for("661");
    player.play_on("6");
    player.press(ROLL);
    player.act(ROLL);
    assert_eq!(player.shown_moves(), moves("66"));

    // Once the win has been seen, the player may still roll.
    player.act(ROLL);
    assert_eq!(player.shown_moves(), moves("661"));
}

#[test]
fn a_1_stands_though_the_app_quits_before_it_lands() {
    let mut player = Player::new();
    player.load_dice_for("661");
    player.play_on("66");
    player.press(ROLL);
    assert_eq!(player.restart().shown_moves(), moves("661"));
}

#[test]
fn a_win_is_there_after_a_kill_and_counts_once() {
    let mut player = Player::new();
    player.play(WON);
    player.pig(PigAction::Roll);
    player.pig(PigAction::Hold);

    let player = player.kill_and_restart();
    assert_eq!(player.records().len(), 1);
    assert_eq!(player.pig_stats().tally.results.won, 1);
    let id = player.session.pig().id();
    assert!(player.session.history().is_best(id, rules(50, 3)));
}

#[test]
fn giving_up_asks_first_counts_as_a_loss_and_ends_the_streak() {
    let mut player = Player::new();
    player.play(WON);
    player.pig(PigAction::NewGame);
    // Before the first move there is nothing to give up.
    player.pig(PigAction::NewGame);
    assert_eq!(player.session.question(), None);

    player.play("1");
    player.pig(PigAction::NewGame);
    assert_eq!(player.session.question(), Some(&ASKS_FOR_A_LOSS));
    player.decline();
    assert_eq!(player.shown_moves(), moves("1"));
    assert_eq!(player.records().len(), 1);

    player.pig(PigAction::NewGame);
    player.agree();
    let tally = &player.pig_stats().tally;
    assert_eq!(tally.results.lost, 1);
    assert_eq!(tally.wins.current, 0);
    assert_eq!(player.shown_moves(), []);
}

#[test]
fn new_rules_apply_at_once_only_before_the_first_roll() {
    let mut player = Player::new();
    player.change(|settings| settings.pig.rules = rules(20, 5));
    assert_eq!(rules_on_the_table(&player), rules(20, 5));

    player.play("5");
    player.change(|settings| settings.pig.rules = rules(30, 2));
    assert_eq!(rules_on_the_table(&player), rules(20, 5));
    assert!(player.session.pig_has_pending_settings());
}

#[test]
fn starting_now_with_new_rules_is_free_while_the_first_turn_lasts() {
    let mut player = Player::new();
    player.play("5");
    player.change(|settings| settings.pig.rules = rules(30, 2));
    player.pig(PigAction::ApplySettings);
    assert_eq!(rules_on_the_table(&player), rules(30, 2));
    assert_eq!(player.records().len(), 0);

    player.play("1");
    player.change(|settings| settings.pig.rules = rules(40, 2));
    player.pig(PigAction::ApplySettings);
    assert_eq!(player.session.question(), Some(&ASKS_FOR_A_LOSS));
}

#[test]
fn a_win_with_hints_for_a_single_move_sets_no_record_but_a_loss_counts() {
    for (game, games_counted) in [(WON, 0), (LOST, 1)] {
        let (first_roll, rest) = game.split_at(1);
        let mut player = Player::new();
        player.load_dice_for(game);
        player.play_on(first_roll);
        player.pig(PigAction::ToggleHints);
        let question = Question::Practice(Aid::Hints);
        assert_eq!(player.session.question(), Some(&question));
        assert!(!player.sees_hints());

        player.agree();
        player.pig(PigAction::ToggleHints);
        player.play_on(rest);
        assert_eq!(player.pig_stats().tally.results.played(), games_counted);
        assert_eq!(player.pig_stats().fewest_turns, None);
    }
}

#[test]
fn rules_chosen_in_mid_game_apply_now_or_from_the_next_game() {
    let cases = [
        (Reply::Yes, rules(100, 15), 1),
        (Reply::No, rules(50, 3), 0),
    ];
    for (reply, on_the_table, games_recorded) in cases {
        let mut player = Player::new();
        player.play("5");
        player.pig(PigAction::Choose(rules(100, 15)));
        player.act(Action::Reply(reply));
        assert_eq!(rules_on_the_table(&player), on_the_table);
        assert_eq!(player.records().len(), games_recorded);
        assert_eq!(
            player.restart().session.settings().pig.rules,
            rules(100, 15)
        );
    }
}

#[test]
fn only_a_face_of_the_players_own_die_can_be_undone() {
    let mut player = Player::with_settings("own_die = true");
    player.pig(enter(6));
    player.pig(enter(1));
    player.pig(PigAction::Undo);
    player.pig(PigAction::Hold);
    player.pig(PigAction::Undo);
    assert_eq!(player.shown_moves(), moves("6h"));

    let mut player = Player::new();
    player.play("1");
    player.pig(PigAction::Undo);
    assert_eq!(player.shown_moves(), moves("1"));
}

#[test]
fn hints_before_the_first_roll_need_no_question_and_can_be_taken_back() {
    let mut player = Player::new();
    player.pig(PigAction::ToggleHints);
    assert!(player.sees_hints());
    assert!(player.session.pig().is_practice());
    player.pig(PigAction::ToggleHints);
    assert!(!player.session.pig().is_practice());
}

#[test]
fn editing_the_settings_file_slips_no_hints_into_a_game_that_counts() {
    let mut player = Player::new();
    player.play("5");
    let player = player.restart_with_file("settings.toml", "pig.hints = true");
    assert!(player.session.settings().pig.hints);
    assert!(!player.sees_hints());
}

#[test]
fn an_own_die_takes_faces_and_is_practice() {
    let mut player = Player::with_settings("own_die = true");
    player.pig(PigAction::Roll);
    player.pig(enter(6));
    assert_eq!(player.shown_moves(), moves("6"));
    assert!(player.session.pig().is_practice());

    let mut player = Player::new();
    player.pig(enter(6));
    assert_eq!(player.shown_moves(), []);
}

#[test]
fn a_code_leaves_the_settings_alone_and_the_game_under_way_comes_back() {
    let mut player = Player::new();
    player.play("65");
    let code = Code {
        rules: rules(2, 1),
        seed: Seed(0),
    };
    player.pig(PigAction::PlayCode(code));
    player.pig(PigAction::ToggleHints);

    let mut player = player.restart();
    assert!(player.sees_hints());
    assert!(!player.session.settings().pig.hints);
    player.pig(PigAction::Roll);
    player.pig(PigAction::Hold);
    let game = player.session.pig().game();
    assert_eq!(game.code(), Some(code));
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert!(!player.records()[0].counts());

    player.pig(PigAction::NewGame);
    assert_eq!(player.shown_moves(), moves("65"));
    assert!(!player.session.pig().is_practice());
    assert_eq!(player.session.settings().pig.rules, rules(50, 3));
}

#[test]
fn trying_again_starts_before_the_mistake_with_fresh_dice() {
    let mut player = Player::new();
    let finished = game(50, 3, WON);
    player.pig(PigAction::Retry(finished.clone(), 6));
    assert_eq!(player.shown_moves(), &finished.moves()[..6]);
    assert!(player.session.pig().is_practice());

    let dice = player.session.pig().game().dice();
    assert_ne!(dice, Dice::Own);
    assert_ne!(dice, finished.dice());
}

#[test]
fn a_retried_game_has_no_grade_even_after_a_restart() {
    let mut player = Player::with_settings("own_die = true");
    let finished = game(50, 3, WON);
    let all_but_the_last = finished.moves().len() - 1;
    player.pig(PigAction::Retry(finished, all_but_the_last));
    let mut player = player.restart();
    player.pig(PigAction::Hold);
    assert_eq!(
        player.restart().records()[0].grade(&SOLVER, &DUEL_SOLVER),
        None
    );
}

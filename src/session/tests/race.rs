//! The duel's table: whose turn it is, what counts, and what a restart brings back.

use super::*;
use crate::{
    game::Opponent,
    race::{
        Game, Goal, Seat,
        tests::{SHORT_DUEL, SHORT_SEED},
    },
    records::{Opponents, Results, Standing},
};

const ROLL: Action = Action::Pig(PigAction::Roll);
const HOLD: Action = Action::Pig(PigAction::Hold);

impl Player {
    /// At the start of a duel to 10, with the dice of [`SHORT_DUEL`].
    pub(super) fn at_duel(opponent: &str) -> Self {
        let mut player =
            Self::with_settings(&format!("[duel]\ngoal = 10\nopponent = '{opponent}'"));
        player.pig(PigAction::Show(PigMode::Race));
        player.session.use_seed(SHORT_SEED);
        player
    }

    fn table(&self) -> ShownRace<'_> {
        self.session.race().expect("the duel is shown")
    }

    pub(super) fn duel(&self) -> &Game {
        self.table().game()
    }

    #[track_caller]
    pub(super) fn assert_duel(&self, text: &str) {
        assert_eq!(self.duel().moves(), moves(text));
    }

    /// Lets time pass, in steps as short as frames.
    fn wait(&mut self, seconds: f64) {
        let end = self.session.now() + seconds;
        while self.session.now() < end {
            self.session.wait_for_disk();
            self.session.tick(self.session.now() + 0.05);
        }
    }

    /// Rolls, and waits just until the die has landed.
    pub(super) fn roll(&mut self, times: usize) {
        for _ in 0..times {
            self.press(ROLL);
            self.wait(TUMBLE_SECONDS);
        }
    }

    /// Plays all of [`SHORT_DUEL`] against Easy.
    pub(super) fn win_the_short_duel(&mut self) {
        for _ in 0..2 {
            self.roll(2);
            self.press(HOLD);
        }
        self.roll(3);
        self.act(HOLD);
        self.assert_duel(SHORT_DUEL);
    }

    fn results_against(&self, opponent: Opponent) -> Results {
        let duels = self
            .session
            .stats()
            .unwrap()
            .races()
            .against(&Opponents::one(opponent));
        duels.map(|duels| duels.tally.results).unwrap_or_default()
    }
}

#[test]
fn the_computer_plays_its_turn_die_by_die() {
    let mut player = Player::at_duel("easy");
    player.roll(2);
    player.wait(0.9);
    player.assert_duel("61");
    for so_far in ["61 5", "61 54"] {
        player.wait(0.55);
        player.assert_duel(so_far);
    }
    player.wait(5.0);
    player.assert_duel("61 54h");
    assert_eq!(player.session.next_deadline(), None);
}

#[test]
fn a_press_in_the_computers_turn_skips_it_and_never_rolls_for_the_player() {
    for press in [PigAction::Roll, PigAction::Hold, PigAction::RollOrHoldToWin] {
        // These fall before its first roll, on a die in the air, between two rolls, and before it holds.
        for seconds in [0.0, 1.1, 1.5, 2.1] {
            let mut player = Player::at_duel("easy");
            player.roll(2);
            player.wait(seconds);
            assert!(player.table().computer_is_playing());
            player.pig(press.clone());
            player.assert_duel("61 54h");
        }
    }
}

#[test]
fn a_press_while_the_computers_1_is_in_the_air_only_lands_it() {
    let mut player = Player::at_duel("easy");
    player.roll(2);
    player.press(HOLD);
    player.roll(2);
    player.wait(1.1);
    assert!(player.table().die_is_in_the_air());
    player.press(ROLL);
    player.wait(2.0);
    player.assert_duel("61 54h 41 1");
}

#[test]
fn a_press_while_the_players_1_is_in_the_air_does_not_skip_the_computers_turn() {
    let mut player = Player::at_duel("easy");
    for _ in 0..3 {
        player.press(ROLL);
        player.session.wait_for_disk();
    }
    player.assert_duel("61");
}

#[test]
fn nobody_rolls_past_a_win_unseen() {
    let mut player = Player::at_duel("easy");
    for _ in 0..2 {
        player.roll(2);
        player.press(HOLD);
    }
    player.roll(2);
    player.press(ROLL);
    player.act(ROLL);
    player.assert_duel("61 54h 41 1 246");
}

#[test]
fn the_computer_pauses_while_the_duel_is_not_shown() {
    let leave_and_return = [
        (Action::ShowTab(Tab::Stats), Action::ShowTab(Tab::Pig)),
        (
            Action::Pig(PigAction::Show(PigMode::Solo)),
            Action::Pig(PigAction::Show(PigMode::Race)),
        ),
        (Action::Pig(PigAction::NewGame), Action::Reply(Reply::No)),
    ];
    for (leave, come_back) in leave_and_return {
        let mut player = Player::at_duel("easy");
        player.roll(2);
        player.press(leave);
        assert_eq!(player.session.next_deadline(), None);
        player.wait(3.0);
        player.press(come_back);
        player.assert_duel("61");
        player.wait(3.0);
        player.assert_duel("61 54h");
    }
}

#[test]
fn between_friends_the_buttons_rest_for_half_a_second_after_a_turn() {
    let mut player = Player::at_duel("friend");
    player.roll(2);
    player.wait(0.3);
    player.press(ROLL);
    player.wait(0.3);
    assert!(!player.table().is_resting() && !player.table().die_is_in_the_air());
    player.assert_duel("61");

    player.roll(1);
    player.press(HOLD);
    player.act(ROLL);
    player.assert_duel("61 5h");
}

#[test]
fn a_won_duel_counts_once_and_the_computer_opens_the_next_when_told_to() {
    let mut player = Player::at_duel("easy");
    player.win_the_short_duel();
    let mut player = player.kill_and_restart();
    assert_eq!(player.records().len(), 1);
    assert_eq!(player.results_against(Opponent::Easy).won, 1);
    player.pig(PigAction::RollOrHoldToWin);
    player.assert_duel(SHORT_DUEL);

    player.pig(PigAction::NewGame);
    player.session.use_seed(SHORT_SEED);
    player.act(HOLD);
    player.wait(3.0);
    assert!(player.table().waits_for_start());
    player.press(ROLL);
    player.wait(3.0);
    player.assert_duel("6h");

    player.pig(PigAction::NewGame);
    player.agree();
    assert_eq!(player.results_against(Opponent::Easy).lost, 1);
    assert_eq!(player.duel().setup().opener(), Seat::PLAYER);
}

#[test]
fn the_history_says_who_opens() {
    let mut player = Player::at_duel("easy");
    player.win_the_short_duel();
    for _ in 0..2 {
        player.pig(PigAction::NewGame);
        assert_eq!(player.duel().setup().opener(), Seat::RIVAL);
    }
    player.reset();
    assert_eq!(player.duel().setup().opener(), Seat::PLAYER);
    assert!(player.records().is_empty());
}

#[test]
fn a_race_between_people_that_is_ended_counts_for_nobody() {
    let mut player = Player::at_duel("friend");
    player.roll(2);
    player.pig(PigAction::NewGame);
    let question = Question::GiveUp {
        stake: Stake::Nothing,
        reason: LeaveReason::Asked,
    };
    assert_eq!(player.session.question(), Some(&question));
    player.agree();
    player.assert_duel("");
    assert!(player.records().is_empty());
}

#[test]
fn a_restart_brings_back_the_duel_and_changes_no_die() {
    let mut player = Player::at_duel("easy");
    player.roll(2);
    player.wait(1.2);
    let mut player = player.kill_and_restart();
    player.assert_duel("61 5");
    player.wait(3.0);
    player.assert_duel("61 54h");
}

#[test]
fn hints_make_practice_and_ask_first_except_against_easy() {
    let mut player = Player::at_duel("perfect");
    player.roll(1);
    player.pig(PigAction::ToggleHints);
    player.agree();
    let hint = player.table().hint(player.session.settings()).unwrap();
    assert_eq!((hint.standoff.turn_total, hint.hold_at), (6, 10));
    assert!(!player.session.settings().pig.hints);

    let mut player = Player::at_duel("easy");
    player.roll(2);
    player.press(Action::Pig(PigAction::ToggleHints));
    assert!(player.table().is_practice());
    assert!(player.table().hint(player.session.settings()).is_none());
    player.pig(PigAction::NewGame);
    player.agree();
    assert_eq!(player.records()[0].standing, Standing::TurnedPractice);
    assert_eq!(player.results_against(Opponent::Easy).lost, 1);
}

#[test]
fn new_settings_apply_at_once_until_the_first_roll_and_then_from_the_next_duel() {
    let mut player = Player::at_duel("easy");
    player.change(|settings| settings.duel.goal = Goal::new(50).unwrap());
    assert_eq!(player.duel().setup().goal.points(), 50);

    player.roll(1);
    player.act(Action::Pig(PigAction::ChooseRacers(Opponents::one(
        Opponent::Perfect,
    ))));
    assert_eq!(player.duel().setup().rival(), Some(Opponent::Easy));

    // While the first turn lasts, starting over costs nothing.
    player.act(Action::Pig(PigAction::ApplySettings));
    assert_eq!(player.duel().setup().rival(), Some(Opponent::Perfect));
    assert!(player.records().is_empty());
}

#[test]
fn d_goes_to_the_daily_game_and_back_to_whichever_was_shown_last() {
    let mut player = Player::at_duel("easy");
    player.roll(1);
    player.pig(PigAction::ToggleDaily);
    assert_eq!(player.place(), Place::Daily);

    let mut player = player.restart();
    player.pig(PigAction::ToggleDaily);
    player.assert_duel("6");

    player.pig(PigAction::ToggleDaily);
    player.pig(PigAction::NewGame);
    player.pig(PigAction::ToggleDaily);
    player.pig(PigAction::ToggleDaily);
    assert_eq!(player.place(), Place::Solo);
}

#[test]
fn a_side_game_covers_the_duel_and_the_solo_game_stays_untouched_under_it() {
    let mut player = Player::at_duel("easy");
    player.change(|settings| settings.pig.own_die = true);
    player.roll(1);
    player.pig(PigAction::Enter(crate::pig::Face::ONE));
    player.pig(PigAction::PlayCode("16PM-3NQK-8NNR".parse().unwrap()));
    assert!(player.session.race().is_none());

    let mut player = player.restart();
    player.pig(PigAction::CloseSideGame);
    player.assert_duel("6");
    player.pig(PigAction::Show(PigMode::Solo));
    assert_eq!(player.shown_moves(), []);
}

#[test]
fn each_switch_to_or_from_the_duel_is_announced_once() {
    let mut player = Player::new();
    for mode in [PigMode::Race, PigMode::Solo, PigMode::Race, PigMode::Daily] {
        player.session.take_events();
        player.pig(PigAction::Show(mode));
        assert_eq!(player.session.take_events(), [Event::GameShown(Tab::Pig)]);
    }
}

#[test]
fn a_copy_of_a_duel_that_has_ended_since_does_not_come_back() {
    let mut player = Player::at_duel("easy");
    player.roll(1);
    let old_state = player.file("state.json");
    player.pig(PigAction::NewGame);
    player.agree();
    let player = player.restart_with_file("state.json", old_state);
    player.assert_duel("");
    assert_eq!(player.records().len(), 1);
}

#[test]
fn a_kill_at_any_step_of_saving_neither_loses_nor_doubles_a_duel() {
    for steps in 0..30 {
        let mut player = Player::at_duel("easy");
        player.roll(1);
        player.pig(PigAction::NewGame);
        player.faults.die_after(steps);
        player.agree();
        let player = player.restart();
        let is_still_under_way = !player.duel().moves().is_empty();
        assert_eq!(
            player.records().len(),
            usize::from(!is_still_under_way),
            "{steps}"
        );
    }
}

#[test]
fn the_duel_is_solved_in_the_background_and_only_for_a_player_who_goes_there() {
    use crate::race::{LazySolver, Solver};
    static UNSOLVED: LazySolver = LazySolver::new(Solver::solve);
    let environment = Environment {
        duel_solver: &UNSOLVED,
        ..environment()
    };
    let directory = TempDir::new().unwrap();
    let folder = Folder::locate(Some(directory.path().to_owned()));
    let opened = Store::open(folder, environment).unwrap();
    let mut session = Session::new(opened, ChaCha8Rng::seed_from_u64(1));
    session.read_history();
    session.wait_for_disk();
    assert!(environment.duel_solver_if_ready().is_none());

    session.act(Action::Pig(PigAction::Show(PigMode::Race)), 0.0);
    session.wait_for_disk();
    assert!(environment.duel_solver_if_ready().is_some());
}

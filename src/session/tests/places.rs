//! The moves between the three places for a game of Pig: a test for each cell of their table.

use super::*;
use crate::{
    coach::Daily,
    pig::{Code, Seed},
    records::{Game, GameId},
};

const PAST_DAY: Date = date(2026, 6, 1);

/// A player with several games under way, and the ids of two of them.
struct Busy {
    player: Player,
    solo: GameId,
    daily: GameId,
}

/// Both the solo game and the daily game are under way. With `Place::Side`, so is a past day, over Solo.
fn busy_in(shown: Place) -> Busy {
    let mut player = Player::new();
    player.play("5");
    let solo = player.session.pig().id();
    player.pig(PigAction::Show(PigMode::Daily));
    player.pig(PigAction::Roll);
    let daily = player.session.pig().id();
    if shown != Place::Daily {
        player.pig(PigAction::Show(PigMode::Solo));
    }
    if shown == Place::Side {
        player.pig(PigAction::PlayDay(PAST_DAY));
        player.pig(PigAction::Roll);
    }
    assert_eq!(player.place(), shown);
    Busy {
        player,
        solo,
        daily,
    }
}

fn some_code() -> PigAction {
    PigAction::PlayCode(Code {
        rules: rules(30, 4),
        seed: Seed(9),
    })
}

impl Player {
    fn shown_id(&self) -> GameId {
        self.session.pig().id()
    }

    #[track_caller]
    fn expect_no_cost(&self) {
        assert_eq!(self.session.question(), None);
        assert_eq!(self.records().len(), 0);
    }

    /// Agrees to give up a game with this stake, and expects it as the only game in the history.
    #[track_caller]
    fn expect_to_give_up(&mut self, expected: Stake, origin: Origin) {
        let question = self.session.question();
        assert!(
            matches!(question, Some(Question::GiveUp { stake, .. }) if *stake == expected),
            "{question:?}"
        );
        self.agree();
        let [record] = self.records() else {
            panic!("{:?}", self.records())
        };
        assert_eq!(record.origin, origin);
        assert!(matches!(&record.game, Game::Pig(game) if game.gave_up()));
    }

    #[track_caller]
    fn expect_to_give_up_the_past_day(&mut self) {
        self.expect_to_give_up(Stake::Practice, Origin::Replay(PAST_DAY));
    }
}

#[test]
fn switching_between_solo_and_daily_is_free() {
    for (to_daily, to_solo) in [
        (PigAction::ToggleDaily, PigAction::ToggleDaily),
        (
            PigAction::Show(PigMode::Daily),
            PigAction::Show(PigMode::Solo),
        ),
    ] {
        let Busy {
            mut player,
            solo,
            daily,
        } = busy_in(Place::Solo);
        player.pig(to_daily);
        assert_eq!(player.shown_id(), daily);
        player.pig(to_solo);
        assert_eq!(player.shown_id(), solo);
        player.expect_no_cost();
    }
}

#[test]
fn switching_closes_a_side_game() {
    for (action, place) in [
        (PigAction::Show(PigMode::Solo), Place::Solo),
        (PigAction::Show(PigMode::Daily), Place::Daily),
        (PigAction::ToggleDaily, Place::Daily),
    ] {
        let mut player = busy_in(Place::Side).player;
        player.pig(action.clone());
        player.decline();
        assert_eq!(player.place(), Place::Side);

        player.pig(action);
        player.expect_to_give_up_the_past_day();
        assert_eq!(player.place(), place);
        assert_eq!(player.shown_moves().len(), 1);
    }
}

#[test]
fn a_new_game_on_solo_asks_and_deals_and_leaves_the_daily_game_alone() {
    let Busy {
        mut player, daily, ..
    } = busy_in(Place::Solo);
    player.pig(PigAction::NewGame);
    player.expect_to_give_up(Stake::Loss, Origin::Settings);
    assert_eq!(player.place(), Place::Solo);
    assert_eq!(player.shown_moves(), []);
    player.pig(PigAction::ToggleDaily);
    assert_eq!(player.shown_id(), daily);
}

#[test]
fn a_new_game_on_daily_goes_back_to_the_solo_game_for_free() {
    let Busy {
        mut player, solo, ..
    } = busy_in(Place::Daily);
    player.pig(PigAction::NewGame);
    assert_eq!(player.shown_id(), solo);
    assert_eq!(player.session.pig_tab().daily_under_way(), Some(TODAY));
    player.expect_no_cost();
}

#[test]
fn a_new_game_on_daily_deals_if_the_solo_game_has_ended() {
    let mut player = Player::new();
    player.play(LOST);
    player.pig(PigAction::ToggleDaily);
    player.pig(PigAction::NewGame);
    assert_eq!(player.place(), Place::Solo);
    assert_eq!(player.shown_moves(), []);
}

#[test]
fn a_new_game_or_close_ends_a_side_game_and_shows_what_it_covered() {
    for action in [PigAction::NewGame, PigAction::CloseSideGame] {
        let Busy {
            mut player, solo, ..
        } = busy_in(Place::Side);
        player.pig(action);
        player.expect_to_give_up_the_past_day();
        assert_eq!(player.shown_id(), solo);
    }
}

#[test]
fn the_rules_menu_on_solo_asks_and_deals() {
    let mut player = busy_in(Place::Solo).player;
    player.pig(PigAction::Choose(rules(100, 5)));
    player.expect_to_give_up(Stake::Loss, Origin::Settings);
    assert_eq!(player.session.pig().game().rules(), rules(100, 5));
}

#[test]
fn daily_and_a_side_game_have_no_rules_menu() {
    for place in [Place::Daily, Place::Side] {
        let mut player = busy_in(place).player;
        let shown = player.shown_id();
        player.pig(PigAction::Choose(rules(100, 5)));
        assert_eq!(player.shown_id(), shown);
        assert_eq!(player.session.settings().pig.rules, rules(50, 3));
        player.expect_no_cost();
    }
}

#[test]
fn rules_changed_in_the_settings_are_the_solo_games() {
    let Busy {
        mut player, daily, ..
    } = busy_in(Place::Daily);
    player.change(|settings| settings.pig.rules = rules(100, 5));
    assert_eq!(player.shown_id(), daily);
    player.pig(PigAction::Show(PigMode::Solo));
    player.pig(PigAction::ApplySettings);
    assert_eq!(player.session.pig().game().rules(), rules(100, 5));
    assert_eq!(player.session.pig_tab().daily_under_way(), Some(TODAY));
}

#[test]
fn a_side_game_covers_solo_or_daily_through_a_restart() {
    for covered in [Place::Solo, Place::Daily] {
        let mut player = busy_in(covered).player;
        let covered_game = player.shown_id();
        player.pig(some_code());
        let mut player = player.kill_and_restart();
        assert_eq!(player.origin(), Origin::Code);
        player.pig(PigAction::CloseSideGame);
        assert_eq!(player.shown_id(), covered_game);
        player.expect_no_cost();
    }
}

#[test]
fn a_side_game_takes_the_place_of_another() {
    let Busy {
        mut player, solo, ..
    } = busy_in(Place::Side);
    player.pig(some_code());
    player.expect_to_give_up_the_past_day();
    assert_eq!(player.origin(), Origin::Code);
    player.pig(PigAction::CloseSideGame);
    assert_eq!(player.shown_id(), solo);
}

#[test]
fn giving_up_the_daily_game_asks_and_leaves_its_loss_in_view() {
    let Busy {
        mut player, daily, ..
    } = busy_in(Place::Daily);
    player.pig(PigAction::GiveUpDaily);
    player.expect_to_give_up(Stake::FirstTry, Origin::Daily(TODAY));
    assert_eq!(player.shown_id(), daily);
    assert!(player.session.pig().game().gave_up());
    player.pig(PigAction::ToggleDaily);
    assert!(player.session.pig().is_under_way());
}

#[test]
fn only_a_first_try_that_is_under_way_and_shown_can_be_given_up() {
    for place in [Place::Solo, Place::Side] {
        let mut player = busy_in(place).player;
        player.pig(PigAction::GiveUpDaily);
        player.expect_no_cost();
    }
    let mut player = Player::new();
    player.pig(PigAction::ToggleDaily);
    player.pig(PigAction::GiveUpDaily);
    player.expect_no_cost();
}

#[test]
fn todays_code_opens_daily_until_the_first_try_has_ended() {
    let Busy {
        mut player, daily, ..
    } = busy_in(Place::Solo);
    let todays_code = PigAction::PlayCode(Daily::of(TODAY, &SOLVER).code);
    player.pig(todays_code.clone());
    assert_eq!(player.shown_id(), daily);
    player.play_out();
    player.pig(todays_code);
    assert_eq!(player.place(), Place::Side);
}

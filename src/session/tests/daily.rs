//! The daily game: which try is the first, and for which date it counts.

use super::*;
use crate::{coach::Daily, pig::Face, records::Standing};

const TOMORROW: Date = date(2026, 6, 25);

fn just_after_midnight() -> Timestamp {
    "2026-06-25T00:10:00Z".parse().unwrap()
}

impl Player {
    fn begin_the_daily_game(&mut self) {
        self.pig(PigAction::Show(PigMode::Daily));
        self.pig(PigAction::Roll);
    }

    fn streak(&self, on: Date) -> usize {
        self.session.stats().unwrap().days().streak(on)
    }

    fn import_from(&mut self, other: &Self) {
        let backup = other.folder.path().join("history.jsonl");
        self.import(&backup);
    }
}

/// A player on another computer, who gave up today's game two hours ago.
fn earlier_elsewhere() -> Player {
    let mut other = Player::new();
    other
        .session
        .set_clock(|| midsummer() - SignedDuration::from_hours(2));
    other.begin_the_daily_game();
    other.pig(PigAction::GiveUpDaily);
    other.agree();
    other
}

#[test]
fn the_daily_game_has_no_hints_or_own_die_and_a_kill_loses_neither_game() {
    let mut player = Player::with_settings("own_die = true\nhints = true");
    player.pig(PigAction::Enter(Face::ONE));
    player.begin_the_daily_game();
    player.pig(PigAction::ToggleHints);
    let daily = player.session.pig().game().clone();
    assert_eq!(daily.code(), Some(Daily::of(TODAY, &SOLVER).code));
    assert_eq!(daily.moves().len(), 1);
    assert!(!player.sees_hints());

    let solo = moves("1");
    for expected in [&solo, daily.moves(), &solo] {
        player = player.kill_and_restart();
        player.pig(PigAction::ToggleDaily);
        assert_eq!(player.shown_moves(), expected);
        assert_eq!(player.session.question(), None);
    }
}

#[test]
fn a_first_try_is_a_practice_line_with_its_date_that_counts_for_the_trend_alone() {
    let mut player = Player::new();
    player.begin_the_daily_game();
    player.play_out();
    let line = player.text_of("history.jsonl");
    assert!(
        line.contains(r#""standing":"practice","daily":"2026-06-24""#),
        "{line}"
    );

    let player = player.kill_and_restart();
    let stats = player.session.stats().unwrap();
    assert_eq!(stats.progress().costs.len(), 1);
    assert_eq!(stats.progress().faces, [0; 6]);
    assert_eq!(stats.rules_played().count(), 0);
    assert_eq!(player.streak(TODAY), 1);
    assert_eq!(player.streak(TOMORROW), 1);
    assert_eq!(player.streak(date(2026, 6, 26)), 0);
}

#[test]
fn giving_up_is_a_try_and_then_the_day_shows_its_result_and_is_practice() {
    let mut player = Player::new();
    player.begin_the_daily_game();
    player.pig(PigAction::GiveUpDaily);
    player.agree();
    player.pig(PigAction::NewGame);

    let mut player = player.kill_and_restart();
    player.pig(PigAction::ToggleDaily);
    assert!(player.session.pig().game().gave_up());
    player.pig(PigAction::PlayDay(TODAY));
    player.play_out();
    assert_eq!(player.records()[1].origin, Origin::Replay(TODAY));
    assert_eq!(player.records()[1].standing, Standing::Practice);
    let first_try = player.session.history().first_try(TODAY).unwrap();
    assert_eq!(first_try.id, player.records()[0].id);
}

#[test]
fn a_try_counts_for_the_day_it_began_and_choosing_daily_again_goes_to_the_new_day() {
    let mut player = Player::new();
    player.begin_the_daily_game();
    player.session.set_clock(just_after_midnight);
    player.play_out();
    assert_eq!(player.origin(), Origin::Daily(TODAY));

    player.pig(PigAction::Show(PigMode::Daily));
    player.play_out();
    let origins: Vec<Origin> = player
        .records()
        .iter()
        .map(|record| record.origin)
        .collect();
    assert_eq!(origins, [Origin::Daily(TODAY), Origin::Daily(TOMORROW)]);
    assert_eq!(player.streak(TOMORROW), 2);
}

#[test]
fn a_game_that_was_left_unrolled_overnight_becomes_the_new_days() {
    let mut player = Player::new();
    player.pig(PigAction::ToggleDaily);
    player.session.set_clock(just_after_midnight);
    player.act(Action::CheckFiles);
    assert_eq!(player.origin(), Origin::Daily(TOMORROW));
}

#[test]
fn a_clock_years_ahead_harms_neither_todays_game_nor_the_streak() {
    let yesterday = || "2026-06-23T12:00:00Z".parse().unwrap();
    let years_ahead = || "2076-01-01T12:00:00Z".parse().unwrap();
    let clocks: [fn() -> Timestamp; 3] = [yesterday, years_ahead, midsummer];
    let mut player = Player::new();
    for clock in clocks {
        player.session.set_clock(clock);
        player.begin_the_daily_game();
        player.play_out();
    }
    let player = player.restart();
    assert_eq!(player.streak(TODAY), 2);
    let days = player.session.stats().unwrap().days();
    assert_eq!(days.longest_run(TODAY).unwrap().days, 2);
}

#[test]
fn todays_code_is_the_daily_game_past_days_are_practice_and_days_to_come_are_closed() {
    let yesterday = TODAY.yesterday().unwrap();
    let code_of = |date| Daily::of(date, &SOLVER).code;
    for (action, origin) in [
        (PigAction::PlayCode(code_of(TODAY)), Origin::Daily(TODAY)),
        (PigAction::PlayCode(code_of(TOMORROW)), Origin::Code),
        (PigAction::PlayDay(TODAY), Origin::Daily(TODAY)),
        (PigAction::PlayDay(yesterday), Origin::Replay(yesterday)),
        (PigAction::PlayDay(TOMORROW), Origin::Settings),
    ] {
        let mut player = Player::new();
        player.pig(action);
        assert_eq!(player.restart().origin(), origin);
    }
}

#[test]
fn of_two_computers_the_earlier_try_counts_and_daily_shows_that() {
    let other = earlier_elsewhere();
    let mut player = Player::new();
    player.begin_the_daily_game();
    player.play_out();
    player.import_from(&other);

    let earlier = other.records()[0].id;
    assert_eq!(
        player.session.history().first_try(TODAY).unwrap().id,
        earlier
    );
    assert_eq!(player.session.pig().id(), earlier);
    assert_eq!(player.records().len(), 2);
}

#[test]
fn a_try_that_is_under_way_goes_on_as_practice_once_another_is_imported() {
    let other = earlier_elsewhere();
    let mut player = Player::new();
    player.begin_the_daily_game();
    player.import_from(&other);
    assert_eq!(player.place(), Place::Side);
    assert_eq!(player.shown_moves().len(), 1);

    player.play_out();
    assert_eq!(player.records()[1].origin, Origin::Replay(TODAY));
    player.pig(PigAction::CloseSideGame);
    assert_eq!(player.session.pig().id(), other.records()[0].id);
}

#[test]
fn a_saved_try_with_other_rules_or_dice_than_its_dates_is_no_try() {
    for (key, value) in [("goal", 40), ("seed", 7)] {
        let mut player = Player::new();
        player.begin_the_daily_game();
        let player =
            player.restart_with_state(|state| state["games"][1]["game"][key] = value.into());
        assert_eq!(player.origin(), Origin::Code, "{key}");
        assert_eq!(player.shown_moves().len(), 1);
        assert_eq!(player.session.pig_tab().daily_under_way(), None);
    }
}

//! After any run of actions and restarts, every game of Pig and every duel that was begun is on a
//! table or in the history, exactly once.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::{
    coach::Daily,
    dev::testing::seeded,
    pig::{Code, Seed, tests::game},
    records::GameId,
};

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    /// Acts without waiting for the die, so that the next step meets it in the air.
    Press(Action),
    Restart,
    KillAndRestart,
    NextDay,
}

fn pig_actions() -> Vec<PigAction> {
    let some_code = Code {
        rules: rules(10, 2),
        seed: Seed(3),
    };
    vec![
        PigAction::Hold,
        PigAction::NewGame,
        PigAction::GiveUpDaily,
        PigAction::ToggleHints,
        PigAction::ToggleDaily,
        PigAction::CloseSideGame,
        PigAction::Show(PigMode::Solo),
        PigAction::Show(PigMode::Daily),
        PigAction::Show(PigMode::Race),
        PigAction::Choose(rules(8, 1)),
        PigAction::Choose(rules(50, 3)),
        PigAction::PlayCode(some_code),
        PigAction::PlayCode(Daily::of(TODAY, &SOLVER).code),
        PigAction::PlayDay(TODAY),
        PigAction::PlayDay(date(2026, 6, 1)),
        PigAction::Retry(game(50, 3, WON), 6),
    ]
}

/// `ApplySettings` is left out: in the first turn it is meant to discard the game.
fn any_step() -> impl Strategy<Value = Step> {
    let pig_action = prop::sample::select(pig_actions()).prop_map(Action::Pig);
    prop_oneof![
        8 => pig_action.prop_map(Step::Act),
        5 => Just(Step::Act(Action::Pig(PigAction::Roll))),
        2 => Just(Step::Press(Action::Pig(PigAction::Roll))),
        4 => Just(Step::Act(Action::Reply(Reply::Yes))),
        1 => Just(Step::Act(Action::Reply(Reply::No))),
        1 => Just(Step::Restart),
        1 => Just(Step::KillAndRestart),
        1 => Just(Step::NextDay),
    ]
}

fn take_step(mut player: Player, step: Step) -> Player {
    match step {
        Step::Act(action) => player.act(action),
        Step::Press(action) => player.press(action),
        Step::Restart => return player.restart(),
        Step::KillAndRestart => return player.kill_and_restart(),
        Step::NextDay => player
            .session
            .set_clock(|| midsummer() + SignedDuration::from_hours(24)),
    }
    player.session.wait_for_disk();
    player
}

/// The ids of the games under way that the state file holds.
fn games_on_the_tables(player: &Player) -> Vec<GameId> {
    let mut games = crate::store::checks::saved_games(&player.text_of("state.json"));
    games.retain(|live| live.begun && live.game.outcome().is_none());
    games.into_iter().map(|live| live.id).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn every_game_begun_is_on_a_table_or_in_the_history_once(
        steps in prop::collection::vec(any_step(), 20..60)
    ) {
        let mut player = Player::with_settings("[duel]\ngoal = 10");
        let mut begun = HashSet::new();
        for step in steps {
            player = take_step(player, step);
            if player.session.race().is_none() && player.session.pig().is_under_way() {
                begun.insert(player.session.pig().id());
            }
            let mut kept = games_on_the_tables(&player);
            begun.extend(kept.iter().copied());

            kept.extend(player.records().iter().map(|record| record.id));
            let distinct: HashSet<GameId> = kept.iter().copied().collect();
            prop_assert_eq!(distinct.len(), kept.len());
            prop_assert!(distinct.is_superset(&begun));
        }
        let lines = fs::read_to_string(player.folder.path().join("history.jsonl"));
        prop_assert_eq!(lines.unwrap_or_default().lines().count(), player.records().len());
    }
}

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::{
    exact::{ExactSolver, fraction},
    *,
};
use crate::{dev::SOLVER, game::Outcome};

fn is_close(actual: f64, expected: f64) -> bool {
    (actual - expected).abs() <= 1e-9 * expected
}

/// Checks the chances at the start of a game, and the total at which its first turn holds.
#[track_caller]
fn assert_start(rules: Rules, win: f64, lose: f64, hold_at: u32) {
    let chance = SOLVER.chance(rules);
    assert!(is_close(chance.win, win), "{chance:?}");
    assert!(is_close(chance.lose, lose), "{chance:?}");
    assert_eq!(SOLVER.hold_at(rules.turns(), rules.goal()), hold_at);
}

#[test]
fn the_table_matches_the_reference() {
    assert_start(rules(1, 1), 0.8333333333333334, 0.16666666666666666, 2);
    assert_start(rules(2, 1), 0.8333333333333334, 0.16666666666666666, 2);
    assert_start(rules(3, 1), 0.8055555555555556, 0.19444444444444445, 3);
    assert_start(rules(20, 1), 0.37545916579874344, 0.6245408342012566, 20);
    assert_start(rules(100, 1), 0.010196982700418775, 0.9898030172995812, 100);
    assert_start(rules(50, 2), 0.1847692583450873, 0.8152307416549127, 50);
    assert_start(rules(50, 3), 0.2952965917405042, 0.7047034082594957, 31);
    assert_start(rules(50, 5), 0.5459607792045825, 0.45403922079541753, 21);
    assert_start(rules(100, 5), 0.10376774387331414, 0.8962322561266859, 37);
    assert_start(rules(100, 10), 0.4654427361297202, 0.5345572638702798, 22);
    assert_start(rules(100, 11), 0.5523713244169837, 0.4476286755830164, 20);
    assert_start(rules(100, 20), 0.972839492837408, 0.02716050716259199, 13);
    assert_start(rules(100, 40), 0.9999999045192846, 9.54807154227551e-08, 7);
    assert_start(rules(20, 40), 1.0, 7.633026384345715e-22, 3);
    assert_start(rules(40, 100), 1.0, 6.188015836411466e-55, 2);
}

fn matches_exact(chance: Chance, exact_win: &BigRational) -> bool {
    let exact_lose = fraction(1) - exact_win;
    is_close(chance.win, exact_win.to_f64().unwrap())
        && is_close(chance.lose, exact_lose.to_f64().unwrap())
}

#[test]
fn every_decision_of_small_games_matches_exact_fractions() {
    let mut exact = ExactSolver::default();
    // With 30 turns for 9 points, the chances to win all round to 1.
    for position in [rules(36, 4), rules(9, 30)]
        .into_iter()
        .flat_map(unfinished_positions)
    {
        let choice = SOLVER.choice(position);
        let roll = exact.chance_after_rolling(position);
        assert!(matches_exact(choice.roll, &roll), "{position:?}");
        let Some(hold) = exact.chance_after_holding(position) else {
            continue;
        };
        assert!(matches_exact(choice.hold.unwrap(), &hold), "{position:?}");
        assert_eq!(choice.should_hold(), hold > roll, "{position:?}");
        assert_eq!(choice.should_roll(), roll > hold, "{position:?}");
    }
}

#[test]
fn the_shortcuts_agree_with_the_full_choice() {
    for position in unfinished_positions(rules(60, 5)) {
        let choice = SOLVER.choice(position);
        let reached_target = position.turn_total() >= SOLVER.target(position);
        assert_eq!(reached_target, choice.should_hold(), "{position:?}");
        for played in moves("2h") {
            if SOLVER.plainly_right(position, played) {
                assert_eq!(choice.mistake(played), 0.0, "{position:?}");
            }
        }
    }
}

#[test]
fn no_game_is_certain_and_more_turns_or_a_lower_goal_never_hurt() {
    for goal in Rules::GOALS {
        for turns in Rules::TURNS {
            let chance = SOLVER.chance(rules(goal, turns));
            assert!(chance.win > 0.0 && chance.lose > 0.0, "{goal} in {turns}");
            if let Some(fewer_turns) = Rules::new(goal, turns - 1) {
                assert!(
                    chance.beats(SOLVER.chance(fewer_turns)),
                    "{goal} in {turns}"
                );
            }
            if let Some(lower_goal) = Rules::new(goal - 1, turns) {
                assert!(
                    !chance.beats(SOLVER.chance(lower_goal)),
                    "{goal} in {turns}"
                );
            }
        }
    }
}

#[test]
fn perfect_play_through_the_real_rules_wins_as_often_as_the_table_says() {
    let games = 6000;
    for rules in [rules(50, 3), rules(100, 10)] {
        let mut wins = 0;
        for seed in (0..games).map(Seed) {
            let game = perfect_game(Code { rules, seed }, &SOLVER);
            if game.outcome() == Some(Outcome::Won) {
                wins += 1;
            }
        }
        let win_rate = f64::from(wins) / f64::from(games);
        let chance = SOLVER.chance(rules);
        let deviation = (chance.win * chance.lose / f64::from(games)).sqrt();
        assert!(
            (win_rate - chance.win).abs() < 3.5 * deviation,
            "{win_rate}"
        );
    }
}

//! What the coach tells simulated players about their duels to 100.

use crate::{
    coach::{
        Advice, Grade, Lean,
        duel::{Analysis, RuleOfThumb},
    },
    dev::DUEL_SOLVER,
    game::Opponent,
    race::{
        Seat, Standoff,
        tests::{holds_at, holds_perfectly, play_out, setup},
    },
};

const DUELS: u32 = 200;

/// In how many of 100 duels against Classic `is_told` holds for a player with this habit.
fn times_in_100(holds: impl Fn(Standoff) -> bool, is_told: impl Fn(&Analysis) -> bool) -> usize {
    let analyses = (0..DUELS).map(|seed| {
        let setup = setup(100, Opponent::Classic, Seat::BOTH[seed as usize % 2]);
        Analysis::of(&play_out(setup, seed, &holds), &DUEL_SOLVER)
    });
    100 * analyses.filter(is_told).count() / DUELS as usize
}

fn is_told(wanted: Lean) -> impl Fn(&Analysis) -> bool {
    move |analysis| matches!(analysis.advice(), Some(Advice::Turn { lean, .. }) if lean == wanted)
}

fn is_good(analysis: &Analysis) -> bool {
    analysis.grade.is_ok_and(|grade| grade >= Grade::Good)
}

#[test]
fn a_timid_player_is_told_to_roll_on_and_a_reckless_one_to_hold() {
    let timid = times_in_100(holds_at(10), is_told(Lean::Early));
    let reckless = times_in_100(holds_at(100), is_told(Lean::Late));
    // Early 1s can leave the reckless player no chance to go wrong.
    assert!(timid >= 95 && reckless >= 80, "{timid}, {reckless}");
}

#[test]
fn a_perfect_player_is_never_corrected() {
    let is_corrected = |analysis: &Analysis| analysis.advice() != Some(Advice::Flawless);
    assert_eq!(times_in_100(holds_perfectly, is_corrected), 0);
}

#[test]
fn following_the_lesson_earns_better_grades() {
    let timid = times_in_100(holds_at(10), is_good);
    let always_20 = times_in_100(holds_at(20), is_good);
    let by_the_rule = times_in_100(RuleOfThumb::holds, is_good);
    let shares = [timid, always_20, by_the_rule];
    assert!(timid < always_20 && always_20 < by_the_rule, "{shares:?}");
    assert!(by_the_rule >= 90, "{shares:?}");
}

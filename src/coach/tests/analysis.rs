use std::{collections::HashSet, mem::discriminant};

use jiff::civil::date;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    COSTLY_CODE, COSTLY_GAME,
    players::{GREEDY, HOLDS_NEAR_20, Player, TIMID},
};
use crate::{
    coach::{
        Advice, Analysis, Attempt, Daily, DiceVerdict, Foregone, Grade, Lean, RollOrHold, Severity,
        TurnReview, Ungraded,
    },
    dev::SOLVER,
    game::Outcome,
    pig::{
        Code, Dice, Game, Rules,
        tests::{game, moves, replay, rules},
    },
};

fn analyse(game: &Game) -> Analysis {
    Analysis::of(game, Attempt::Straight, &SOLVER)
}

#[test]
fn the_reference_game_is_costly_and_its_dice_could_win() {
    let code: Code = COSTLY_CODE.parse().unwrap();
    let game = replay(code.rules, Dice::Seeded(code.seed), moves(COSTLY_GAME)).unwrap();
    let analysis = analyse(&game);

    assert!((analysis.mistakes + 0.13304695).abs() < 1e-8);
    assert_eq!(analysis.grade, Ok(Grade::Costly));
    assert_eq!(
        analysis.dice,
        Some(DiceVerdict::OnlyPerfectPlayWins { turns: 9 })
    );
    let best_totals: Vec<u32> = analysis.turns.iter().map(|turn| turn.best).collect();
    assert_eq!(best_totals, [22, 20, 22, 20, 23, 26, 31, 29, 45, 28]);
    let advice = Advice::Turn {
        number: 9,
        lean: Lean::Early,
        severity: Severity::Serious,
        others_too: true,
    };
    assert_eq!(analysis.advice(), Some(advice));
    assert_eq!(analysis.perfect.unwrap().position().turn(), 9);
}

#[test]
fn some_games_have_no_grade() {
    for (game, reason) in [
        (game(50, 3, "66g"), Ungraded::GaveUp),
        (game(50, 3, "1 1 1"), Ungraded::NoDecision),
        (
            game(200, 5, "2h 1 1 1 1"),
            Ungraded::RulesDecide(Foregone::Loss),
        ),
        (game(5, 40, "6h"), Ungraded::RulesDecide(Foregone::Win)),
    ] {
        assert_eq!(analyse(&game).grade, Err(reason));
    }
}

#[test]
fn a_game_that_was_tried_again_from_the_middle_has_no_grade() {
    let game = game(50, 3, "21 1 1");
    assert_eq!(analyse(&game).grade, Ok(Grade::Perfect));
    assert_eq!(
        Analysis::of(&game, Attempt::Retried, &SOLVER).grade,
        Err(Ungraded::Retried)
    );
}

#[test]
fn a_greedy_turn_is_one_entry_from_its_first_wrong_roll() {
    let analysis = analyse(&game(100, 10, "6666666666661 1 1 1 1 1 1 1 1 1"));
    let first_turn = analysis.turns[0];
    assert_eq!(first_turn.decision.unwrap().position.turn_total(), 24);
    assert_eq!(first_turn.lean(), Some(Lean::Late));
    assert!(analysis.turns[1..].iter().all(|turn| turn.lean().is_none()));
}

#[test]
fn holding_near_15_is_mostly_fair_or_costly_and_the_rule_mostly_excellent() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    let timid = TIMID.scaled_costs(1000, rng);
    let fair_or_costly = timid.iter().filter(|&&cost| Grade::of(cost) <= Grade::Fair);
    assert!(fair_or_costly.count() > 700);

    let sound = Player::FollowsTheRule.scaled_costs(1000, rng);
    let excellent = sound
        .iter()
        .filter(|&&cost| Grade::of(cost) >= Grade::Excellent);
    assert!(excellent.count() > 850);
}

#[test]
fn no_verdict_contradicts_a_figure_beside_it() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let players = [
        TIMID,
        HOLDS_NEAR_20,
        GREEDY,
        Player::FollowsTheRule,
        Player::HoldsAtOnce,
    ];
    let mut verdicts_seen: HashSet<_> = HashSet::new();
    for player in players.iter().cycle().take(10_000) {
        let rules = if rng.random() {
            Rules::default()
        } else {
            rules(rng.random_range(1..=200), rng.random_range(1..=15))
        };
        let game = player.play(rules, rng);
        let analysis = analyse(&game);

        assert_eq!(analysis.turns.len(), game.turns().count());
        for turn in &analysis.turns {
            check_turn(turn);
        }
        check_grade_and_advice(&analysis);
        check_dice_verdict(&game, &analysis);
        check_close_call(&game, &analysis);
        verdicts_seen.extend(analysis.dice.as_ref().map(discriminant));
    }
    // The other two verdicts are only for the player's own die.
    assert_eq!(verdicts_seen.len(), 5, "{verdicts_seen:?}");
}

/// Checks that a turn's fault agrees with its total to hold at, and with its chances.
fn check_turn(turn: &TurnReview) {
    let Some(decision) = turn.decision else {
        return;
    };
    let total = decision.position.turn_total();
    let reached_best = total >= turn.best;
    let held = decision.chosen == RollOrHold::Hold;
    let roll = decision.choice.roll;
    let hold = decision.choice.hold.unwrap();
    match decision.fault() {
        Some(Lean::Early) => {
            assert!(held && !reached_best, "{turn:?}");
            assert!(roll.minus(hold) > 0.0, "{turn:?}");
        }
        Some(Lean::Late) => {
            assert!(!held && reached_best, "{turn:?}");
            assert!(hold.minus(roll) > 0.0, "{turn:?}");
        }
        None => {
            assert_eq!(turn.severity, Severity::None, "{turn:?}");
            assert_eq!(held, reached_best, "{turn:?}");
        }
    }
}

fn check_grade_and_advice(analysis: &Analysis) {
    let Ok(grade) = analysis.grade else {
        return;
    };
    let scale = (analysis.start.win * analysis.start.lose).sqrt();
    assert_eq!(grade, Grade::of(-analysis.mistakes / scale));
    match analysis.advice().unwrap() {
        Advice::Flawless => assert_eq!(analysis.mistakes, 0.0),
        Advice::CloseCall(_) => assert!(grade >= Grade::Excellent),
        Advice::OnlyTrifles | Advice::TriflesAddUp { .. } => {
            assert!(analysis.turns.iter().all(|turn| turn.lean().is_none()));
        }
        Advice::Turn {
            number,
            lean,
            severity,
            ..
        } => {
            assert_eq!(analysis.turns[number as usize - 1].lean(), Some(lean));
            assert!(grade < Grade::Perfect);
            if severity == Severity::Serious {
                assert!(grade < Grade::Excellent);
            }
        }
    }
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Won)
}

fn check_dice_verdict(game: &Game, analysis: &Analysis) {
    let perfect = analysis.perfect.as_ref().unwrap();
    let perfect_turns = is_won(perfect).then(|| perfect.position().turn());
    let own_turns = is_won(game).then(|| game.position().turn());
    let rules_decide = !(0.01..=0.99).contains(&analysis.start.win);
    let is_true = match analysis.dice {
        None => rules_decide || (is_won(game) && own_turns == perfect_turns),
        Some(DiceVerdict::OnlyPerfectPlayWins { turns }) => {
            perfect_turns == Some(turns) && !is_won(game)
        }
        Some(DiceVerdict::PerfectPlayLosesToo) => !is_won(perfect) && !is_won(game),
        Some(DiceVerdict::PerfectPlayIsQuicker { turns }) => {
            perfect_turns == Some(turns) && own_turns.is_some_and(|own| own > turns)
        }
        Some(DiceVerdict::PerfectPlayIsSlower { turns }) => {
            perfect_turns == Some(turns) && own_turns.is_some_and(|own| own < turns)
        }
        Some(DiceVerdict::OnlyThePlayerWins) => !is_won(perfect) && is_won(game),
        Some(DiceVerdict::Lucky | DiceVerdict::Unlucky) => false,
    };
    assert!(is_true, "{:?} for {game:?}", analysis.dice);
}

/// Checks that a close call is named whenever excellent play loses with dice that could win, and
/// that it is the first turn which perfect play plays differently.
fn check_close_call(game: &Game, analysis: &Analysis) {
    let perfect = analysis.perfect.as_ref().unwrap();
    let played_well = analysis.grade.is_ok_and(|grade| grade >= Grade::Excellent);
    let is_due = played_well && !is_won(game) && is_won(perfect);
    let Some(Advice::CloseCall(call)) = analysis.advice() else {
        assert!(!is_due, "{game:?}");
        return;
    };
    assert!(is_due, "{game:?}");

    let mut both_games = game.turns().zip(perfect.turns());
    let (parted, _) = both_games
        .find(|(own, best)| own.end != best.end || own.points != best.points)
        .unwrap();
    assert_eq!(call.turn, parted.number, "{game:?}");
    let key_turn = analysis.turns[analysis.key_turn()];
    assert_eq!(key_turn.start.turn(), call.turn, "{game:?}");
    assert_eq!(key_turn.decision.unwrap().better(), call.better, "{game:?}");
}

#[test]
fn the_daily_games_that_the_rule_loses_came_down_to_a_close_call() {
    let rng = &mut ChaCha8Rng::seed_from_u64(5);
    for day in [6, 10] {
        let daily = Daily::of(date(2027, 1, day), &SOLVER);
        let game = Player::FollowsTheRule.finish(Game::of(daily.code), rng);
        let analysis = analyse(&game);
        assert_eq!(game.outcome(), Some(Outcome::Lost));
        assert_eq!(analysis.grade, Ok(Grade::Excellent));
        assert!(matches!(analysis.advice(), Some(Advice::CloseCall(_))));
        check_close_call(&game, &analysis);
    }
}

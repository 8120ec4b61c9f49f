//! What the coach says about duels, its rule of thumb, and its questions.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::{
    coach::{
        Advice, Answer, Grade, Lean, Mistake, Puzzle, Severity, Ungraded,
        duel::{Analysis, RuleOfThumb, StrategyChances, mistakes_in, random_question},
    },
    dev::DUEL_SOLVER,
    game::Opponent,
    race::{
        Seat,
        tests::{
            duel, holds_at, holds_perfectly,
            opponents::{assert_wins, matchup},
            play_out, setup, standoff,
        },
    },
};

fn analysis(opponent: Opponent, goal: u32, moves: &str) -> Analysis {
    let game = duel(setup(goal, opponent, Seat::PLAYER), moves);
    Analysis::of(&game, &DUEL_SOLVER)
}

#[test]
fn the_rule_moves_with_the_scores_and_ends_in_a_race() {
    for (needed, rival_needs, hold_at) in [
        (100, 100, 20),
        (100, 91, 20),
        (100, 90, 21),
        (100, 31, 26),
        (81, 100, 19),
        (31, 100, 14),
        (30, 100, 30),
        (75, 30, 75),
    ] {
        assert_eq!(
            RuleOfThumb::hold_at(standoff(needed, rival_needs, 0)),
            hold_at
        );
    }
}

#[test]
fn the_rule_wins_exactly_as_often_as_another_program_found() {
    let chances = StrategyChances::work_out();
    assert_wins(chances.the_rule, 0.515265112, 0.453141047);
    assert_wins(chances.always_20, 0.477618028, 0.412632379);
    assert!((chances.the_rule.wins() - 0.484).abs() < 5e-4);

    let against_classic = matchup(RuleOfThumb::holds, holds_at(20));
    assert_wins(against_classic, 0.576657641, 0.511792618);
}

#[test]
fn perfect_play_is_graded_perfect_whatever_the_opponent_does() {
    let game = play_out(setup(100, Opponent::Easy, Seat::PLAYER), 1, holds_perfectly);
    let analysis = Analysis::of(&game, &DUEL_SOLVER);
    assert_eq!(analysis.grade, Ok(Grade::Perfect));
    assert_eq!(analysis.advice(), Some(Advice::Flawless));
    assert!(analysis.opponents_mistakes < -0.01);
    assert_eq!(
        analysis.turns[analysis.key_turn()].start.to_move(),
        Seat::PLAYER
    );
}

#[test]
fn the_advice_names_the_players_costliest_round() {
    // The player holds at 9 with 10 to go, which costs more than half of the chance.
    let analysis = analysis(Opponent::Easy, 10, "1 1 45h 6h 2h");
    assert!((analysis.mistakes + 0.881762612900 - 0.366336178142).abs() < 1e-9);
    assert_eq!(analysis.grade, Ok(Grade::Costly));
    assert_eq!(analysis.key_turn(), 2);
    let advice = Advice::Turn {
        number: 2,
        lean: Lean::Early,
        severity: Severity::Serious,
        others_too: false,
    };
    assert_eq!(analysis.advice(), Some(advice));
}

#[test]
fn some_duels_have_no_grade() {
    let grade = |opponent, moves| analysis(opponent, 10, moves).grade;
    assert_eq!(
        grade(Opponent::Friend, "66h"),
        Err(Ungraded::BetweenFriends)
    );
    assert_eq!(grade(Opponent::Easy, "2h 3g"), Err(Ungraded::GaveUp));
    assert_eq!(grade(Opponent::Classic, "1 66h"), Err(Ungraded::NoDecision));
}

#[test]
fn between_friends_the_mistakes_of_both_are_marked() {
    let analysis = analysis(Opponent::Friend, 10, "2h 6661 66h");
    let leans: Vec<_> = analysis.turns.iter().map(|turn| turn.lean()).collect();
    assert_eq!(leans, [Some(Lean::Early), Some(Lean::Late), None]);
}

#[test]
fn the_best_hold_is_the_first_along_the_faces_or_else_the_next_worth_holding() {
    // After these turns the player needs 23 and the friend 90. Then 9 is worth holding, and 10 is not.
    let best = |last_turn| {
        let moves = format!("6666666666665h 64h {last_turn} g");
        analysis(Opponent::Friend, 100, &moves).turns[2].best
    };
    assert_eq!(best("1"), 9);
    assert_eq!(best("44h"), 9);
    assert_eq!(best("4521"), 9);
    assert!(best("55h") > 10);
    // From the start, 21 is the lowest total worth holding, but these faces skip it.
    assert_eq!(
        analysis(Opponent::Friend, 100, "666641 g").turns[0].best,
        24
    );
}

#[test]
fn only_the_players_first_costly_mistake_of_a_turn_is_drilled() {
    let game = duel(setup(10, Opponent::Easy, Seat::PLAYER), "6661 6h 66h");
    let mistake = Mistake {
        index: 2,
        puzzle: Puzzle::Duel(standoff(10, 10, 12), game.setup().goal),
        played: Answer::Roll,
    };
    assert_eq!(mistakes_in(&game, &DUEL_SOLVER), [mistake]);
}

#[test]
fn questions_matter_follow_the_rule_and_ask_for_each_answer_alike() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut holds = 0;
    for _ in 0..200 {
        let standoff = random_question(rng, &DUEL_SOLVER);
        let choice = DUEL_SOLVER.choice(standoff);
        let gap = choice.roll.minus(choice.hold.unwrap()).abs();
        assert!(gap >= 0.01 * 0.499, "{standoff:?}");
        assert!(standoff.turn_total < standoff.needed, "{standoff:?}");
        assert_eq!(
            RuleOfThumb::holds(standoff),
            choice.should_hold(),
            "{standoff:?}"
        );
        holds += u32::from(choice.should_hold());
    }
    assert!((80..=120).contains(&holds), "{holds}");
}

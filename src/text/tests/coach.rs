//! Checks that what the coach says of Pig is true as written.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::{
    coach::{
        Analysis, Attempt, Grade, RollOrHold, RoundVerdict, RuleOfThumb,
        tests::players::{GREEDY, HOLDS_NEAR_20, Player, TIMID},
    },
    dev::SOLVER,
    game::Outcome,
    pig::{Face, Move, Position, Rules, tests::rules},
    text::{coach, drills},
};

/// Every position that a game can reach before holding would win it.
fn all_positions(rules: Rules) -> Vec<Position> {
    let moves = Face::ALL.map(Move::Roll).into_iter().chain([Move::Hold]);
    let mut seen = HashSet::new();
    let mut positions = Vec::new();
    let mut waiting = vec![Position::start(rules)];
    while let Some(position) = waiting.pop() {
        let is_open = position.outcome().is_none() && position.turn_total() < position.needed();
        if is_open && seen.insert([position.turn(), position.score(), position.turn_total()]) {
            positions.push(position);
            waiting.extend(moves.clone().filter_map(|next| position.play(next).ok()));
        }
    }
    positions
}

fn numbers_in(text: &str) -> Vec<u32> {
    let without_separators = text.replace(',', "");
    let words = without_separators.split(|sign: char| !sign.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn every_sum_is_true_as_written() {
    for turns_left in Rules::TURNS {
        for needed in Rules::GOALS {
            let rule = RuleOfThumb { needed, turns_left };
            let words = coach::rule(rule);
            let [dividend, divisor, factor, result] = numbers_in(&words)[..] else {
                assert!(words.ends_with("the goal."), "{words}");
                assert_eq!(rule.hold_at(), needed, "{words}");
                continue;
            };
            assert_eq!([dividend, divisor], [needed, turns_left], "{words}");
            assert_eq!(result, (dividend * factor).div_ceil(divisor), "{words}");
            let is_exact = dividend * factor == result * divisor;
            assert_eq!(words.contains('='), is_exact, "{words}");
            assert_eq!(words.contains("rounded up"), !is_exact, "{words}");
        }
    }
}

#[test]
fn a_hint_faults_the_rule_exactly_where_it_decides_wrongly() {
    for rules in [rules(30, 3), rules(60, 4), rules(20, 12), Rules::default()] {
        for position in all_positions(rules) {
            let hint = coach::rule_hint(position, SOLVER.target(position));
            let by_rule = RuleOfThumb::decides(position);
            let better = RollOrHold::better_in(SOLVER.choice(position)).unwrap_or(by_rule);
            let expected = match (by_rule, better) {
                (RollOrHold::Hold, RollOrHold::Roll) => "The rule says hold, but".into(),
                (RollOrHold::Roll, RollOrHold::Hold) => "The rule says roll, but".into(),
                _ => coach::rule(RuleOfThumb::at(position)),
            };
            assert!(hint.starts_with(&expected), "{position:?}: {hint}");
        }
    }
}

#[test]
fn a_winner_is_never_scolded_and_hears_of_the_dice_only_if_perfect_play_differs() {
    let rng = &mut ChaCha8Rng::seed_from_u64(6);
    let players = [TIMID, HOLDS_NEAR_20, GREEDY, Player::FollowsTheRule];
    let kind_openings = [
        "Every choice",
        "You came very close",
        "Well done",
        "To win even more often",
    ];
    let (mut wins, mut low_grades) = (0, 0);
    for player in players.iter().cycle().take(1000) {
        let game = player.play(Rules::default(), rng);
        if game.outcome() != Some(Outcome::Won) {
            continue;
        }
        wins += 1;
        let analysis = Analysis::of(&game, Attempt::Straight, &SOLVER);
        let grade = analysis.grade.unwrap();
        let spoken = coach::summary(&analysis);
        let review = coach::play_in_review(&analysis);
        assert_eq!(review.grade, Some(grade));
        if grade >= Grade::Good {
            assert!(spoken.starts_with(&review.heading), "{spoken}");
        } else {
            low_grades += 1;
            assert!(spoken.starts_with("The review has a tip"), "{spoken}");
            assert!(!spoken.contains(&coach::grade(grade)), "{spoken}");
            assert!(review.detail.starts_with("To win even more often"));
        }

        let advice = review.detail;
        let is_kind = kind_openings.iter().any(|kind| advice.starts_with(kind));
        assert!(is_kind, "{advice}");

        let perfect = analysis.perfect.as_ref().unwrap();
        let ends_alike = perfect.outcome() == game.outcome()
            && perfect.position().turn() == game.position().turn();
        assert_eq!(coach::dice(&analysis).is_none(), ends_alike, "{game:?}");
    }
    assert!(wins > 300, "{wins}");
    assert!((50..wins - 50).contains(&low_grades), "{low_grades}");
}

#[test]
fn nine_or_eight_right_out_of_ten_is_praised() {
    let words = |wrong| drills::verdict(RoundVerdict::of_wrong_answers(wrong));
    assert!(words(0).starts_with("Perfect!"));
    assert!(words(1).starts_with("Well done!"));
    assert!(words(2).starts_with("Well done!"));
    assert!(words(3).contains("try another round"));
}

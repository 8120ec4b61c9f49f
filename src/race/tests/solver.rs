//! The table, against exact figures and against the textbook method.

use super::*;

/// Points needed, points that the rival needs, the turn total, and the chances to win by rolling and
/// by holding. Another program worked them out.
const EXACT: [(u32, u32, u32, f64, Option<f64>); 19] = [
    (10, 10, 0, 0.709424322598, None),
    (10, 10, 9, 0.881762612900, Some(0.366336178142)),
    (30, 30, 0, 0.567914744493, None),
    (30, 30, 20, 0.767385743157, Some(0.652552580407)),
    (50, 50, 0, 0.546150844167, None),
    (100, 100, 0, 0.530592725274, None),
    (100, 100, 20, 0.619877669951, Some(0.619256850863)),
    (100, 100, 21, 0.626246006017, Some(0.626938636145)),
    (100, 1, 0, 0.012211475200, None),
    (100, 1, 50, 0.098936334919, Some(0.019049799571)),
    (1, 100, 0, 0.997964754133, None),
    (80, 40, 20, 0.277250258975, Some(0.264784635091)),
    (80, 40, 26, 0.317531249123, Some(0.313006290295)),
    (80, 40, 27, 0.325402061042, Some(0.322111977372)),
    (40, 80, 12, 0.890003141106, Some(0.882970104670)),
    (40, 80, 18, 0.916086757112, Some(0.917527643519)),
    (23, 90, 8, 0.966618373627, Some(0.966584117054)),
    (23, 90, 9, 0.967998576822, Some(0.968022623718)),
    (23, 90, 10, 0.969344289011, Some(0.969310738411)),
];

#[test]
fn the_table_agrees_with_the_exact_figures() {
    for (needed, rival_needs, total, roll, hold) in EXACT {
        let standoff = standoff(needed, rival_needs, total);
        let choice = DUEL_SOLVER.choice(standoff);
        assert!(
            (choice.roll.win - roll).abs() < 1e-9,
            "{standoff:?} {choice:?}"
        );
        assert_eq!(choice.hold.is_some(), hold.is_some());
        if let (Some(found), Some(exact)) = (choice.hold, hold) {
            assert!((found.win - exact).abs() < 1e-9, "{standoff:?} {choice:?}");
            assert_eq!(
                DUEL_SOLVER.should_hold(standoff),
                exact > roll,
                "{standoff:?}"
            );
        }
    }
}

/// The chance of the side to move, by its score, the other score and the turn total.
struct ValueIteration(Vec<Vec<Vec<f64>>>);

impl ValueIteration {
    const GOAL: usize = 30;

    /// Updates every position from the others, until none changes.
    fn run() -> Self {
        let mut values = Self(vec![vec![vec![0.0; Self::GOAL]; Self::GOAL]; Self::GOAL]);
        let mut largest_change = f64::MAX;
        while largest_change > 1e-13 {
            largest_change = 0.0;
            for (own, other, total) in Self::positions() {
                let roll = values.roll(own, other, total);
                let hold = values.hold(own, other, total).unwrap_or(0.0);
                let old = std::mem::replace(&mut values.0[own][other][total], roll.max(hold));
                largest_change = largest_change.max((roll.max(hold) - old).abs());
            }
        }
        values
    }

    fn positions() -> impl Iterator<Item = (usize, usize, usize)> {
        let scores = || (0..Self::GOAL).rev();
        let pairs = scores().flat_map(move |own| scores().map(move |other| (own, other)));
        pairs.flat_map(|(own, other)| {
            let totals = (0..Self::GOAL - own).rev();
            totals.map(move |total| (own, other, total))
        })
    }

    fn value(&self, own: usize, other: usize, total: usize) -> f64 {
        if own + total >= Self::GOAL {
            return 1.0;
        }
        self.0[own][other][total]
    }

    fn roll(&self, own: usize, other: usize, total: usize) -> f64 {
        let after_a_one = 1.0 - self.value(other, own, 0);
        let after_the_rest = (2..=6).map(|pips| self.value(own, other, total + pips));
        (after_a_one + after_the_rest.sum::<f64>()) / 6.0
    }

    fn hold(&self, own: usize, other: usize, total: usize) -> Option<f64> {
        (total > 0).then(|| 1.0 - self.value(other, own + total, 0))
    }
}

#[test]
fn the_table_agrees_with_plain_value_iteration_to_30() {
    let plain = ValueIteration::run();
    for (own, other, total) in ValueIteration::positions() {
        let standoff = standoff(30 - own as u32, 30 - other as u32, total as u32);
        let choice = DUEL_SOLVER.choice(standoff);
        let roll = plain.roll(own, other, total);
        let hold = plain.hold(own, other, total).unwrap_or(0.0);
        let found_hold = choice.hold.map_or(0.0, |hold| hold.win);
        assert!((choice.roll.win - roll).abs() < 1e-9, "{standoff:?}");
        assert!((found_hold - hold).abs() < 1e-9, "{standoff:?}");
        assert_eq!(
            DUEL_SOLVER.should_hold(standoff),
            hold > roll,
            "{standoff:?}"
        );
    }
}

#[test]
fn every_pair_of_entries_is_settled() {
    for needed in 1..=100 {
        for rival_needs in 1..=100 {
            let rolling = |total| DUEL_SOLVER.choice(standoff(needed, rival_needs, total));
            let after_a_one = DUEL_SOLVER
                .choice(standoff(rival_needs, needed, 0))
                .roll
                .lose;
            let after_the_rest: f64 = (2..=6).map(|pips| rolling(pips).best().win).sum();
            let error = rolling(0).roll.win - (after_a_one + after_the_rest) / 6.0;
            assert!(error.abs() < 1e-12, "{needed} against {rival_needs}");
        }
    }
}

#[test]
fn the_opener_has_the_better_chance() {
    let start = Position::start(setup(100, Opponent::Perfect, Seat::RIVAL));
    let opener = DUEL_SOLVER.value(start, Seat::RIVAL);
    assert!((opener.win - 0.5306).abs() < 5e-5);
    assert_eq!(DUEL_SOLVER.value(start, Seat::PLAYER), opener.reversed());
}

#[test]
fn a_total_can_be_worth_holding_and_a_higher_one_worth_rolling() {
    let holds = [8, 9, 10].map(|total| DUEL_SOLVER.should_hold(standoff(23, 90, total)));
    assert_eq!(holds, [false, true, false]);
    assert_eq!(DUEL_SOLVER.target(standoff(23, 90, 0)), 9);
    assert!(DUEL_SOLVER.target(standoff(23, 90, 10)) > 10);
}

#[test]
fn past_the_goal_holding_wins_and_rolling_risks_a_1() {
    let far_past = standoff(100, 100, 5000);
    let choice = DUEL_SOLVER.choice(far_past);
    assert!(choice.should_hold() && DUEL_SOLVER.should_hold(far_past));
    assert!((choice.roll.lose - 0.530592725274 / 6.0).abs() < 1e-9);
}

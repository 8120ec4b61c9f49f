//! How often each way to play wins, worked out exactly and played out with real dice.

use super::*;
use crate::game::Outcome;

/// How often a player who holds at 20 beats each opponent to 100, opening and going second. Another
/// program worked them out.
const HOLDING_AT_20_WINS: [(Opponent, f64, f64); 3] = [
    (Opponent::Easy, 0.901768355, 0.871855292),
    (Opponent::Classic, 0.534698326, 0.465301674),
    (Opponent::Perfect, 0.491657935, 0.428501570),
];

#[track_caller]
pub(crate) fn assert_wins(matchup: Matchup, opening: f64, second: f64) {
    assert!((matchup.wins_opening - opening).abs() < 1e-9, "{matchup:?}");
    assert!((matchup.wins_second - second).abs() < 1e-9, "{matchup:?}");
}

/// The exact chances of one habit against another, to 100.
pub(crate) fn matchup(
    player: impl Fn(Standoff) -> bool,
    rival: impl Fn(Standoff) -> bool,
) -> Matchup {
    Matchup::of(Goal::default(), player, |standoff, _, _| rival(standoff))
}

#[test]
fn matchups_agree_with_the_exact_figures() {
    for (opponent, opening, second) in HOLDING_AT_20_WINS {
        let found = match opponent {
            Opponent::Easy => matchup(holds_at(20), holds_at(EASY_HOLDS_AT)),
            Opponent::Classic => matchup(holds_at(20), holds_at(CLASSIC_HOLDS_AT)),
            _ => matchup(holds_at(20), holds_perfectly),
        };
        assert_wins(found, opening, second);
    }
}

#[test]
fn a_rival_who_knows_a_habit_exploits_it_but_gains_nothing_on_perfect_play() {
    let easy = Matchup::against_best_reply(Goal::default(), holds_at(EASY_HOLDS_AT));
    assert_wins(easy, 0.092437235, 0.066679336);
    let perfect = Matchup::against_best_reply(Goal::default(), holds_perfectly);
    assert_wins(perfect, 0.530592725, 0.469407275);
}

/// The duels that each side opens. They are enough to tell Classic from Perfect.
const DUELS: u32 = 2000;

fn assert_seeded_duels_match(opponent: Opponent, opening: f64, second: f64) {
    for (opener, exact, first_seed) in [(Seat::PLAYER, opening, 0), (Seat::RIVAL, second, DUELS)] {
        let setup = setup(100, opponent, opener);
        let is_won =
            |&seed: &u32| play_out(setup, seed, holds_at(20)).outcome() == Some(Outcome::Won);
        let wins = (first_seed..first_seed + DUELS).filter(is_won).count();
        let share = wins as f64 / f64::from(DUELS);
        let standard_error = (exact * (1.0 - exact) / f64::from(DUELS)).sqrt();
        assert!(
            (share - exact).abs() < 3.0 * standard_error,
            "{setup:?}: {share}"
        );
    }
}

#[test]
fn seeded_duels_reproduce_the_exact_win_rates() {
    for (opponent, opening, second) in HOLDING_AT_20_WINS {
        assert_seeded_duels_match(opponent, opening, second);
    }
}

#[test]
fn the_computer_holds_at_its_total_or_at_the_goal_and_moves_for_nobody_else() {
    let holds = |opponent, goal, text| {
        let game = duel(setup(goal, opponent, Seat::RIVAL), text);
        computers_move(&game, &DUEL_SOLVER).map(|next| next == Move::Hold)
    };
    assert_eq!(holds(Opponent::Easy, 100, "5"), Some(false));
    assert_eq!(holds(Opponent::Easy, 100, "6"), Some(true));
    assert_eq!(holds(Opponent::Classic, 100, "6652"), Some(false));
    assert_eq!(holds(Opponent::Classic, 100, "6662"), Some(true));
    assert_eq!(holds(Opponent::Classic, 10, "64"), Some(true));
    assert_eq!(holds(Opponent::Perfect, 100, "6662"), Some(false));
    assert_eq!(holds(Opponent::Perfect, 100, "6663"), Some(true));
    assert_eq!(holds(Opponent::Classic, 100, "1"), None);
    assert_eq!(holds(Opponent::Friend, 100, ""), None);
}

//! Races of more than two.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::game::Outcome;

const PERSON: Opponent = Opponent::Friend;

fn seat(index: usize) -> Seat {
    Seat::after_player(index, MOST_RACERS)
}

fn race(others: &[Opponent], text: &str) -> Game {
    duel(
        Setup::new(Goal::new(10).unwrap(), others, Seat::PLAYER).unwrap(),
        text,
    )
}

/// The goal, and for each seat in the order of play, where it holds and its exact chance to win.
const EXACT_ODDS: [(u32, &[(u32, f64)]); 8] = [
    (100, &[(20, 0.534698326), (20, 0.465301674)]),
    (
        100,
        &[(20, 0.372851368), (20, 0.331467997), (20, 0.295680635)],
    ),
    (
        100,
        &[
            (20, 0.289514501),
            (20, 0.260930333),
            (20, 0.235827779),
            (20, 0.213727387),
        ],
    ),
    (
        100,
        &[
            (20, 0.238347031),
            (20, 0.216924631),
            (20, 0.197899457),
            (20, 0.180966335),
            (20, 0.165862545),
        ],
    ),
    (
        100,
        &[
            (20, 0.203575348),
            (20, 0.186661657),
            (20, 0.171509987),
            (20, 0.157910485),
            (20, 0.145680714),
            (20, 0.134661808),
        ],
    ),
    (
        50,
        &[(20, 0.400950641), (20, 0.328519564), (20, 0.270529795)],
    ),
    (
        100,
        &[(6, 0.024779912), (20, 0.520654795), (20, 0.454565293)],
    ),
    (
        30,
        &[
            (20, 0.548937751),
            (6, 0.051569819),
            (6, 0.039879200),
            (20, 0.359613230),
        ],
    ),
];

/// The first seat is a person's, and the others are played by the app's own computers.
#[test]
fn seeded_races_are_won_as_often_as_the_exact_odds_say() {
    const RACES: u32 = 2_000;
    for (goal, seats) in EXACT_ODDS {
        let level = |&(hold_at, _): &(u32, f64)| match hold_at {
            EASY_HOLDS_AT => Opponent::Easy,
            _ => Opponent::Classic,
        };
        let others: Vec<Opponent> = seats[1..].iter().map(level).collect();
        let setup = Setup::new(Goal::new(goal).unwrap(), &others, Seat::PLAYER).unwrap();
        let mut wins = [0; MOST_RACERS];
        for seed in 0..RACES {
            let game = play_out(setup, seed, holds_at(seats[0].0));
            wins[game.position().winner().unwrap().index()] += 1;
        }
        for (&(_, chance), won) in seats.iter().zip(wins) {
            let spread = (chance * (1.0 - chance) / f64::from(RACES)).sqrt();
            let share = f64::from(won) / f64::from(RACES);
            assert!(
                (share - chance).abs() < 3.5 * spread,
                "{seats:?}: {share} for {chance}"
            );
        }
    }
}

#[test]
fn two_to_six_race_and_perfect_only_races_one() {
    let can_race =
        |others: &[Opponent]| Setup::new(Goal::default(), others, Seat::PLAYER).is_some();
    let by_number = [0, 1, 5, 6].map(|others| can_race(&vec![PERSON; others]));
    assert_eq!(by_number, [false, true, true, false]);
    assert!(can_race(&[Opponent::Perfect]) && !can_race(&[Opponent::Perfect, PERSON]));
    assert_eq!(Setup::new(Goal::default(), &[PERSON], seat(2)), None);
}

#[test]
fn one_who_leaves_is_passed_over_and_uses_up_no_dice() {
    let mut game = race(&[PERSON, PERSON], "2h");
    game.leave(seat(1)).unwrap();
    assert_eq!(
        (game.position().to_move(), game.position().turn()),
        (seat(2), 2)
    );
    for played in moves("1 1") {
        game.play(played).unwrap();
    }
    let seats: Vec<Seat> = game.turns().map(|(seat, _)| seat).collect();
    assert_eq!(seats, [seat(0), seat(2), seat(0)]);
    assert_eq!(
        (game.position().to_move(), game.position().round()),
        (seat(2), 2)
    );
}

#[test]
fn one_who_leaves_in_mid_turn_loses_those_points_and_the_race() {
    let mut game = race(&[PERSON, PERSON], "65");
    game.leave(Seat::PLAYER).unwrap();
    assert!(game.outcome().is_none() && !game.gave_up());
    for played in moves("66h") {
        game.play(played).unwrap();
    }
    assert_eq!(game.position().score(Seat::PLAYER), 0);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(game.seen_from(seat(1)).outcome(), Some(Outcome::Won));
}

#[test]
fn two_racers_remain_and_one_of_them_is_a_person() {
    let may_leave = |game: &Game| [0, 1, 2].map(|index| game.position().may_leave(seat(index)));
    assert_eq!(may_leave(&race(&[PERSON], "2")), [false; 3]);
    assert_eq!(
        may_leave(&race(&[Opponent::Easy, Opponent::Classic], "2")),
        [false; 3]
    );
    let mut game = race(&[PERSON, Opponent::Easy, Opponent::Classic], "2");
    assert_eq!(may_leave(&game), [true, true, false]);
    game.leave(seat(1)).unwrap();
    assert_eq!(may_leave(&game), [false; 3]);
}

#[test]
fn giving_up_against_two_computers_is_a_loss_that_nobody_wins() {
    let game = race(&[Opponent::Easy, Opponent::Classic], "2h 3g");
    assert_eq!(
        (game.outcome(), game.position().winner()),
        (Some(Outcome::Lost), None)
    );
}

#[test]
fn every_racer_sees_the_same_race_and_each_turn_has_the_faces_of_its_number() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..200 {
        let racers = rng.random_range(3..=MOST_RACERS);
        let opener = seat(rng.random_range(0..racers));
        let setup = Setup::new(Goal::new(30).unwrap(), &vec![PERSON; racers - 1], opener).unwrap();
        let mut game = Game::new(setup, Seed(seed));
        while game.outcome().is_none() {
            let leaver = seat(rng.random_range(0..racers));
            if rng.random_bool(0.05) && game.position().may_leave(leaver) {
                game.leave(leaver).unwrap();
            } else if game.position().standoff().has_reached(10) {
                game.play(Move::Hold).unwrap();
            } else {
                game.play(Move::Roll(game.next_face())).unwrap();
            }
        }
        for ((_, turn), number) in game.turns().zip(1..) {
            assert!(
                turn.faces()
                    .eq(Seed(seed).faces(number).take(turn.faces().count()))
            );
        }
        for viewer in setup.seats() {
            let seen = game.seen_from(viewer);
            let held: u32 = seen.turns_of(Seat::PLAYER).map(|turn| turn.held()).sum();
            assert_eq!(held, game.position().score(viewer));
            let is_won = seen.outcome() == Some(Outcome::Won);
            assert_eq!(is_won, game.position().winner() == Some(viewer));
        }
    }
}

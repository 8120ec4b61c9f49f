//! The rounds of questions on the Learn tab.

use super::*;
use crate::{
    coach::{Answer, Grade, Puzzle, duel::RuleOfThumb},
    dev::testing::record,
    game::Opponent,
    pig::{Rules, tests::hold_at},
    race::{
        Seat,
        tests::{holds_at, play_out, setup},
    },
    records::{Game, Standing, Subject},
    store::print_history,
};

/// Where a question came from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Generated,
    OwnMistake,
    OwnMistakeAgain,
}

/// A player who has held too early twice, and is on the Learn tab.
fn learner() -> Player {
    let mut player = Player::new();
    player.play(WON);
    player.act(Action::ShowTab(Tab::Learn));
    player
}

fn question(session: &Session) -> &Drill {
    session.drills().round().unwrap().current().unwrap()
}

/// Answers a whole round with Roll, and asks for another. Returns the kind of each question.
fn roll_through(player: &mut Player) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for _ in 0..ROUND {
        let source = question(&player.session).source;
        kinds.push(match source.map(|source| source.was_asked_before) {
            None => Kind::Generated,
            Some(false) => Kind::OwnMistake,
            Some(true) => Kind::OwnMistakeAgain,
        });
        player.act(Action::Drill(DrillAction::Answer(Answer::Roll)));
        player.act(Action::Drill(DrillAction::Next));
    }
    player.act(Action::Drill(DrillAction::Next));
    kinds
}

fn round_that_opens_with_two(kind: Kind) -> [Kind; ROUND] {
    let mut round = [Kind::Generated; ROUND];
    round[..2].fill(kind);
    round
}

#[test]
fn own_mistakes_lead_until_they_were_right_on_two_days_and_that_survives_a_kill() {
    let asked_again = round_that_opens_with_two(Kind::OwnMistakeAgain);
    let mut player = learner();
    assert_eq!(
        roll_through(&mut player),
        round_that_opens_with_two(Kind::OwnMistake)
    );
    assert_eq!(roll_through(&mut player), asked_again);

    // They were right twice, but on one day.
    let mut player = player.kill_and_restart();
    player
        .session
        .set_clock(|| midsummer() + SignedDuration::from_hours(24));
    assert_eq!(roll_through(&mut player), asked_again);

    let mut player = player.kill_and_restart();
    assert_eq!(roll_through(&mut player), [Kind::Generated; ROUND]);
}

#[test]
fn own_mistakes_are_the_newest_20_of_games_that_count_and_half_a_round_at_most() {
    let mut games = Vec::new();
    for number in 0..45 {
        let standing = if number < 40 {
            Standing::Counted
        } else {
            Standing::Practice
        };
        let timid_game = hold_at(9, Rules::default(), number);
        games.push(record(number, standing, Game::Pig(timid_game)));
    }
    let mut player = Player::new().restart_with_file("history.jsonl", print_history(&games));
    let mistakes = player.session.stats().unwrap().mistakes(Subject::Pig);
    assert!((11..=20).contains(&mistakes.len()));
    assert!(mistakes.iter().all(|own| (30..40).contains(&own.game.0)));

    player.act(Action::ShowTab(Tab::Learn));
    let kinds = roll_through(&mut player);
    let own = kinds.iter().filter(|&&kind| kind == Kind::OwnMistake);
    assert_eq!(own.count(), 5);
}

#[test]
fn stored_mistakes_that_the_rule_makes_too_take_none_of_the_20_places() {
    let setup = setup(100, Opponent::Classic, Seat::PLAYER);
    let timid = (0..10).map(|seed| play_out(setup, seed, holds_at(9)));
    let by_the_rule = (10..110).map(|seed| play_out(setup, seed, RuleOfThumb::holds));
    let as_record = |(number, game)| record(number, Standing::Counted, Game::from(game));
    let games: Vec<_> = (0..).zip(timid.chain(by_the_rule)).map(as_record).collect();
    let with = |games| Player::new().restart_with_file("history.jsonl", print_history(games));

    let (before, after) = (with(&games[..10]), with(&games));
    let stats = after.session.stats().unwrap();
    assert!((10..110).any(|index| stats.grade(index) <= Some(Grade::Good)));
    let asked = stats.mistakes(Subject::Duel);
    assert!(asked.len() > 10, "{asked:?}");
    assert_eq!(
        asked,
        before.session.stats().unwrap().mistakes(Subject::Duel)
    );
}

#[test]
fn drills_touch_no_game_and_damage_to_their_progress_costs_none() {
    let mut player = learner();
    player.pig(PigAction::NewGame);
    player.play("65");
    roll_through(&mut player);
    assert_eq!(player.shown_moves(), moves("65"));
    assert_eq!(player.records().len(), 1);
    assert!(!player.session.pig().is_practice());

    let player = player.restart_with_state(|state| state["drills"][0]["right_on"][0] = 7.into());
    assert_eq!(player.shown_moves(), moves("65"));
    assert_eq!(player.session.drills().learning().asked.len(), 1);
}

#[test]
fn a_reset_clears_the_progress() {
    let mut player = learner();
    roll_through(&mut player);
    player.reset();
    assert_eq!(roll_through(&mut player), [Kind::Generated; ROUND]);
    assert_eq!(player.restart().session.drills().learning().asked, []);
}

#[test]
fn a_question_that_is_being_read_stays_when_the_history_arrives() {
    let folder = learner().quit();
    let data = Folder::locate(Some(folder.path().into()));
    let opened = Store::open(data, environment()).unwrap();
    let mut session = Session::new(opened, ChaCha8Rng::seed_from_u64(1));
    session.act(Action::ShowTab(Tab::Learn), 0.0);
    let first: Puzzle = question(&session).puzzle;

    session.tick(3.0);
    session.read_history();
    session.wait_for_disk();
    assert_eq!(question(&session).puzzle, first);

    session.act(Action::Drill(DrillAction::Answer(Answer::Roll)), 4.0);
    session.act(Action::Drill(DrillAction::Next), 5.0);
    assert!(question(&session).source.is_some());
}

//! Duels in the files, where earlier releases must not take them for damage.

use std::sync::Arc;

use jiff::Timestamp;

use super::*;
use crate::{
    coach::Grade,
    dev::{DUEL_SOLVER, SOLVER, testing::record},
    game::Opponent,
    race::{
        Seat,
        tests::{SHORT_DUEL, duel, setup},
    },
    records::{Game, GameId, Help, Live, Origin, Standing, State, Stats},
};

const LINE: &str = r#"{"v":2,"id":"5be1c0de5be1c0de","time":"2027-01-04T18:00:00.000Z","game":"duel","standing":"counted","goal":10,"opponent":"easy","opener":"you","seed":5,"moves":"61 54h 41 1 246h"}"#;

fn duel_record(number: u32, standing: Standing, opponent: Opponent, moves: &str) -> Record {
    let game = duel(setup(10, opponent, Seat::PLAYER), moves);
    record(number, standing, Game::from(game))
}

#[test]
fn a_duel_is_a_line_of_version_2_and_all_other_lines_stay_at_1() {
    let record = game_line::parse(LINE).unwrap();
    let game = duel(setup(10, Opponent::Easy, Seat::PLAYER), SHORT_DUEL);
    assert_eq!(record.game, Game::from(game));
    assert_eq!(game_line::print(&record).trim_end(), LINE);
    assert!(history_of([0]).starts_with(r#"{"v":1,"#));
}

#[test]
fn a_duel_that_breaks_the_rules_or_is_from_a_later_version_is_refused() {
    let damage = |from, to| game_line::parse(&LINE.replace(from, to)).unwrap_err();
    assert_eq!(damage(r#""v":2"#, r#""v":3"#), Damage::Newer);
    assert_eq!(damage(r#""goal":10"#, r#""goal":9"#), Damage::Key("goal"));
    assert_eq!(damage(r#""you""#, r#""x""#), Damage::Key("opener"));
    assert_eq!(damage(r#""seed":5,"#, ""), Damage::Key("seed"));
    assert_eq!(damage("246h", "246"), Damage::Unfinished);
    assert_eq!(
        damage("246h", "246h 2"),
        Damage::Pig(crate::pig::IllegalMove::GameOver)
    );
}

#[test]
fn the_state_file_keeps_duels_under_way_and_unsaved_ones() {
    let live = |id| Live {
        id: GameId(id),
        origin: Origin::Settings,
        help: Help::Never,
        begun: true,
        own_hints: false,
        line_up: crate::records::LineUp::anonymous(Some(Opponent::Easy)),
        game: duel(setup(10, Opponent::Easy, Seat::PLAYER), "6").into(),
    };
    let state = State {
        games: vec![live(1), live(2)],
        race_is_chosen: true,
        ..State::default()
    };
    let unsaved = [pig_record(3), game_line::parse(LINE).unwrap()].map(Arc::new);
    let text = state_file::print(&state, &unsaved);

    let contents = state_file::parse(&text);
    assert_eq!((contents.state, contents.warning), (state, None));
    assert_eq!(contents.unsaved, unsaved);
}

#[test]
fn a_backup_carries_duels_and_importing_it_twice_changes_nothing() {
    let history = format!("{}{LINE}\n", history_of([0]));
    let backup = exported(&history, "backup.jsonl");
    assert_eq!(backup, history);

    let (directory, folder) = folder_with(&[("backup.jsonl", backup.as_bytes())]);
    for _ in 0..2 {
        import(&folder, &directory.path().join("backup.jsonl")).unwrap();
        assert_eq!(print_history(&records(&folder)), history);
    }
}

#[test]
fn the_csv_has_the_players_figures_and_the_moves_of_both() {
    let lost = duel_record(0, Standing::Counted, Opponent::Classic, "45h 66h");
    let csv = exported(&print_history(&[lost]), "games.csv");
    // Holding at 9 leaves 36.63 where rolling leaves 88.18, and the computer makes no mistake.
    let row = "2026-01-01 12:00:00,Pig Duel,lost,counted,false,10,,1,9,70.94,-19.4,-51.54,,classic,,you,T1: 4 5 hold | T2: 6 6 hold,costly,,Classic";
    assert_eq!(csv.lines().nth(1), Some(row));
}

#[test]
fn duels_are_counted_by_opponent_and_stay_out_of_the_solitaires_trend() {
    let history = [
        duel_record(0, Standing::Counted, Opponent::Easy, SHORT_DUEL),
        duel_record(1, Standing::Counted, Opponent::Classic, "45h 66h"),
        duel_record(2, Standing::Practice, Opponent::Classic, "66h"),
        duel_record(3, Standing::Counted, Opponent::Friend, "66h"),
    ];
    let stats = Stats::of(
        history.map(Arc::new),
        Default::default(),
        Timestamp::MAX,
        &SOLVER,
        &DUEL_SOLVER,
    );
    let duels = stats.races();
    let classic = duels
        .against(&crate::records::Opponents::one(Opponent::Classic))
        .unwrap();
    assert_eq!(
        (classic.tally.results.won, classic.player_opened.lost),
        (0, 1)
    );
    assert_eq!(classic.tally.practice, [2]);
    assert!(
        duels
            .against(&crate::records::Opponents::one(Opponent::Perfect))
            .is_none()
    );

    let grades: Vec<Grade> = duels.grades.iter().map(|graded| graded.grade).collect();
    assert_eq!(grades, [Grade::Perfect, Grade::Costly]);
    assert_eq!(
        [2, 3].map(|index| stats.grade(index)),
        [Some(Grade::Perfect), None]
    );
    assert!(stats.progress().costs.is_empty());
}

#[test]
fn the_move_at_which_someone_left_is_read_like_any_other_number() {
    let history = include_str!("../../../tests/fixtures/v3-race/history.jsonl");
    let line = history.lines().last().unwrap();
    let race = game_line::parse(line).unwrap();
    for spelling in [r#""left":1.0"#, r#""left":"1""#] {
        let respelt = line.replace(r#""left":1"#, spelling);
        assert_ne!(respelt, line);
        assert_eq!(game_line::parse(&respelt).unwrap(), race);
    }
}

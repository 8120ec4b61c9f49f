//! Households that the app itself wrote. They must open whole for ever.

use super::*;
use crate::{
    dev::folders::{files_in, fixture},
    game::Outcome,
};

fn family_from(name: &str) -> Family {
    Family::start_in(folder_with(files_in(&fixture(name), "")))
}

#[test]
fn the_players_of_version_1_open_whole() {
    let dad = PlayerId::new("8bc5378ce6a77d21");
    let dads_folder = format!("players/{}", dad.as_str());
    let mut family = family_from("v1-players");
    assert_eq!(family.names(), ["Mia", "Dad"]);
    assert_eq!(family.household.player().id, mia());
    assert_eq!(family.notice(), None);
    assert_eq!(family.score_with(&dad).won, 2);
    let table = family.household.session().tictactoe();
    assert_eq!(table.line_up().opponents().players(), [family.person(&dad)]);
    assert_eq!(table.game().moves().len(), 2);

    family.switch_to(&dad);
    assert_eq!(family.household.player().colour.number(), 2);
    assert_eq!(family.notice(), None);
    assert_eq!(family.score_with(&mia()).lost, 2);
    let result = family.household.session().tictactoe();
    assert_eq!(
        result.line_up().opponents().players(),
        [family.person(&mia())]
    );
    let family = family.restart();
    assert_eq!(
        [family.games_on_file(""), family.games_on_file(&dads_folder)],
        [2, 2]
    );
}

/// Mia beat Sam at tic-tac-toe, Sam reset, and Mia won a race that Dad left. The next race is in Dad's turn.
#[test]
fn the_races_of_version_3_open_whole() {
    use Outcome::{Lost, Won};

    let dad = PlayerId::new("6668d7767bf025f9");
    let sam = PlayerId::new("9d9c46a4bdd1c5d2");
    let mut family = family_from("v3-race");
    assert_eq!(family.names(), ["Mia", "Dad", "Sam"]);
    assert_eq!(family.notice(), None);
    assert_eq!(family.person(&mia()).as_str(), "23b25d1761e6bc3b");

    let race = family.race();
    let position = race.game().position();
    assert_eq!((race.line_up().count(), position.turn_total()), (4, 2));
    let to_move = race.line_up().at(position.to_move());
    assert_eq!(to_move.id(), Some(&family.person(&dad)));

    for (player, expected) in [(mia(), &[Won, Won][..]), (dad, &[Lost]), (sam, &[Lost])] {
        family.switch_to(&player);
        assert_eq!(family.notice(), None);
        let games = family.games_of(&player);
        let outcomes = games.iter().filter_map(|record| record.game.outcome());
        assert_eq!(outcomes.collect::<Vec<_>>(), expected);
    }
}

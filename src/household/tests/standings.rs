//! The standings follow every change to anyone's games.

use super::*;
use crate::{
    dev::testing::{Play, first_try},
    game::Opponent,
};

impl Family {
    /// How many races together each player has played and won, with the most wins first.
    fn races_together(&mut self) -> Vec<(usize, usize)> {
        self.household.wait_for_disk();
        let standings = self.standings();
        let races = standings.races_together().into_iter();
        races
            .map(|(_, races)| (races.played(), races.won))
            .collect()
    }
}

#[test]
fn a_race_shows_for_both_at_once_and_a_reset_takes_it_from_one() {
    let mut family = Family::new();
    family.line_up(&[], &[Opponent::Friend]);
    family.finish_the_race();
    assert_eq!(family.races_together(), [(0, 0), (0, 0)]);

    family.line_up(&[dad()], &[]);
    family.finish_the_race();
    assert_eq!(family.races_together(), [(1, 1), (1, 0)]);

    family.reset();
    let after_reset = family.races_together();
    assert_eq!((after_reset[0].0, after_reset[1].0), (1, 0));
    family.switch_to(&dad());
    assert_eq!(family.races_together(), after_reset);
}

#[test]
fn a_history_that_has_changed_is_read_again() {
    let mut family = Family::new();
    assert_eq!(family.todays_result_of(&dad()), None);
    let lost = first_try(environment().today(), Play::GivingUp);
    let history = family.path("players/dad/history.jsonl");
    fs::write(history, store::print_history(&[lost])).unwrap();
    family.household.list_players_again();
    assert_eq!(
        family.todays_result_of(&dad()),
        Some(DayResult::Lost { score: 0 })
    );
}

#[test]
fn a_player_whose_history_cannot_be_read_is_unknown_to_themselves_too() {
    let folder = Family::new().quit();
    fs::create_dir(folder.path().join("history.jsonl")).unwrap();
    let standings = Family::start_in(folder).standings();
    assert_eq!(standings.unknown[0].id, mia());
    assert_eq!(standings.races_together().len(), 1);
}

#[test]
fn an_import_brings_the_standings_of_its_backup() {
    let mut there = Family::new();
    there.line_up(&[dad()], &[]);
    there.finish_the_race();
    let backup = there.export("backup.zip");

    let mut here = Family::new();
    assert_eq!(here.races_together(), [(0, 0), (0, 0)]);
    here.import(&backup);
    assert_eq!(here.races_together(), [(1, 1), (1, 0)]);
}

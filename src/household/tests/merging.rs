//! Two computers that are both played on, and merged in either direction.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::dev::testing::seeded;

/// Mia and Dad are on both computers from the start, under other ids. Each has one more of its own.
const PEOPLE: [&str; 4] = ["Mia", "Dad", "Sam", "Gran"];

#[derive(Clone, Debug)]
enum Step {
    Solo(usize),
    TicTacToe(usize, usize),
    Rename(usize),
    /// Imports the other computer's backup.
    Merge,
}

fn any_step() -> impl Strategy<Value = (usize, Step)> {
    let person = || 0..PEOPLE.len();
    let step = prop_oneof![
        2 => person().prop_map(Step::Solo),
        3 => (person(), person()).prop_map(|(winner, loser)| Step::TicTacToe(winner, loser)),
        2 => person().prop_map(Step::Rename),
        2 => Just(Step::Merge),
    ];
    (0..2_usize, step)
}

struct Computer {
    family: Family,
    /// What each person is called here, if they are here.
    names: [Option<String>; 4],
    /// The ids of the games that each person should have here.
    games: [BTreeSet<u64>; 4],
}

impl Computer {
    fn with(own_person: usize) -> Self {
        let mut family = Family::on_a_fresh_computer();
        let mut names = [const { None }; 4];
        // The first player is somebody else on each computer.
        family
            .household
            .change(PlayerChange::Rename(mia(), name(PEOPLE[own_person])));
        for person in [0, 1, own_person] {
            if person != own_person {
                family.add(PEOPLE[person]);
            }
            names[person] = Some(PEOPLE[person].to_owned());
        }
        Self {
            family,
            names,
            games: Default::default(),
        }
    }

    fn player(&self, person: usize) -> Option<PlayerId> {
        Some(self.family.named(self.names[person].as_ref()?))
    }

    fn sit_down(&mut self, player: &PlayerId) {
        self.family.switch_to(player);
        let mut settings = self.family.household.session().settings();
        settings.pig.rules = crate::pig::tests::rules(10, 10);
        self.family.act(Action::ChangeSettings(settings));
    }

    fn play_solo(&mut self, person: usize) -> Option<()> {
        self.sit_down(&self.player(person)?);
        self.family.act(Action::Pig(PigAction::NewGame));
        self.family.win();
        self.games[person].insert(self.family.household.session().pig().id().0);
        Some(())
    }

    fn play_together(&mut self, one: usize, other: usize) -> Option<()> {
        let friend = self.player(other).filter(|_| one != other)?;
        self.sit_down(&self.player(one)?);
        self.family.win_at_tictactoe_against(friend);
        for person in [one, other] {
            self.games[person].insert(self.family.household.session().tictactoe().id().0);
        }
        Some(())
    }

    fn rename(&mut self, person: usize, new_name: String) -> Option<()> {
        self.family
            .household
            .change(PlayerChange::Rename(self.player(person)?, name(&new_name)));
        self.names[person] = Some(new_name);
        Some(())
    }

    fn merge(&mut self, other: &mut Self) {
        self.family.import(&other.family.export("backup.zip"));
        for person in 0..PEOPLE.len() {
            self.names[person] = self.names[person].take().or(other.names[person].clone());
            self.games[person].extend(&other.games[person]);
        }
    }

    /// Each person is one player, has just their own games, and sees each opponent as one of the players.
    fn check(&mut self) {
        assert_eq!(
            self.family.names().len(),
            self.names.iter().flatten().count()
        );
        for person in 0..PEOPLE.len() {
            let Some(player) = self.player(person) else {
                continue;
            };
            let games = self.family.games_of(&player);
            assert_eq!(
                games.iter().map(|game| game.id.0).collect::<BTreeSet<_>>(),
                self.games[person]
            );
            let folder = self.family.household.folders.folder_of(&player).unwrap();
            assert_eq!(
                self.family
                    .games_on_file(folder.path().unwrap().to_str().unwrap()),
                games.len()
            );
            for game in &games {
                for (_, id) in game.line_up.other_players() {
                    let named = folder.family.other(id).map(|other| other.id.clone());
                    let played = (0..PEOPLE.len())
                        .find(|&other| other != person && self.games[other].contains(&game.id.0));
                    assert_eq!(named, played.and_then(|other| self.player(other)));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

    #[test]
    fn no_game_is_lost_doubled_or_given_to_the_wrong_person(steps in prop::collection::vec(any_step(), 15..30)) {
        let (mut first, mut second) = (Computer::with(2), Computer::with(3));
        let mut have_met = false;
        for (number, (computer, step)) in steps.into_iter().enumerate() {
            let (here, there) = if computer == 0 { (&mut first, &mut second) } else { (&mut second, &mut first) };
            match step {
                Step::Solo(person) => here.play_solo(person),
                Step::TicTacToe(one, other) => here.play_together(one, other),
                // Until the computers have met, only the name says that two players are one person.
                Step::Rename(person) if have_met || person > 1 => here.rename(person, format!("Name {number}")),
                Step::Rename(_) => None,
                Step::Merge => {
                    here.merge(there);
                    have_met = true;
                    None
                }
            };
            here.check();
        }
    }
}

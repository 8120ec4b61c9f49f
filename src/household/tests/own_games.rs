//! After any run of games, removals, resets, renamings and restarts, each player has exactly the games
//! that they have played since their last reset.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::*;
use crate::{
    dev::testing::seeded,
    game::{Opponent, Outcome},
    records::GameId,
    store::RemovedFolder,
};

/// A number picks a player from those that there are at the time.
#[derive(Clone, Debug)]
enum Step {
    Race([bool; 4], Option<Opponent>),
    TicTacToe(usize),
    SwitchTo(usize),
    Remove(usize),
    Restore,
    Rename(usize),
    Reset,
    Restart,
    KillAndRestart,
}

fn any_step() -> impl Strategy<Value = Step> {
    let extra = prop::sample::select(vec![None, Some(Opponent::Friend), Some(Opponent::Easy)]);
    prop_oneof![
        4 => (any::<[bool; 4]>(), extra).prop_map(|(ticks, extra)| Step::Race(ticks, extra)),
        2 => (0..4_usize).prop_map(Step::TicTacToe),
        3 => (0..4_usize).prop_map(Step::SwitchTo),
        1 => (0..4_usize).prop_map(Step::Remove),
        1 => Just(Step::Restore),
        1 => (0..4_usize).prop_map(Step::Rename),
        1 => Just(Step::Reset),
        1 => Just(Step::Restart),
        1 => Just(Step::KillAndRestart),
    ]
}

/// What each player should have, worked out from the steps alone.
#[derive(Default)]
struct Expected {
    games: BTreeMap<PlayerId, HashMap<GameId, Outcome>>,
    removed: Vec<RemovedFolder>,
}

impl Expected {
    /// `players` has those who played, in the order of their seats.
    fn add(&mut self, id: GameId, players: Vec<Option<PlayerId>>, winner: Option<usize>) {
        for (seat, player) in players.into_iter().enumerate() {
            let outcome = if Some(seat) == winner {
                Outcome::Won
            } else {
                Outcome::Lost
            };
            if let Some(player) = player {
                self.games.entry(player).or_default().insert(id, outcome);
            }
        }
    }
}

impl Family {
    fn listed(&self) -> Vec<PlayerId> {
        let players = self.household.roster().all().iter();
        players.map(|player| player.id.clone()).collect()
    }

    fn pick(&self, number: usize) -> PlayerId {
        let listed = self.listed();
        listed[number % listed.len()].clone()
    }

    fn play_a_race(&mut self, ticks: [bool; 4], extra: Option<Opponent>, expected: &mut Expected) {
        let own = self.household.player().id.clone();
        let ticked = self.listed().into_iter().zip(ticks);
        let racers: Vec<PlayerId> = ticked
            .filter(|(id, tick)| *tick || *id == own)
            .map(|(id, _)| id)
            .collect();
        let others: Vec<PlayerId> = racers.iter().filter(|id| **id != own).cloned().collect();
        let extra = extra.or(others.is_empty().then_some(Opponent::Classic));
        self.line_up(&others, extra.as_slice());
        self.finish_the_race();

        let own_place = racers.iter().position(|id| *id == own).unwrap();
        let mut seats: Vec<_> = racers
            .into_iter()
            .map(Some)
            .chain(extra.map(|_| None))
            .collect();
        seats.rotate_left(own_place);
        let winner = self.race().game().position().winner();
        expected.add(self.race().id(), seats, winner.map(|seat| seat.index()));
    }

    fn play_tictactoe(&mut self, friend: PlayerId, expected: &mut Expected) {
        let own = self.household.player().id.clone();
        if friend == own {
            return;
        }
        self.win_at_tictactoe_against(friend.clone());
        let table = self.household.session().tictactoe();
        let winner = usize::from(!table.game().setup().player_opens());
        expected.add(table.id(), vec![Some(own), Some(friend)], Some(winner));
    }

    fn take_step(mut self, step: Step, number: usize, expected: &mut Expected) -> Self {
        match step {
            Step::Race(ticks, extra) => self.play_a_race(ticks, extra, expected),
            Step::TicTacToe(friend) => self.play_tictactoe(self.pick(friend), expected),
            Step::SwitchTo(player) => self.switch_to(&self.pick(player)),
            Step::Remove(player) => {
                self.household
                    .change(PlayerChange::Remove(self.pick(player)));
                self.household.session().read_history();
                if let Some(Notice::PlayerRemoved(_, folder)) = self.notice()
                    && !expected.removed.contains(folder)
                {
                    expected.removed.push(folder.clone());
                }
                self.act(Action::DismissNotice);
            }
            Step::Restore => {
                if let Some(folder) = expected.removed.pop() {
                    self.household.change(PlayerChange::Restore(folder));
                }
            }
            Step::Rename(player) => {
                let new_name = name(&format!("Name {number}"));
                self.household
                    .change(PlayerChange::Rename(self.pick(player), new_name));
            }
            Step::Reset => {
                self.reset();
                expected.games.remove(&self.household.player().id);
            }
            Step::Restart => return self.restart(),
            Step::KillAndRestart => {
                self.faults.die_after(0);
                return self.restart();
            }
        }
        self
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn each_player_has_exactly_their_own_games(steps in prop::collection::vec(any_step(), 15..30)) {
        let mut family = Family::new();
        family.add("Sam");
        family.add("Kim");
        let mut expected = Expected::default();
        for (number, step) in steps.into_iter().enumerate() {
            family = family.take_step(step, number, &mut expected);
            for player in family.listed() {
                let games = family.games_of(&player);
                let found: HashMap<_, _> = games.iter().map(|game| (game.id, game.game.outcome().unwrap())).collect();
                prop_assert_eq!(&found, &expected.games.get(&player).cloned().unwrap_or_default());
                let folder = family.household.folders.folder_of(&player).unwrap();
                prop_assert_eq!(family.games_on_file(folder.path().unwrap().to_str().unwrap()), found.len());
            }
        }
    }
}

//! The thread that brings finished games to the other players who were in them.
//!
//! Such a game is in its owner's `state.json` from the move that ends it until it has reached them
//! all. Each round looks into every player's, so it does not matter who plays after a kill.

use std::{
    collections::{BTreeMap, HashSet},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
};

use super::{
    folder::Folder, passing_on::pass_on, player_folders::PlayerFolders, report, state_file,
};
use crate::{
    player::{Family, Player, PlayerId},
    records::{GameId, Record},
};

/// The thread ends with this.
pub(crate) struct Courier {
    messages: Sender<Message>,
    arrivals: Receiver<Vec<GameId>>,
}

enum Message {
    Round(Box<Round>),
    /// Answers once the rounds before it are done.
    Flush(Sender<()>),
}

struct Round {
    folders: PlayerFolders,
    owner: Player,
    /// The owner's games, in case their state file could not be written.
    games: Vec<Arc<Record>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Courier {
    pub(crate) fn start() -> Self {
        let (messages, received) = mpsc::channel();
        let (to_window, arrivals) = mpsc::channel();
        report::spawn(move || {
            let mut bag = Bag::default();
            for message in received {
                // It is no fault if nobody listens any more.
                match message {
                    Message::Round(round) => {
                        let arrived = bag.go_round(&round);
                        if !arrived.is_empty() && to_window.send(arrived).is_ok() {
                            (round.wake)();
                        }
                    }
                    Message::Flush(waiter) => {
                        let _ = waiter.send(());
                    }
                }
            }
        });
        Self { messages, arrivals }
    }

    /// Passes on the `games` of `owner`, and all that any player still has to. `wake` is called from
    /// the thread if some have arrived.
    pub(crate) fn go_round(
        &self,
        folders: &PlayerFolders,
        owner: &Player,
        games: &[Arc<Record>],
        wake: Arc<dyn Fn() + Send + Sync>,
    ) {
        let round = Round {
            folders: folders.clone(),
            owner: owner.clone(),
            games: games.to_vec(),
            wake,
        };
        // The thread runs as long as the courier, unless it has panicked, which the hook reports.
        let _ = self.messages.send(Message::Round(Box::new(round)));
    }

    /// The games that have reached everyone since the last call.
    pub(crate) fn take_arrivals(&self) -> Vec<GameId> {
        self.arrivals.try_iter().flatten().collect()
    }

    /// Waits until the rounds so far are done.
    pub(crate) fn flush(&self) {
        let (waiter, answer) = mpsc::channel();
        let _ = self.messages.send(Message::Flush(waiter));
        let _ = answer.recv();
    }
}

/// What the thread remembers from round to round.
#[derive(Default)]
struct Bag {
    /// The games that have yet to reach somebody, by their owner.
    waiting: BTreeMap<PlayerId, (Player, Vec<Arc<Record>>)>,
    arrived: HashSet<GameId>,
}

impl Bag {
    /// Returns the games that have just arrived, and those of the round that had already.
    fn go_round(&mut self, round: &Round) -> Vec<GameId> {
        let mut arrived: Vec<GameId> = round.games.iter().map(|game| game.id).collect();
        arrived.retain(|id| self.arrived.contains(id));

        self.take_in(&round.owner, round.games.clone());
        for folder in round.folders.all() {
            self.take_in(&folder.family.player, games_to_pass_on(&folder));
        }
        for (owner, games) in self.waiting.values_mut() {
            let family = Family {
                roster: round.folders.roster().clone(),
                player: owner.clone(),
            };
            let missing = pass_on(games, &family, &round.folders).games;
            let have_arrived = games.extract_if(.., |game| !missing.contains(&game.id));
            arrived.extend(have_arrived.map(|game| game.id));
        }
        self.arrived.extend(&arrived);
        arrived
    }

    fn take_in(&mut self, owner: &Player, games: Vec<Arc<Record>>) {
        let (known_owner, waiting) = self
            .waiting
            .entry(owner.id.clone())
            .or_insert_with(|| (owner.clone(), Vec::new()));
        known_owner.clone_from(owner);
        for game in games {
            let is_known =
                self.arrived.contains(&game.id) || waiting.iter().any(|other| other.id == game.id);
            if !is_known {
                waiting.push(game);
            }
        }
    }
}

fn games_to_pass_on(folder: &Folder) -> Vec<Arc<Record>> {
    state_file::read_once(folder).state.to_pass_on
}

//! The games between the player and another player of the computer.

use std::collections::{BTreeMap, HashMap};

use super::{record::GameId, tally::Results};
use crate::{game::Outcome, player::PlayerId};

/// The games of one kind with each of the other players.
pub(crate) type Rivalries = BTreeMap<PlayerId, Rivalry>;

/// The games of one kind against one other player that one history holds.
#[derive(Debug, Default)]
pub(crate) struct Rivalry {
    outcomes: HashMap<GameId, Outcome>,
    /// The results as the owner of the history saw them.
    pub(crate) results: Results,
}

impl Rivalry {
    pub(super) fn add(&mut self, id: GameId, outcome: Outcome) {
        self.outcomes.insert(id, outcome);
        self.results.add(outcome);
    }

    /// The score over both histories, as the owner of `own` sees it. A game in both counts once.
    pub(crate) fn score(own: Option<&Self>, theirs: Option<&Self>) -> Results {
        let mut score = own.map(|own| own.results).unwrap_or_default();
        for (id, outcome) in theirs.into_iter().flat_map(|theirs| &theirs.outcomes) {
            let is_counted = own.is_some_and(|own| own.outcomes.contains_key(id));
            if !is_counted {
                score.add(outcome.reversed());
            }
        }
        score
    }
}

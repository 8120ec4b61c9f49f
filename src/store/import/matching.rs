//! Which player here each player of a backup is.

use super::{archive::BackedUp, layout::Home};
use crate::{
    player::{Player, PlayerId, ShownName},
    records::GameId,
};

/// A player of this computer.
pub(super) struct Local {
    pub(super) player: Player,
    pub(super) is_removed: bool,
    /// Whether this is a first player with no name and no games.
    pub(super) is_blank: bool,
    /// Those of the backup's marking games that they have played.
    pub(super) marking_games: Vec<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Match {
    /// The same person, who gains the games and keeps their own settings.
    Same(PlayerId),
    /// They take the place of a blank first player.
    ReplacesFirst,
    New,
    /// There is nothing to add.
    Nobody,
}

type Rule = fn(&BackedUp, &Local) -> bool;

/// These are tried in order, each on all the players that are left.
const RULES: [Rule; 5] = [
    has_same_id,
    shares_an_id,
    has_same_name,
    is_old_copy_of,
    is_first_without_a_name,
];

pub(super) fn match_players(backed_up: &[BackedUp], locals: &[Local]) -> Vec<Match> {
    let mut matched: Vec<Option<usize>> = vec![None; backed_up.len()];
    for rule in RULES {
        for (index, player) in backed_up.iter().enumerate() {
            // Two whom an earlier import found to be one person here stay one.
            let is_free = |local: usize| {
                !matched.contains(&Some(local)) || shares_an_id(player, &locals[local])
            };
            let found =
                (0..locals.len()).find(|&local| is_free(local) && rule(player, &locals[local]));
            matched[index] = matched[index].or(found);
        }
    }

    let blank_first = locals.iter().position(|local| local.is_blank);
    let blank_first_is_free = blank_first.is_some() && !matched.contains(&blank_first);
    let decide = |(player, local): (&BackedUp, &Option<usize>)| match *local {
        Some(local) if locals[local].is_blank && player.home == Home::First => Match::ReplacesFirst,
        Some(local) => Match::Same(locals[local].player.id.clone()),
        None if player.home == Home::First && blank_first_is_free => Match::ReplacesFirst,
        None if player.is_blank() => Match::Nobody,
        None => Match::New,
    };
    backed_up.iter().zip(&matched).map(decide).collect()
}

fn has_same_id(player: &BackedUp, local: &Local) -> bool {
    player.identity.id == local.player.identity.id
}

pub(super) fn shares_an_id(player: &BackedUp, local: &Local) -> bool {
    player
        .identity
        .ids()
        .any(|id| local.player.identity.ids().any(|own| own == id))
}

/// A removed player, here or there, may well have been another person of that name.
fn has_same_name(player: &BackedUp, local: &Local) -> bool {
    let are_listed = !local.is_removed && !matches!(player.home, Home::Removed(_));
    match (&player.profile.name, &local.player.name) {
        (Some(name), ShownName::Own(own)) => are_listed && name.matches(own),
        _ => false,
    }
}

/// A first player who was zipped before they had an id is known by a game, whatever their name is now.
fn is_old_copy_of(player: &BackedUp, local: &Local) -> bool {
    let game = player.marking_game.as_ref();
    game.is_some_and(|game| local.marking_games.contains(&game.id))
}

/// Most people never add a player, and are this one on each of their computers.
fn is_first_without_a_name(player: &BackedUp, local: &Local) -> bool {
    let is_unnamed_here =
        local.player.id.is_first() && matches!(local.player.name, ShownName::StandIn(_));
    player.home == Home::First && player.profile.name.is_none() && is_unnamed_here
}

//! The list of players, in which everyone has a colour and a name of their own.

use super::{
    id::PlayerId,
    identity::{Identity, PersonId},
    name::{Name, NameError, ShownName, comparable},
    profile::{Colour, Profile},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) identity: Identity,
    pub(crate) name: ShownName,
    pub(crate) colour: Colour,
}

/// The first player, and then the others. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roster {
    players: Vec<Player>,
}

impl Roster {
    pub(crate) const MOST_PLAYERS: usize = Colour::COUNT;

    /// Fills in what the profiles lack, and numbers the names that are repeated.
    pub(crate) fn new(first: Profile, mut others: Vec<(PlayerId, Profile)>) -> Self {
        // Colours are given out in order, so this is mostly the order in which players were added.
        others.sort_by_key(|(id, profile)| (profile.colour.is_none(), profile.colour, id.clone()));
        let mut profiles = vec![(PlayerId::first(), first)];
        profiles.append(&mut others);

        let own_names: Vec<ShownName> = profiles
            .iter()
            .filter_map(|(_, profile)| profile.name.as_ref())
            .map(|name| ShownName::Own(name.as_str().to_owned()))
            .collect();
        let mut used_colours: Vec<Colour> = profiles
            .iter()
            .filter_map(|(_, profile)| profile.colour)
            .collect();

        let mut roster = Self {
            players: Vec::new(),
        };
        for (id, profile) in profiles {
            let name = roster.unused_name(profile.name.as_ref(), &own_names);
            let colour = profile
                .colour
                .unwrap_or_else(|| Colour::first_free(&used_colours));
            used_colours.push(colour);
            roster.players.push(Player {
                identity: Identity::of_old_folder(id.as_str()),
                id,
                name,
                colour,
            });
        }
        roster
    }

    /// Says who a player is. A copy of a listed player's folder is somebody else, by its own name.
    pub(crate) fn identify(&mut self, id: &PlayerId, mut identity: Identity) {
        if self
            .person(&identity.id)
            .is_some_and(|owner| owner.id != *id)
        {
            identity.id = PersonId::new(id.as_str());
        }
        if let Some(player) = self.players.iter_mut().find(|player| player.id == *id) {
            player.identity = identity;
        }
    }

    /// The player whom games call `id`.
    pub(crate) fn person(&self, id: &PersonId) -> Option<&Player> {
        let mut players = self.players.iter();
        let by_own_id = players.clone().find(|player| player.identity.id == *id);
        by_own_id.or_else(|| players.find(|player| player.identity.other_ids.contains(id)))
    }

    /// The name for the next player of the list. One that is made up is none of the `own_names`.
    fn unused_name(&self, wanted: Option<&Name>, own_names: &[ShownName]) -> ShownName {
        if let Some(wanted) = wanted
            && self.named(wanted.as_str()).is_none()
        {
            return ShownName::Own(wanted.as_str().to_owned());
        }
        let mut tries = 0;
        loop {
            tries += 1;
            let made_up = match wanted {
                Some(wanted) => ShownName::Own(format!("{} {}", wanted.as_str(), tries + 1)),
                None => ShownName::StandIn(self.players.len() + tries),
            };
            let text = made_up.to_string();
            let is_spoken_for = own_names.iter().any(|own| own.matches(&text));
            if !is_spoken_for && self.named(&text).is_none() {
                return made_up;
            }
        }
    }

    pub(crate) fn all(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn first(&self) -> &Player {
        &self.players[0]
    }

    pub(crate) fn get(&self, id: &PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == *id)
    }

    /// Like [`Self::get`], with a stand-in for a player whose folder has gone from the list.
    pub(crate) fn get_or_stand_in(&self, id: &PlayerId) -> Player {
        self.get(id).cloned().unwrap_or_else(|| Player {
            id: id.clone(),
            identity: Identity::of_old_folder(id.as_str()),
            name: self.unused_name(None, &[]),
            colour: self.free_colour(),
        })
    }

    /// The player with this name, however it is [spelled](comparable).
    pub(crate) fn named(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.name.matches(name))
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    pub(crate) fn is_full(&self) -> bool {
        self.players.len() >= Self::MOST_PLAYERS
    }

    pub(crate) fn free_colour(&self) -> Colour {
        let used: Vec<Colour> = self.players.iter().map(|player| player.colour).collect();
        Colour::first_free(&used)
    }

    /// `text` as a name that nobody has, except perhaps the player who is being `renamed`.
    pub(crate) fn check_name(
        &self,
        text: &str,
        renamed: Option<&PlayerId>,
    ) -> Result<Name, NameError> {
        let name = Name::new(text)?;
        match self.named(name.as_str()) {
            Some(owner) if Some(&owner.id) != renamed => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    /// The letter for a player's badge, or two letters if another name starts alike, so that more
    /// than colour tells the badges apart. `None` for a player without a name.
    pub(crate) fn initials(&self, player: &Player) -> Option<String> {
        let initial = |player: &Player| Some(comparable(&player.name.start(1)?));
        let own_initial = initial(player)?;
        let is_shared = self
            .players
            .iter()
            .any(|other| other.id != player.id && initial(other).as_ref() == Some(&own_initial));
        if is_shared {
            player.name.start(2)
        } else {
            Some(player.name.start(1)?.to_uppercase())
        }
    }
}

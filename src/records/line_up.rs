//! Who is in a game, in the order of play.

use std::sync::{Arc, LazyLock};

use super::opponents::Opponents;
use crate::{
    game::Opponent,
    player::{Family, Name, PersonId, Player},
    race::{MOST_RACERS, Seat},
};

/// One of those who are in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Member {
    /// `name` is what they were called then, for a computer on which they are no player.
    Player {
        id: PersonId,
        name: Option<Name>,
    },
    Guest,
    Computer(Opponent),
}

impl Member {
    pub(crate) fn of(player: &Player) -> Self {
        Self::Player {
            id: player.identity.id.clone(),
            name: Name::new(&player.name.to_string()).ok(),
        }
    }

    /// A computer, or for [`Opponent::Friend`] a guest.
    pub(crate) fn anonymous(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Friend => Self::Guest,
            level => Self::Computer(level),
        }
    }

    pub(crate) fn id(&self) -> Option<&PersonId> {
        match self {
            Self::Player { id, .. } => Some(id),
            Self::Guest | Self::Computer(_) => None,
        }
    }

    /// The level of a computer, or [`Opponent::Friend`] for a person.
    pub(crate) fn kind(&self) -> Opponent {
        match self {
            Self::Computer(level) => *level,
            Self::Player { .. } | Self::Guest => Opponent::Friend,
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        self.id() == other.id() && self.kind() == other.kind()
    }
}

/// Everyone in a game, with the one whose game it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineUp {
    /// The player's own entry names nobody in a game that only they can have.
    members: Vec<Member>,
    own_place: usize,
}

impl LineUp {
    /// `None` if there are too many members, or no person at `own_place`.
    pub(crate) fn new(members: Vec<Member>, own_place: usize) -> Option<Self> {
        let is_person = members.get(own_place)?.kind() == Opponent::Friend;
        (is_person && members.len() <= MOST_RACERS).then_some(Self { members, own_place })
    }

    /// The player alone, or against one opponent without a name. A long history shares these five.
    pub(crate) fn anonymous(opponent: Option<Opponent>) -> Arc<Self> {
        static ALONE: LazyLock<Arc<LineUp>> = LazyLock::new(|| LineUp::player_and(None));
        static AGAINST: LazyLock<[Arc<LineUp>; 4]> = LazyLock::new(|| {
            Opponent::ALL.map(|level| LineUp::player_and(Some(Member::anonymous(level))))
        });
        match opponent {
            Some(opponent) => AGAINST[opponent as usize].clone(),
            None => ALONE.clone(),
        }
    }

    /// The player, who is not named, and perhaps one `other`.
    pub(crate) fn player_and(other: Option<Member>) -> Arc<Self> {
        Arc::new(Self {
            members: [Member::Guest].into_iter().chain(other).collect(),
            own_place: 0,
        })
    }

    /// For a new game: the players as they are listed, then the guests, and then the computers.
    pub(crate) fn of(opponents: &Opponents, family: &Family) -> Arc<Self> {
        if opponents.as_setting() != Opponent::Friend {
            return Self::anonymous(Some(opponents.as_setting()));
        }
        let mut players = family.roster.all().to_vec();
        players.retain(|player| {
            player.id == family.player.id || opponents.players().contains(&player.identity.id)
        });
        // A player can play on even if their folder has left the list.
        let own_place = players
            .iter()
            .position(|player| player.id == family.player.id);
        if own_place.is_none() {
            players.insert(0, family.player.clone());
        }
        let mut members: Vec<Member> = players.iter().map(Member::of).collect();
        members.extend(vec![Member::Guest; opponents.guests()]);
        members.extend(opponents.computers().iter().copied().map(Member::Computer));
        Arc::new(Self {
            members,
            own_place: own_place.unwrap_or(0),
        })
    }

    /// Everyone in the order of play, with their seats.
    pub(crate) fn all(&self) -> impl Iterator<Item = (Seat, &Member)> {
        let places = self.members.iter().enumerate();
        places.map(|(place, member)| (self.seat_at(place), member))
    }

    /// Like [`Self::all`], without the player.
    pub(crate) fn others(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.all().filter(|(seat, _)| *seat != Seat::PLAYER)
    }

    pub(crate) fn count(&self) -> usize {
        self.members.len()
    }

    /// The seat of the member at `place`, which counts from 0 in the order of [`Self::all`].
    pub(crate) fn seat_at(&self, place: usize) -> Seat {
        Seat::after_player(self.count() + place - self.own_place, self.count())
    }

    pub(crate) fn place_of(&self, seat: Seat) -> usize {
        (self.own_place + seat.index()) % self.count()
    }

    pub(crate) fn at(&self, seat: Seat) -> &Member {
        &self.members[self.place_of(seat)]
    }

    /// Who has the seats after the player's, for the rules of a race.
    pub(crate) fn kinds_after_player(&self) -> Vec<Opponent> {
        let seats = (1..self.count()).map(|steps| Seat::after_player(steps, self.count()));
        seats.map(|seat| self.at(seat).kind()).collect()
    }

    pub(crate) fn is_between_people(&self) -> bool {
        self.others()
            .any(|(_, member)| member.kind() == Opponent::Friend)
    }

    /// The ids of the other players, with their seats.
    pub(crate) fn other_players(&self) -> impl Iterator<Item = (Seat, &PersonId)> {
        self.others()
            .filter_map(|(seat, member)| Some((seat, member.id()?)))
    }

    pub(crate) fn has_other_players(&self) -> bool {
        self.other_players().next().is_some()
    }

    /// Whether this names another player but not the player, as the earlier formats did.
    pub(crate) fn is_from_before_format_3(&self) -> bool {
        self.has_other_players() && self.at(Seat::PLAYER).id().is_none()
    }

    pub(crate) fn opponents(&self) -> Opponents {
        let mut opponents = Opponents::default();
        for (_, member) in self.others() {
            match member.id() {
                Some(id) => opponents.add_player(id.clone()),
                None => opponents.add(member.kind()),
            }
        }
        opponents
    }

    /// The seats of all who are like the one in `seat`, such as all the guests.
    fn seats_like(&self, member: &Member) -> impl Iterator<Item = Seat> {
        let alike = self
            .others()
            .filter(move |(_, other)| other.is_like(member));
        alike.map(|(seat, _)| seat)
    }

    /// Which of several guests has `seat`, counted from 1. `None` for anyone who is one of a kind.
    pub(crate) fn number_of(&self, seat: Seat) -> Option<usize> {
        let alike: Vec<Seat> = self.seats_like(self.at(seat)).collect();
        let index = alike.iter().position(|&other| other == seat)?;
        (alike.len() > 1).then_some(index + 1)
    }

    /// The seat here of whoever had `seat` in an `earlier` game with the same opponents.
    pub(crate) fn seat_of_same(&self, earlier: &Self, seat: Seat) -> Option<Seat> {
        if seat == Seat::PLAYER {
            return Some(seat);
        }
        let number = earlier.number_of(seat).unwrap_or(1);
        self.seats_like(earlier.at(seat)).nth(number - 1)
    }

    /// The same line-up, as the game of the person in `viewer`.
    pub(crate) fn seen_from(&self, viewer: Seat) -> Self {
        Self {
            members: self.members.clone(),
            own_place: self.place_of(viewer),
        }
    }

    /// This line-up with the present id and name of each listed player. `stranger` says what becomes
    /// of any other.
    fn named_by(&self, family: &Family, stranger: fn(&Member) -> Member) -> Self {
        let present = |(seat, member): (Seat, &Member)| match member.id() {
            _ if seat == Seat::PLAYER => Member::of(&family.player),
            Some(id) => family
                .other(id)
                .map_or_else(|| stranger(member), Member::of),
            None => member.clone(),
        };
        Self {
            members: self.all().map(present).collect(),
            own_place: self.own_place,
        }
    }

    /// For a game under way, in which a player who has been removed goes on as a guest.
    pub(crate) fn as_it_is_now(&self, family: &Family) -> Self {
        self.named_by(family, |_| Member::Guest)
    }

    /// For a finished game, in which someone who is no player here keeps their id and name. Only an
    /// id that means someone else on each computer is lost.
    pub(crate) fn standing_alone(&self, family: &Family) -> Self {
        self.named_by(family, |member| match member.id() {
            Some(id) if id.is_relative() => Member::Guest,
            _ => member.clone(),
        })
    }

    /// Whether some other player goes by an id here that is not their present one.
    pub(crate) fn has_outdated_ids(&self, family: &Family) -> bool {
        self.other_players().any(|(_, id)| match family.other(id) {
            Some(player) => player.identity.id != *id,
            None => id.is_relative(),
        })
    }
}

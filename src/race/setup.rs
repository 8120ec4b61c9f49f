//! What is settled before the first roll: the goal, who races, and who opens.

use std::ops::RangeInclusive;

use crate::game::Opponent;

pub(crate) const MOST_RACERS: usize = 6;

/// The score that wins, which is in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal(u8);

impl Goal {
    pub(crate) const RANGE: RangeInclusive<u32> = 10..=100;
    /// The goals that the app offers ready-made.
    pub(crate) const PRESETS: [Self; 4] = [Self(20), Self(30), Self(50), Self(100)];

    pub(crate) fn new(points: u32) -> Option<Self> {
        Self::RANGE.contains(&points).then_some(Self(points as u8))
    }

    pub(crate) fn points(self) -> u32 {
        self.0.into()
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self(100)
    }
}

/// A racer's place at the table, counted in the order of play from the player whose game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat(u8);

impl Seat {
    pub(crate) const PLAYER: Self = Self(0);
    /// The other side, in a race of two.
    pub(crate) const RIVAL: Self = Self(1);
    pub(crate) const BOTH: [Self; 2] = [Self::PLAYER, Self::RIVAL];

    /// The seat that is `steps` after the player's, at a table of `racers`.
    pub(crate) fn after_player(steps: usize, racers: usize) -> Self {
        Self((steps % racers.clamp(1, MOST_RACERS)) as u8)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The other side, in a race of two.
    pub(crate) fn other(self) -> Self {
        Self::after_player(self.index() + 1, 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) goal: Goal,
    /// Who has each seat. A person is [`Opponent::Friend`], and so is the player.
    seats: [Opponent; MOST_RACERS],
    racers: u8,
    opener: Seat,
}

impl Setup {
    /// `others` has the seats after the player's. `None` unless they can race together.
    pub(crate) fn new(goal: Goal, others: &[Opponent], opener: Seat) -> Option<Self> {
        let racers = others.len() + 1;
        // Perfect play is defined for two only.
        let is_perfect_in_a_crowd = racers > 2 && others.contains(&Opponent::Perfect);
        if !(2..=MOST_RACERS).contains(&racers) || is_perfect_in_a_crowd || opener.index() >= racers
        {
            return None;
        }
        let mut seats = [Opponent::Friend; MOST_RACERS];
        seats[1..racers].copy_from_slice(others);
        Some(Self {
            goal,
            seats,
            racers: racers as u8,
            opener,
        })
    }

    pub(crate) fn of_two(goal: Goal, rival: Opponent, opener: Seat) -> Self {
        let mut seats = [Opponent::Friend; MOST_RACERS];
        seats[Seat::RIVAL.index()] = rival;
        Self {
            goal,
            seats,
            racers: 2,
            opener: Seat::after_player(opener.index(), 2),
        }
    }

    pub(crate) fn opener(self) -> Seat {
        self.opener
    }

    pub(crate) fn racers(self) -> usize {
        self.racers.into()
    }

    /// Every seat, starting with the player's.
    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> {
        (0..self.racers).map(Seat)
    }

    pub(crate) fn seat_after(self, seat: Seat) -> Seat {
        Seat::after_player(seat.index() + 1, self.racers())
    }

    /// The level of the computer in `seat`, or [`Opponent::Friend`] for a person.
    pub(crate) fn at(self, seat: Seat) -> Opponent {
        self.seats[seat.index()]
    }

    /// The other side, if there is just one. Only a race of two is solved.
    pub(crate) fn rival(self) -> Option<Opponent> {
        (self.racers == 2).then(|| self.at(Seat::RIVAL))
    }

    pub(crate) fn is_computer(self, seat: Seat) -> bool {
        self.at(seat) != Opponent::Friend
    }

    /// A duel is a race against one computer, and the only kind that is graded.
    pub(crate) fn is_duel(self) -> bool {
        self.racers == 2 && self.is_computer(Seat::RIVAL)
    }

    pub(crate) fn is_between_people(self) -> bool {
        self.seats().filter(|&seat| !self.is_computer(seat)).count() > 1
    }

    /// What `seat` is called at the same table, counted from `viewer`.
    pub(crate) fn seat_seen_from(self, viewer: Seat, seat: Seat) -> Seat {
        Seat::after_player(self.racers() + seat.index() - viewer.index(), self.racers())
    }

    /// The same table, with the person in `viewer` as the player.
    pub(super) fn seen_from(mut self, viewer: Seat) -> Self {
        self.opener = self.seat_seen_from(viewer, self.opener);
        self.seats[..self.racers.into()].rotate_left(viewer.index());
        self
    }
}

//! What a player's settings file says about the player.

use std::ops::RangeInclusive;

use super::name::Name;

/// Either part is missing until the app has written it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(crate) name: Option<Name>,
    pub(crate) colour: Option<Colour>,
}

/// The colour of a player's badge, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(u32);

impl Colour {
    /// There is a colour for each player that there can be.
    pub(crate) const COUNT: usize = 12;
    pub(crate) const NUMBERS: RangeInclusive<u32> = 1..=Self::COUNT as u32;

    pub(crate) fn new(number: u32) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    /// The first colour that is not among `used`, or the very first if all are.
    pub(crate) fn first_free(used: &[Self]) -> Self {
        let free = Self::NUMBERS
            .map(Self)
            .find(|colour| !used.contains(colour));
        free.unwrap_or(Self(1))
    }

    pub(crate) fn number(self) -> u32 {
        self.0
    }

    /// Counts from 0.
    pub(crate) fn index(self) -> usize {
        self.0 as usize - 1
    }
}

//! The people who share the computer: their ids, names and colours.

mod family;
mod id;
mod identity;
mod name;
mod profile;
mod roster;

pub(crate) use family::Family;
pub(crate) use id::PlayerId;
pub(crate) use identity::{Identity, PersonId};
pub(crate) use name::{Name, NameError, ShownName};
pub(crate) use profile::{Colour, Profile};
pub(crate) use roster::{Player, Roster};

#[cfg(test)]
mod tests;

//! The players of one computer. Each has a session on a folder of their own.

mod absent;
mod changes;
mod others;
mod passing_on;
mod readings;
mod switching;
mod transfer;
mod transferring;

pub(crate) use changes::PlayerChange;
pub(crate) use switching::Household;
pub(crate) use transfer::{Activity, Transfer, TransferJob};

#[cfg(test)]
pub(crate) mod tests;

//! The players of one computer. Each has a session on a folder of their own.

mod absent;
mod changes;
mod others;
mod passing_on;
mod readings;
mod switching;

pub(crate) use changes::PlayerChange;
pub(crate) use others::DailyResult;
pub(crate) use switching::Household;

#[cfg(test)]
pub(crate) mod tests;

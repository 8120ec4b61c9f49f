//! The insides of the benchmark and the fuzzers, and what the tests share. None of it is in the app.

#[cfg(feature = "bench")]
pub mod bench;
#[cfg(test)]
pub(crate) mod dice;
#[cfg(test)]
pub(crate) mod folders;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod games;
#[cfg(test)]
pub(crate) mod testing;

/// The solved table of Pig, which all tests in a process share.
#[cfg(any(test, fuzzing, feature = "bench"))]
pub(crate) static SOLVER: crate::pig::LazySolver =
    crate::pig::LazySolver::new(crate::pig::Solver::solve);
/// The same for the duel.
#[cfg(any(test, fuzzing, feature = "bench"))]
pub(crate) static DUEL_SOLVER: crate::race::LazySolver =
    crate::race::LazySolver::new(crate::race::Solver::solve);

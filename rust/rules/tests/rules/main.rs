//! The rules crate, tested through its public interface.

mod bad_saves;
mod chance;
mod chart;
mod fuzz;
mod invariants;
mod model;
mod random_play;
mod recordings;
mod refusals;
mod rules_files;
mod saves;

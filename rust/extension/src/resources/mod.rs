//! What to play and who plays it, as resources that the inspector can edit.
//!
//! They keep whatever they are given, and are checked when a match starts. They are `tool`
//! classes, since the editor would otherwise see only placeholders.
//!
//! Threads may share one, so whatever only reads it must never `bind_mut`: gdext can panic if that
//! meets another thread's `bind`.

mod bag;
mod beast;
mod bot;
mod encounter;
mod lineup;
mod powers;
pub mod preset;
mod rules;
mod seat;
pub mod slots;

pub use bag::Counts;
pub use beast::BattleBeast;
pub use bot::{BattleBot, DifficultyNumber, difficulty};
pub use encounter::BattleEncounter;
pub use lineup::Lineup;
pub use powers::{BattleEffect, BattlePowers};
pub use rules::{BattleRules, ElementNumber};
pub use seat::BattleSeat;

//! What to play and who plays it, as resources that the inspector can edit.
//!
//! They keep whatever they are given, and are checked when a match starts. They are `tool`
//! classes, since the editor would otherwise see only placeholders.

mod bot;
mod powers;
mod rules;
mod rules_file;
mod seat;

pub use bot::{BattleBot, DifficultyNumber, difficulty};
pub use powers::{BattleEffect, BattlePowers};
pub use rules::{BattleRules, ElementNumber};
pub use seat::BattleSeat;

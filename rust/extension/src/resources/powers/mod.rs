//! The parts of powers, as resources.
//!
//! [`effect`], [`check`], [`ability`] and [`set`] declare them with [`part!`]. They hold no rule:
//! [`export`] turns them into the JSON that the rules check, and [`import`] turns that back.

#[macro_use]
mod part;

mod ability;
mod check;
mod copy;
mod effect;
mod export;
mod field;
mod import;
mod kind;
mod set;

pub use effect::BattleEffect;
pub use set::BattlePowers;

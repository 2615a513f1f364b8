//! Powers on their way between the rules and GDScript.

pub mod catalogue;
pub mod direct;
pub mod parties;
pub mod reports;

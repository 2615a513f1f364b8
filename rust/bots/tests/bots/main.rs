//! NORMAL and HARD, as a game or a simulator calls them.

mod advice;
mod befriending;
mod encounters;
mod fair_play;
#[allow(dead_code)]
#[path = "../../../rules/tests/powers/generator.rs"]
mod generator;
#[allow(dead_code)]
#[path = "../../../rules/tests/powers/heavy.rs"]
mod heavy;
mod limits;
mod playthrough;
mod powers;
mod strength;
mod tactics;
mod teams;

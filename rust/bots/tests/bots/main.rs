//! NORMAL and HARD, as a game or a simulator calls them.

mod advice;
mod encounters;
mod fair_play;
#[allow(dead_code)]
#[path = "../../../rules/tests/powers/generator.rs"]
mod generator;
mod playthrough;
mod powers;
mod strength;
mod tactics;
mod teams;

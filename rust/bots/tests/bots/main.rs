//! NORMAL and HARD, as a game or a simulator calls them.

mod advice;
mod fair_play;
mod playthrough;
mod strength;
mod tactics;

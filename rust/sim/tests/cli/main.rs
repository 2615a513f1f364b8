//! The `beast-sim` program, run as its users run it.

mod manual;
mod powers;
mod replay;
mod report;
mod run;
mod sandbox;

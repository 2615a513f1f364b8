//! Powers and teams, tested through the public interface.

mod abilities;
mod broken;
mod dropped;
mod encounters;
mod foresight;
mod generator;
mod heavy;
mod invariants;
mod items;
mod knock_outs;
mod limits;
mod machines;
mod manual;
mod pipeline;
mod saves;
mod stage;
mod teams;

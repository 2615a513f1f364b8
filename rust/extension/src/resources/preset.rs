//! The addon's own set of powers.
//!
//! Reading its files takes several milliseconds, so a game does that as it starts, and Godot's
//! cache then serves every thread. The editor keeps nothing, since files change there, and the
//! library may be reloaded.

use std::cell::Cell;

use godot::prelude::*;

use super::BattlePowers;
use crate::addon;

const FILE: &str = "powers/powers.tres";

thread_local! {
    static KEPT: Cell<Option<Gd<BattlePowers>>> = const { Cell::new(None) };
}

/// The one that all share; `None`, with an error, if its file is gone.
pub fn get() -> Option<Gd<BattlePowers>> {
    let set = addon::load(FILE);
    if set.is_none() {
        godot_error!("Beast Battle has lost {FILE}: unzip the addon again.");
    }
    set
}

/// Keeps it loaded until [`release`]. Both are for the main thread.
pub fn keep() {
    if !godot::init::is_editor_hint() {
        KEPT.set(addon::load(FILE));
    }
}

pub fn release() {
    KEPT.take();
}

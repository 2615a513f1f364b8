//! The `enter`, `exit` and `update` that a script may add to any state.
//!
//! They are called by name: registering them would make a script's own `func enter()` a parse
//! error. Each runs after the Rust method of that name.

use godot::prelude::*;

use super::{Coroutine, State};
use crate::battle::Battle;

impl State {
    /// Returns the script's `enter`, if that awaits.
    pub fn enter(&self, battle: &Battle) -> Option<Coroutine> {
        self.rust.enter(battle);
        Coroutine::of(&self.call_script(&battle.names.enter, &[])?)
    }

    pub fn exit(&self, battle: &Battle) {
        self.rust.exit(battle);
        self.call_script(&battle.names.exit, &[]);
    }

    /// Calls the script's `update`, with `delta` if it takes an argument.
    pub fn update_script(&self, battle: &Battle, delta: f64) {
        let update = &battle.names.update;
        if self.defines(update) {
            let count = self.node.get_method_argument_count(update).clamp(0, 1);
            self.call_script(update, &[delta.to_variant()][..count as usize]);
        }
    }

    fn defines(&self, method: &StringName) -> bool {
        self.node.is_instance_valid() && self.node.has_method(method)
    }

    fn call_script(&self, method: &StringName, arguments: &[Variant]) -> Option<Variant> {
        let name = self.defines(method).then(|| self.name())?;
        let result = Gd::clone(&self.node).try_call(method, arguments);
        result
            .map_err(|error| godot_error!("{name}.{method}() could not be called: {error}"))
            .ok()
    }
}

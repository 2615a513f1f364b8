//! The `enter`, `exit` and `update` that a script may add to any state.
//!
//! They are called by name: registering them would make a script's own `func enter()` a parse
//! error. Each runs after the Rust method of that name.

use godot::prelude::*;

use super::{Coroutine, State};
use crate::battle::Battle;

impl State {
    pub fn enter(&self, battle: &Battle) {
        self.rust.enter(battle);
        self.call_script(battle, &battle.names.enter, &[]);
    }

    pub fn exit(&self, battle: &Battle) {
        self.rust.exit(battle);
        self.call_script(battle, &battle.names.exit, &[]);
    }

    /// Calls the script's `update`, with `delta` if it takes an argument.
    pub fn update_script(&self, battle: &Battle, delta: f64) {
        let update = &battle.names.update;
        if self.defines(update) {
            let count = self.node.get_method_argument_count(update).clamp(0, 1);
            self.call_script(battle, update, &[delta.to_variant()][..count as usize]);
        }
    }

    fn defines(&self, method: &StringName) -> bool {
        self.node.is_instance_valid() && self.node.has_method(method)
    }

    fn call_script(&self, battle: &Battle, method: &StringName, arguments: &[Variant]) {
        if !self.defines(method) {
            return;
        }
        let name = self.name();
        battle.run_state_script(|| {
            let result = Gd::clone(&self.node).try_call(method, arguments);
            let result = result
                .map_err(|error| godot_error!("{name}.{method}() could not be called: {error}"));
            Coroutine::of(&result.ok()?)
        });
    }
}

//! The game's end of the debugger's Battle tab.

use godot::classes::EngineDebugger;
use godot::classes::node::InternalMode;
use godot::prelude::*;

const NAME: &str = "_DebuggerProbe";

/// Gives `manager` a hidden child that reports its signals, if a debugger is there to hear them.
pub fn attach(manager: &mut Gd<Node>) {
    if !EngineDebugger::singleton().is_active() || manager.has_node(NAME) {
        return;
    }
    if let Some(mut probe) = super::scripted_node("debugger/probe.gd") {
        probe.set_name(NAME);
        let adding = manager.add_child_ex(&probe);
        adding.internal(InternalMode::FRONT).done();
    }
}

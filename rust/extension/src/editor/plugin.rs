//! Starts the addon's editor panels, so that nobody has to enable a plugin.

use godot::classes::{EditorPlugin, IEditorPlugin};
use godot::prelude::*;

/// Adds the Battle tab to the debugger, and Simulate to the inspector of BattleRules.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct BattleEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for BattleEditorPlugin {
    fn enter_tree(&mut self) {
        let mut base = self.base_mut();
        match super::scripted_node("plugin.gd") {
            Some(panels) => base.add_child(&panels),
            None => godot_error!("Beast Battle has lost editor/plugin.gd: unzip the addon again."),
        }
    }
}

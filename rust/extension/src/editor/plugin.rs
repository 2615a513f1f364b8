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
        // Apart, since a clash of names can keep the panels from compiling.
        for file in ["name_clashes.gd", "plugin.gd"] {
            match super::scripted_node(file) {
                Some(node) => base.add_child(&node),
                None => godot_error!("Beast Battle has lost editor/{file}: unzip the addon again."),
            }
        }
    }
}

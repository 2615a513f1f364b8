//! Starts the addon's editor panels, so that nobody has to enable a plugin.

use godot::classes::{DisplayServer, EditorInterface, EditorPlugin, IEditorPlugin};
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
        if DisplayServer::singleton().get_name() == "headless" {
            wait_for_help();
        }
        match super::scripted_node("plugin.gd") {
            Some(panels) => base.add_child(&panels),
            None => godot_error!("Beast Battle has lost editor/plugin.gd: unzip the addon again."),
        }
    }
}

/// An editor that discovers an extension reloads its help on a thread, and crashes if it quits
/// before that is done, as `--import` does (Godot issue 111048). The inspector joins that thread
/// to read its tooltips.
fn wait_for_help() {
    let Some(mut inspector) = EditorInterface::singleton().get_inspector() else {
        return;
    };
    let shown = inspector.get_edited_object();
    inspector.edit(&Resource::new_gd());
    inspector.edit(shown.as_ref());
}

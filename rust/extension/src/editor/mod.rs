//! What the classes show in Godot's editor. Its panels are scenes in the addon's `editor/` folder.

mod named_enum;
mod plugin;
pub mod probe;
pub mod warnings;

use godot::classes::{GDExtensionManager, GDScript, ResourceLoader};
use godot::prelude::*;

pub(crate) use named_enum::named_enum;

/// A node with the script `file` of the addon's `editor/` folder, wherever the addon was put.
/// `None` if it is not there, as in an export that left that folder out.
fn scripted_node(file: &str) -> Option<Gd<Node>> {
    let extensions = GDExtensionManager::singleton().get_loaded_extensions();
    let is_ours = |path: &&GString| path.get_file() == "beast_battle.gdextension";
    let folder = extensions.as_slice().iter().find(is_ours)?.get_base_dir();
    let path = folder.path_join(&format!("editor/{file}"));
    if !ResourceLoader::singleton().exists(&path) {
        return None;
    }
    let mut script = try_load::<GDScript>(&path).ok()?;
    script.try_instantiate(&[]).ok()?.try_to().ok()
}

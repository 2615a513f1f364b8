//! What the classes show in Godot's editor. Its panels are scenes in the addon's `editor/` folder.

mod named_enum;
mod plugin;
pub mod probe;
pub mod warnings;

use godot::classes::GDScript;
use godot::prelude::*;

pub(crate) use named_enum::named_enum;

/// A node with the script `file` of the addon's `editor/` folder, wherever the addon was put.
/// `None` if it is not there, as in an export that left that folder out.
fn scripted_node(file: &str) -> Option<Gd<Node>> {
    let mut script = crate::addon::load::<GDScript>(&format!("editor/{file}"))?;
    script.try_instantiate(&[]).ok()?.try_to().ok()
}

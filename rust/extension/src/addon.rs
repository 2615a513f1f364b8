//! The addon's own files, wherever its folder was put.

use godot::classes::{GDExtensionManager, ResourceLoader};
use godot::prelude::*;

const ICONS: &str = "powers/icons";

/// The resource in `file`; `None` if it is not there, as in an export that left it out.
pub fn load<T: Inherits<Resource>>(file: &str) -> Option<Gd<T>> {
    try_load(&find(file)?).ok()
}

/// Where a power's icon is now. Files and saves name it by its path, which Godot does not update
/// when the addon's folder moves.
pub fn follow_icon(path: &GString) -> GString {
    let is_lost = path.get_base_dir().ends_with(ICONS) && !ResourceLoader::singleton().exists(path);
    let moved = is_lost.then(|| find(&format!("{ICONS}/{}", path.get_file())));
    moved.flatten().unwrap_or_else(|| path.clone())
}

fn find(file: &str) -> Option<GString> {
    let extensions = GDExtensionManager::singleton().get_loaded_extensions();
    let is_ours = |path: &&GString| path.get_file() == "beast_battle.gdextension";
    let folder = extensions.as_slice().iter().find(is_ours)?.get_base_dir();
    Some(folder.path_join(file)).filter(|path| ResourceLoader::singleton().exists(path))
}

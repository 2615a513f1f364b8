//! The addon's own files, wherever its folder was put.

use godot::classes::{GDExtensionManager, ResourceLoader};
use godot::prelude::*;

/// The resource in `file`; `None` if it is not there, as in an export that left it out.
pub fn load<T: Inherits<Resource>>(file: &str) -> Option<Gd<T>> {
    let extensions = GDExtensionManager::singleton().get_loaded_extensions();
    let is_ours = |path: &&GString| path.get_file() == "beast_battle.gdextension";
    let folder = extensions.as_slice().iter().find(is_ours)?.get_base_dir();
    let path = folder.path_join(file);
    let exists = ResourceLoader::singleton().exists(&path);
    exists.then(|| try_load(&path).ok())?
}

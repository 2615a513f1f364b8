//! Deep copies of parts. Godot's own lists each part's properties, which takes ten times as long.

use std::collections::HashMap;

use godot::classes::resource::DeepDuplicateMode;
use godot::prelude::*;

use super::part::Part;

/// Copies each part once, so that the copies link to each other as the originals do.
#[derive(Default)]
pub struct Copier {
    copies: HashMap<InstanceId, Gd<Resource>>,
}

impl Copier {
    pub fn part<T: Part>(&mut self, original: &Gd<T>) -> Gd<T> {
        if let Some(copy) = self.copies.get(&original.instance_id()) {
            return copy.clone().cast();
        }
        let mut copy = Self::shell(original);
        self.copies
            .insert(original.instance_id(), copy.clone().upcast());
        T::fill(&mut copy, &original.bind(), self);
        copy
    }

    /// A new part with all that `original` has as a resource. Only Godot can copy what a designer
    /// has added, in a script or as metadata.
    fn shell<T: Part>(original: &Gd<T>) -> Gd<T> {
        let resource = original.clone().upcast::<Resource>();
        if resource.get_script().is_some() || !resource.get_meta_list().is_empty() {
            let duplicate = resource.duplicate_resource_ex();
            return duplicate.deep(DeepDuplicateMode::ALL).done().cast();
        }
        let mut shell = T::new_gd().upcast::<Resource>();
        shell.set_name(&resource.get_name());
        shell.set_local_to_scene(resource.is_local_to_scene());
        shell.cast()
    }
}

//! Array properties that take an untyped array too, as those of Godot's own classes do.

use godot::prelude::*;

/// `given` as an array of `T`, if it is an array of nothing else.
pub fn convert<T: GodotClass>(given: &Variant) -> Option<Array<Option<Gd<T>>>> {
    let converted = || {
        let items = given.try_to::<AnyArray>().ok()?;
        items.iter_shared().map(|item| item.try_to().ok()).collect()
    };
    given.try_to().ok().or_else(converted)
}

/// Sets the property called `name`, or reports why `given` does not fit it.
pub fn set<T: GodotClass>(slots: &mut Array<Option<Gd<T>>>, name: &StringName, given: &Variant) {
    match convert(given) {
        Some(converted) => *slots = converted,
        None => godot_error!(
            "{name} takes only {}s, so it was not set to {given}.",
            T::class_id()
        ),
    }
}

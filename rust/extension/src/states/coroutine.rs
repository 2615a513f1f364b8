//! A call to a script that has stopped at an `await`.

use godot::prelude::*;

/// Held by id, so that it still ends when what it awaits is freed.
#[derive(Clone, Copy)]
pub struct Coroutine(InstanceId);

impl Coroutine {
    /// The coroutine that a call returned in place of a result, if it did.
    pub fn of(result: &Variant) -> Option<Self> {
        let object = result.try_to::<Gd<Object>>().ok()?;
        let is_coroutine = object.is_class("GDScriptFunctionState");
        is_coroutine.then(|| Self(object.instance_id()))
    }

    pub fn exists(self) -> bool {
        self.0.lookup_validity()
    }

    /// Whether it is on the call stack, having come back from its first `await`: Godot has cut its
    /// connection, but not yet marked it as done.
    pub fn is_running(self) -> bool {
        Gd::<Object>::try_from_instance_id(self.0).is_ok_and(|mut state| {
            state.get_incoming_connections().is_empty() && state.call("is_valid", &[]).booleanize()
        })
    }
}

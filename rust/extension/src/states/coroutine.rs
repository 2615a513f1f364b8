//! A call to a script that has stopped at an `await`.
//!
//! Godot connects such a call to the signal that it awaits, and makes a new object of it at every
//! `await`. Only the one who wakes it gets to see the next object. So a [`Relay`] takes its place
//! on the signal, and wakes it in Godot's stead.

use godot::classes::object::ConnectFlags;
use godot::prelude::*;

/// The call as it waits at one `await`.
pub struct Coroutine(Gd<Object>);

impl Coroutine {
    /// The coroutine that a call returned in place of a result, if it did.
    pub fn of(result: &Variant) -> Option<Self> {
        Self::from_object(result.try_to().ok()?)
    }

    fn from_object(object: Gd<Object>) -> Option<Self> {
        let is_coroutine = object.is_class("GDScriptFunctionState");
        is_coroutine.then_some(Self(object))
    }

    /// Has `on_signal` called in its place, and in the place of each function that it awaits in
    /// turn. That gets the way to wake it, which returns its next stop if it awaits again.
    pub fn intercept<F>(&self, on_signal: F, relays: &mut Vec<Relay>)
    where
        F: Fn(&dyn Fn() -> Option<Self>) + Copy + Send + Sync + 'static,
    {
        for connection in self.0.get_incoming_connections().iter_shared() {
            let signal = connection.get_or_nil("signal").try_to::<Signal>();
            let original = connection.get_or_nil("callable").try_to::<Callable>();
            let (Ok(signal), Ok(original)) = (signal, original) else {
                continue;
            };
            if let Some(awaited) = signal.object().and_then(Self::from_object) {
                awaited.intercept(on_signal, relays);
            }
            let relay = Callable::from_sync_fn("await", move |arguments| {
                if let Some((original, arguments)) = arguments.split_last() {
                    on_signal(&|| wake(&original.try_to().ok()?, arguments));
                }
            });
            let relay = relay.bind(&[original.to_variant()]);
            swap(&signal, &original, &relay);
            relays.push(Relay {
                signal,
                original,
                relay,
            });
        }
    }
}

/// Stands between a signal and a coroutine. Dropping it joins them again, so that no function of
/// this library stays connected once the library is gone.
pub struct Relay {
    signal: Signal,
    original: Callable,
    relay: Callable,
}

impl Relay {
    /// Whether its coroutine can still wake.
    pub fn is_waiting(&self) -> bool {
        self.is_connected() && can_wake(&self.original)
    }

    fn is_connected(&self) -> bool {
        self.signal.object().is_some() && self.signal.is_connected(&self.relay)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if self.is_waiting() {
            swap(&self.signal, &self.relay, &self.original);
        } else if self.is_connected() {
            self.signal.disconnect(&self.relay);
        }
    }
}

fn swap(signal: &Signal, old: &Callable, new: &Callable) {
    signal.disconnect(old);
    signal.connect_flags(new, ConnectFlags::ONE_SHOT);
}

/// It cannot if the object whose function it is has been freed.
fn can_wake(original: &Callable) -> bool {
    let state = original.object();
    state.is_some_and(|mut state| state.call("is_valid", vslice![true]).booleanize())
}

fn wake(original: &Callable, arguments: &[&Variant]) -> Option<Coroutine> {
    let arguments: VarArray = arguments.iter().copied().cloned().collect();
    Coroutine::of(&can_wake(original).then(|| original.callv(&arguments))?)
}

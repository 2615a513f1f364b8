//! How a presenter paces the match: nothing is delivered while a hold is open.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use godot::classes::Tween;
use godot::prelude::*;

use super::Battle;

#[derive(Default)]
pub struct Holds {
    open: u32,
    /// Holds that a restart or a load dropped. Their owners may still release them.
    dropped: u32,
    waits: Vec<Wait>,
}

impl Holds {
    pub fn drop_all(&mut self) {
        self.dropped = self.dropped.saturating_add(std::mem::take(&mut self.open));
        self.waits.clear();
    }
}

/// A hold that ends by itself.
struct Wait {
    /// A `Signal` does not keep its object alive, so a freed one shows.
    signal: Signal,
    listener: Callable,
    has_fired: Arc<AtomicBool>,
    timeout: f64,
    waited: f64,
}

impl Wait {
    fn is_over(&self) -> bool {
        // A killed tween never emits `finished`, and lives on for as long as anyone refers to it.
        let is_dead = |object: Gd<Object>| object.try_cast::<Tween>().is_ok_and(|t| !t.is_valid());
        self.has_fired.load(Ordering::Relaxed) || self.signal.object().is_none_or(is_dead)
    }
}

impl Drop for Wait {
    fn drop(&mut self) {
        if self.signal.object().is_some() && self.signal.is_connected(&self.listener) {
            self.signal.disconnect(&self.listener);
        }
    }
}

impl Battle {
    pub fn hold(&self) {
        let mut holds = self.holds.borrow_mut();
        holds.open = holds.open.saturating_add(1);
    }

    pub fn release(&self) {
        let mut holds = self.holds.borrow_mut();
        if holds.open > 0 {
            holds.open -= 1;
        } else if holds.dropped > 0 {
            holds.dropped -= 1;
        } else {
            drop(holds);
            godot_warn!("release() was called with no hold() open.");
        }
    }

    pub fn wait_for(&self, signal: Signal, timeout: f64) {
        if signal.is_null() {
            return godot_warn!("wait_for() was given an empty signal, so it does not wait.");
        }
        let Some(object) = signal.object() else {
            return;
        };
        if !object.has_signal(&signal.name()) {
            return godot_warn!("wait_for(): {object} has no signal \"{}\".", signal.name());
        }
        let has_fired = Arc::new(AtomicBool::new(false));
        let flag = has_fired.clone();
        let listener =
            Callable::from_sync_fn("wait_for", move |_| flag.store(true, Ordering::Relaxed));
        signal.connect(&listener);
        self.holds.borrow_mut().waits.push(Wait {
            signal,
            listener,
            has_fired,
            timeout,
            waited: 0.0,
        });
    }

    pub(super) fn is_held(&self) -> bool {
        let mut holds = self.holds.borrow_mut();
        holds.waits.retain(|wait| !wait.is_over());
        holds.open > 0 || !holds.waits.is_empty()
    }

    /// Counts a frame of unpaused time against every wait.
    pub(super) fn age_waits(&self, delta: f64) {
        let mut expired = Vec::new();
        self.holds.borrow_mut().waits.retain_mut(|wait| {
            wait.waited += delta;
            let has_time = wait.waited < wait.timeout;
            if !has_time && !wait.is_over() {
                expired.push((wait.signal.name(), wait.timeout));
            }
            has_time
        });
        for (signal, timeout) in expired {
            godot_warn!("wait_for() gave up on \"{signal}\" after its timeout of {timeout} s.");
        }
    }
}

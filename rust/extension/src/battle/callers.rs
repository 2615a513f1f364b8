//! Which state's script is calling, so that one left over from an earlier match cannot change
//! this one.

use std::cell::{Cell, RefCell};

use godot::prelude::*;

use super::Battle;
use crate::manager::BattleManager;
use crate::refusal::Refused;
use crate::states::{Coroutine, Relay};

/// A state, and the number of the match that it was entered for.
#[derive(Clone, Copy, PartialEq)]
pub struct Stay {
    pub state: InstanceId,
    pub entered_for: u64,
}

/// A state's `enter`, `update` or `exit`, or a function that it awaits, while that runs.
#[derive(Clone, Copy)]
pub struct Caller {
    stay: Stay,
    /// Whether the match that it knew was replaced while it was not running.
    is_left_over: bool,
    has_awaited: bool,
}

#[derive(Default)]
pub struct Callers {
    running: Cell<Option<Caller>>,
    relays: RefCell<Vec<Relay>>,
    /// How many relays there may be before the spent ones are looked for.
    room: Cell<usize>,
}

impl Battle {
    /// Refuses a script that is left over from an earlier match.
    pub fn check_caller(&self) -> Result<(), Refused> {
        let Some(caller) = self.callers.running.get().filter(|it| it.is_left_over) else {
            return Ok(());
        };
        let state = self.child_state(caller.stay.state);
        let name = state.map_or("a state".into(), |state| state.name().to_string());
        Err(Refused::LeftOver(name))
    }

    pub(super) fn is_caller_left_over(&self) -> bool {
        self.callers
            .running
            .get()
            .is_some_and(|caller| caller.is_left_over)
    }

    /// The last match's `exit` may have the new one wait for it, but not once it has awaited.
    pub(super) fn may_caller_hold(&self) -> bool {
        let caller = self.callers.running.get();
        !caller.is_some_and(|caller| caller.is_left_over && caller.has_awaited)
    }

    /// Whether the caller was entered in the same state as `stay`, but for an earlier match.
    pub(super) fn is_caller_before(&self, stay: Stay) -> bool {
        let caller = self.callers.running.get();
        caller.is_some_and(|caller| caller.stay.state == stay.state && caller.stay != stay)
    }

    pub(super) fn on_behalf_of<T>(&self, caller: Option<Caller>, work: impl FnOnce() -> T) -> T {
        let outer = self.callers.running.replace(caller);
        let result = work();
        self.callers.running.set(outer);
        result
    }

    /// Runs a method of the current state's script, and follows it through every `await`.
    pub fn run_state_script(&self, call: impl FnOnce() -> Option<Coroutine>) {
        if let Some(stay) = self.current_stay() {
            let caller = Caller {
                stay,
                is_left_over: self.is_replaced(stay.entered_for),
                has_awaited: false,
            };
            self.follow(caller, call);
        }
    }

    fn follow(&self, caller: Caller, call: impl FnOnce() -> Option<Coroutine>) {
        let Some(coroutine) = self.on_behalf_of(Some(caller), call) else {
            return;
        };
        // Read afterwards: a script that starts a match itself knows that match.
        let known_match = self.match_number();
        let manager = self.node.instance_id_unchecked();
        let on_signal = move |wake: &dyn Fn() -> Option<Coroutine>| {
            let resume = |battle: &Self| battle.resume(caller, known_match, wake);
            let manager = Gd::try_from_instance_id(manager).ok();
            if manager.is_none_or(|mut it| BattleManager::enter(&mut it, resume).is_err()) {
                wake();
            }
        };
        // Dropping a relay may free a script's objects, so nothing is borrowed.
        let mut relays = self.callers.relays.take();
        if relays.len() > self.callers.room.get() {
            relays.retain(Relay::is_waiting);
            self.callers.room.set(2 * relays.len());
        }
        if self.node.is_instance_valid() {
            coroutine.intercept(on_signal, &mut relays);
        }
        relays.append(&mut self.callers.relays.take());
        self.callers.relays.replace(relays);
    }

    fn resume(&self, first: Caller, known_match: u64, wake: &dyn Fn() -> Option<Coroutine>) {
        // A function that is woken by the one it awaited knows what that one knows.
        let awaited = self.callers.running.get();
        let caller = awaited.filter(|it| it.stay == first.stay && it.has_awaited);
        let caller = caller.unwrap_or(Caller {
            is_left_over: first.is_left_over || self.is_replaced(known_match),
            has_awaited: true,
            ..first
        });
        self.follow(caller, wake);
    }

    /// A state that was entered with no match, such as a lobby, belongs to none.
    fn is_replaced(&self, known_match: u64) -> bool {
        known_match != 0 && known_match != self.match_number()
    }
}

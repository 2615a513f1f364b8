//! Lets one thread at a time into a manager.
//!
//! It is kept outside the manager, because gdext can panic in `bind_mut` after two threads have
//! shared a `bind`. Reading a property is such a `bind`, so our own code only ever uses `bind_mut`.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use godot::prelude::*;

use crate::refusal::Refused;

/// Each call that is under way, on any manager.
static CALLS: Mutex<Vec<(InstanceId, ThreadId)>> = Mutex::new(Vec::new());

/// Keeps other threads out of a manager until it is dropped. Its own thread may come in again.
pub struct Pass(InstanceId);

impl Pass {
    /// For a script's call. In the tree, a manager is the main thread's, which is never kept out.
    pub fn for_call(manager: &Gd<impl Inherits<Node>>) -> Result<Self, Refused> {
        if !godot::init::is_main_thread() && manager.upcast_ref().is_inside_tree() {
            return Err(Refused::NotMainThread);
        }
        Self::for_engine(manager.instance_id())
    }

    /// For a notification, which Godot sends on whichever thread it allows.
    pub fn for_engine(manager: InstanceId) -> Result<Self, Refused> {
        let (mut calls, own) = (calls(), thread::current().id());
        if calls.iter().any(|&(id, by)| id == manager && by != own) {
            return Err(Refused::BusyOnThread);
        }
        calls.push((manager, own));
        Ok(Self(manager))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut calls = calls();
        if let Some(index) = calls.iter().rposition(|&(id, _)| id == self.0) {
            calls.swap_remove(index);
        }
    }
}

fn calls() -> MutexGuard<'static, Vec<(InstanceId, ThreadId)>> {
    CALLS.lock().unwrap_or_else(PoisonError::into_inner)
}

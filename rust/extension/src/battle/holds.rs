//! How a presenter paces the match: nothing is delivered while a hold is open.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use godot::classes::Tween;
use godot::prelude::*;

use super::Battle;

#[derive(Default)]
pub struct Holds {
    last_ticket: i64,
    tickets: BTreeSet<i64>,
    /// Releases that named no ticket. Each stands for one of `tickets`, but none can say which.
    unnamed: usize,
    /// Holds that a restart or a load dropped. Their owners may still release them.
    dropped: BTreeSet<i64>,
    /// Those of `tickets` that the last match's `exit` opened.
    left_over: BTreeSet<i64>,
    waits: Vec<Wait>,
}

impl Holds {
    pub fn drop_all(&mut self) {
        self.dropped.extend(self.tickets.iter().skip(self.unnamed));
        self.close_all();
        self.waits.clear();
    }

    fn open(&self) -> usize {
        self.tickets.len().saturating_sub(self.unnamed)
    }

    fn close_all(&mut self) {
        self.tickets.clear();
        self.left_over.clear();
        self.unnamed = 0;
    }

    /// The hold that a release with no ticket must mean, if that can be told.
    fn guess(&self, is_late: bool) -> Option<i64> {
        let own = self.left_over.first().filter(|_| is_late);
        let dropped = self.dropped.first().filter(|_| is_late || self.open() == 0);
        own.or(dropped).copied()
    }

    /// Says whether there ever was such a hold.
    fn release(&mut self, ticket: i64, is_late: bool) -> bool {
        match (ticket != 0)
            .then_some(ticket)
            .or_else(|| self.guess(is_late))
        {
            Some(ticket) => {
                for holds in [&mut self.tickets, &mut self.dropped, &mut self.left_over] {
                    holds.remove(&ticket);
                }
            }
            None if self.open() > 0 => self.unnamed += 1,
            None => return false,
        }
        if self.open() == 0 {
            self.close_all();
        }
        (0..=self.last_ticket).contains(&ticket)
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
    pub fn hold(&self) -> i64 {
        let mut holds = self.holds.borrow_mut();
        holds.last_ticket += 1;
        let ticket = holds.last_ticket;
        if !self.may_caller_hold() {
            holds.dropped.insert(ticket);
            return ticket;
        }
        holds.tickets.insert(ticket);
        if self.is_caller_left_over() {
            holds.left_over.insert(ticket);
        }
        ticket
    }

    pub fn release(&self, ticket: i64) {
        let is_late = self.is_caller_left_over();
        let is_known = self.holds.borrow_mut().release(ticket, is_late);
        match (is_known, ticket) {
            (true, _) => self.wake(),
            (false, 0) => godot_warn!("release() was called with no hold() open."),
            (false, _) => godot_warn!("release() was given {ticket}, which no hold() returned."),
        }
    }

    pub fn wait_for(&self, signal: Signal, timeout: f64) {
        if !self.may_caller_hold() {
            return;
        }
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
        holds.open() > 0 || !holds.waits.is_empty()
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

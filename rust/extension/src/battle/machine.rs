//! The current state, and the way from one to the next.

use std::collections::VecDeque;

use godot::prelude::*;

use super::callers::Stay;
use super::transitions::Request;
use super::{Battle, Notice};
use crate::states::Stage::{End, Referee, Start};
use crate::states::{State, Work};

/// How many states may be entered in a row, with the match standing still, before it is a cycle.
pub const MAX_IDLE_TRANSITIONS: u32 = 256;

/// Announcing, entering and leaving a state each run scripts, so each is a step of its own.
#[derive(Clone, Copy, Default, PartialEq)]
enum Visit {
    Announced,
    Active,
    /// Entered for a match that has since been replaced.
    Stale,
    #[default]
    Left,
}

#[derive(Default)]
pub struct Machine {
    current: Option<State>,
    /// Its name, which outlives it.
    name: StringName,
    visit: Visit,
    /// The number of the match that the current state was entered for.
    entered_for: u64,
    requests: VecDeque<Request>,
    idle_transitions: u32,
    is_halted: bool,
}

impl Machine {
    pub fn note_progress(&mut self) {
        self.idle_transitions = 0;
    }

    /// Takes out what has been asked for, so that it can follow a start.
    pub fn take_requests(&mut self) -> VecDeque<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Drops what was asked of the last match, and asks for `first` instead.
    pub fn reset(&mut self, first: Request) {
        self.visit = match self.visit {
            Visit::Announced | Visit::Left => Visit::Left,
            Visit::Active | Visit::Stale => Visit::Stale,
        };
        self.requests.clear();
        self.requests.push_back(first);
        self.idle_transitions = 0;
        self.is_halted = false;
    }
}

impl Battle {
    pub fn current_state(&self) -> Option<Gd<Node>> {
        self.machine.borrow().current.as_ref()?.node()
    }

    pub(super) fn current_stay(&self) -> Option<Stay> {
        let machine = self.machine.borrow();
        Some(Stay {
            state: machine.current.as_ref()?.id(),
            entered_for: machine.entered_for,
        })
    }

    /// Whether `node` is the current state, nobody has asked to leave it, and the caller is not
    /// its script from an earlier match.
    pub(super) fn is_settled_in(&self, node: &Gd<Node>) -> bool {
        let is_own = |stay: Stay| stay.state == node.instance_id() && !self.is_caller_before(stay);
        let machine = self.machine.borrow();
        self.current_stay().is_some_and(is_own)
            && machine.visit != Visit::Left
            && machine.requests.is_empty()
    }

    pub(super) fn request(&self, request: Request) {
        self.end_phase();
        let mut machine = self.machine.borrow_mut();
        machine.requests.push_back(request);
        machine.is_halted = false;
    }

    /// Stops where it is, until a script asks for another state or another match.
    pub(super) fn halt(&self, cause: &str) -> Work {
        let mut machine = self.machine.borrow_mut();
        machine.requests.clear();
        machine.idle_transitions = 0;
        machine.is_halted = true;
        let name = machine.name.clone();
        drop(machine);
        godot_error!("The battle has stopped in {name}: {cause}.");
        Work::Waits
    }

    /// Calls the `update` of the current state's script, once a frame.
    pub(super) fn update_script(&self, delta: f64) {
        let machine = self.machine.borrow();
        let is_active = machine.visit == Visit::Active && machine.requests.is_empty();
        let state = machine.current.clone().filter(|_| is_active);
        drop(machine);
        if let Some(state) = state {
            state.update_script(self, delta);
        }
    }

    /// Enters, updates, leaves or replaces the current state, whichever is next.
    pub(super) fn step_machine(&self) -> Work {
        let machine = self.machine.borrow();
        if machine.is_halted {
            return Work::Waits;
        }
        let (visit, is_leaving) = (machine.visit, !machine.requests.is_empty());
        let state = machine.current.clone().filter(|_| visit != Visit::Left);
        drop(machine);
        let Some(state) = state else {
            return self.change_state();
        };
        let move_to = |visit| self.machine.borrow_mut().visit = visit;
        if !self.has_state(state.id()) {
            // A state that was freed or taken away cannot finish, so it counts as finished.
            move_to(Visit::Left);
            self.stop_asking();
            if !is_leaving {
                self.request(Request::Onward);
            }
        } else if visit == Visit::Announced {
            move_to(Visit::Active);
            state.enter(self);
        } else if is_leaving {
            // Start, Referee and End do their job first, or coming back would mean entering twice.
            let is_atomic = matches!(state.rust.stage(), Some(Start | Referee | End));
            if !is_atomic || visit == Visit::Stale || state.rust.update(self) != Work::Continues {
                move_to(Visit::Left);
                state.exit(self);
            }
        } else {
            match state.rust.update(self) {
                Work::Finished => self.request(Request::Onward),
                Work::Waits if self.is_asking() => {
                    // Resting at a human is no cycle, however often they open a menu.
                    self.machine.borrow_mut().note_progress();
                    return Work::Waits;
                }
                work => return work,
            }
        }
        Work::Continues
    }

    fn change_state(&self) -> Work {
        if self.machine.borrow().requests.is_empty() {
            return self.step_replay();
        }
        self.create_missing_states();
        let Some(request) = self.machine.borrow_mut().requests.pop_front() else {
            return Work::Continues;
        };
        // What was allowed when it was asked for may no longer be.
        let next = self.route(request).or_else(|_| self.route(Request::Onward));
        let next = next.ok().flatten();
        if self.machine.borrow().idle_transitions == MAX_IDLE_TRANSITIONS {
            return self.halt(&format!(
                "{MAX_IDLE_TRANSITIONS} states in a row were entered without the match advancing. \
                 Look for a cycle of transition_to() calls, and end it with finish()"
            ));
        }
        let name = next.as_ref().map(State::name);
        if let Some(state) = next.as_ref().filter(|state| state.rust.stage().is_none()) {
            self.begin_phase(state.id());
        }
        let mut machine = self.machine.borrow_mut();
        machine.idle_transitions += 1;
        machine.current = next;
        machine.entered_for = self.match_number();
        let from = std::mem::replace(&mut machine.name, name.clone().unwrap_or_default());
        if let Some(to) = name {
            machine.visit = Visit::Announced;
            self.announce(Notice::StateChanged(from, to));
        }
        let is_passing_through = !machine.requests.is_empty();
        drop(machine);
        if is_passing_through {
            self.end_phase();
        }
        Work::Continues
    }
}

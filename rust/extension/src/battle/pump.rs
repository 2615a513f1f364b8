//! When the battle does its work: a little each frame, or all at once.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::Battle;
use super::machine::MAX_IDLE_TRANSITIONS;
use super::session::Mode;
use crate::states::Work;

/// No step is begun after this much of a frame, which leaves the last one room within 2 ms.
const FRAME_BUDGET: Duration = Duration::from_micros(750);

#[derive(Default)]
pub struct Pump {
    is_running: Cell<bool>,
    is_scheduled: Cell<bool>,
    /// Set during `run_until_blocked`.
    is_rushing: Cell<bool>,
    /// Set when a handler has called `run_until_blocked`, which must wait for it to return.
    rush_is_due: Cell<bool>,
    autostart_is_due: Cell<bool>,
    spent: Cell<Duration>,
    /// The length of this frame, until scripts and waits have been told it.
    delta: Cell<Option<f64>>,
}

impl Battle {
    /// Whether to wait for a search rather than come back to it in a later frame.
    pub(super) fn is_rushing(&self) -> bool {
        self.pump.is_rushing.get()
    }

    pub fn on_ready(&self) {
        self.pump.autostart_is_due.set(true);
        self.wake();
    }

    pub fn on_frame(&self, delta: f64) {
        self.pump.spent.take();
        self.pump.delta.set(Some(delta));
        self.wake();
    }

    /// Has the battle work later in this frame, from a place where nothing is borrowed.
    pub fn wake(&self) {
        // A deferred call runs on the main thread, which a manager outside the tree may not be on.
        let is_in_tree = || self.node.is_instance_valid() && self.node.is_inside_tree();
        if self.pump.is_running.get() || self.pump.is_scheduled.get() || !is_in_tree() {
            return;
        }
        self.pump.is_scheduled.set(true);
        self.node.clone().call_deferred(&self.names._work, &[]);
    }

    /// The deferred half of [`Battle::wake`].
    pub fn work_this_frame(&self) {
        self.pump.is_scheduled.set(false);
        let deadline = Instant::now() + FRAME_BUDGET.saturating_sub(self.pump.spent.get());
        self.run(|| {
            if let Some(delta) = self.pump.delta.take() {
                self.age_waits(delta);
                self.update_script(delta);
            }
            // However slow a script's `update` is, the match gets one step a frame.
            let mut is_first = self.pump.spent.get().is_zero();
            while (std::mem::take(&mut is_first) || Instant::now() < deadline)
                && self.may_work()
                && self.step() == Work::Continues
            {}
        });
        let left = deadline.saturating_duration_since(Instant::now());
        self.pump.spent.set(FRAME_BUDGET.saturating_sub(left));
        if self.pump.rush_is_due.take() {
            self.run_until_blocked();
        }
    }

    pub fn run_until_blocked(&self) {
        self.pump
            .rush_is_due
            .set(self.pump.is_running.get() && !self.is_rushing());
        self.run(|| {
            self.pump.is_rushing.set(true);
            let first_epoch = self.epoch.get();
            let mut ended_in = None;
            while self.is_alive() && self.step() == Work::Continues {
                let epoch = self.epoch.get();
                // A rematch asked for at the end is for the next call, or this might never return.
                if ended_in.is_some_and(|ended| ended != epoch) {
                    break;
                }
                if epoch - first_epoch > MAX_IDLE_TRANSITIONS.into() {
                    self.halt("it is restarted or loaded over and over by its own handlers");
                    break;
                }
                let is_over =
                    self.read(|session| session.board().step() == beast_rules::Step::Over);
                ended_in = (is_over == Some(true)).then_some(epoch);
            }
            self.pump.is_rushing.set(false);
        });
    }

    /// Does `work`, unless a handler is calling from inside it: signals never nest.
    fn run(&self, work: impl FnOnce()) {
        if godot::init::is_editor_hint() || self.pump.is_running.replace(true) {
            return;
        }
        if self.pump.autostart_is_due.take() {
            self.autostart();
        }
        self.on_behalf_of(None, work);
        self.pump.is_running.set(false);
    }

    fn is_alive(&self) -> bool {
        self.node.is_instance_valid() && !self.node.is_queued_for_deletion()
    }

    fn may_work(&self) -> bool {
        // Leaving works while paused, since that is where a menu offers it.
        let is_leaving = || self.read(|session| matches!(session.mode, Mode::Left)) == Some(true);
        self.is_alive() && self.node.is_inside_tree() && (self.node.can_process() || is_leaving())
    }

    /// Whether a signal that is owed should follow at once, though the frame's time is spent. A
    /// manager that is being freed or was taken out of the tree cannot wait for a hold either.
    pub(super) fn may_go_on(&self) -> bool {
        let is_gone = || !self.is_alive() || !self.node.is_inside_tree() && !self.is_rushing();
        self.node.is_instance_valid() && (is_gone() || self.may_work() && !self.is_held())
    }

    fn step(&self) -> Work {
        if self.is_held() {
            Work::Waits
        } else if self.deliver_next() {
            Work::Continues
        } else {
            self.step_machine()
        }
    }
}

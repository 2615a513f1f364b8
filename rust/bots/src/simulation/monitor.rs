//! Watching and stopping a simulation from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// The progress of one simulation, and its off switch.
#[derive(Debug, Default)]
pub struct Monitor {
    done: AtomicU64,
    cancelled: AtomicBool,
}

impl Monitor {
    /// How many matches have been played.
    pub fn done(&self) -> u64 {
        self.done.load(Ordering::Relaxed)
    }

    /// Stops the simulation within one decision of a bot. Unfinished matches are not counted.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Monitor::cancel`] has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn advance(&self, matches: u64) {
        self.done.fetch_add(matches, Ordering::Relaxed);
    }
}

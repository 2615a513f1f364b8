//! How much work powers may cost one decision.
//!
//! It is counted in the rules' [steps](beast_rules::powers::MAX_STEPS) and not by the clock, so a
//! bot that runs out still chooses the same on every machine.

use std::sync::atomic::{AtomicBool, Ordering};

use beast_rules::{Board, Event, EventSink, Seat};

/// The look-ups of one forecast: the card's value, and a blow each way with each rival.
pub const FORECAST: usize = 2 * Seat::MAX_COUNT - 1;
/// The look-ups of a full table: each card's value, and each clash.
pub const TABLE: usize = Seat::MAX_COUNT * (Seat::MAX_COUNT + 1) / 2;

/// Where an imagined match reports. Once it is spent, powers do nothing there, so whatever was
/// being tried comes to a quick end and must be thrown away.
pub struct Effort<'a> {
    steps_left: u32,
    cancel: &'a AtomicBool,
}

impl<'a> Effort<'a> {
    /// A few milliseconds, for a decision that is made within a frame.
    pub fn brief() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            steps_left: 1_000_000,
            cancel: &NEVER,
        }
    }

    /// About a second, for a search on a thread. Setting `cancel` spends it all.
    pub const fn long(cancel: &'a AtomicBool) -> Self {
        Self {
            steps_left: 250_000_000,
            cancel,
        }
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.steps_left == 0 || self.is_cancelled()
    }

    /// Pays for so many look-ups of the lasting effects on `board`, and says whether it could.
    #[inline]
    pub fn look_up(&mut self, board: &Board, count: usize) -> bool {
        self.afford(|| board.powers().map_or(0, |it| it.lookup_steps()) * count as u32)
    }
}

impl EventSink for Effort<'_> {
    #[inline]
    fn report(&mut self, _: impl FnOnce() -> Event) {}

    #[inline]
    fn afford(&mut self, steps: impl FnOnce() -> u32) -> bool {
        self.steps_left = self.steps_left.saturating_sub(steps());
        !self.is_spent()
    }
}

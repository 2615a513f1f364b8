//! An ability, as a designer defines it: a small state machine.

use super::field::{ChainLink, Field, Ids, List, Number, StateLink};
use super::flaw::Checked;
use super::{Check, Effects, Moment};

record! {
    /// A state machine, which starts in its first state.
    #[serde(deny_unknown_fields)]
    Ability {
        /// Its stable name.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// What its states may spend.
        charges: Charges,
        /// The timer that its states may share.
        timer: Timer,
        /// At least one.
        states: Vec<AbilityState>,
    }
}

/// Links between states stay inside their ability.
impl Field for Option<Ability> {
    fn link(&mut self, ids: &Ids) -> Checked {
        let Some(ability) = self else { return Ok(()) };
        let mut ids = ids.clone();
        let states = ability.states.iter().map(|state| state.id.clone());
        ids[List::State as usize] = states.collect();
        ability.link(&ids)
    }
}

record! {
    /// Charges, which start full.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    Charges {
        /// 0 for an ability without charges.
        max: Number<0, 9, 0>,
        /// How many rounds one takes to come back; 0 for never.
        recharge_rounds: Number<0, 99, 0>,
    }
}

choice! {
    /// What a timer counts.
    Unit {
        /// Ends of rounds.
        Rounds,
        /// Starts of its owner's turns.
        Turns,
    }
}

record! {
    /// A length of time.
    #[derive(Copy, Default)]
    #[serde(deny_unknown_fields)]
    Timer {
        /// How many.
        length: Number<0, 99, 1>,
        /// Of what.
        unit: Unit,
    }
}

record! {
    /// One state of an ability.
    AbilityState {
        /// What links to it hold.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// The state that follows it.
        next: StateLink,
        /// They start and stop with it.
        effects: Effects,
        /// Further conditions, which must all hold for it to be left.
        leave_when: Vec<Check>,
        /// Whether entering it takes a charge. Without one it cannot be entered.
        spends_charge: bool,
        /// Whether charges stop coming back while it is active.
        pauses_recharge: bool,
    } + StateKind
}

kinds! {
    /// What ends a state.
    StateKind {
        /// A use.
        WaitForUse = "wait_for_use" {
            /// What the use must pass.
            chain: ChainLink,
        }
        /// Time.
        Duration = "duration" {
            /// With 0 it runs its effects and is left at once.
            length: Number<0, 99, 1>,
            /// What `length` counts.
            unit: Unit,
            /// Whether it runs on the ability's timer instead.
            shared_timer: bool,
        }
        /// Something that happens to its owner.
        WaitForEvent = "wait_for_event" {
            /// What.
            event: Moment,
        }
        /// A use, which leads to `next`, or time, which leads to `timeout`.
        UseOrTimeout = "use_or_timeout" {
            /// What the use must pass.
            chain: ChainLink,
            /// How long it waits.
            length: Number<1, 99, 1>,
            /// What `length` counts.
            unit: Unit,
            /// Whether it runs on the ability's timer instead.
            shared_timer: bool,
            /// The state that follows when time runs out.
            timeout: StateLink,
        }
    }
}

/// How time ends a state.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub length: u8,
    pub unit: Unit,
    pub is_shared: bool,
    pub leads_to: u8,
}

impl AbilityState {
    /// The chain of a state that waits for a use.
    #[inline]
    pub(super) fn chain(&self) -> Option<&ChainLink> {
        match &self.kind {
            StateKind::WaitForUse { chain } | StateKind::UseOrTimeout { chain, .. } => Some(chain),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn awaited(&self) -> Option<Moment> {
        match self.kind {
            StateKind::WaitForEvent { event } => Some(event),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn timing(&self, shared: Timer) -> Option<Timing> {
        let (length, unit, is_shared, leads_to) = match &self.kind {
            StateKind::Duration {
                length,
                unit,
                shared_timer,
            } => (length.count(), *unit, *shared_timer, &self.next),
            StateKind::UseOrTimeout {
                length,
                unit,
                shared_timer,
                timeout,
                ..
            } => (length.count(), *unit, *shared_timer, timeout),
            _ => return None,
        };
        let shared = is_shared.then_some((shared.length.count(), shared.unit));
        let (length, unit) = shared.unwrap_or((length, unit));
        Some(Timing {
            length,
            unit,
            is_shared,
            leads_to: leads_to.index(),
        })
    }
}

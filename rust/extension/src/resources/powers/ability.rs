//! Abilities. A new kind of state takes an entry under `kinds`, and a property for any new field.

use beast_rules::powers::{Moment, StateKind, Unit};
use godot::prelude::*;

use super::check::{BattleChain, BattleCheck};
use super::effect::BattleEffect;
use super::field::*;

part! {
    /// A beast's own power: a small state machine.
    ///
    /// Put it into [member BattleSpecies.ability]. It starts in the first of its [member states].
    named BattleAbility in "abilities" {
        /// At least one, and at most 32.
        states: Slots<BattleAbilityState> = Many,
        /// What its states may spend; empty for none.
        charges: Slot<BattleCharges> = Own,
        /// The timer that its states may share.
        timer: Slot<BattleTimer> = Own,
    }
}

part! {
    /// One state of an ability.
    ///
    /// Its [member kind] says what ends it, and its [member effects] start and stop with it.
    named BattleAbilityState {
        /// What a use must pass. If empty, the use is free and instant.
        chain: Slot<BattleChain> = Link,
        /// What it waits for: the owner's `turn`, `roll`, `move`, `play`, `hit` (took damage) or
        /// `strike` (dealt it), or the end of the `round`.
        event: StringName = word!(Moment::ALL[Moment::Turn as usize..]),
        /// How long it lasts. With 0 it runs its effects and is left at once.
        length: i64 = BY_KIND,
        /// What [member length] counts: ends of `rounds`, or starts of its owner's `turns`.
        unit: StringName = word!(Unit::ALL),
        /// Whether it runs on [member BattleAbility.timer] instead.
        shared_timer: bool = Flag,
        /// The id of the state that follows.
        next: StringName = Name::State,
        /// The id of the state that follows if time runs out before a use.
        timeout: StringName = Name::State,
        /// What happens as it starts, holds while it lasts, or happens as it ends.
        effects: Slots<BattleEffect> = Many,
        /// Further conditions, which must all hold for it to be left.
        leave_when: Slots<BattleCheck> = Many,
        /// Whether entering it takes a charge. Without one it cannot be entered.
        spends_charge: bool = Flag,
        /// Whether charges stop coming back while it is active.
        pauses_recharge: bool = Flag,
    }
    kinds StateKind {
        /// `wait_for_use` is left on a use.
        wait_for_use {}
        /// `duration` is left when time is up.
        duration { length: Number(0, 99, 1) }
        /// `wait_for_event` is left at its [member event].
        wait_for_event {}
        /// `use_or_timeout` is left on a use for [member next], or in time for [member timeout].
        use_or_timeout { length: Number(1, 99, 1) }
    }
}

part! {
    /// The charges of an ability.
    ///
    /// They start full, and a state with [member BattleAbilityState.spends_charge] takes one.
    class BattleCharges {
        /// How many it holds; 0 for none.
        max: i64 = Number(0, 9, 0),
        /// How many rounds one takes to come back; 0 for never.
        recharge_rounds: i64 = Number(0, 99, 0),
    }
}

part! {
    /// A timer that the states of an ability share.
    ///
    /// It carries on from one state with [member BattleAbilityState.shared_timer] to the next.
    class BattleTimer {
        /// How long it runs.
        length: i64 = Number(0, 99, 1),
        /// What it counts: ends of `rounds`, or starts of its owner's `turns`.
        unit: StringName = word!(Unit::ALL),
    }
}

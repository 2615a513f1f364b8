//! Checks and their chains. A new kind takes an entry under `kinds`, and a property for any new
//! field.

use beast_rules::Element;
use beast_rules::powers::{CheckKind, Need, Relation, Subject};
use godot::prelude::*;

use super::field::*;
use super::set::{BattleForm, BattleStatus, BattleTerrain, BattleWeather};

part! {
    /// Something that holds or does not.
    ///
    /// It is a link of a [BattleChain], or a condition in [member BattleEffect.when] or
    /// [member BattleAbilityState.leave_when].
    class BattleCheck {
        /// With 2, a use in round 3 allows the next in round 5.
        rounds: i64 = BY_KIND,
        /// How much focus it takes, or how much health must be lost.
        amount: i64 = BY_KIND,
        /// At least.
        min: i64 = BY_KIND,
        /// At most.
        max: i64 = BY_KIND,
        /// Who may be the target: a `rival`, a `friend` (the owner too), any `other`, or `anyone`.
        relation: StringName = word!(Relation::ALL),
        /// Which element. For a card, `wild` stands for any.
        element: StringName = word!(Vec::from_iter((0..).map_while(Element::new))),
        /// Which status.
        status: Slot<BattleStatus> = Link,
        /// Which weather; empty for none.
        weather: Slot<BattleWeather> = Link,
        /// Which terrain; empty for none.
        terrain: Slot<BattleTerrain> = Link,
        /// Which form; empty for the beast's own.
        form: Slot<BattleForm> = Link,
        /// Whether it must not be so, instead.
        negate: bool = Flag,
        /// Whom it looks at: the `owner`, or the chosen `target` or rock.
        of: StringName = word!(Subject::ALL),
    }
    kinds CheckKind {
        /// `cooldown`: so many [member rounds] have begun since the last use.
        cooldown { rounds: Number(1, 99, 2) }
        /// `focus_cost`: the owner has the focus, which a chain then spends.
        focus_cost { amount: Number(0, 99, 1) }
        /// `range`: the target or rock is so many rocks away, by the shorter way.
        range { min: Number(0, 9, 0), max: Number(0, 9, 9) }
        /// `valid_target`: the target is of that [member relation], and can be targeted.
        valid_target {}
        /// `rock_kind`: its rock, or the chosen rock, has that [member element].
        rock_kind {}
        /// `not_hurt`: it took no damage in this round or the last.
        not_hurt {}
        /// `has_status`: it is under [member status].
        has_status {}
        /// `wounded`: it has lost health.
        wounded { amount: Number(1, 99, 1) }
        /// `card_element`: it has played such a card this round.
        card_element {}
        /// `roll`: the die shows from [member min] to [member max].
        roll { min: Number(1, 6, 1), max: Number(1, 6, 6) }
        /// `in_weather`: the arena has that [member weather].
        in_weather {}
        /// `on_terrain`: the arena has that [member terrain].
        on_terrain {}
        /// `in_form`: it has that [member form].
        in_form {}
    }
}

part! {
    /// What a use must pass, and what it then asks of the player.
    ///
    /// Abilities and items can share one. Its id may be left empty, unless
    /// [member BattlePowers.chains] lists it.
    named BattleChain in "chains" {
        /// In order. The first that fails gives the reason that the player sees.
        checks: Slots<BattleCheck> = Many,
        /// The last link. If empty, the use is instant.
        request: Slot<BattleRequest> = Own,
    }
}

part! {
    /// What a use asks of the player.
    ///
    /// It ends a [BattleChain]. Until the player has answered, cancelling costs nothing.
    class BattleRequest {
        /// What must be chosen: nothing (`instant`), a beast (`target`) or a `rock`.
        kind: StringName = word!(Need::ALL),
        /// Whether to ask before going ahead.
        confirm: bool = Flag,
    }
}

//! The manager's methods for abilities, items and effects.

use godot::prelude::*;

use super::BattleManager;
use crate::battle::Battle;
use crate::powers::catalogue;

#[godot_api(secondary)]
impl BattleManager {
    /// The ability of [param seat], then each item that it carries; empty without powers. Asking
    /// uses nothing.
    ///
    /// Each is `{seat, usable, id, item, count, focus_cost, request, confirm, targets, reason}`.
    /// `reason` is empty if it can be used now. Otherwise it holds the `code` of the first check
    /// that failed, that check's numbers, and a `message` in English.
    #[func(gd_self)]
    fn get_usables(this: Gd<Self>, seat: i64) -> Array<VarDictionary> {
        Self::query(this, "get_usables", |battle| battle.usables(seat))
    }

    /// Begins a use of the acting human's [param item], or of their ability if that is empty, once
    /// [signal input_requested] has asked for `&"roll"`. It takes the place of any pending use.
    ///
    /// As far as the use needs them, `&"target"` or `&"target_rock"` and then `&"confirm"` are
    /// asked for. Afterwards `&"roll"` is asked for again.
    #[func(gd_self)]
    fn begin_use(this: Gd<Self>, #[opt(default = "")] item: StringName) -> StringName {
        Self::answer(this, "begin_use", |battle| {
            battle.begin_use(&item.to_string())
        })
    }

    /// Aims the pending use at a seat or a rock: one of the `targets` of [method get_pending_use].
    /// Until the use is confirmed, another may be chosen.
    #[func(gd_self)]
    fn choose_target(this: Gd<Self>, target: i64) -> StringName {
        Self::answer(this, "choose_target", |battle| battle.choose_target(target))
    }

    /// Carries out the pending use.
    #[func(gd_self)]
    fn confirm_use(this: Gd<Self>) -> StringName {
        Self::answer(this, "confirm_use", Battle::confirm_use)
    }

    /// Drops the pending use, at no cost.
    #[func(gd_self)]
    fn cancel_use(this: Gd<Self>) -> StringName {
        Self::answer(this, "cancel_use", Battle::cancel_use)
    }

    /// The pending use as in [method get_usables], with the `step` that it waits for and its
    /// `target` (-1 until chosen); empty if there is none. No save holds it.
    #[func(gd_self)]
    fn get_pending_use(this: Gd<Self>) -> VarDictionary {
        Self::peek(this, "get_pending_use", Battle::pending_use)
    }

    /// Applies an instant [param effect] to a living player, at any step, and saves it like any
    /// action. It is a dictionary such as `{"kind": "heal", "amount": 2}`, or a [BattleEffect], of
    /// which only the kind and that kind's fields count. A teleport goes to [param rock].
    #[func(gd_self)]
    fn apply_effect(
        this: Gd<Self>,
        seat: i64,
        effect: Variant,
        #[opt(default = -1)] rock: i64,
    ) -> StringName {
        Self::answer(this, "apply_effect", |battle| {
            battle.apply_effect(seat, &effect, rock)
        })
    }

    /// The `{id, name, description, icon}` of something that the running match defines; `icon` is a
    /// texture, or null. [param kind] is `&"species"`, `&"ability"`, `&"item"`, `&"status"`,
    /// `&"weather"`, `&"terrain"` or `&"form"`. A species adds its `ability`, an ability its
    /// `states` by id, and a status its `family`.
    #[func(gd_self)]
    fn get_definition(this: Gd<Self>, kind: StringName, id: StringName) -> VarDictionary {
        Self::query(this, "get_definition", |battle| {
            catalogue::definition(&battle.powers()?, &kind.to_string(), &id.to_string())
        })
    }

    /// What the acting human's card in [param slot] would do against the cards on the table, under
    /// the powers and sides in force: `{value, dealt, taken, clashes}`. Each clash is as in
    /// [signal round_resolved], with the `damage` to its loser. While a rock is asked for, pass the
    /// [param rock] that the card would be played on.
    #[func(gd_self)]
    fn preview_card(this: Gd<Self>, slot: i64, #[opt(default = -1)] rock: i64) -> VarDictionary {
        Self::query(this, "preview_card", |battle| {
            battle.preview_card(slot, rock)
        })
    }
}

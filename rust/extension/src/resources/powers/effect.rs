//! Effects. A new kind takes an entry under `kinds`, and a property for any new field.

use beast_rules::powers::{Destination, EffectKind, Moment, Recipients};
use godot::prelude::*;
use serde_json::Value;

use super::check::BattleCheck;
use super::export::{Exported, Exporter};
use super::field::*;
use super::set::{BattleForm, BattleStatus, BattleTerrain, BattleWeather};

part! {
    /// Something that happens to beasts, or holds for them.
    ///
    /// States, items, statuses, weathers, terrains and forms carry effects. An instant one happens
    /// at the moment in [member on]. A lasting one holds for as long as what carries it.
    class BattleEffect {
        /// How much, for the kinds that deal, heal or add.
        amount: i64 = BY_KIND,
        /// Scales the damage, rounding down, before [member amount] is added.
        percent: i64 = BY_KIND,
        /// How many cards.
        count: i64 = BY_KIND,
        /// `chosen` is the chosen rock or the target's, `owner` the owner's, and `random` any.
        destination: StringName = word!(Destination::ALL),
        /// Which status.
        status: Slot<BattleStatus> = Link,
        /// Which weather; empty clears it.
        weather: Slot<BattleWeather> = Link,
        /// Which terrain; empty clears it.
        terrain: Slot<BattleTerrain> = Link,
        /// Which form; empty is the beast's own.
        form: Slot<BattleForm> = Link,
        /// How many rounds it lasts, counting this one; 0 for no end.
        rounds: i64 = BY_KIND,
        /// Whom it applies to. `side` is the owner and its allies. On a hit or a strike, `target`
        /// is the other party.
        to: StringName = word!(Recipients::ALL),
        /// How many rocks from the owner they may be.
        range: i64 = Number(0, 9, 9),
        /// When it happens: at the `start` or `end` of what carries it; at the owner's `turn`,
        /// `roll`, `move`, `play`, `hit` (took damage) or `strike` (dealt it); or as the `round`
        /// ends. A lasting effect ignores this.
        on: StringName = word!(Moment::ALL),
        /// Conditions, which must all hold.
        when: Slots<BattleCheck> = Many,
    }
    kinds EffectKind {
        /// `damage` deals [member amount], which other effects may change on its way.
        damage { amount: Number(1, 99, 1) }
        /// `heal` gives health back, up to full.
        heal { amount: Number(1, 99, 1) }
        /// `damage_dealt` (lasting) changes the damage that the recipient deals.
        damage_dealt { percent: Number(0, 250, 100), amount: Number(-99, 99, 0) }
        /// `damage_taken` (lasting) changes the damage that it takes.
        damage_taken { percent: Number(0, 250, 100), amount: Number(-99, 99, 0) }
        /// `card_value` (lasting) adds to the value of its played card, within 1 to 10.
        card_value { amount: Number(-9, 9, 1) }
        /// `untargetable` (lasting) keeps rivals' aim and instant effects off it.
        untargetable {}
        /// `teleport` moves it to [member destination].
        teleport {}
        /// `mark` marks its rock.
        mark {}
        /// `return_to_mark` moves it to its mark, and clears that.
        return_to_mark {}
        /// `clear_mark` clears its mark.
        clear_mark {}
        /// `reroll` rolls again, between its roll and its move.
        reroll {}
        /// `redraw` swaps its lowest cards.
        redraw { count: Number(1, 12, 1) }
        /// `focus` gives or takes focus.
        focus { amount: Number(-99, 99, 1) }
        /// `add_status` adds or renews [member status].
        add_status { rounds: Number(0, 99, 1) }
        /// `remove_status` takes it away.
        remove_status {}
        /// `set_weather` replaces the weather.
        set_weather { rounds: Number(0, 99, 0) }
        /// `set_terrain` replaces the terrain.
        set_terrain { rounds: Number(0, 99, 0) }
        /// `change_form` replaces the recipient's form.
        change_form { rounds: Number(0, 99, 0) }
    }
}

impl BattleEffect {
    /// Only its kind and that kind's fields, as an effect that is applied directly has.
    pub fn direct(effect: &Gd<Self>) -> Exported<Value> {
        let mut exported = Exporter::default().part(effect)?;
        if let Some(fields) = exported.as_object_mut() {
            fields.retain(|key, _| key == "kind" || !Self::KINDS.has("", key));
        }
        Ok(exported)
    }
}

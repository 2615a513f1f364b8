//! A whole set of powers, and the entries of its lists.

use beast_rules::Refusal;
use beast_rules::powers::{Family, Powers};
use godot::prelude::*;

use super::ability::BattleAbility;
use super::check::BattleChain;
use super::copy::Copier;
use super::effect::BattleEffect;
use super::export::Exporter;
use super::field::*;
use super::import::Importer;

part! {
    /// All the species, abilities, items, statuses, weathers, terrains and forms of a match.
    ///
    /// Put it into [member BattleRules.power_set]. Whatever its parts link to belongs to it,
    /// listed or not. The addon's own is `powers/powers.tres`.
    class BattlePowers {
        /// The kinds of beast. Seats that name none are given these in order.
        species: Slots<BattleSpecies> = Many,
        /// The items that every seat starts with.
        kit: Slots<BattleStock> = Many,
        /// The pool that pays for uses. If empty, as a new [BattleFocus].
        focus: Slot<BattleFocus> = Own,
        /// The weather that the match starts in.
        starting_weather: Slot<BattleWeather> = Link,
        /// The terrain that the match starts on.
        starting_terrain: Slot<BattleTerrain> = Link,
        /// The items to show first, in this order. There are at most 16 in all.
        items: Slots<BattleItem> = Many,
        /// Statuses. Only those that nothing links to need be listed, for scripts to apply.
        statuses: Slots<BattleStatus> = Many,
        /// Weathers, likewise.
        weathers: Slots<BattleWeather> = Many,
        /// Terrains, likewise.
        terrains: Slots<BattleTerrain> = Many,
        /// Forms, likewise.
        forms: Slots<BattleForm> = Many,
        /// Chains to keep even if nothing links to them.
        chains: Slots<BattleChain> = Many,
        /// What befriends wild beasts: at most 8. No kit deals them.
        charms: Slots<BattleCharm> = Many,
    }
    api {
        /// Why a match would refuse it, with the place; empty if it is sound.
        #[func(gd_self)]
        fn get_problem(this: Gd<Self>) -> GString {
            match Self::read(&this) {
                Err(Refusal::BadPowers(problem)) => (&problem).into(),
                _ => GString::new(),
            }
        }

        /// The JSON that saves and `beast-sim` hold; empty, with a warning, if it has a problem.
        #[func(gd_self)]
        fn to_json(this: Gd<Self>) -> GString {
            let json = Self::read(&this).map(|powers| powers.to_json());
            let text = json.as_ref().map(GString::from).unwrap_or_default();
            crate::refusal::warn("to_json", &json.map(drop).map_err(Into::into));
            text
        }
    }
}

impl BattlePowers {
    pub fn read(set: &Gd<Self>) -> Result<Powers, Refusal> {
        let mut exporter = Exporter::default();
        let exported = exporter.part(set)?;
        exporter.finish(exported)
    }

    pub fn copy(set: &Gd<Self>) -> Gd<Self> {
        Copier::default().part(set)
    }

    pub fn from_powers(powers: &Powers) -> Gd<Self> {
        Importer::new(powers).part(powers.source())
    }
}

part! {
    /// Each beast's pool of focus.
    ///
    /// A [BattleCheck] of the kind `focus_cost` spends from it.
    class BattleFocus {
        /// What it holds when full.
        max: i64 = Number(0, 99, 3),
        /// What it holds at first.
        start: i64 = Number(0, 99, 1),
        /// What it gains after each round.
        refill: i64 = Number(0, 99, 1),
    }
}

part! {
    /// Some of one item.
    ///
    /// It is an entry of [member BattlePowers.kit] or [member BattleSpecies.kit].
    class BattleStock {
        /// Which.
        item: Slot<BattleItem> = Link,
        /// How many.
        count: i64 = Number(1, 9, 1),
    }
}

part! {
    /// A kind of beast.
    ///
    /// A seat plays as the one whose [member id] is its [member BattleSeat.species].
    named BattleSpecies in "species" {
        /// Its ability, if it has one.
        ability: Slot<BattleAbility> = Own,
        /// Items that it starts with. A count here replaces that of the common kit.
        kit: Slots<BattleStock> = Many,
    }
}

part! {
    /// Something that is carried and used up.
    ///
    /// Beasts get it from a [BattleStock].
    named BattleItem in "items" {
        /// What a use must pass. If empty, the use is free and instant.
        chain: Slot<BattleChain> = Link,
        /// What a use does, at once. For anything that lasts, add a status.
        effects: Slots<BattleEffect> = Many,
    }
}

part! {
    /// Something that is spent on a try at befriending a wild beast.
    ///
    /// List it in [member BattlePowers.charms], and put its id into [member BattleSeat.items].
    named BattleCharm in "charms" {
        /// Scales the chance, in percent.
        strength: i64 = Number(1, 250, 100),
    }
}

part! {
    /// Effects that stay for some rounds.
    ///
    /// A [BattleEffect] adds it. Resources cannot link in a circle, so where a status must name
    /// itself, link to a new one that has only the same [member id].
    named BattleStatus in "statuses" {
        /// Who holds it: one beast (`volatile`), one beast with no other `major` status, a whole
        /// `side`, or the arena (`global`).
        family: StringName = word!(Family::ALL),
        /// What it does to each beast under it.
        effects: Slots<BattleEffect> = Many,
    }
}

part! {
    /// A weather.
    ///
    /// The arena has one at a time, which a [BattleEffect] sets.
    named BattleWeather in "weathers" {
        /// What it does to each beast.
        effects: Slots<BattleEffect> = Many,
    }
}

part! {
    /// A terrain.
    ///
    /// The arena has one at a time, which a [BattleEffect] sets.
    named BattleTerrain in "terrains" {
        /// What it does to each beast.
        effects: Slots<BattleEffect> = Many,
    }
}

part! {
    /// A form that a beast can take.
    ///
    /// A beast has one at a time, which a [BattleEffect] changes.
    named BattleForm in "forms" {
        /// What it does to the beast.
        effects: Slots<BattleEffect> = Many,
    }
}

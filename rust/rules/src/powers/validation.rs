//! What must be true of definitions, beyond each field being in range and each link leading somewhere.

use super::flaw::{Checked, Flaw, each};
use super::{
    Ability, AbilityState, Chain, CheckKind, Definitions, Effects, Family, Influence, Item, Moment,
    Need, Powers, Recipients, Species,
};

pub(super) fn validate(all: &Definitions) -> Checked {
    for (key, count, most) in [
        ("items", all.items.len(), Definitions::MAX_ITEMS),
        ("charms", all.charms.len(), Definitions::MAX_CHARMS),
    ] {
        let problem = format_args!("it has {count} entries, and the limit is {most}");
        Flaw::unless(count <= most, problem).map_err(|flaw| flaw.within(key))?;
    }
    let fits = all.focus.start.get() <= all.focus.max.get();
    Flaw::unless(fits, "`start` is more than `max`").map_err(|flaw| flaw.within("focus"))?;
    named(
        "species",
        &all.species,
        |species| &species.id,
        |species| {
            let checked = species.ability.as_ref().map_or(Ok(()), ability);
            checked.map_err(|flaw| flaw.within("ability"))
        },
    )?;
    named("chains", &all.chains, |chain| &chain.id, chain)?;
    named(
        "items",
        &all.items,
        |item| &item.id,
        |entry| item(all, entry),
    )?;
    named(
        "statuses",
        &all.statuses,
        |status| &status.id,
        |status| match status.family {
            Family::Side | Family::Global => shared(&status.effects),
            Family::Major | Family::Volatile => Ok(()),
        },
    )?;
    named(
        "charms",
        &all.charms,
        |charm| &charm.id,
        |charm| {
            let is_free = all.items.iter().all(|item| item.id != charm.id);
            Flaw::unless(is_free, "an item has the same id")
        },
    )?;
    let arena = |influence: &Influence| shared(&influence.effects);
    named("weathers", &all.weathers, |weather| &weather.id, arena)?;
    named("terrains", &all.terrains, |terrain| &terrain.id, arena)?;
    named("forms", &all.forms, |form| &form.id, |_| Ok(()))
}

/// Views and events name an ability by its id alone, so species may share one only whole.
pub(super) fn distinct_abilities(all: &Definitions) -> Checked {
    each("species", &all.species, |species| {
        let Some(own) = &species.ability else {
            return Ok(());
        };
        let has_id = |other: &&Species| other.ability.as_ref().is_some_and(|it| it.id == own.id);
        let first = all.species.iter().find(has_id).unwrap_or(species);
        let problem = format_args!(
            "it differs from species `{}` > ability `{}`: give one of them another id",
            first.id, own.id
        );
        Flaw::unless(first.ability == species.ability, problem).map_err(|it| it.within("ability"))
    })
}

/// Checks a list whose entries need an id of their own.
fn named<T>(
    key: &str,
    list: &[T],
    id: fn(&T) -> &String,
    check: impl Fn(&T) -> Checked,
) -> Checked {
    each(key, list, |entry| {
        sound_id(id(entry))?;
        let namesakes = list.iter().filter(|other| id(other) == id(entry));
        Flaw::unless(namesakes.count() == 1, "another entry has the same id")?;
        check(entry)
    })
}

fn sound_id(id: &str) -> Checked {
    let most = Powers::MAX_ID;
    let problem = format_args!("it needs an id of 1 to {most} characters");
    Flaw::unless((1..=most).contains(&id.chars().count()), problem)
}

fn ability(ability: &Ability) -> Checked {
    sound_id(&ability.id)?;
    Flaw::unless(!ability.states.is_empty(), "it has no states")?;
    named(
        "states",
        &ability.states,
        |state| &state.id,
        |entry| state(ability, entry),
    )
}

fn state(ability: &Ability, state: &AbilityState) -> Checked {
    let can_pay = !state.spends_charge || ability.charges.max.get() > 0;
    Flaw::unless(can_pay, "it spends a charge, but the ability has none")?;
    let never_comes = matches!(state.awaited(), Some(Moment::Start | Moment::End));
    let problem = "it must wait for turn, roll, move, play, hit, strike or round";
    Flaw::unless(!never_comes, problem)?;
    let timing = state.timing(ability.timer);
    let is_empty = timing.is_some_and(|timing| timing.is_shared && timing.length == 0);
    Flaw::unless(
        !is_empty,
        "it shares the ability's timer, whose length is 0",
    )?;

    let passes_to = |state: &&AbilityState| {
        let timing = state
            .timing(ability.timer)
            .filter(|timing| timing.length == 0)?;
        Some(&ability.states[usize::from(timing.leads_to)])
    };
    let mut at_once =
        std::iter::successors(passes_to(&state), passes_to).take(ability.states.len());
    let loops = at_once.any(|later| later.id == state.id);
    Flaw::unless(
        !loops,
        "it is in a loop that takes no time: give one of its states a length",
    )
}

fn chain(chain: &Chain) -> Checked {
    let costs = chain
        .checks
        .iter()
        .filter(|check| matches!(check.kind, CheckKind::FocusCost { .. }));
    Flaw::unless(
        costs.count() <= 1,
        "it has two focus costs: add them up in one",
    )?;
    each("checks", &chain.checks, |check| {
        let fits = match (chain.request.kind, &check.kind) {
            (Need::Target, _) => true,
            (Need::Rock, CheckKind::Range { .. } | CheckKind::RockKind { .. }) => true,
            _ => !check.is_aimed(),
        };
        Flaw::unless(
            fits,
            "it looks at a target that the chain's request does not ask for",
        )?;
        let charges_target = check.is_aimed()
            && matches!(
                check.kind,
                CheckKind::FocusCost { .. } | CheckKind::Cooldown { .. }
            );
        Flaw::unless(
            !charges_target,
            "a cost or a cooldown is the owner's, so `of` must be `owner`",
        )?;
        let is_empty = matches!(check.kind, CheckKind::Range { min, max } if min.get() > max.get());
        Flaw::unless(!is_empty, "`min` is more than `max`")
    })
}

fn item(all: &Definitions, item: &Item) -> Checked {
    let chain = item
        .chain
        .index()
        .map(|chain| &all.chains[usize::from(chain)]);
    let has_target = chain.is_some_and(|chain| chain.request.kind == Need::Target);
    each("effects", &item.effects, |effect| {
        let problem = "an item is gone once used: put an effect that lasts or waits in a status";
        Flaw::unless(effect.hook() == Moment::Start.hook(), problem)?;
        let problem = "it goes to a target that the item's chain does not ask for";
        Flaw::unless(has_target || effect.to != Recipients::Target, problem)
    })
}

/// Checks effects that several beasts are under at once.
fn shared(effects: &Effects) -> Checked {
    each("effects", effects, |effect| {
        let fits = !effect.kind.is_lasting() || effect.to == Recipients::Owner;
        Flaw::unless(
            fits,
            "it holds for every beast under it already, so `to` must be `owner`",
        )
    })
}

//! The most that one action can cost, worked out from the definitions alone.
//!
//! It assumes four beasts, each under all that it can be under at once, and that every condition
//! holds. So no match exceeds it, and playing needs no limit that would change a result.

mod load;

use super::carrier::Carrier;
use super::cost::{Rates, SEARCHES, SEATS, TABLE_LOOKUPS};
use super::flaw::Checked;
use super::{Ability, Definitions, Effect, EffectKind, Effects, Family, Moment, Recipients};
use crate::Member;
use load::{Load, Trigger};

/// The most steps that one action may take. A step takes a few nanoseconds.
pub const MAX_STEPS: u64 = 500_000;
/// The most events that one action may cause.
pub const MAX_EVENTS: u64 = 10_000;
/// The most steps that it may take to work out one blow, or the value of one card.
pub const MAX_LOOKUP_STEPS: u64 = 3_000;

/// What was blocked, what landed, and the change of health.
const BLOW_EVENTS: u32 = 3;
/// How many beasts can fall or step in during one action.
const BEASTS: u32 = SEATS * Member::MAX_COUNT as u32;

/// What no action exceeds, under some definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorstCase {
    /// Compare [`MAX_STEPS`].
    pub steps: u64,
    /// Compare [`MAX_EVENTS`].
    pub events: u64,
    /// Compare [`MAX_LOOKUP_STEPS`].
    pub lookup_steps: u64,
}

impl Definitions {
    /// How near they come to the limits on one action.
    pub fn worst_case(&self) -> WorstCase {
        let [lookup_steps, events, steps] = loads(self).map(|load| load.cost);
        WorstCase {
            steps,
            events,
            lookup_steps,
        }
    }
}

pub(super) fn check(all: &Definitions) -> Checked {
    let limits = [
        ("one blow could take", MAX_LOOKUP_STEPS, "steps"),
        ("one action could cause", MAX_EVENTS, "events"),
        ("one action could take", MAX_STEPS, "steps"),
    ];
    for (load, (what, most, unit)) in loads(all).into_iter().zip(limits) {
        if let Some(culprit) = load.culprit.filter(|_| load.cost > most) {
            let cost = load.cost;
            let effects = culprit
                .moment
                .map_or("lasting".into(), |it| format!("`{}`", it.word()));
            return Err(culprit.carrier.flaw(format_args!(
                "{what} {cost} {unit}, and the limit is {most}. Its {effects} effects add the \
                 most: use fewer effects, conditions or recipients"
            )));
        }
    }
    Ok(())
}

/// The worst look-up, the action with the most events, and that with the most steps.
fn loads(all: &Definitions) -> [Load; 3] {
    let searches: [Load; SEARCHES.len()] = std::array::from_fn(|search| {
        held(all, |carrier, effects| {
            Load::new(effects.lookups[search].into()).blaming(carrier, None)
        })
    });
    let rates = Rates::new(all, searches.map(|load| load.cost as u32));
    let action = |measure| Estimate { rates, measure }.action();
    [searches[0], action(Measure::Events), action(Measure::Steps)]
}

/// The most that `load` comes to, over all that one beast can be under at once.
fn held(all: &Definitions, load: impl Fn(Carrier, &Effects) -> Load) -> Load {
    let statuses = |are_major: bool| {
        let statuses = (0..).zip(&all.statuses);
        let statuses = statuses.filter(move |(_, it)| (it.family == Family::Major) == are_major);
        statuses.map(|(place, status)| load(Carrier::Status(place), &status.effects))
    };
    let states = abilities(all).flat_map(|(species, ability)| {
        let states = (0..).zip(&ability.states);
        states.map(move |(state, it)| (Carrier::State { species, state }, &it.effects))
    });
    let places = Carrier::influences(all).map(|it| Load::any(it.map(|(at, it)| load(at, it))));
    Load::all(statuses(false).chain(places))
        + Load::any(statuses(true))
        + Load::any(states.map(|(carrier, effects)| load(carrier, effects)))
}

fn abilities(all: &Definitions) -> impl Iterator<Item = (u8, &Ability)> {
    let species = (0..).zip(&all.species);
    species.filter_map(|(place, species)| Some((place, species.ability.as_ref()?)))
}

#[derive(Clone, Copy)]
enum Measure {
    Events,
    Steps,
}

struct Estimate<'a> {
    rates: Rates<'a>,
    measure: Measure,
}

impl Estimate<'_> {
    fn action(&self) -> Load {
        let all = self.rates.all;
        let passages = abilities(all).map(|(species, it)| (it, self.passage(species, it)));
        let passages = Vec::from_iter(passages);
        // One trigger, for all that a beast is under.
        let fire = |moment| {
            let waits = |it: &Ability| it.states.iter().any(|it| it.awaited() == Some(moment));
            let waiting = passages.iter().filter(|(ability, _)| waits(ability));
            held(all, |carrier, effects| self.run(carrier, effects, moment))
                + Load::any(waiting.map(|&(_, load)| load))
        };
        let turn = [Moment::Turn, Moment::Roll, Moment::Move, Moment::Play];
        let items = (0..).zip(&all.items);
        let items = items.map(|(at, it)| self.run(Carrier::Item(at), &it.effects, Moment::Start));
        let mut clash = self.load(BLOW_EVENTS, self.rates.lookup + self.rates.change());
        clash.set_off(Trigger::of_blow(Moment::Hit), 1);
        clash.set_off(Trigger::of_blow(Moment::Strike), 1);
        let referee = clash * TABLE_LOOKUPS + fire(Moment::Round) * SEATS;
        let own = turn.map(fire).into_iter();
        // Whatever the action, anything may begin or end, and every beast fall and be replaced.
        let mut changes = Load::default();
        for (trigger, _) in Trigger::changes(all) {
            changes.set_off(trigger, SEATS);
        }
        let fall = self.load(1, self.rates.change()) * (all.statuses.len() as u32 + 8);
        let first = Load::any(own.chain(items).chain([referee])) + changes;
        let passage = Load::any(passages.iter().map(|&(_, load)| load));
        let first = first + (passage + fall) * BEASTS;

        let blows = [Moment::Hit, Moment::Strike].map(|it| (Trigger::of_blow(it), fire(it)));
        let changes = Trigger::changes(all).map(|(trigger, (carrier, effects, moment))| {
            (trigger, self.run(carrier, effects, moment))
        });
        first.with_triggers(blows.into_iter().chain(changes).collect())
    }

    /// Leaving a state and entering another, by way of every state that takes no time.
    fn passage(&self, species: u8, ability: &Ability) -> Load {
        let visits = |are_instant: bool, moment| {
            let states = (0..).zip(&ability.states).filter(move |(_, state)| {
                let timing = state.timing(ability.timer);
                timing.is_some_and(|timing| timing.length == 0) == are_instant
            });
            states.map(move |(state, it)| {
                let carrier = Carrier::State { species, state };
                let own = match moment {
                    Moment::Start => self.load(2, 0),
                    _ => self.load(0, self.rates.change() + self.rates.checks(&it.leave_when)),
                };
                own.blaming(carrier, Some(moment)) + self.run(carrier, &it.effects, moment)
            })
        };
        let both = [Moment::End, Moment::Start].into_iter();
        Load::all(both.map(|on| Load::all(visits(true, on)) + Load::any(visits(false, on))))
    }

    fn run(&self, carrier: Carrier, effects: &Effects, moment: Moment) -> Load {
        let loads = effects.with_hook(moment.hook()).map(|it| self.effect(it));
        Load::all(loads).blaming(carrier, Some(moment))
    }

    fn effect(&self, effect: &Effect) -> Load {
        use EffectKind::*;
        let seats = self.rates.changed_seats(&effect.kind);
        let events = match effect.kind {
            Damage { .. } => BLOW_EVENTS,
            Heal { .. } | ReturnToMark {} => 2,
            AddStatus { .. } | RemoveStatus { .. } => seats,
            Teleport { .. } | Mark {} | ClearMark {} | Reroll {} | Redraw { .. } | Focus { .. } => {
                1
            }
            SetWeather { .. } | SetTerrain { .. } | ChangeForm { .. } => 1,
            DamageDealt { .. } | DamageTaken { .. } | CardValue { .. } | Untargetable {} => 0,
        };
        let mut load = self.load(events, self.rates.effect(effect));
        Trigger::of_effect(&effect.kind, self.rates.all, |trigger| {
            load.set_off(trigger, seats.max(1));
        });
        load * match effect.to {
            Recipients::Owner | Recipients::Target => 1,
            Recipients::Rivals | Recipients::Allies | Recipients::Side => SEATS - 1,
            Recipients::Everyone => SEATS,
        }
    }

    fn load(&self, events: u32, steps: u32) -> Load {
        Load::new(match self.measure {
            Measure::Events => events,
            Measure::Steps => steps,
        })
    }
}

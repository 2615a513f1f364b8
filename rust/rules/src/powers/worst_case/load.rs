//! Sums of work, together with the triggers that the work sets off.

use std::cmp::Reverse;
use std::ops::{Add, Mul};

use crate::powers::carrier::Carrier;
use crate::powers::{Definitions, EffectKind, Effects, MAX_DEPTH, MAX_TRIGGERS, Moment, Powers};

/// The number of a trigger that effects can set off: a hit, a strike, or the start or the end of
/// one status, weather, terrain or form.
#[derive(Clone, Copy)]
pub struct Trigger(usize);

impl Trigger {
    const COUNT: usize = 2 * (1 + 4 * Powers::MAX_LIST);

    pub fn of_blow(moment: Moment) -> Self {
        Self(usize::from(moment == Moment::Strike))
    }

    fn of_change(carrier: Carrier, moment: Moment) -> Self {
        let (list, place) = match carrier {
            Carrier::Status(place) => (0, place),
            Carrier::Weather(place) => (1, place),
            Carrier::Terrain(place) => (2, place),
            Carrier::Form(place) => (3, place),
            Carrier::State { .. } | Carrier::Item(_) => unreachable!("their effects run at once"),
        };
        let number = 1 + list * Powers::MAX_LIST + usize::from(place);
        Self(2 * number + usize::from(moment == Moment::End))
    }

    /// Every start and end that has effects.
    pub fn changes(all: &Definitions) -> impl Iterator<Item = (Self, (Carrier, &Effects, Moment))> {
        let statuses = all.statuses.iter().map(|status| &status.effects);
        let statuses = (0..).map(Carrier::Status).zip(statuses);
        statuses
            .chain(Carrier::influences(all).into_iter().flatten())
            .flat_map(|(carrier, it)| [Moment::Start, Moment::End].map(|on| (carrier, it, on)))
            .filter(|(_, effects, moment)| effects.hooks & moment.hook() != 0)
            .map(|change| (Self::of_change(change.0, change.2), change))
    }

    /// Visits each that an effect of `kind` may set off.
    pub fn of_effect(kind: &EffectKind, all: &Definitions, mut visit: impl FnMut(Self)) {
        let (carrier, new, list): (fn(u8) -> Carrier, _, _) = match kind {
            EffectKind::Damage { .. } => {
                visit(Self::of_blow(Moment::Hit));
                return visit(Self::of_blow(Moment::Strike));
            }
            EffectKind::AddStatus { status, .. } => {
                return visit(Self::of_change(
                    Carrier::Status(status.index()),
                    Moment::Start,
                ));
            }
            EffectKind::RemoveStatus { status } => {
                return visit(Self::of_change(
                    Carrier::Status(status.index()),
                    Moment::End,
                ));
            }
            EffectKind::SetWeather { weather, .. } => {
                (Carrier::Weather, weather.index(), &all.weathers)
            }
            EffectKind::SetTerrain { terrain, .. } => {
                (Carrier::Terrain, terrain.index(), &all.terrains)
            }
            EffectKind::ChangeForm { form, .. } => (Carrier::Form, form.index(), &all.forms),
            _ => return,
        };
        for old in 0..list.len() as u8 {
            visit(Self::of_change(carrier(old), Moment::End));
        }
        if let Some(new) = new {
            visit(Self::of_change(carrier(new), Moment::Start));
        }
    }
}

/// The effects that add the most to a load.
#[derive(Clone, Copy)]
pub struct Culprit {
    pub carrier: Carrier,
    /// `None` for its lasting effects.
    pub moment: Option<Moment>,
    cost: u64,
}

#[derive(Clone, Copy)]
pub struct Load {
    pub cost: u64,
    pub culprit: Option<Culprit>,
    /// By trigger, how often it is set off. No action fires as many as a byte can count.
    sets_off: [u8; Trigger::COUNT],
}

const _: () = assert!(MAX_TRIGGERS <= u8::MAX as usize);

impl Default for Load {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Load {
    pub fn new(cost: u32) -> Self {
        Self {
            cost: cost.into(),
            culprit: None,
            sets_off: [0; Trigger::COUNT],
        }
    }

    /// All of `loads` together.
    pub fn all(loads: impl Iterator<Item = Self>) -> Self {
        loads.fold(Self::default(), Add::add)
    }

    /// As much as any one of `loads`.
    pub fn any(loads: impl Iterator<Item = Self>) -> Self {
        loads.fold(Self::default(), |a, b| a.merged(&b, u64::max, u8::max))
    }

    pub fn blaming(mut self, carrier: Carrier, moment: Option<Moment>) -> Self {
        self.culprit = Some(Culprit {
            carrier,
            moment,
            cost: self.cost,
        });
        self
    }

    pub fn set_off(&mut self, Trigger(number): Trigger, times: u32) {
        self.sets_off[number] = self.sets_off[number].saturating_add(times as u8);
    }

    /// With all that it leads to, given the load of each trigger: of those within reach of
    /// [`MAX_DEPTH`], the dearest [`MAX_TRIGGERS`].
    pub fn with_triggers(mut self, mut triggers: Vec<(Trigger, Self)>) -> Self {
        let times = |load: &Self, Trigger(number)| u32::from(load.sets_off[number]);
        let (mut wave, mut reached) = (self, self);
        for _ in 1..MAX_DEPTH {
            wave = Self::all(triggers.iter().map(|&(it, load)| load * times(&wave, it)));
            reached = reached + wave;
        }
        triggers.sort_by_key(|(_, load)| Reverse(load.cost));
        let mut room = MAX_TRIGGERS as u32;
        for (trigger, load) in triggers {
            let fired = times(&reached, trigger).min(room);
            room -= fired;
            self = self + load * fired;
        }
        self
    }

    fn merged(
        mut self,
        other: &Self,
        cost: impl Fn(u64, u64) -> u64,
        times: impl Fn(u8, u8) -> u8,
    ) -> Self {
        self.cost = cost(self.cost, other.cost);
        let blame = |load: &Self| load.culprit.map(|culprit| culprit.cost);
        if blame(other) > blame(&self) {
            self.culprit = other.culprit;
        }
        for (own, &theirs) in self.sets_off.iter_mut().zip(&other.sets_off) {
            *own = times(*own, theirs);
        }
        self
    }
}

impl Add for Load {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.merged(&other, u64::saturating_add, u8::saturating_add)
    }
}

impl Mul<u32> for Load {
    type Output = Self;

    fn mul(mut self, times: u32) -> Self {
        self.cost *= u64::from(times);
        if let Some(culprit) = &mut self.culprit {
            culprit.cost *= u64::from(times);
        }
        let times = u8::try_from(times).unwrap_or(u8::MAX);
        self.sets_off = self.sets_off.map(|own| own.saturating_mul(times));
        self
    }
}

//! What powers add to the state of a match. All of it is public knowledge.
//!
//! Nothing counts down: whatever ends holds the number of its last round.

use super::cost::{Lookups, combined};
use super::dropped::Dropped;
use super::effect::{Hooks, LASTING};
use super::party::Parties;
use super::{Ability, AbilityState, Aim, Cause, Definitions, Effects, Family, Powers, Unit};
use crate::{Board, Refusal, Rock, Seat};

/// The last round of something that has no end.
pub(super) const NEVER: u16 = u16::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InPlay {
    pub(super) powers: Powers,
    pub(super) state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub beasts: [Beast; Seat::MAX_COUNT],
    pub global: Statuses,
    pub weather: Timed,
    pub terrain: Timed,
    /// The first round whose cards have not been compared.
    pub clock: u16,
    /// By seat, the hooks of all that it is under.
    pub hooks: [Hooks; Seat::MAX_COUNT],
    /// By seat, those of its lasting hooks that may extend to other beasts.
    pub auras: [Hooks; Seat::MAX_COUNT],
    /// By seat, what it is under that has a lasting effect.
    pub lasting: [Sources; Seat::MAX_COUNT],
    /// By seat, what those add to the steps of a look-up.
    pub lookups: [Lookups; Seat::MAX_COUNT],
    pub dropped: Option<Dropped>,
    /// Boxed, so that a match without rosters is no larger to copy.
    pub parties: Option<Box<Parties>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Beast {
    pub species: Option<u8>,
    pub max_health: u8,
    /// The active state of its ability.
    pub state: u8,
    /// When that state's time is up, if it has a timer.
    pub deadline: Option<(Unit, u16)>,
    pub charges: u8,
    /// The rounds spent so far on the next charge.
    pub recharge: u8,
    /// What its ability was last aimed at.
    pub aim: Aim,
    pub focus: u8,
    pub mark: Option<Rock>,
    pub form: Timed,
    /// The last round in which it took damage; 0 for none.
    pub hurt_in: u16,
    pub items: [u8; Definitions::MAX_ITEMS],
    /// By usable, the last round in which it was used; 0 for none.
    pub used_in: [u16; Definitions::MAX_ITEMS + 1],
    /// The lowest seat of a side holds the side's statuses too, living or not.
    pub statuses: Statuses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Statuses {
    pub held: u32,
    pub until: [u16; Powers::MAX_LIST],
}

/// A weather, terrain or form, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Timed {
    pub index: Option<u8>,
    pub until: u16,
}

/// A set of what a beast can be under: its ability, form, each status, the weather, the terrain.
pub(super) type Sources = u64;

pub(super) const ABILITY: Sources = 1;
pub(super) const FORM: Sources = 1 << 1;
pub(super) const FIRST_STATUS: u8 = 2;
pub(super) const WEATHER: Sources = 1 << (FIRST_STATUS as usize + Powers::MAX_LIST);
pub(super) const TERRAIN: Sources = WEATHER << 1;

/// The places of the bits that are set, lowest first.
#[inline]
pub(super) fn members(set: impl Into<u64>) -> impl Iterator<Item = u8> + Clone {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as u8);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}

impl InPlay {
    /// The powers of a match on `board`, with a species id for each seat; `""` for none.
    pub(crate) fn new(
        powers: &Powers,
        species: &[&str],
        board: &Board,
    ) -> Result<Box<Self>, Refusal> {
        let endless = |index| Timed {
            index,
            until: NEVER,
        };
        let mut play = Box::new(Self {
            powers: powers.clone(),
            state: State::default(),
        });
        let state = &mut play.state;
        state.weather = endless(powers.starting_weather.index());
        state.terrain = endless(powers.starting_terrain.index());
        state.clock = 1;
        for (&seat, &id) in board.seats().iter().zip(species) {
            let (species, health) = (find_species(powers, seat, id)?, board.player(seat).health);
            state.beasts[seat.index()] = Beast::new(powers, species, health);
            state.refresh(powers, board, seat);
        }
        Ok(play)
    }

    pub(crate) const fn powers(&self) -> &Powers {
        &self.powers
    }

    /// What a save's checksum covers. The order is part of the save format.
    pub(crate) fn digest(&self) -> Vec<u64> {
        let state = &self.state;
        let optional = |index: Option<u8>| index.map_or(0, |index| u64::from(index) + 1);
        let mut numbers = vec![
            optional(state.weather.index),
            optional(state.terrain.index),
            state.global.held.into(),
        ];
        for beast in &state.beasts {
            numbers.extend([beast.state, beast.charges, beast.focus].map(u64::from));
            numbers.extend([
                optional(beast.form.index),
                optional(beast.mark.map(|rock| rock.index() as u8)),
                beast.statuses.held.into(),
                beast.items.into_iter().map(u64::from).sum(),
            ]);
        }
        numbers.extend(state.parties.iter().flat_map(|parties| parties.digest()));
        numbers
    }
}

/// The place of the species `id` that `seat` has; `None` for `""`.
pub(super) fn find_species(powers: &Powers, seat: Seat, id: &str) -> Result<Option<u8>, Refusal> {
    match powers.species.iter().position(|species| species.id == id) {
        None if !id.is_empty() => Err(Refusal::UnknownSpecies {
            seat,
            id: quoted(id),
        }),
        index => Ok(index.map(|index| index as u8)),
    }
}

/// An id that nothing defines, fit for a message.
pub(super) fn quoted(id: &str) -> Box<str> {
    crate::printable(&format!("{id:.64}")).into()
}

impl Beast {
    /// One that has yet to fight, with the kit of its species.
    pub fn new(powers: &Powers, species: Option<u8>, max_health: u8) -> Self {
        let mut beast = Self {
            species,
            max_health,
            focus: powers.focus.start.count(),
            ..Self::default()
        };
        beast.charges = beast
            .ability(powers)
            .map_or(0, |ability| ability.charges.max.count());
        let own = species.map_or(&[][..], |index| &powers.species[usize::from(index)].kit);
        for stock in powers.kit.iter().chain(own) {
            beast.items[usize::from(stock.item.index())] = stock.count.count();
        }
        beast
    }

    /// Whether its timer counts `unit`, and runs out by the end of `round` or its turn in it.
    #[inline]
    pub fn is_due(&self, unit: Unit, round: u16) -> bool {
        let (counted, deadline) = self.deadline.unwrap_or((unit, NEVER));
        (counted == unit) & (deadline <= round)
    }

    #[inline]
    pub fn ability<'a>(&self, powers: &'a Powers) -> Option<&'a Ability> {
        powers.species[usize::from(self.species?)].ability.as_ref()
    }

    #[inline]
    pub fn active<'a>(&self, powers: &'a Powers) -> Option<(&'a Ability, &'a AbilityState)> {
        let ability = self.ability(powers)?;
        Some((ability, &ability.states[usize::from(self.state)]))
    }
}

impl State {
    #[inline]
    pub const fn beast(&self, seat: Seat) -> &Beast {
        &self.beasts[seat.index()]
    }

    /// The last round of something that begins now; 0 `rounds` never end.
    #[inline]
    pub fn until(&self, rounds: u8) -> u16 {
        match rounds {
            0 => NEVER,
            _ => self.clock + u16::from(rounds) - 1,
        }
    }

    /// Whether anything that any beast is under has one of `hooks`.
    #[inline]
    pub fn has_hook(&self, hooks: Hooks) -> bool {
        self.hooks.iter().fold(0, |all, own| all | own) & hooks != 0
    }

    /// The statuses that `seat` is under: its own, its side's and the arena's.
    #[inline]
    pub fn statuses(&self, powers: &Powers, board: &Board, seat: Seat) -> u32 {
        let side = self.beast(board.captain(seat)).statuses.held & powers.family(Family::Side);
        self.beast(seat).statuses.held | side | self.global.held
    }

    #[inline]
    pub fn sources(&self, powers: &Powers, board: &Board, seat: Seat) -> Sources {
        let if_set = |timed: Timed, source| Sources::from(timed.index.is_some()) * source;
        ABILITY
            | if_set(self.beast(seat).form, FORM)
            | Sources::from(self.statuses(powers, board, seat)) << FIRST_STATUS
            | if_set(self.weather, WEATHER)
            | if_set(self.terrain, TERRAIN)
    }

    /// What the member of [`Sources`] at `place` is for `seat`.
    #[inline]
    pub fn cause(&self, seat: Seat, place: u8) -> Option<Cause> {
        Some(match 1 << place {
            ABILITY => Cause::Ability { owner: seat },
            FORM => Cause::Form {
                form: self.beast(seat).form.index?,
            },
            WEATHER => Cause::Weather {
                weather: self.weather.index?,
            },
            TERRAIN => Cause::Terrain {
                terrain: self.terrain.index?,
            },
            _ => Cause::Status {
                status: place - FIRST_STATUS,
            },
        })
    }

    #[inline]
    pub fn effects<'a>(&self, powers: &'a Powers, cause: Cause) -> Option<&'a Effects> {
        Some(match cause {
            Cause::Ability { owner } => &self.beast(owner).active(powers)?.1.effects,
            Cause::Item { item } => &powers.items[usize::from(item)].effects,
            Cause::Status { status } => &powers.statuses[usize::from(status)].effects,
            Cause::Form { form } => &powers.forms[usize::from(form)].effects,
            Cause::Weather { weather } => &powers.weathers[usize::from(weather)].effects,
            Cause::Terrain { terrain } => &powers.terrains[usize::from(terrain)].effects,
            Cause::Clash | Cause::Direct => return None,
        })
    }

    /// Works out the hooks of `seat` again, after a change to what it is under.
    pub fn refresh(&mut self, powers: &Powers, board: &Board, seat: Seat) {
        let awaited = self
            .beast(seat)
            .active(powers)
            .and_then(|(_, active)| active.awaited());
        let (mut hooks, mut auras, mut lasting) = (awaited.map_or(0, |moment| moment.hook()), 0, 0);
        let mut lookups = Lookups::default();
        for place in members(self.sources(powers, board, seat)) {
            if let Some(effects) = self
                .cause(seat, place)
                .and_then(|cause| self.effects(powers, cause))
            {
                hooks |= effects.hooks;
                auras |= effects.auras;
                lasting |= Sources::from(effects.hooks & LASTING != 0) << place;
                lookups = combined(lookups, effects.lookups, u16::saturating_add);
            }
        }
        self.lookups[seat.index()] = lookups;
        self.auras[seat.index()] = auras;
        self.lasting[seat.index()] = lasting;
        self.hooks[seat.index()] = hooks;
    }
}

//! The powers of each beast and of the arena, spelled out for interfaces and bots.

use serde::Serialize;

use super::state::{NEVER, Statuses, Timed, members};
use super::{Family, Influence, Scene, Unit};
use crate::{Rock, Seat};

/// All that powers add to one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BeastInfo<'a> {
    /// The id of its species.
    pub species: Option<&'a str>,
    /// The side that it joined.
    pub side: Option<u8>,
    /// Its ability.
    pub ability: Option<AbilityInfo<'a>>,
    /// Its focus.
    pub focus: u8,
    /// Its focus when full.
    pub max_focus: u8,
    /// What it carries.
    pub items: Vec<ItemInfo<'a>>,
    /// Its own statuses, then its side's.
    pub statuses: Vec<Held<'a>>,
    /// Its form, unless that is its own.
    pub form: Option<Held<'a>>,
    /// The rock that it marked.
    pub mark: Option<Rock>,
    /// Whether rivals cannot aim at it.
    pub untargetable: bool,
}

/// Where an ability stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AbilityInfo<'a> {
    /// The ability's id.
    pub id: &'a str,
    /// The id of its active state.
    pub state: &'a str,
    /// That state's kind, such as `wait_for_use`.
    pub kind: &'static str,
    /// Whether that state waits for a use, and so shows a button.
    pub waits_for_use: bool,
    /// That state's timer.
    pub countdown: Option<Countdown>,
    /// The charges left.
    pub charges: u8,
    /// 0 for an ability without charges.
    pub max_charges: u8,
    /// The rounds until the next charge, if one is on its way.
    pub recharge_in: Option<u8>,
}

/// A running timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Countdown {
    /// What is left.
    pub left: u8,
    /// What it started from.
    pub length: u8,
    /// What it counts.
    pub unit: Unit,
}

/// An item that a beast carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ItemInfo<'a> {
    /// Its id.
    pub id: &'a str,
    /// Its place in the definitions.
    pub index: u8,
    /// At least 1.
    pub count: u8,
}

impl<'a> ItemInfo<'a> {
    pub(super) fn carried(
        ids: impl Iterator<Item = &'a str>,
        counts: impl IntoIterator<Item = u8>,
    ) -> impl Iterator<Item = Self> {
        let items = (0..).zip(ids).zip(counts);
        let items = items.map(|((index, id), count)| Self { id, index, count });
        items.filter(|item| item.count > 0)
    }
}

/// A status, form, weather or terrain in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Held<'a> {
    /// Its id.
    pub id: &'a str,
    /// Its place in the definitions.
    pub index: u8,
    /// The rounds left, counting one under way; `None` if it has no end.
    pub rounds: Option<u8>,
}

/// What every beast is under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ArenaInfo<'a> {
    /// The weather.
    pub weather: Option<Held<'a>>,
    /// The terrain.
    pub terrain: Option<Held<'a>>,
    /// The global statuses.
    pub statuses: Vec<Held<'a>>,
}

impl<'a> Scene<'a> {
    /// All about `seat`. It allocates, so a search should ask for the parts that it needs.
    pub fn beast(self, seat: Seat) -> BeastInfo<'a> {
        let (beast, powers) = (self.state.beast(seat), self.powers);
        let species = beast
            .species
            .map(|index| &*powers.species[usize::from(index)].id);
        BeastInfo {
            species,
            side: self.board.side(seat),
            ability: self.ability(seat),
            focus: self.focus(seat),
            max_focus: powers.focus.max.count(),
            items: self.items(seat).collect(),
            statuses: self.statuses(seat).collect(),
            form: self.timed(beast.form, &powers.forms),
            mark: beast.mark,
            untargetable: self.is_untargetable(seat),
        }
    }

    /// All about the arena.
    pub fn arena(self) -> ArenaInfo<'a> {
        ArenaInfo {
            weather: self.timed(self.state.weather, &self.powers.weathers),
            terrain: self.timed(self.state.terrain, &self.powers.terrains),
            statuses: self.listed(&self.state.global, u32::MAX).collect(),
        }
    }

    /// The focus of `seat`.
    #[inline]
    pub const fn focus(self, seat: Seat) -> u8 {
        self.state.beast(seat).focus
    }

    /// The health that the beast of `seat` has when full.
    #[inline]
    pub const fn max_health(self, seat: Seat) -> u8 {
        self.state.beast(seat).max_health
    }

    /// What `seat` carries.
    pub fn items(self, seat: Seat) -> impl Iterator<Item = ItemInfo<'a>> {
        let ids = self.powers.items.iter().map(|item| &*item.id);
        ItemInfo::carried(ids, self.state.beast(seat).items)
    }

    /// The statuses of `seat`, then those of its side. A beast that is out has none.
    pub fn statuses(self, seat: Seat) -> impl Iterator<Item = Held<'a>> {
        let side = self.powers.family(Family::Side);
        let own = self.listed(&self.state.beast(seat).statuses, !side);
        let shared = self.listed(&self.state.beast(self.board.captain(seat)).statuses, side);
        own.chain(shared)
            .filter(move |_| self.board.player(seat).is_alive())
    }

    /// Where the ability of `seat` stands.
    pub fn ability(self, seat: Seat) -> Option<AbilityInfo<'a>> {
        let beast = self.state.beast(seat);
        let (ability, active) = beast.active(self.powers)?;
        let countdown = active.timing(ability.timer).map(|timing| Countdown {
            left: beast.deadline.map_or(timing.length, |(unit, deadline)| {
                // A turn that was cut short no longer counts as begun.
                (deadline.saturating_sub(self.elapsed(seat, unit)) as u8).min(timing.length)
            }),
            length: timing.length,
            unit: timing.unit,
        });
        let (max_charges, rounds) = (
            ability.charges.max.count(),
            ability.charges.recharge_rounds.count(),
        );
        Some(AbilityInfo {
            id: &ability.id,
            state: &active.id,
            kind: active.kind.name(),
            waits_for_use: active.chain().is_some(),
            countdown,
            charges: beast.charges,
            max_charges,
            recharge_in: (beast.charges < max_charges && rounds > 0)
                .then(|| rounds - beast.recharge),
        })
    }

    fn listed(self, statuses: &'a Statuses, among: u32) -> impl Iterator<Item = Held<'a>> {
        members(statuses.held & among).map(move |index| {
            let place = usize::from(index);
            self.held(
                &self.powers.statuses[place].id,
                index,
                statuses.until[place],
            )
        })
    }

    fn timed(self, timed: Timed, list: &'a [Influence]) -> Option<Held<'a>> {
        timed
            .index
            .map(|index| self.held(&list[usize::from(index)].id, index, timed.until))
    }

    fn held(self, id: &'a str, index: u8, until: u16) -> Held<'a> {
        let rounds = (until != NEVER).then(|| (until + 1).saturating_sub(self.state.clock) as u8);
        Held { id, index, rounds }
    }
}

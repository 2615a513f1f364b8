//! Finding the lasting effects that hold for a beast.

use super::effect::{CARD_VALUE, Hooks, SEEKING, UNTARGETABLE};
use super::state::{ABILITY, FIRST_STATUS, FORM, Sources, TERRAIN, WEATHER, members};
use super::{Aim, Cause, EffectKind, Family, Scene};
use crate::referee::Table;
use crate::{Card, Seat, Seats};

/// A search for the effects with one hook that hold for `seat`.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub hook: Hooks,
    pub seat: Seat,
    /// What conditions take as the target.
    pub other: Aim,
}

impl Scene<'_> {
    /// Whether rivals cannot aim at `seat`.
    #[inline]
    pub fn is_untargetable(self, seat: Seat) -> bool {
        if let Some(hidden) = self.hidden {
            return hidden.contains(seat);
        }
        let mut is_hidden = false;
        self.visit_all(UNTARGETABLE, seat, |_, _| is_hidden = true);
        is_hidden
    }

    /// The same scene, having looked up once who is hidden, for many checks that will ask.
    #[inline]
    pub(super) fn knowing_who_hides(self) -> Self {
        let hidden = Some(Seats::matching(|seat| self.is_untargetable(seat)));
        Self { hidden, ..self }
    }

    /// The same scene, ready for the conditions of lasting effects.
    #[inline]
    pub(super) fn for_lookup(self) -> Self {
        match self.state.has_hook(SEEKING) {
            true => self.knowing_who_hides(),
            false => self,
        }
    }

    /// The cards played this round, with the values that the referee would count now.
    #[inline]
    pub fn table(self) -> Table {
        let mut table = self.board.table();
        if self.state.has_hook(CARD_VALUE) {
            for (seat, card) in Seat::ALL.into_iter().zip(&mut table) {
                *card = card.and_then(|card| self.counted(seat, card));
            }
        }
        table
    }

    #[inline]
    pub(super) fn counted(self, seat: Seat, card: Card) -> Option<Card> {
        let mut value = i32::from(card.value());
        self.for_lookup().visit_all(CARD_VALUE, seat, |_, kind| {
            if let EffectKind::CardValue { amount } = kind {
                value += amount.get();
            }
        });
        Card::new(card.element(), value.clamp(1, Card::MAX_VALUE.into()) as u8)
    }

    /// What a beast holds by itself, as opposed to with its side or the arena.
    #[inline]
    pub(super) fn own_sources(self) -> Sources {
        ABILITY | FORM | self.family_sources(Family::Major) | self.family_sources(Family::Volatile)
    }

    #[inline]
    pub(super) fn family_sources(self, family: Family) -> Sources {
        Sources::from(self.powers.family(family)) << FIRST_STATUS
    }

    /// The arena's layers, in the order that they act.
    #[inline]
    pub(super) fn arena_sources(self) -> [Sources; 3] {
        [self.family_sources(Family::Global), WEATHER, TERRAIN]
    }

    #[inline]
    fn visit_all(self, hook: Hooks, seat: Seat, mut visit: impl FnMut(Cause, &EffectKind)) {
        if self.state.has_hook(hook) {
            let query = Query {
                hook,
                seat,
                other: Aim::Seat(seat),
            };
            self.visit(query, seat, Sources::MAX, &mut visit);
            self.visit_others(query, &mut visit);
        }
    }

    /// Visits what other living beasts hold that extends to the seat.
    #[inline]
    pub(super) fn visit_others(self, query: Query, visit: &mut impl FnMut(Cause, &EffectKind)) {
        if self.state.auras.iter().fold(0, |all, own| all | own) & query.hook == 0 {
            return;
        }
        for &owner in self.board.seats() {
            if owner != query.seat && self.board.player(owner).is_alive() {
                self.visit(query, owner, self.own_sources(), visit);
            }
        }
    }

    /// Visits the effects in those of `sources` that `owner` is under.
    #[inline(always)]
    pub(super) fn visit(
        self,
        query: Query,
        owner: Seat,
        sources: Sources,
        visit: &mut impl FnMut(Cause, &EffectKind),
    ) {
        let sources = self.state.lasting[owner.index()] & sources;
        if (sources != 0) & (self.state.hooks[owner.index()] & query.hook != 0) {
            self.search(query, owner, sources, visit);
        }
    }

    fn search(
        self,
        query: Query,
        owner: Seat,
        sources: Sources,
        visit: &mut impl FnMut(Cause, &EffectKind),
    ) {
        let (state, sources) = (self.state, sources & self.powers.carriers(query.hook));
        for cause in members(sources).filter_map(|place| state.cause(owner, place)) {
            let Some(effects) = state.effects(self.powers, cause) else {
                continue;
            };
            for effect in effects.reaching(query.hook, owner == query.seat) {
                let aim = state.beast(owner).aim;
                if self.recipients(effect, owner, aim).contains(query.seat)
                    && self.all_hold(&effect.when, owner, query.other)
                {
                    visit(cause, &effect.kind);
                }
            }
        }
    }
}

//! The damage pipeline, and what lands its result.

use super::effect::{DEALT, TAKEN};
use super::engine::{Engine, Origin};
use super::lasting::Query;
use super::{Aim, Cause, EffectKind, Family, Moment, PowerEvent, Scene};
use crate::{EventSink, Health, Seat};

/// What comes out of the damage pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    /// The damage that lands.
    pub amount: u8,
    /// How much hooks took off on the way, and the last that took any.
    pub blocked: Option<(u8, Cause)>,
}

impl Blow {
    fn pass(&mut self, cause: Cause, hook: &EffectKind) {
        use EffectKind::{DamageDealt, DamageTaken};
        let (DamageDealt { percent, amount } | DamageTaken { percent, amount }) = hook else {
            return;
        };
        // A blow that has been stopped stays stopped, so that no later hook undoes an immunity.
        if self.amount == 0 {
            return;
        }
        let changed = i32::from(self.amount) * percent.get() / 100 + amount.get();
        let changed = changed.clamp(0, Health::MAX.into()) as u8;
        if changed < self.amount {
            let before = self.blocked.map_or(0, |(blocked, _)| blocked);
            self.blocked = Some((before.saturating_add(self.amount - changed), cause));
        }
        self.amount = changed;
    }
}

impl Scene<'_> {
    /// What `amount` damage would do to `target` now. Hooks act in the order attacker, allies,
    /// target, side, global statuses, weather, terrain. Allies deal each other nothing.
    #[inline]
    pub fn blow(self, attacker: Option<Seat>, target: Seat, amount: u8) -> Blow {
        let mut blow = Blow {
            amount,
            blocked: None,
        };
        if attacker.is_some_and(|attacker| self.board.are_allies(attacker, target)) {
            return Blow::default();
        }
        if self.state.has_hook(DEALT | TAKEN) {
            self.for_lookup()
                .pass_through_hooks(&mut blow, attacker, target);
        }
        blow
    }

    fn pass_through_hooks(self, blow: &mut Blow, attacker: Option<Seat>, target: Seat) {
        let dealt = attacker.map(|seat| Query {
            hook: DEALT,
            seat,
            other: Aim::Seat(target),
        });
        let taken = Some(Query {
            hook: TAKEN,
            seat: target,
            other: attacker.map_or(Aim::None, Aim::Seat),
        });
        let is_hooked = |query: &Query| self.state.has_hook(query.hook);
        let (dealt, taken) = (dealt.filter(is_hooked), taken.filter(is_hooked));
        let pass = &mut |cause, hook: &EffectKind| blow.pass(cause, hook);
        if let Some(query) = dealt {
            self.visit(query, query.seat, self.own_sources(), pass);
            self.visit_others(query, pass);
        }
        if let Some(query) = taken {
            self.visit_others(query, pass);
            self.visit(query, query.seat, self.own_sources(), pass);
        }
        let lasting = self.state.lasting.iter().fold(0, |all, own| all | own);
        let [global, weather, terrain] = self.arena_sources();
        for layer in [self.family_sources(Family::Side), global, weather, terrain] {
            if lasting & layer == 0 {
                continue;
            }
            if let Some(query) = dealt {
                self.visit(query, query.seat, layer, pass);
            }
            if let Some(query) = taken {
                self.visit(query, query.seat, layer, pass);
            }
        }
    }
}

impl<S: EventSink> Engine<'_, S> {
    /// Damage that a beast's own powers do to it, such as a burn, has no attacker.
    pub fn attack(&mut self, origin: Origin, seat: Seat, amount: u8) {
        let by = Some(origin.owner).filter(|&owner| owner != seat);
        let blow = self.scene().blow(by, seat, amount);
        self.land(blow, origin.cause, by, seat);
    }

    #[inline]
    pub fn land(&mut self, blow: Blow, cause: Cause, by: Option<Seat>, seat: Seat) {
        if let Some((amount, cause)) = blow.blocked {
            self.report(PowerEvent::Blocked {
                seat,
                by,
                amount,
                cause,
            });
        }
        let amount = blow.amount;
        if amount == 0 {
            return;
        }
        self.report(PowerEvent::Damaged {
            seat,
            by,
            amount,
            cause,
        });
        let health = self.game.board.player(seat).health.saturating_sub(amount);
        self.game.set_health(seat, health, self.events);
        self.state.beasts[seat.index()].hurt_in = self.game.board.round;
        self.is_shaken |= health == 0;
        self.trigger(seat, Moment::Hit, by);
        if let Some(attacker) = by {
            self.trigger(attacker, Moment::Strike, Some(seat));
        }
    }

    pub fn heal(&mut self, cause: Cause, seat: Seat, amount: u8) {
        let health = self.game.board.player(seat).health;
        let amount = amount.min(self.scene().max_health(seat) - health);
        if amount > 0 {
            self.report(PowerEvent::Healed {
                seat,
                amount,
                cause,
            });
            self.game.set_health(seat, health + amount, self.events);
        }
    }
}

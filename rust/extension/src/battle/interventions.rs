//! What scripts do to a match out of turn: changes of health, and effects.

use beast_rules::{Action, Refusal, Rock, Seat};
use godot::prelude::*;

use super::Battle;
use crate::powers::direct;
use crate::refusal::Refused;

pub fn is_intervention(action: &Action) -> bool {
    matches!(action, Action::AdjustHealth(..) | Action::Effect(..))
}

impl Battle {
    pub fn adjust_health(&self, seat: i64, amount: i64) -> Result<(), Refused> {
        let amount = amount.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        self.intervene(Action::AdjustHealth(self.live_seat(seat)?, amount))
    }

    pub fn apply_effect(&self, seat: i64, effect: &Variant, rock: i64) -> Result<(), Refused> {
        let seat = self.live_seat(seat)?;
        let powers = self.powers()?;
        let rock = (rock != -1).then(|| Rock::new(rock)).transpose()?;
        let effect = powers.effect(direct::read(effect)?, rock)?;
        self.intervene(Action::Effect(seat, effect))
    }

    /// The definitions of the running match.
    pub fn powers(&self) -> Result<beast_rules::powers::Powers, Refused> {
        let powers = self.read(|session| session.record.powers().cloned());
        Ok(powers.ok_or(Refused::NoMatch)?.ok_or(Refusal::NoPowers)?)
    }

    fn live_seat(&self, number: i64) -> Result<Seat, Refused> {
        self.check_live()?;
        let seats = self.read(|session| session.board().seats().len());
        Ok(Seat::new(number, seats.unwrap_or(0))?)
    }

    fn intervene(&self, action: Action) -> Result<(), Refused> {
        self.take_up();
        // With powers the first action fixes the species, and this one may come before Start.
        let is_early = self.read(|session| {
            let record = &session.record;
            let has_blank = record.entrants().iter().any(|it| it.species.is_empty());
            record.powers().is_some() && record.actions().is_empty() && has_blank
        });
        if is_early == Some(true) {
            self.settle_species();
            self.check_live()?;
        }
        self.apply(action)?;
        self.outbox.borrow_mut().unpin_view();
        Ok(())
    }
}

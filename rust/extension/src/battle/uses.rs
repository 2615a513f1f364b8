//! A human's way from choosing an ability or an item to using it. Only its end reaches the rules.

use beast_rules::powers::{Aim, Denial, List, Need, Offer, Usable};
use beast_rules::{Action, Refusal, Seat, Step};
use godot::prelude::*;

use super::{Battle, Session};
use crate::powers::reports;
use crate::refusal::Refused;

/// A use that waits for its target, or for a confirmation.
#[derive(Clone, Copy)]
pub struct PendingUse {
    pub seat: Seat,
    pub offer: Offer,
    aim: Option<Aim>,
}

impl PendingUse {
    /// What `input_requested` asks for.
    pub fn step(self) -> &'static str {
        match (self.aim, self.offer.request.kind) {
            (Some(_), _) => "confirm",
            (None, Need::Rock) => "target_rock",
            (None, _) => "target",
        }
    }
}

impl Session {
    fn offer(&self, item: &str) -> Result<PendingUse, Refused> {
        let seat = self.check_asked(Step::Roll)?.seat;
        let scene = self.board().powers().ok_or(Refusal::NoPowers)?;
        let usable = match scene.definitions().find(List::Item, item) {
            Some(item) => Usable::Item(item),
            None if item.is_empty() => Usable::Ability,
            None => Err(Refusal::from(Denial::NoItem))?,
        };
        let offer = scene.offer(seat, usable).map_err(Refusal::from)?;
        let aim = (offer.request.kind == Need::Instant).then_some(Aim::None);
        Ok(PendingUse { seat, offer, aim })
    }
}

impl Battle {
    pub fn begin_use(&self, item: &str) -> Result<(), Refused> {
        let pending = self.read(|session| session.offer(item));
        self.carry_on(pending.ok_or(Refused::NoMatch)??)
    }

    pub fn choose_target(&self, target: i64) -> Result<(), Refused> {
        let mut pending = self.pending()?;
        let is_chosen = |&aim: &Aim| reports::target(aim).map(i64::from) == Some(target);
        let aim = pending.offer.aims().find(is_chosen);
        pending.aim = Some(aim.ok_or_else(|| Refused::InvalidTarget {
            target,
            valid: reports::targets(pending.offer).to_vec(),
        })?);
        self.carry_on(pending)
    }

    pub fn confirm_use(&self) -> Result<(), Refused> {
        let pending = self.pending()?;
        let aim = pending.aim.ok_or(Refused::NoTargetYet)?;
        self.apply(Action::Use(pending.offer.usable, aim))
    }

    pub fn cancel_use(&self) -> Result<(), Refused> {
        self.pending()?;
        self.wait_with(None);
        Ok(())
    }

    /// Empty if no use is pending.
    pub fn pending_use(&self) -> VarDictionary {
        let described = self.read(|session| {
            let (pending, scene) = (session.pending?, session.board().powers()?);
            let mut entry = reports::usable(scene, pending.seat, pending.offer.usable);
            entry.set("step", &StringName::from(pending.step()));
            entry.set(
                "target",
                pending.aim.and_then(reports::target).unwrap_or(-1),
            );
            Some(entry)
        });
        described.flatten().unwrap_or_default()
    }

    /// The ability and the items of seat `number`, as of the step being announced.
    pub fn usables(&self, number: i64) -> Result<Array<VarDictionary>, Refused> {
        self.read_announced(|game| {
            let seat = Seat::new(number, game.board().seats().len())?;
            let Some(scene) = game.board().powers() else {
                return Ok(Array::new());
            };
            let describe = |usable| reports::usable(scene, seat, usable);
            Ok(scene.usables(seat).map(describe).collect())
        })
    }

    fn pending(&self) -> Result<PendingUse, Refused> {
        self.check_live()?;
        let pending = self.read(|session| session.pending);
        pending.flatten().ok_or(Refused::NoPendingUse)
    }

    fn carry_on(&self, pending: PendingUse) -> Result<(), Refused> {
        match pending.aim.filter(|_| !pending.offer.request.confirm) {
            Some(aim) => self.apply(Action::Use(pending.offer.usable, aim))?,
            None => self.wait_with(Some(pending)),
        }
        Ok(())
    }

    fn wait_with(&self, pending: Option<PendingUse>) {
        self.write(|session| (session.pending, session.must_ask_again) = (pending, true));
    }
}

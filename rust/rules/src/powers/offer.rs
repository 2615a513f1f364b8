//! What a beast can use, at what, and why not.

use super::state::members;
use super::{Aim, Chain, Check, Denial, Need, Request, Scene, Usable};
use crate::{Action, Rock, Seat, Step};

/// A use that would be accepted, once the player has chosen and confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What would be used.
    pub usable: Usable,
    /// What to ask of the player.
    pub request: Request,
    /// A bit for each valid seat or rock; bit 0 for an instant use.
    choices: u32,
}

impl Offer {
    /// Every valid aim, and at least one: [`Aim::None`] alone for an instant use.
    #[inline]
    pub fn aims(self) -> impl Iterator<Item = Aim> + Clone {
        members(self.choices).map(move |choice| self.aim(choice))
    }

    /// The action for each valid aim.
    #[inline]
    pub fn actions(self) -> impl Iterator<Item = Action> + Clone {
        self.aims().map(move |aim| Action::Use(self.usable, aim))
    }

    #[inline]
    fn aim(self, choice: u8) -> Aim {
        match self.request.kind {
            Need::Instant => Aim::None,
            Need::Target => Aim::Seat(Seat::from_low_bits(choice)),
            Need::Rock => Rock::new(choice.into()).map_or(Aim::None, Aim::Rock),
        }
    }

    /// Drops the aims that fail `test`, and fails itself when none is left.
    #[inline]
    fn narrow(&mut self, test: impl Fn(Aim) -> Result<(), Denial>) -> Result<(), Denial> {
        let mut denial = Denial::InvalidTarget;
        for choice in members(self.choices) {
            if let Err(reason) = test(self.aim(choice)) {
                self.choices &= !(1 << choice);
                denial = reason;
            }
        }
        (self.choices != 0).then_some(()).ok_or(denial)
    }
}

impl<'a> Scene<'a> {
    /// The ability of `seat`, if it has one, and each item that it carries, usable now or not.
    #[inline]
    pub fn usables(self, seat: Seat) -> impl Iterator<Item = Usable> + Clone {
        let beast = self.state.beast(seat);
        let carried = beast
            .items
            .iter()
            .rev()
            .fold(0_u16, |set, &count| set << 1 | u16::from(count > 0));
        let items = members(carried).map(Usable::Item);
        let ability = beast.ability(self.powers).map(|_| Usable::Ability);
        ability.into_iter().chain(items)
    }

    /// How `seat` may use `usable` now, or the first reason why it may not.
    #[inline]
    pub fn offer(self, seat: Seat, usable: Usable) -> Result<Offer, Denial> {
        self.offer_at(seat, usable, None)
    }

    /// Whether `seat` may use `usable` at `aim` now.
    #[inline]
    pub fn check_use(self, seat: Seat, usable: Usable, aim: Aim) -> Result<(), Denial> {
        self.offer_at(seat, usable, Some(aim)).map(drop)
    }

    /// Every use that the acting seat may make now.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = Action> {
        let seat = self.board.order.current();
        let offers = self
            .usables(seat)
            .filter_map(move |usable| self.offer(seat, usable).ok());
        offers.flat_map(Offer::actions)
    }

    /// The chain that a use of `usable` by `seat` would go through now.
    #[inline]
    pub fn chain(self, seat: Seat, usable: Usable) -> Option<&'a Chain> {
        let link = match usable {
            Usable::Ability => self.state.beast(seat).active(self.powers)?.1.chain()?,
            Usable::Item(item) => &self.powers.items.get(usize::from(item))?.chain,
        };
        Some(&self.powers.chains[usize::from(link.index()?)])
    }

    fn offer_at(mut self, seat: Seat, usable: Usable, aim: Option<Aim>) -> Result<Offer, Denial> {
        let conditions = self.check_ready(seat, usable)?;
        let chain = self.chain(seat, usable);
        let request = chain.map_or_else(Request::default, |chain| chain.request);
        let living = self.board.living().bits().into();
        let choices = match (request.kind, aim) {
            (Need::Instant, None | Some(Aim::None)) => 1,
            (Need::Target, None) => living,
            (Need::Target, Some(Aim::Seat(target))) if living >> target.index() & 1 == 1 => {
                1 << target.index()
            }
            (Need::Rock, None) => (1 << Rock::COUNT) - 1,
            (Need::Rock, Some(Aim::Rock(rock))) => 1 << rock.index(),
            _ => return Err(Denial::InvalidTarget),
        };
        if request.kind == Need::Target || !conditions.is_empty() {
            self = self.knowing_who_hides();
        }
        let mut offer = Offer {
            usable,
            request,
            choices,
        };
        for check in chain.map_or(&[][..], |chain| &chain.checks) {
            if check.is_aimed() {
                offer.narrow(|aim| check.test(self, seat, usable, aim))?;
            } else {
                check.test(self, seat, usable, Aim::None)?;
            }
        }
        for check in conditions {
            offer.narrow(|aim| check.test(self, seat, usable, self.kept_aim(seat, aim)))?;
        }
        if request.kind == Need::Target {
            offer.narrow(|aim| match aim {
                Aim::Seat(target) if self.can_reach(seat, target) => Ok(()),
                _ => Err(Denial::InvalidTarget),
            })?;
        }
        Ok(offer)
    }

    /// An instant use of an ability keeps the aim of the use before it.
    #[inline]
    pub(super) fn kept_aim(self, seat: Seat, aim: Aim) -> Aim {
        match aim {
            Aim::None => self.state.beast(seat).aim,
            aim => aim,
        }
    }

    /// What comes before any chain. Gives the conditions that come after it.
    #[inline]
    fn check_ready(self, seat: Seat, usable: Usable) -> Result<&'a [Check], Denial> {
        if self.board.step != Step::Roll || self.board.order.current() != seat {
            return Err(Denial::NotYourTurn);
        }
        let beast = self.state.beast(seat);
        let conditions = match usable {
            Usable::Ability => {
                let (ability, active) = beast.active(self.powers).ok_or(Denial::NoAbility)?;
                active.chain().ok_or(Denial::NotReady)?;
                if ability.states[usize::from(active.next.index())].spends_charge
                    && beast.charges == 0
                {
                    return Err(Denial::NoCharges);
                }
                &active.leave_when[..]
            }
            Usable::Item(item) => match beast.items.get(usize::from(item)) {
                Some(1..) => &[],
                _ => return Err(Denial::NoItem),
            },
        };
        // Once a turn, so that no turn can go on for ever.
        if beast.used_in[usable.index()] == self.board.round {
            return Err(Denial::AlreadyUsed);
        }
        Ok(conditions)
    }
}
